package engine

import "cmp"

// RulesVersion rises whenever the same level, seed and inputs would play
// differently. A World can still play by each earlier version: see Options.Rules.
const RulesVersion = 1

// RulesVersion returns the version of the rules that the World plays by.
func (w *World) RulesVersion() int { return cmp.Or(w.options.Rules, RulesVersion) }
