//go:build !webgame

package cli

import (
	"fmt"
	"os"

	"github.com/alecthomas/kong"
)

// Common holds the flags that every program has.
type Common struct {
	Version kong.VersionFlag `help:"Show the version."`
}

// Parse fills a kong grammar from the command line. It ends the program after
// --help and --version, and with Refused after bad usage.
func Parse[T any](grammar *T, name, description string) *kong.Context {
	parser := kong.Must(grammar, kong.Name(name), kong.Description(description),
		kong.Vars{"version": name + " " + Version}, kong.WithHyphenPrefixedParameters(true))
	context, err := parser.Parse(os.Args[1:])
	if err != nil {
		fmt.Fprintf(os.Stderr, "%s: %v\nRun %[1]s --help for its usage.\n", name, err)
		os.Exit(Refused)
	}
	return context
}
