package kernel

import "golang.org/x/sys/cpu"

var hasVector = cpu.X86.HasAVX2

//go:noescape
func drawStrips(dst *uint32, stride int, atlas *uint32, s *Strips, y, rows int)

//go:noescape
func blendStrips(dst *uint32, stride int, atlas *uint32, s *Strips, y, rows int)

//go:noescape
func sampleLine(dst *uint32, n int, texture *uint32, l *Line)

//go:noescape
func shadeSpans(dst, src *uint32, knots *Light, spans int, shift uint, keep, add uint32)

//go:noescape
func blendAlong(knots *Light, n int, grid *Blocks, x, y, dx, dy int64, ambient Light)

//go:noescape
func drawFaces(dst *uint32, stride int, atlas *uint32, f *Faces, y, rows int)

//go:noescape
func prefetchFaces(f *Faces)
