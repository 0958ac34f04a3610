package solve

import (
	"slices"

	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/model"
	"raysmith/pkg/engine/internal/nav"
	"raysmith/pkg/level"
)

// placeSites gives each zone what can be done in it. Of the sites in a zone that do the same, it keeps the first.
func (p builder) placeSites() {
	type key struct {
		zone, then      int32
		event           logic.Event
		gates           nav.GateSet
		forced, passive nav.EventSet
		toward          level.Side
		doubtful        bool
	}
	seen := map[key]bool{}
	for i := range p.Sites {
		s := &p.Sites[i]
		k := key{p.zoneOf[s.Node], p.zoneOf[s.Then], s.Event, p.trim(s.Gates), s.Forced, s.Passive, s.Toward, s.Doubtful}
		if s.Forced != 0 && p.isPlainPortal(s) {
			k.then = none
		}
		if !seen[k] {
			seen[k] = true
			p.placeSite(int32(i))
		}
	}
}

func (p *Puzzle) isPlainPortal(s *nav.Site) bool {
	return len(p.EventSets.Members(s.Forced)) == 1 && p.Model.IsPlainPortal(s.Event)
}

func (p builder) placeSite(site int32) {
	s := &p.Sites[site]
	id := p.zoneOf[s.Node]
	z := &p.zones[id]
	gates := p.trim(s.Gates)
	switch w := p.walls.pushedAt(site); {
	case w != nil:
		if w.possible[s.Toward] {
			z.moves = append(z.moves, move{kind: push, site: site, gates: gates, to: []int32{s.Node}})
			w.pushedFrom = append(w.pushedFrom, id)
		}
		p.use(id, gates)
	case p.isPlainPortal(s):
		if leads, ok := p.Rules.Find(s.Event, logic.Teleport); ok {
			p.addMove(id, move{kind: teleport, site: site, gates: gates, to: p.Arrivals[leads.Entity]})
		} else {
			z.exits = append(z.exits, action{none, site, gates})
			p.use(id, gates)
		}
	case s.Forced != 0:
		p.addBranch(site, gates)
	case s.Event.Cause() != logic.Death || s.Weapon != "": // of a kill, the armed copies count
		p.placeEvent(site, gates)
	}
}

// placeEvent adds a site of an event that the player chooses to set off.
func (p builder) placeEvent(site int32, gates nav.GateSet) {
	s := &p.Sites[site]
	role := p.Model.Role(s.Event)
	if role == model.Ignored || !p.present(s.Event.Entity()) {
		return
	}
	if p.Model.Dynamic[s.Event.Entity()] {
		gates = p.GateSets.Union(gates, p.GateSets.Of(p.facts[fact{isPresent, s.Event.Entity()}]))
	}
	if role == model.Branching {
		p.addBranch(site, gates)
		return
	}
	id := p.zoneOf[s.Node]
	for _, g := range p.grants[s.Event] {
		a := action{g.flag, site, p.GateSets.Union(gates, g.gates)}
		p.zones[id].actions = append(p.zones[id].actions, a)
		p.use(id, a.gates)
	}
	if others, branches := p.Model.LastKill(s.Event); branches {
		p.addBranch(site, p.GateSets.Union(gates, p.allDead(others, none)))
	}
}

// addBranch adds a move that runs rules. It ends where the site does, or at any marker that they might move the player to.
func (p builder) addBranch(site int32, gates nav.GateSet) {
	s := &p.Sites[site]
	m := move{kind: branch, site: site, gates: gates, to: []int32{s.Then}}
	for _, event := range p.eventsOf(s) {
		m.to = append(m.to, p.arrivalsOf(event)...)
	}
	if twin, ok := p.Twin(s.Then); ok {
		m.to = append(m.to, twin)
	}
	p.addMove(p.zoneOf[s.Node], m)
}

// thresholdSets returns the sets of thresholds that change what a move does.
func (p *Puzzle) thresholdSets(m move) (sets []nav.GateSet) {
	if len(p.leastOf) == 0 || m.kind != beginning && m.kind != branch {
		return nil
	}
	if sets, known := p.thresholdsAt[m.site]; known {
		return sets
	}
	events := []logic.Event{logic.Start}
	if m.kind == branch {
		events = p.eventsOf(&p.Sites[m.site])
	}
	for _, event := range events {
		for rule := range p.Rules.RulesOf(event) {
			if p.Model.Matters(rule) {
				sets = append(sets, p.thresholdsOf(rule)...)
			}
		}
	}
	slices.Sort(sets)
	p.thresholdsAt[m.site] = slices.DeleteFunc(slices.Compact(sets), func(set nav.GateSet) bool { return set == 0 })
	return p.thresholdsAt[m.site]
}
