package engine

import (
	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/level"
)

// Fixed is a length in 1/65536 of a cell. The world keeps no floating-point
// state, whose last bits differ between processors. Float converts it to cells.
type Fixed = geom.Fixed

// One is the side of a cell.
const One = geom.One

// FromFloat rounds a number of cells. The result is the same on every machine.
func FromFloat(cells float64) Fixed { return geom.FromFloat(cells) }

// Vec is a place or a displacement, with the fields X and Y.
type Vec = geom.Vec

// At converts a level's point.
func At(p level.Point) Vec { return geom.At(p) }

// Angle is a direction in 1/65536 of a turn, clockwise from east. It wraps round by itself.
type Angle = geom.Angle

const quarterTurn = geom.QuarterTurn

// Degrees converts an angle as levels give it.
func Degrees(d float64) Angle { return geom.Degrees(d) }
