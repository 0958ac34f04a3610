// Package cli is what the programs' command lines share: --help, --version,
// the exit statuses, and the values that several flags take.
package cli

import (
	"errors"
	"math"
	"strconv"
	"strings"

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
