package main

import "github.com/spf13/cobra"

func newFileCheckCommand() *cobra.Command {
	return &cobra.Command{Use: "filecheck"}
}
