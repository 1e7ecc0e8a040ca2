package source

import (
	"io"
	"os"
)

// Style says whether output is coloured.
type Style bool

// StyleFor returns the style for output to w: colour on a terminal, unless
// NO_COLOR is set.
func StyleFor(w io.Writer) Style {
	return Style(IsTerminal(w) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb")
}

// IsTerminal reports whether w is a character device, as terminals are.
func IsTerminal(w io.Writer) bool {
	f, ok := w.(*os.File)
	if !ok {
		return false
	}
	info, err := f.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// A Color is the parameter of an ANSI escape sequence.
type Color string

// The colours of diagnostics and reports.
const (
	Bold    Color = "1"
	Red     Color = "1;31"
	Green   Color = "1;32"
	Blue    Color = "1;34"
	Magenta Color = "1;35"
	Cyan    Color = "1;36"
)

// Paint returns text in the colour c, if the style has colours.
func (s Style) Paint(c Color, text string) string {
	if !s {
		return text
	}
	return "\x1b[" + string(c) + "m" + text + "\x1b[0m"
}
