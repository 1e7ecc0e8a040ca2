package command

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/spf13/cobra"
)

func TestNormalizeFlags(t *testing.T) {
	for args, want := range map[string]string{
		"-split-input-file a.mlir": "--split-input-file a.mlir",
		"--split-input-file -":     "--split-input-file -",
		"-DNAME=x -D A=-b -Idir":   "-DNAME=x -D A=-b -Idir",
		"-o -split-input-file":     "-o -split-input-file",
		"--o=f -output f":          "-o=f --output f",
		"-optimize":                "--optimize",
		"-help -h":                 "--help -h",
		"-- -split-input-file":     "-- -split-input-file",
		"sub -sv -j4 -jobs=2":      "sub -sv -j4 --jobs=2",
	} {
		root, sub := &cobra.Command{Use: "root"}, &cobra.Command{Use: "sub"}
		root.AddCommand(sub)
		root.Flags().Bool("split-input-file", false, "")
		root.Flags().StringP("output", "o", "", "")
		root.Flags().StringP("define", "D", "", "")
		root.Flags().StringP("include", "I", "", "")
		sub.Flags().BoolP("succinct", "s", false, "")
		sub.Flags().BoolP("verbose", "v", false, "")
		sub.Flags().IntP("jobs", "j", 0, "")
		if diff := cmp.Diff(strings.Fields(want), normalizeFlags(root, strings.Fields(args))); diff != "" {
			t.Errorf("%s (-want +got):\n%s", args, diff)
		}
	}
}
