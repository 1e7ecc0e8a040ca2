// Package format is custom syntax: it interprets the assembly formats of ops,
// types and attributes, and has the phrases that hand-written hooks share with them.
//
// A format is read into a tree. That of an op is compiled into steps, which a
// [Cache] runs to parse and to print; that of a type or attribute becomes its
// hooks in [DefineEntity]. Both do what the code from mlir-tblgen would, down to
// the spaces and the errors.
package format
