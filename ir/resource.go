package ir

// A Resource is a blob that a file holds in its {-# ... #-} section.
type Resource struct {
	Name      string
	Alignment int // 0 if the file has no blob of this name
	Data      string
}
