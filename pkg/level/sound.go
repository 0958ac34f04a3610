package level

import "slices"

// SoundSource is a sound in a place. It came with format version 2.
const SoundSource Kind = builtinPrefix + "sound"

// MaxSoundRadius is the farthest that a SoundSource is heard, in cells.
const MaxSoundRadius = 64

var soundSourceKind = declare(KindInfo{Kind: SoundSource, Label: "Sound", Since: 2, Unseen: true,
	Help: "A sound in a place, muffled behind walls and closed doors. Rules start and stop it by showing and hiding it."},
	Field{Name: "sound", Label: "Sound", Type: SoundField, Default: Value{Text: "hum"},
		text: func(e *Entity) *string { return &e.Sound }, Help: "A sound's name or path."},
	Field{Name: "radius", Label: "Radius", Type: NumberField, Min: 1, Max: MaxSoundRadius, Default: Value{Number: 8},
		number: func(e *Entity) *float64 { return &e.Radius }, Help: "How far it is heard, in cells."},
	Field{Name: "volume", Label: "Volume", Type: NumberField, Min: 0.05, Max: 2, Default: Value{Number: 1},
		number: func(e *Entity) *float64 { return &e.Volume }, Help: "How loud it is from close by; 1 is as the file has it."},
	Field{Name: "single", Label: "Plays once", Type: FlagField, flag: func(e *Entity) *bool { return &e.Single },
		Help: "It does not loop. It plays whenever a rule shows it or, if it is not hidden, when the player first comes within half its radius."})

// entities returns the same slice where no path changes.
func (m mediaMapper) entities(from []Entity) []Entity {
	var to []Entity
	for i := range from {
		sound := m.sound(from[i].Sound)
		if sound == from[i].Sound {
			continue
		}
		if to == nil {
			to = slices.Clone(from)
		}
		to[i].Sound = sound
	}
	if to == nil {
		return from
	}
	return to
}
