package sound

import "raysmith/pkg/engine"

const (
	// An event's sound is at full volume up to nearby cells away, and fades to nothing at audible.
	nearby, audible = 2.0, 28.0
	// muffled is the share of a sound that comes round a wall.
	muffled = 0.55
)

// Listener is a pair of ears in a world.
type Listener struct {
	World *engine.World
	Pos   engine.Vec
	Angle engine.Angle
}

// PlayerOf returns the ears of a world's player.
func PlayerOf(w *engine.World) Listener { return Listener{w, w.Player.Pos, w.Player.Angle} }

// receive says how a placed voice is heard.
func (l Listener) receive(v *voice) reception {
	if v.source != nil {
		return l.receiveSource(v.source)
	}
	line := v.pos.Sub(l.Pos)
	// A door or a wall is heard from its own middle, so the last cell does not count.
	hit := l.World.Trace(l.Pos, v.pos, engine.Sight)
	return l.pan(line, falloff(line.Len().Float(), nearby, audible), hit.At.Sub(v.pos).Len() > engine.One)
}

// receiveSource is at full volume within a quarter of the radius.
func (l Listener) receiveSource(s *engine.SoundSource) reception {
	line := s.Pos.Sub(l.Pos)
	gain := s.Volume * falloff(line.Len().Float(), s.Radius/4, s.Radius)
	if gain == 0 {
		return reception{}
	}
	// One that stands in a doorway is not behind that door.
	hit := l.World.Trace(l.Pos, s.Pos, engine.Sight)
	blocked := hit.By != 0 && (hit.By == engine.HasSegments || hit.Cell != s.Pos.Cell())
	return l.pan(line, gain, blocked)
}

func falloff(distance, full, none float64) float64 {
	fade := max(0, min(1, (none-distance)/(none-full)))
	return fade * fade
}

func (l Listener) pan(line engine.Vec, gain float64, blocked bool) (r reception) {
	if blocked {
		gain *= muffled
		r.muffling = 1
	}
	// The far ear keeps a little, and a sound at the listener's feet has no side.
	side := 0.8 * min(line.Len().Float(), 1) * (line.Angle() - l.Angle).Dir().Y.Float()
	r.left = float32(gain * min(1, 1-side))
	r.right = float32(gain * min(1, 1+side))
	return r
}

// hears reports whether a sound entity is in the listener's world. An editor's world shows the hidden ones, which stay silent.
func (l Listener) hears(entity int) bool {
	entities := l.World.Level().Entities
	return entity < len(entities) && l.World.Present(entity) && (!entities[entity].Hidden || !l.World.Options().ShowHidden)
}
