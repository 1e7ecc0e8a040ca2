// Package capped starts the command well under a cap on its address space, as ulimit -v sets.
//
// As it is initialized, Starlark reserves 4 GiB of addresses to speed up small
// integers. Under a cap that either starves the heap, or fails with a line in the
// log. So until main calls Restore, the cap is too low and the log is off.
// Packages are initialized in the order of their paths, and ours comes first as
// long as it imports nothing that Starlark does not.
package capped
