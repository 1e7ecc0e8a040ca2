package source

// A Cancel is closed when the work on some files is no longer wanted, as the Done of a context is. Nil never is.
type Cancel <-chan struct{}

// Cancelled is the message of the error with which such work ends.
const Cancelled = "the work was cancelled"

// Requested reports whether c is closed.
func (c Cancel) Requested() bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}
