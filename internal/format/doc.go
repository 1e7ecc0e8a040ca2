// Package format is custom syntax: it interprets the assembly formats of op
// definitions, and has the phrases that hand-written hooks share with them.
package format
