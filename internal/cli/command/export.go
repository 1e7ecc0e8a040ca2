package command

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/pdl-opt/pdl-opt/internal/base/output"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/native/std"
)

func newExportCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "export-std DIR",
		Short: "Write the standard natives for mlir-pdll and a C++ build",
		Long: "Write DIR/" + std.IncludePath + " and DIR/" + std.HeaderPath + ". Give -I DIR to mlir-pdll and to the C++\n" +
			"compiler, and include \"" + std.HeaderPath + "\" before what mlir-pdll generates.",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 || args[0] == "" {
				return errors.New("export-std takes one argument, the folder to write into")
			}
			return nil
		},
		RunE: func(_ *cobra.Command, args []string) error { return exportStandard(args[0]) },
	}
}

func exportStandard(dir string) error {
	includePath, headerPath := filepath.Join(dir, std.IncludePath), filepath.Join(dir, std.HeaderPath)
	if err := os.MkdirAll(filepath.Dir(includePath), 0o777); err != nil {
		return fmt.Errorf("cannot make the folder '%s': %w", filepath.Dir(includePath), source.Cause(err))
	}
	include, header := std.Export()
	// The two belong together, so the first waits until the second is in place.
	return output.Write(includePath, func(w io.Writer) error {
		if _, err := io.WriteString(w, include); err != nil {
			return err
		}
		return output.WriteFile(headerPath, []byte(header))
	})
}
