package playtest

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"iter"
	"slices"

	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

// Version is the newest form of recordings that this package reads. One is written in the lowest that holds it.
const Version = 2

// Recording is one attempt at one level. Its inputs replay it; its trail and
// marks show it even where the level has changed since.
type Recording struct {
	Version int `json:"version"`
	// Rules is the engine.RulesVersion that it was played by.
	Rules int `json:"rules"`
	// Level is the level's file name, and Hash what Hash gave for it.
	Level string `json:"level"`
	Hash  string `json:"hash"`
	// Edited is set where the level was changed during play, which no replay can follow.
	Edited bool `json:"edited,omitzero"`
	// Options has all that play began with: the seed, the difficulty, the place and the inventory.
	// A World that starts with them plays by Rules.
	Options engine.Options `json:"options"`

	// Ticks, Outcome and Digest are those of the World at the end.
	Ticks   int            `json:"ticks"`
	Outcome engine.Outcome `json:"outcome"`
	Digest  string         `json:"digest"`

	Runs  []Run    `json:"inputs"`
	Trail []Sample `json:"trail"`
	Marks []Mark   `json:"events"`
}

// Run is one input, held for some ticks.
type Run struct {
	Ticks int
	Input engine.Input
}

// Sample is where the player was after a tick. A trail has one for every tenth
// of a second in which they moved or turned.
type Sample struct {
	Tick int `json:"tick"`
	engine.Place
	// Jump is set where they were teleported, so that no line joins it to the one before.
	Jump bool `json:"jump,omitzero"`
}

// Mark is an event, where the player stood; for a kill, where the NPC did.
type Mark struct {
	Tick   int              `json:"tick"`
	Kind   engine.EventKind `json:"kind"`
	X      float64          `json:"x"`
	Y      float64          `json:"y"`
	Text   string           `json:"text,omitzero"`
	Amount int              `json:"amount,omitzero"`
}

// lowestVersion is 2 for a recording with jumps, counters or answers.
func (r *Recording) lowestVersion() int {
	answers := slices.ContainsFunc(r.Runs, func(run Run) bool { return run.Input.Choice != 0 })
	if answers || r.Options.Jump || r.Options.Inventory != nil && len(r.Options.Inventory.Counters) > 0 {
		return 2
	}
	return 1
}

// Hash identifies a state of a level, however its file is laid out. A level is
// encoded in the lowest version that holds it, so its hash is the same in every release.
func Hash(l *level.Level) string { return fmt.Sprintf("%x", sha256.Sum256(l.Encode())) }

// Inputs yields the input of each tick in turn.
func (r *Recording) Inputs() iter.Seq[engine.Input] {
	return func(yield func(engine.Input) bool) {
		for _, run := range r.Runs {
			for range run.Ticks {
				if !yield(run.Input) {
					return
				}
			}
		}
	}
}

// Fits returns nil where a replay on a level can be expected to go as recorded, and otherwise says why not.
func (r *Recording) Fits(l *level.Level) error {
	switch {
	case r.Rules < 1 || r.Rules > engine.RulesVersion:
		return fmt.Errorf("the recording was made under version %d of the rules, and these are version %d", r.Rules, engine.RulesVersion)
	case r.Edited:
		return errors.New("the level was edited while the recording was made")
	case r.Hash != Hash(l):
		return errors.New("the recording was made on another level, or another state of this one")
	}
	return nil
}

// Replay plays the whole recording, and returns the World at its end. The
// error is that of Fits, with no World, or else says that the World ended differently.
func (r *Recording) Replay(l *level.Level, library *level.Library) (*engine.World, error) {
	if err := r.Fits(l); err != nil {
		return nil, err
	}
	options := r.Options
	options.Rules = r.Rules
	w := engine.New(l, library, options)
	for in := range r.Inputs() {
		w.Step(in)
	}
	if w.Digest() != r.Digest {
		return w, errors.New("the replay ended differently from the recording; the game's types may have changed")
	}
	return w, nil
}
