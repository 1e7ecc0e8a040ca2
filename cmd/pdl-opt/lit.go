package main

import "github.com/spf13/cobra"

func newLitCommand() *cobra.Command {
	return &cobra.Command{Use: "lit"}
}
