package play

import (
	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

// strideLength is the cells between two footsteps.
const strideLength = 1.5

// Cues are the sounds that a tick calls for and the world does not report, since they have no bearing on play.
type Cues struct {
	// Footstep is the sound of a step that the player has just taken, or empty.
	Footstep string
	// Singles are the single sound entities that the player has just come near for the first time.
	Singles []engine.SoundSource

	// waiting holds those that the player has yet to come near, and played the places of the others, which outlast an edit.
	waiting []engine.SoundSource
	played  map[engine.Vec]bool
	// walked is how far the player has come since the last footstep.
	walked float64
}

// survey finds the single sounds that no rule has to show.
func (c *Cues) survey(l *level.Level) {
	c.waiting = nil
	for i := range l.Entities {
		if e := &l.Entities[i]; e.Kind == level.SoundSource && e.Single && !e.Hidden && !c.played[engine.At(e.Pos())] {
			c.waiting = append(c.waiting, engine.SoundSourceOf(l, i))
		}
	}
}

// step follows a tick in which the player has covered some cells.
func (c *Cues) step(w *engine.World, covered float64) {
	c.Footstep = ""
	if !w.Player.Airborne() {
		c.walked += covered
	}
	if c.walked >= strideLength {
		c.walked = 0
		c.Footstep = footstepAt(w)
	}
	c.Singles = nil
	stillWaiting := c.waiting[:0]
	for _, s := range c.waiting {
		if !w.Present(s.Entity) || !s.Pos.Sub(w.Player.Pos).Shorter(engine.FromFloat(s.Radius/2)) {
			stillWaiting = append(stillWaiting, s)
			continue
		}
		c.Singles = append(c.Singles, s)
		c.played[s.Pos] = true
	}
	c.waiting = stillWaiting
}

// footstepAt returns the sound of the floor under the player.
func footstepAt(w *engine.World) string {
	library := w.Library()
	if !library.Game().Has(level.Footsteps) {
		return ""
	}
	cell := w.Player.Pos.Cell()
	declared, _ := library.Texture(w.Level().Floors.At(cell.X, cell.Y))
	texture, _ := library.Resolve(declared)
	return texture.Footstep
}
