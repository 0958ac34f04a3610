package solve

import (
	"slices"

	"raysmith/pkg/engine/internal/nav"
)

// origin is where and when something was done.
type origin struct {
	stage int
	performed
}

// needs follows each stage's end back through the links that led there, and the actions that opened those.
type needs struct {
	p      *Puzzle
	stages []stage
	// openers holds, for each gate, the actions that open it, and adders those that add to counters, all in order.
	openers map[int32][]origin
	adders  []origin
	flags   flags
	queue   []origin
}

// neededFlags returns those that the stages' moves and their exit depend on.
func neededFlags(p *Puzzle, stages []stage) flags {
	n := needs{p: p, stages: stages, openers: map[int32][]origin{}}
	for i, st := range stages {
		closed := p.closedIn(st.from)
		for _, a := range st.done {
			if p.effects[a.flag].adds != nil {
				n.adders = append(n.adders, origin{i, a})
			}
			for _, gate := range p.effects[a.flag].opens {
				if closed[gate] || st.from.config.pins(gate) {
					n.openers[gate] = append(n.openers[gate], origin{i, a})
				}
			}
		}
	}
	for i := range stages {
		n.needEnd(i)
	}
	n.trace()
	return n.flags
}

// needEnd asks for what a stage's move or exit depends on.
func (n *needs) needEnd(i int) {
	p, st := n.p, n.stages[i]
	n.needGates(p.Nodes[st.from.node].Gates, i)
	if st.last.zone != none {
		n.queue = append(n.queue, origin{i, st.last})
	}
	if i == len(n.stages)-1 {
		n.needGates(p.GateSets.Of(p.gatesFor(st.from.goal.Fetch)...), i)
		for counter, name := range p.Rules.Counters {
			n.needCount(Count{counter, st.from.goal.Counters[name].Least}, i)
		}
		return
	}
	// Its rules did what they did because these were open.
	for _, set := range p.thresholdSets(st.via) {
		n.needGates(p.GateSets.Without(set, func(gate int32) bool { return st.closed[gate] }), i)
	}
	if st.via.kind == branch {
		for _, event := range p.eventsOf(&p.Sites[st.via.site]) {
			for _, gate := range p.gatesOfEntity[event.Entity()] {
				n.needGates(p.GateSets.Of(gate), i)
			}
			for rule := range p.Rules.RulesOf(event) {
				if dead := p.allDead(p.Rules.Rules[rule].Cleared, event.Entity()); p.Model.Matters(rule) && st.passes(dead) {
					n.needGates(dead, i)
				}
			}
		}
	}
}

func (n *needs) need(by origin) {
	if !n.flags.has(by.flag) {
		n.flags = n.flags.with(by.flag)
		n.queue = append(n.queue, by)
	}
}

func (n *needs) needGates(gates nav.GateSet, stage int) {
	for _, gate := range n.p.GateSets.Members(gates) {
		if least, counts := n.p.leastOf[gate]; counts {
			n.needCount(least, stage)
		} else if by := n.openers[gate]; len(by) > 0 && by[0].stage <= stage && !slices.Contains(n.stages[stage].from.config.opens, gate) {
			n.need(by[0])
		}
	}
}

// needCount asks for the earliest additions that bring a counter up to a value by some stage.
func (n *needs) needCount(least Count, stage int) {
	p, st := n.p, n.stages[stage]
	var optional flags
	for _, by := range n.adders {
		optional = optional.with(by.flag)
	}
	value := p.count(st.from.config.values, st.flags.without(optional), least.Counter)
	for _, by := range n.adders {
		if amount := p.amountOf(by.flag, least.Counter); value < least.Amount && by.stage <= stage && amount > 0 {
			n.need(by)
			value += amount
		}
	}
}

func (n *needs) trace() {
	traced := map[[2]int32]bool{}
	for ; len(n.queue) > 0; n.queue = n.queue[1:] {
		at := n.queue[0]
		n.needGates(at.gates, at.stage)
		came := n.stages[at.stage].came
		for z := at.zone; z != none && !traced[[2]int32{int32(at.stage), z}]; z = came[z].from {
			traced[[2]int32{int32(at.stage), z}] = true
			n.needGates(came[z].gates, at.stage)
		}
	}
}
