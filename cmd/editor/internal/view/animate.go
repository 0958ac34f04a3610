package view

import (
	"slices"

	"raysmith/pkg/engine"
)

// Animates reports whether the preview should be drawn again and again though nothing
// is edited: the world stands still, and a light that changes is near the camera.
func (s *Scene) Animates() bool {
	const farthest = 24
	if s.Running != nil || s.FullBright || !s.shows(ChangingLight) {
		return false
	}
	return slices.ContainsFunc(s.Kit.Doc.World().Lights(), func(l engine.Light) bool {
		return l.Effect != "" && distance(l.Pos.Point(), s.eye()) < farthest
	})
}

// Animate lets time pass for the lights and the pictures of a world that stands still.
func (s *Scene) Animate(seconds float64) { s.seconds += seconds }
