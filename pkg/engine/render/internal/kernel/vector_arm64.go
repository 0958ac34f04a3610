package kernel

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
