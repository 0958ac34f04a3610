package solve

import (
	"slices"

	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/model"
	"raysmith/pkg/engine/internal/nav"
)

// Each toggle doubles the states of a level. But most can trap nobody: whoever comes to one of its doors
// can walk to the switch and set it as they like, and whoever is beyond a door can't get to the switch
// other than back through it. To a search for soft locks, such a toggle's doors are as good as open.

// longestCycle bounds the presses after which a toggle has to repeat itself.
const longestCycle = 16

// toggles is some switches, and the doors that they work.
type toggles struct {
	events []logic.Event
	doors  []int
}

// owned is a counter or a door, as something that rules change or test.
type owned struct {
	door  bool
	index int
}

// toggleFinder looks through a puzzle's rules for them.
type toggleFinder struct{ *Puzzle }

// harmless finds those that can trap no player who begins at a node.
func (p toggleFinder) harmless(start int32) (found toggles) {
	owners := map[owned]int{}
	for _, event := range p.Model.Events {
		for _, thing := range p.touchedBy(event) {
			owners[thing]++
		}
	}
	for _, event := range p.Model.Events {
		touched := p.touchedBy(event)
		if !p.onlyToggles(event) || slices.ContainsFunc(touched, func(thing owned) bool { return owners[thing] > 1 }) {
			continue
		}
		doors, ok := p.doorsInCycle(event, touched)
		if ok && !slices.ContainsFunc(doors, func(door int) bool { return !p.isAtHand(event, p.doorGates[door], start) }) {
			found.events = append(found.events, event)
			found.doors = append(found.doors, doors...)
		}
	}
	return found
}

// touchedBy lists the counters and the doors of an event's rules, once each.
func (p toggleFinder) touchedBy(event logic.Event) (touched []owned) {
	note := func(thing owned) {
		if !slices.Contains(touched, thing) {
			touched = append(touched, thing)
		}
	}
	test := func(conditions []logic.Condition) {
		for _, c := range conditions {
			if c.Key == "" {
				note(owned{index: c.Counter})
			}
		}
	}
	for rule := range p.Rules.RulesOf(event) {
		if !p.Model.Matters(rule) {
			continue
		}
		test(p.Rules.Rules[rule].If)
		for a := range p.Rules.ActionsOf(rule) {
			for _, choice := range a.Choices {
				test(choice.If)
			}
		}
		for _, a := range p.Model.Effects(rule) {
			switch a.Verb {
			case logic.Open, logic.Close:
				note(owned{true, a.Entity})
			case logic.Add, logic.Set:
				note(owned{index: a.Counter})
			}
		}
	}
	return touched
}

// onlyToggles reports whether an event can be had at will, and at once sets nothing but doors without a key and the level's counters.
func (p toggleFinder) onlyToggles(event logic.Event) bool {
	m := p.Model
	if event.Cause() != logic.Use || m.Role(event) != model.Branching || m.Dynamic[event.Entity()] || m.HappensOnce(event) ||
		p.Rules.Does(event, logic.Wait, logic.Say) {
		return false
	}
	for rule := range p.Rules.RulesOf(event) {
		if m.Matters(rule) && (p.Rules.Rules[rule].Once || m.Helps(rule) || slices.ContainsFunc(m.Effects(rule), p.isMoreThanToggling)) {
			return false
		}
	}
	return true
}

func (p toggleFinder) isMoreThanToggling(a logic.Action) bool {
	switch a.Verb {
	case logic.Open, logic.Close:
		color, keyed := p.Rules.KeyOf(a.Entity)
		return keyed && p.keyExists[p.keyFlags[color]] || !p.Model.Closable[a.Entity]
	case logic.Add, logic.Set:
		return p.Model.IsLasting(a.Counter)
	}
	return true
}

// doorsInCycle presses a switch until it repeats itself. It reports false unless each of its doors comes open again and again.
func (p toggleFinder) doorsInCycle(event logic.Event, touched []owned) (doors []int, ok bool) {
	seen := []*config{p.configOf(nil)}
	first := -1
	for first < 0 && len(seen) < longestCycle {
		sim := p.simulate(seen[len(seen)-1], "")
		sim.event = event
		sim.runner.Fire(event, sim)
		next := p.configOf(sim.values)
		first = slices.Index(seen, next)
		seen = append(seen, next)
	}
	for _, thing := range touched {
		gate := p.doorGates[thing.index]
		opens := func(c *config) bool { return slices.Contains(c.opens, gate) || !p.atStart[gate] && !c.pins(gate) }
		if first < 0 || thing.door && !slices.ContainsFunc(seen[first:], opens) || !thing.door && p.Model.IsLasting(thing.index) {
			return nil, false
		}
		if thing.door {
			doors = append(doors, thing.index)
		}
	}
	return doors, true
}

// isAtHand reports whether all who need a gate are either a free walk from an event's sites, or behind that gate with no other way in.
func (p toggleFinder) isAtHand(event logic.Event, gate, start int32) bool {
	var sites []int32
	for _, s := range p.Sites {
		if s.Event == event {
			sites = append(sites, p.zoneOf[s.Node])
		}
	}
	home := p.spread(sites[:min(len(sites), 1)], func(z int32, visit func(int32)) {
		for _, l := range p.zones[z].links {
			if l.gates == 0 {
				visit(l.to)
			}
		}
	})
	seeds := append(slices.Clip(sites), p.zoneOf[start])
	for _, nodes := range p.Arrivals {
		for _, node := range nodes {
			seeds = append(seeds, p.zoneOf[node])
		}
	}
	near := p.spread(seeds, func(z int32, visit func(int32)) {
		p.eachNeighbor(z, func(to int32, gates nav.GateSet) {
			if !p.GateSets.Has(gates, gate) {
				visit(to)
			}
		})
	})
	isAway := func(z int32) bool { return near[z] && !home[z] }
	needsGates := func(s nav.Site) bool { return s.Event == event && s.Gates != 0 }
	return len(sites) > 0 && !slices.ContainsFunc(sites, isAway) && !slices.ContainsFunc(p.users[gate], isAway) && !slices.ContainsFunc(p.Sites, needsGates)
}

// openIn returns a state in which the toggles' doors are open, and their switches are left alone.
func (t toggles) openIn(p *Puzzle, s *state) *state {
	sim := p.simulate(s.config, s.flags)
	for _, door := range t.doors {
		sim.setDoor(door, true)
	}
	other, goal := *s, *s.goal
	goal.LeftAlone = slices.Concat(goal.LeftAlone, t.events)
	other.config = p.configOf(sim.values)
	other.goal = &goal
	return &other
}
