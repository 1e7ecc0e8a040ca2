package load

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/pdl-opt/pdl-opt/internal/source"
	"github.com/pdl-opt/pdl-opt/internal/tablegen"
)

// dialect loads the file at path, or if there is none, the include of that name.
func (l *loader) dialect(path string) error {
	var records *tablegen.Records
	file, err := open("dialect", path)
	switch {
	case err == nil:
		records, err = l.ods.Load(file)
		err = misplaced(err, path, dialectFlag)
	case errors.Is(err, fs.ErrNotExist) && l.ods.CanInclude(path):
		records, err = l.ods.Include(path, source.Position{})
	}
	if err == nil && len(records.DerivedFrom("Dialect")) == 0 {
		err = fmt.Errorf("'%s' defines no dialect", path)
	}
	return err
}
