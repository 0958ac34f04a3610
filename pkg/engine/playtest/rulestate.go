package playtest

import (
	"slices"

	"raysmith/pkg/engine"
)

// RuleState is what the rules of a running level have done so far.
type RuleState struct {
	Counters []Count `json:"counters,omitzero"`
	// Log is the latest tests of rules, the newest last.
	Log []engine.RuleTest `json:"log,omitzero"`
}

// Count is a counter's value.
type Count struct {
	Name  string `json:"name"`
	Value int    `json:"value"`
}

// RuleStateOf returns a copy of a world's, or nil where it has neither rules nor counters.
func RuleStateOf(w *engine.World) *RuleState {
	counters := w.Counters()
	if len(counters) == 0 && len(w.Level().Rules) == 0 {
		return nil
	}
	s := &RuleState{Log: slices.Clone(w.RuleLog())}
	for _, c := range counters {
		s.Counters = append(s.Counters, Count{c.Name, c.Value})
	}
	return s
}

// Equal reports whether two states are the same. Either may be nil.
func (s *RuleState) Equal(other *RuleState) bool {
	if s == nil || other == nil {
		return s == other
	}
	return slices.Equal(s.Counters, other.Counters) && slices.Equal(s.Log, other.Log)
}
