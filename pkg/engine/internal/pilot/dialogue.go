package pilot

import (
	"slices"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/logic"
)

// answer turns a page, or picks the choice that the plan has for a dialogue. Any other can't affect the way, and gets its first.
func (m *Pilot) answer(d engine.Dialogue) engine.Input {
	s := &m.plan.steps[0]
	if len(d.Choices) == 0 || m.answered == len(s.Answers) {
		return engine.Input{Choice: 1}
	}
	wanted := s.Answers[m.answered]
	isWanted := func(c logic.Choice) bool { return c.At == wanted }
	say, _ := m.graph.Rules.ChoiceAt(wanted)
	offered := slices.DeleteFunc(slices.Clone(say.Choices), func(c logic.Choice) bool { return !m.isOffered(c) })
	at := slices.IndexFunc(offered, isWanted)
	if at < 0 || !slices.EqualFunc(offered, d.Choices, func(c logic.Choice, text string) bool { return c.Text == text }) {
		return engine.Input{Choice: 1}
	}
	m.answered++
	return engine.Input{Choice: uint8(at + 1)}
}

func (m *Pilot) isOffered(choice logic.Choice) bool {
	counters := m.world.Counters()
	return !slices.ContainsFunc(choice.If, func(c logic.Condition) bool {
		i := slices.IndexFunc(counters, func(v engine.CounterValue) bool { return v.Name == m.graph.Rules.Counters[c.Counter] })
		return !c.Allows(counters[i].Value)
	})
}
