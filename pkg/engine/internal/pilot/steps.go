package pilot

import (
	"slices"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/nav"
	"raysmith/pkg/engine/internal/solve"
	"raysmith/pkg/engine/internal/space"
)

// This file carries out one step of a plan, and tells when it is done.

// done reports whether a step has had its effect, which may have happened on the way to an earlier one.
func (m *Pilot) done(s *solve.Step) bool {
	w, rules := m.world, m.graph.Rules
	gives := m.armory.Gives(rules, s.Event)
	switch cause := s.Event.Cause(); {
	case s.Waits:
		return !w.Waiting(s.Rule)
	case s.Event == logic.Start:
		return w.Tick() > 0
	case s.Event == logic.NoEvent:
		return w.Player.Pos.Cell() == s.At.Cell() && m.standsAt(m.graph.Nodes[s.Node].Z)
	case cause == logic.Push:
		return m.acted && w.Slide() == nil
	case m.acted:
		return true
	case s.Forced != 0:
		return m.hasEntered(s)
	case cause == logic.Death && w.Spent(s.Event.Entity()):
		return true
	case m.plan.propOf(s) != nil:
		return false
	case rules.IsAuthored(s.Event):
		return m.hasSetOff(s.Event)
	case cause == logic.Take && gives != nil:
		return w.Spent(s.Event.Entity()) || m.holds(gives)
	case m.plan.victim(s) != nil && !m.holds(gives):
		return false
	}
	for action := range rules.Actions(s.Event) {
		if !m.inEffect(action) {
			return false
		}
	}
	return true
}

// hasEntered reports whether the player is in the area that a step leads into, and stays there.
func (m *Pilot) hasEntered(s *solve.Step) bool {
	w, p := m.world, &m.world.Player
	if m.graph.Model.IsPlainPortal(s.Event) || p.Pos.Cell() != s.At.Cell() {
		return false
	}
	if p.Pos.Sub(s.At).Shorter(4*near) && !p.Airborne() {
		return true
	}
	node, found := m.legs.nodeHere(m.plan.closed())
	return found && !slices.ContainsFunc(m.graph.EventSets.Members(s.Forced), func(e logic.Event) bool {
		switch {
		case !m.graph.EventSets.Has(m.graph.Nodes[node].Forced, e):
			return true // its next way would start outside
		case e.Cause() == logic.Take:
			return !w.Spent(e.Entity())
		}
		return w.Present(e.Entity()) && m.graph.Rules.Does(e, logic.Teleport, logic.Finish, logic.GoBack)
	})
}

// hasSetOff reports whether an event that the designer's rules wait for needs nothing more.
func (m *Pilot) hasSetOff(e logic.Event) bool {
	w, rules := m.world, m.graph.Rules
	switch e.Cause() {
	case logic.Enter:
		// A player who was put into the area has to leave it, and come back.
		inside := slices.ContainsFunc(rules.AreasAt(w.Player.Pos.Cell()), func(a logic.Area) bool { return a.Event == e })
		m.wasOutside = m.wasOutside || !inside
		return inside && m.wasOutside
	case logic.Use:
		for rule := range rules.RulesOf(e) {
			if source := rules.Rules[rule].Source; source < 0 || !w.UsedUp(source) {
				return false
			}
		}
		return true
	}
	return w.Spent(e.Entity())
}

// inEffect reports whether an action has nothing left to add to the way on.
func (m *Pilot) inEffect(a logic.Action) bool {
	w := m.world
	switch a.Verb {
	case logic.GiveKey:
		return w.Player.HasKey(a.Text)
	case logic.Open:
		return w.DoorAt(w.Level().Entities[a.Entity].Cell()).Unlocked()
	case logic.Send:
		offset, _ := w.PlatformOffset(a.Entity)
		return offset > 0
	case logic.Teleport, logic.Finish, logic.GoBack:
		return false // notice sees the player arrive
	}
	return true
}

// pursue walks to a step's site, and there does what it takes.
func (m *Pilot) pursue(s *solve.Step) {
	if m.acted || s.Event == logic.Start || m.demolisher.demolish(s) || m.fighter.hunt(s) {
		return
	}
	aim := m.placeOf(s)
	if !aim.Sub(m.sought).Shorter(engine.One / 4) {
		m.sought = aim
		m.legs.forgetWay()
	}
	if !m.legs.travel(purpose{}, func() way { return m.wayToSite(s, aim) }) {
		return
	}
	switch cause := s.Event.Cause(); {
	case s.Event == logic.NoEvent || s.Forced != 0 || m.legs.openUp(aim):
	case s.Motion == nav.Jump:
		m.hands.press(engine.Jump)
	case cause != logic.Use && cause != logic.Push:
	case !m.hands.face(m.bearing(aim)):
	case m.legs.handMeetsOther(s.Event.Entity()), m.graph.Rules.IsAuthored(s.Event) && !m.hasPrompt():
		m.legs.edgeToward(aim)
	case m.world.Player.Velocity.Len() < near:
		m.hands.press(engine.Use)
	}
}

// placeOf is what a step is aimed at: its site's Aim, or an NPC to talk to, wherever that has walked.
func (m *Pilot) placeOf(s *solve.Step) engine.Vec {
	if s.Event.Cause() == logic.Use {
		if n := m.character(s.Event.Entity()); n != nil {
			return n.Pos
		}
	}
	return s.Aim
}

func (m *Pilot) wayToSite(s *solve.Step, aim engine.Vec) way {
	g := m.graph
	query := nav.Query{Most: len(g.Nodes), Goal: func(node int32) bool { return node == s.Node }}
	moved := !aim.Sub(s.Aim).Shorter(engine.One / 8)
	if moved {
		query.Goal = func(node int32) bool { return g.Open.Reaches(g.Nodes[node].Pos, aim, engine.UseReach*7/8) }
	}
	found := m.legs.route(query)
	if found == nil {
		return nil
	}
	if m.allowed == 0 {
		m.allowed = found.ticks()
		m.plan.deadline += m.allowed
	}
	switch {
	case moved || s.Event == logic.NoEvent:
		return found
	case s.Forced == 0:
		return found.then(s.At)
	case g.Nodes[s.Then].Pos == s.At:
		return append(found, g.CornerAt(nav.Hop{Node: s.Then, Motion: s.Motion}))
	}
	return append(found, nav.Corner{Point: space.Point{Vec: s.At, Z: m.world.Stand(s.At)}, Motion: s.Motion})
}

func (m *Pilot) hasPrompt() bool {
	_, ok := m.world.Prompt()
	return ok
}
