package engine

import "raysmith/pkg/level"

// SoundSource is what a sound entity plays, with its defaults spelt out. It has no bearing on play.
type SoundSource struct {
	// Entity is an index in the level's entities.
	Entity         int
	Pos            Vec
	Sound          string
	Radius, Volume float64
}

// SoundSourceOf describes the sound entity at an index of a level.
func SoundSourceOf(l *level.Level, entity int) SoundSource {
	e := l.Entities[entity].WithDefaults()
	return SoundSource{Entity: entity, Pos: At(e.Pos()), Sound: e.Sound, Radius: e.Radius, Volume: e.Volume}
}

// Event is that of the source playing once.
func (s SoundSource) Event() Event {
	return Event{Kind: Sounded, Pos: s.Pos, Sound: s.Sound, Source: &s}
}

// playSingle plays a sound entity that does not loop. It does nothing for any other entity.
func (w *World) playSingle(entity int) {
	if e := &w.level.Entities[entity]; e.Kind == level.SoundSource && e.Single {
		w.emit(SoundSourceOf(w.level, entity).Event())
	}
}
