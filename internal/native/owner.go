package native

// IsInProject reports whether a file of TableGen, by any of its paths, lies beside one of an open project's.
// It need not be one of those, since what they include may have any name.
func (e *Env) IsInProject(name string) bool {
	return e.project != nil && e.project.HasRecordsBeside(name)
}
