package view

import (
	"math"

	"raysmith/cmd/editor/internal/document"
)

// iconScales shrinks the icons near the camera, so that none looks larger than it would a few cells away.
func (s *Scene) iconScales() map[int]float64 {
	const fullSizeDepth, nearest = 4, 0.1
	doc := s.Kit.Doc
	scales := map[int]float64{}
	sin, cos := math.Sincos(s.Camera.Angle * math.Pi / 180)
	nearby := document.CellRect(s.eye().Cell()).Inset(-2 * fullSizeDepth).Intersect(doc.Level().Bounds())
	for t := range doc.World().ThingsIn(nearby) {
		at := t.Pos.Point()
		depth := (at.X-s.Camera.X)*cos + (at.Y-s.Camera.Y)*sin
		if t.Unseen && t.Entity >= 0 && depth > nearest && depth < fullSizeDepth {
			scales[t.Entity] = depth / fullSizeDepth
		}
	}
	return scales
}
