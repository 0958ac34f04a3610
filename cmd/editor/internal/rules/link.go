package rules

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"raysmith/cmd/editor/internal/document"
	"raysmith/pkg/level"
)

// obviousEvents is what a link from a kind waits for.
var obviousEvents = map[level.Kind]level.Event{
	level.Player: level.OnStart, level.Trigger: level.OnEnter, level.Switch: level.OnUse, level.Prop: level.OnUse,
	level.Pickup: level.OnTake, level.Key: level.OnTake, level.NPC: level.OnDeath,
}

// EventOf returns the event that a new rule of an entity waits for, or "" where nothing happens to its kind.
// An NPC that never fights, or that is talked to already, is for talking to.
func EventOf(doc *document.Document, e *level.Entity) level.Event {
	if e.Kind == level.NPC {
		t := doc.Library().NPC(e.TypeName())
		if t != nil && t.Weapon == level.NoWeapon || ruleFor(doc.Level(), level.When{Event: level.OnUse, Name: e.ID}) >= 0 {
			return level.OnUse
		}
	}
	return obviousEvents[e.Kind]
}

// obviousVerb is what a link does to a kind, or "" where no action can name it.
func obviousVerb(kind level.Kind) level.Verb {
	for _, verb := range []level.Verb{level.Open, level.Teleport, level.Show} {
		if slices.Contains(verb.Info().Kinds(), kind) {
			return verb
		}
	}
	return ""
}

// CanLink reports whether Link joins two kinds, in this direction.
func CanLink(from, to level.Kind) bool {
	return document.LinkField(from, to) != nil || obviousEvents[from] != "" && obviousVerb(to) != ""
}

// Link makes the obvious rule from some entities to others, or adds to the one that they have.
// Where only the other direction makes sense, it takes that.
func Link(e *document.Edit, from, to []int) {
	doc := e.Document()
	sources, targets := entitiesOf(doc, from), entitiesOf(doc, to)
	if len(sources) == 0 || len(targets) == 0 {
		return
	}
	if targets[0].Kind == level.Player {
		e.Refuse(errors.New("no rule can act on the start: to move the player, link to a marker"))
		return
	}
	if !CanLink(sources[0].Kind, targets[0].Kind) {
		sources, targets = targets, sources
	}
	source, target := &sources[0], &targets[0]
	switch {
	case !CanLink(source.Kind, target.Kind):
		e.Refuse(whyNoLink(target.Kind, source.Kind))
	case isPlain(doc, sources, targets):
		for _, handle := range handlesOf(sources) {
			e.Link(handle, target.Handle)
		}
	case len(sources) > 1 && source.Kind == level.NPC:
		group := groupOf(e, sources, "squad")
		if group == "" {
			e.Refuse(errInOtherGroups)
			return
		}
		connect(e, level.When{Event: level.OnCleared, Name: group}, targets)
	case obviousEvents[source.Kind] == level.OnStart:
		connect(e, level.When{Event: level.OnStart}, targets)
	case source.Kind == level.Pickup && target.Kind == level.Door && ItemOf(doc.Level(), source) != "":
		needEvery(e, ItemOf(doc.Level(), source), targets)
	default:
		event := EventOf(doc, source)
		for _, name := range nameAll(e, sources) {
			connect(e, level.When{Event: event, Name: name}, entitiesOf(doc, handlesOf(targets)))
		}
	}
}

var errInOtherGroups = errors.New("some of these NPCs share a group with others: select that whole group, or take them out of it in the inspector")

func whyNoLink(from, to level.Kind) error {
	label := func(kind level.Kind) string { return strings.ToLower(kind.Info().Label) }
	if obviousEvents[from] == "" && obviousEvents[to] == "" {
		return fmt.Errorf("nothing happens to a %s or a %s that could start a rule: link from a switch, trigger, prop, pickup, key or NPC", label(from), label(to))
	}
	if obviousEvents[from] == "" {
		to = from
	}
	return fmt.Errorf("no rule can act on a %s", label(to))
}

// isPlain reports whether a field of version 1 says all that a link means.
func isPlain(doc *document.Document, sources, targets []level.Entity) bool {
	source, target := &sources[0], &targets[0]
	if document.LinkField(source.Kind, target.Kind) == nil || target.Kind == level.NPC {
		return false
	}
	if target.Kind == level.Marker {
		return true // where a teleporter leads, or a route
	}
	isFirst := (source.Target == "" || source.Target == target.ID) && len(StartedBy(doc.Level(), source)) == 0
	return len(sources) == 1 && len(targets) == 1 && isFirst && EventOf(doc, source) == obviousEvents[source.Kind]
}

