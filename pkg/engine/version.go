package engine

import "cmp"

// RulesVersion rises whenever the same level, seed and inputs would play
// differently. A World can still play by each earlier version: see Options.Rules.
const RulesVersion = 2

// correction is a change to how levels of an earlier release play. Its value is the
// first RulesVersion that has it. A feature that no earlier level can use needs none.
type correction int

const (
	// A body that has to make way is never put behind a wall, and a push wall crushes an NPC that has nowhere to go.
	bodiesStayOnTheirSide correction = 2
	// An id that several entities share means the first of them, even where the options leave that one out.
	idsIgnoreOptions correction = 2
	// Shots, projectiles and blasts light their surroundings.
	shotsGiveLight correction = 2
)

// RulesVersion returns the version of the rules that the World plays by.
func (w *World) RulesVersion() int { return cmp.Or(w.options.Rules, RulesVersion) }

func (w *World) has(c correction) bool { return w.RulesVersion() >= int(c) } //nolint:unparam // so far every correction came with version 2
