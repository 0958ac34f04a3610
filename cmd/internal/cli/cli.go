// Package cli is what the programs' command lines share: --help, --version,
// the exit statuses, and the values that several flags take.
package cli

import (
	"errors"
	"fmt"
	"math"
	"os"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"raysmith/pkg/engine"
)

// Version is the release's name. The Makefile sets it when it links.
var Version = "development"

// The exit statuses besides 0.
const (
	// Failed means that the level has errors, or that the bot did not finish it.
	Failed = 1
	// Refused means bad usage or unreadable input.
	Refused = 2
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

// Place is the value of --at.
type Place engine.Place

// UnmarshalText reads X,Y,ANGLE. The angle may be left out.
func (p *Place) UnmarshalText(text []byte) error {
	bad := errors.New("expected X,Y,ANGLE in cells and degrees, such as 1.5,2.5,90")
	parts, into := strings.Split(string(text), ","), []*float64{&p.X, &p.Y, &p.Angle}
	if len(parts) < 2 || len(parts) > len(into) {
		return bad
	}
	for i, part := range parts {
		n, err := strconv.ParseFloat(strings.TrimSpace(part), 64)
		if err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
			return bad
		}
		*into[i] = n
	}
	return nil
}
