package engine

import "raysmith/pkg/level"

// mood is what rules have done to the light, the music and the camera. It has no bearing on play.
type mood struct {
	// The base light fades from one level to another between two ticks, once lit is set.
	lit              bool
	from, to         float64
	begins, ends     int
	tune             *string
	shakesFrom, till int
}

// Ambient is the base light now, from 0 to 1: the level's, until a rule changes it.
func (w *World) Ambient() float64 {
	switch m := &w.mood; {
	case !m.lit:
		return w.level.Ambient
	case w.tick >= m.ends:
		return m.to
	default:
		return m.from + (m.to-m.from)*float64(w.tick-m.begins)/float64(m.ends-m.begins)
	}
}

// Music is the name or the path of the tune that should play now, or empty.
func (w *World) Music() string {
	if w.mood.tune != nil {
		return *w.mood.tune
	}
	return w.level.Music
}

// Shake says how hard the view should shake now, from 0 to 1.
func (w *World) Shake() float64 {
	if m := &w.mood; w.tick < m.till {
		return float64(m.till-w.tick) / float64(m.till-m.shakesFrom)
	}
	return 0
}

func (w *World) setMood(a *level.Action) {
	m := &w.mood
	switch a.Verb {
	case level.Sound:
		w.emitOwn(Sounded, a.Name, "")
	case level.Music:
		m.tune = new(a.Name)
	case level.Ambient:
		m.from, m.to = w.Ambient(), a.Light
		m.begins, m.ends = w.tick, w.tick+ticks(a.Seconds)
		m.lit = true
	case level.Checkpoint:
		w.emitOwn(Checkpointed, "", "")
	case level.Shake:
		m.shakesFrom, m.till = w.tick, w.tick+ticks(a.Seconds)
	}
}

// jolt shakes the view for a moment if felt is set, unless it shakes already.
func (m *mood) jolt(tick int, felt bool) {
	if felt && tick >= m.till {
		m.shakesFrom, m.till = tick, tick+TicksPerSecond/3
	}
}
