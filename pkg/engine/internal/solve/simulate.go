package solve

import (
	"slices"

	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/logic"
)

// simulation is the checker's World: the engine's rules run on it, and change a config and some flags.
type simulation struct {
	p      *Puzzle
	runner logic.Runner
	values []int32
	held   flags
	// marker is where the player has been moved to, and exit what they have left by, or none.
	marker, exit int
	// answers holds the places in Code of the choices that were made.
	answers []int

	// events holds those that are yet to happen, and event and rule what is running.
	events []logic.Event
	event  logic.Event
	rule   int
	// resumes holds the rests of helpful rules that wait. They only open, so it is as if they did not.
	resumes []resumption
}

type resumption struct {
	logic.Thread
	rule int
}

func (p *Puzzle) simulate(c *config, held flags) *simulation {
	values := append(make([]int32, 0, len(p.configs.variables)+2), c.values...)
	return &simulation{p: p, runner: logic.NewRunner(p.Rules), values: values, held: held, marker: none, exit: none, rule: none}
}

func (s *simulation) get(kind variableKind, index int) int {
	return s.p.configs.get(s.values, variable{kind, index})
}

func (s *simulation) set(kind variableKind, index, value int) {
	s.values = s.p.configs.set(s.values, variable{kind, index}, value)
}

// run plays the events to their end, and calls done once for each way of answering what is asked on the way.
func (s *simulation) run(b *budget, done func(*simulation)) {
	for b.spend(1) {
		switch say, thread := s.runner.Asking(); {
		case say != nil && s.p.Model.Branches(thread.At) && len(s.runner.Offered(s)) > 0:
			for _, choice := range s.runner.Offered(s) {
				other := s.fork()
				other.answers = append(other.answers, choice.At)
				other.runner.Answer(&choice, other)
				other.run(b, done)
			}
			return
		case say != nil:
			s.runner.Answer(nil, s)
		case len(s.resumes) > 0:
			next := s.resumes[0]
			s.resumes = s.resumes[1:]
			s.rule = next.rule
			s.runner.Resume(next.Thread, s)
		case len(s.events) > 0 && s.marker == none && s.exit == none:
			s.fire()
		default:
			done(s)
			return
		}
	}
}

func (s *simulation) fork() *simulation {
	other := *s
	other.runner = s.runner.Clone()
	other.values = slices.Clone(s.values)
	other.answers = slices.Clone(s.answers)
	other.resumes = slices.Clone(s.resumes)
	return &other
}

// fire sets off the next event, unless its entity is not there for it.
func (s *simulation) fire() {
	s.event = s.events[0]
	s.events = s.events[1:]
	if e := s.event; e != logic.Start && !s.isPresent(e.Entity()) || s.get(happened, int(s.event)) != 0 {
		return
	}
	if s.event != logic.Start && s.p.Model.HappensOnce(s.event) {
		s.set(happened, int(s.event), 1)
	}
	if others, isLast := s.p.Model.LastKill(s.event); isLast && !slices.ContainsFunc(others, func(npc int) bool { return !s.IsDead(npc) }) {
		for _, npc := range others {
			s.set(happened, int(logic.On(logic.Death, npc)), 1) // the group is cleared only once
		}
	}
	s.held = s.held.union(s.p.flagsOfDeath(s.event))
	if s.isBroken(s.event.Entity()) {
		s.Perform(logic.Action{Verb: logic.Hide, Entity: s.event.Entity()})
	}
	s.runner.Fire(s.event, s)
}

// isBroken reports whether a solid prop has had a death that branches.
func (s *simulation) isBroken(entity int) bool {
	_, isGate := s.p.propGates[entity]
	return isGate && s.get(happened, int(logic.On(logic.Death, entity))) != 0
}

func (s *simulation) isPresent(entity int) bool {
	p := s.p
	if !p.present(entity) || !p.Model.Dynamic[entity] {
		return p.present(entity)
	}
	gate := p.facts[fact{isPresent, entity}]
	if p.Model.IsShownOnly(entity) {
		f, shown := p.gateFlags[gate]
		return shown && s.held.has(f)
	}
	return p.atStart[gate] == (s.get(flipped, entity) != 0)
}

// HasKey and the methods after it implement logic.World.
func (s *simulation) HasKey(color string) bool {
	f, used := s.p.keyFlags[color]
	return used && s.held.has(f)
}

func (s *simulation) IsDead(npc int) bool {
	f, counts := s.p.gateFlags[s.p.facts[fact{isDead, npc}]]
	return counts && s.held.has(f)
}

func (s *simulation) Count(counter int) int { return s.p.count(s.values, s.held, counter) }

func (s *simulation) SetCount(counter, value int) {
	m := s.p.Model
	if m.Counts(counter) && (s.rule == none || !m.Helps(s.rule)) { // a helpful rule adds by its flag
		s.set(counterBase, counter, min(value-s.p.sum(s.held, counter), m.Cap(counter)))
	}
}

func (s *simulation) Spent(rule int) bool { return s.get(usedUp, rule) != 0 }

func (s *simulation) Spend(rule int) {
	if s.p.Model.Matters(rule) && !s.p.Model.Helps(rule) {
		s.set(usedUp, rule, 1)
	}
}

func (s *simulation) Tested(rule, failed int) {
	s.rule = rule
	if f, adds := s.p.addFlags[s.p.runOf(rule, s.event)]; adds && failed == logic.Passed {
		s.held = s.held.with(f)
	}
}

func (s *simulation) Postpone(rest logic.Thread, _ int) {
	switch m := s.p.Model; {
	case s.rule != none && m.Helps(s.rule):
		s.resumes = append(s.resumes, resumption{rest, s.rule})
	case m.MattersFrom(rest.At):
		s.set(timerAt, rest.List, rest.At)
	}
}

func (s *simulation) Cancel(list int) { s.set(timerAt, list, 0) }

func (s *simulation) Perform(a logic.Action) {
	p := s.p
	if s.exit != none {
		return
	}
	s.held = s.held.union(p.flagsOfAction(a))
	switch a.Verb {
	case logic.Open, logic.Close:
		if p.Model.Closable[a.Entity] {
			s.setDoor(a.Entity, a.Verb == logic.Open)
		}
	case logic.Send, logic.Recall:
		if gates := p.gatesOfEntity[a.Entity]; len(gates) > 0 && !p.Gates.All[gates[0]].Platform.Lift {
			s.set(platformSent, a.Entity, geom.Bit(a.Verb == logic.Send))
		}
	case logic.Show, logic.Hide:
		if p.Model.Dynamic[a.Entity] && !p.Model.IsShownOnly(a.Entity) {
			hiddenAtFirst := p.atStart[p.facts[fact{isPresent, a.Entity}]]
			s.set(flipped, a.Entity, geom.Bit(hiddenAtFirst == (a.Verb == logic.Show && !s.isBroken(a.Entity))))
		}
	case logic.Teleport:
		s.marker = a.Entity
	case logic.Finish, logic.GoBack:
		s.exit = a.Entity
	}
}

// setDoor gives a mode that plays as the door did at first the value 0, so that the two are one state.
func (s *simulation) setDoor(door int, open bool) {
	gate := s.p.doorGates[door]
	mode := barred
	if open {
		mode = keptOpen
	}
	keyed := slices.ContainsFunc(s.p.openers[gate], func(f flag) bool { return s.p.keyFlags[s.p.Gates.All[gate].Door.Lock] == f && s.p.keyExists[f] })
	if s.p.atStart[gate] != open && !keyed {
		mode = 0
	}
	s.set(doorMode, door, mode)
}