// connect gives the rule for an event the obvious actions on some entities of one kind.
func connect(e *document.Edit, when level.When, targets []level.Entity) {
	doc, verb := e.Document(), obviousVerb(targets[0].Kind)
	names := nameAll(e, targets)
	var index int
	if when.Event == level.OnUse && switchesOnAndOff(doc.Library(), &targets[0]) {
		index = connectToggle(e, when, names, targets)
	} else {
		index = ensureRule(e, when)
		for _, name := range names {
			e.ChangeRule(index, func(r *level.Rule) { r.Do = appendNew(r.Do, level.Action{Verb: verb, Name: name}) })
			if verb == level.Open {
				e.LockTarget(name)
			}
		}
		if verb == level.Show {
			hide(e, targets)
		}
	}
	e.Note(NewWords(doc).Rule(&doc.Level().Rules[index]))
}

func hide(e *document.Edit, entities []level.Entity) {
	e.SetField(handlesOf(entities), "hidden", level.Value{Flag: true})
}

// appendNew appends an action on an entity, unless the list has it.
func appendNew(actions []level.Action, a level.Action) []level.Action {
	if slices.ContainsFunc(actions, func(other level.Action) bool { return other.Verb == a.Verb && other.Name == a.Name }) {
		return actions
	}
	return append(actions, a)
}

// ruleFor returns the first rule for an event that is no toggle, or -1.
func ruleFor(l *level.Level, when level.When) int {
	return slices.IndexFunc(l.Rules, func(r level.Rule) bool { return waitsFor(&r, when) && !isToggle(&r) })
}

func waitsFor(r *level.Rule, when level.When) bool {
	return r.When.Event == when.Event && r.When.Name == when.Name && (when.Name != "" || when.Event == level.OnStart)
}

// ensureRule is ruleFor, after making one where there is none. An entity's plain target moves into it, so that all is in one place.
func ensureRule(e *document.Edit, when level.When) int {
	l := e.Document().Level()
	if named := l.Names().Resolve(when.Name); len(named) == 1 && ruleFor(l, when) < 0 {
		if source := &l.Entities[named[0]]; source.ID == when.Name && obviousEvents[source.Kind] == when.Event {
			SpellOutTarget(e, source.Handle)
		}
	}
	if index := ruleFor(l, when); index >= 0 {
		return index
	}
	return e.AddRule(level.Rule{When: when})
}

// TargetRule returns the rule that says what an entity's plain target does. Its When has no Name where the entity has no id.
func TargetRule(l *level.Level, e *level.Entity) (r level.Rule, has bool) {
	event := obviousEvents[e.Kind]
	if e.Target == "" || event == "" || e.Kind.Info().Field("target") == nil {
		return r, false
	}
	verb := level.Open
	if named := l.Names().Resolve(e.Target); len(named) > 0 && l.Entities[named[0]].Kind == level.NPC {
		verb = level.Wake
	}
	return level.Rule{When: level.When{Event: event, Name: e.ID}, Do: []level.Action{{Verb: verb, Name: e.Target}}}, true
}

// SpellOutTarget turns an entity's plain target, if it has one, into a rule that can be given more.
func SpellOutTarget(e *document.Edit, handle int) {
	for _, source := range entitiesOf(e.Document(), []int{handle}) {
		if r, has := TargetRule(e.Document().Level(), &source); has {
			r.When.Name = e.Name(handle)
			e.AddRule(r)
			e.SetField([]int{handle}, "target", level.Value{})
		}
	}
}

// New adds a rule without actions to some entities of one kind, or to the level's start where there are none.
func New(e *document.Edit, handles []int) {
	doc := e.Document()
	sources := entitiesOf(doc, handles)
	when := level.When{Event: level.OnStart}
	if len(sources) > 0 && EventOf(doc, &sources[0]) != "" {
		when.Event = EventOf(doc, &sources[0])
	}
	if when.Event == level.OnStart {
		e.AddRule(level.Rule{When: when})
		return
	}
	names := nameAll(e, sources)
	if when.Event == level.OnDeath && len(names) < len(sources) {
		when.Event = level.OnCleared
	}
	for _, when.Name = range names {
		e.AddRule(level.Rule{When: when})
	}
}

// PrepareTarget gives an action that has just been pointed at something its effect: a door
// to open is locked, and what is to be shown is hidden, unless another action does that in play.
func PrepareTarget(e *document.Edit, verb level.Verb, name string) {
	l := e.Document().Level()
	isDone := func(by level.Verb) bool {
		return len(withAction(l, func(a *level.Action) bool { return a.Verb == by && a.Name == name })) > 0
	}
	switch {
	case verb == level.Open && !isDone(level.Close):
		e.LockTarget(name)
	case verb == level.Show && !isDone(level.Hide):
		for _, i := range l.Names().Resolve(name) {
			if !l.Entities[i].Hidden {
				hide(e, l.Entities[i:i+1])
				e.Note("It is hidden now, until the rule shows it.")
			}
		}
	}
}
