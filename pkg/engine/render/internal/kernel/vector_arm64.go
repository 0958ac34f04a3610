package kernel

import "unsafe"

//go:noescape
func drawHalfStrips(dst *uint32, stride int, atlas *uint32, s *Strips, lane, y, rows int)

//go:noescape
func blendHalfStrips(dst *uint32, stride int, atlas *uint32, s *Strips, lane, y, rows int)

//go:noescape
func drawHalfFaces(dst *uint32, stride int, atlas *uint32, f *Faces, lane, y, rows int)

//go:noescape
func sampleLine(dst *uint32, n int, texture *uint32, l *Line)

//go:noescape
func shadeSpans(dst, src *uint32, knots *Light, spans int, shift uint, keep, add uint32)

// blendAlong is the plain loop, which already works on the four lanes of a Light at once.
func blendAlong(knots *Light, n int, grid *Blocks, x, y, dx, dy int64, ambient Light) {
	grid.along(unsafe.Slice(knots, n), x, y, dx, dy, ambient)
}
