// Package ods registers the dialects that TableGen files define, and answers
// what the pattern front ends ask about their records.
//
// A [Loader] serves a whole run. It reads each file into records of its own,
// with the prelude standing in for the includes that no folder has, and
// registers the dialects among them. Definitions are built when their dialect
// is first named, and predicates are compiled when they are first checked.
package ods
