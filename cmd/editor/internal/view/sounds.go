package view

import (
	"image/color"

	"raysmith/cmd/internal/sound"
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render"
	"raysmith/pkg/level"
)

var soundColor = color.NRGBA{90, 220, 230, 255}

// Ears are the camera's.
func (s *Scene) Ears() sound.Listener {
	return sound.Listener{World: s.world(), Pos: engine.At(s.eye()), Angle: engine.Degrees(s.Camera.Angle)}
}

// drawSounds rings every sound entity in sight at its radius, and shows the reach of the selected ones.
func (s *Scene) drawSounds(p *pen) {
	const mostReaches = 8 // more would be clutter, and slow
	doc := s.Kit.Doc
	// From far out the rings are too small to read, and a large level has a million cells to search.
	if s.Zoom() >= minDetailZoom {
		drawSoundRings(p, doc.World(), doc.Level())
	}
	if len(doc.Selection().Entities) <= mostReaches {
		for _, e := range doc.Selected() {
			s.drawEarshot(p, e)
		}
	}
}

func drawSoundRings(p *pen, w *engine.World, l *level.Level) {
	const mostRings = 24
	rings := 0
	for t := range w.ThingsIn(p.visible(1)) {
		if t.Kind == level.SoundSource && rings < mostRings {
			rings++
			p.circle(t.Pos.Point(), engine.SoundSourceOf(l, t.Entity).Radius, 0.8, faded(soundColor, 0.4))
		}
	}
}

// drawEarshot tints where a sound is heard clearly. In the rest of its circle it is muffled.
// A second circle is where the player sets a single sound off.
func (s *Scene) drawEarshot(p *pen, e *level.Entity) {
	if e.Kind != level.SoundSource {
		return
	}
	radius := e.WithDefaults().Radius
	p.reach(render.Reach(s.Kit.Doc.World(), e.Pos(), radius, 0, 360), e.Pos(), radius, soundColor)
	p.circle(e.Pos(), radius, 1.4, soundColor)
	if e.Single && !e.Hidden {
		p.circle(e.Pos(), radius/2, 1, white)
	}
}

// circle is ring for a large radius, where testing every pixel inside would be slow.
func (p *pen) circle(at level.Point, radius, width float64, c color.NRGBA) {
	const step = 4 // degrees
	for angle := 0.0; angle < 360; angle += step {
		p.line(ahead(at, angle, radius), ahead(at, angle+step, radius), width, c)
	}
}
