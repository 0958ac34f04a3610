package logic

import (
	"math"
	"slices"

	"raysmith/pkg/engine/internal/space"
	"raysmith/pkg/level"
)

// author compiles the designer's rules. What names nothing, or is unknown, does nothing.
type author struct {
	*compiler
	names level.Names
	// members remembers the entities of each name, for each verb.
	members map[membership][]int
}

type membership struct {
	name string
	verb Verb
}

var causeOf = map[level.Event]Cause{
	level.OnStart: Start.Cause(), level.OnEnter: Enter, level.OnUse: Use, level.OnTake: Take, level.OnDeath: Death, level.OnCleared: Death,
}

// verbsOf lists what an action on entities may become: one verb for each sort of entity that it can act on.
var verbsOf = map[level.Verb][]Verb{
	level.Open: {Open, Send}, level.Close: {Close, Recall}, level.Show: {Show}, level.Hide: {Hide},
	level.Wake: {Wake}, level.Teleport: {Teleport}, level.Finish: {Finish, GoBack},
}

func (c *compiler) compileAuthored() {
	c.Authored = len(c.Rules)
	if len(c.level.Rules) == 0 {
		return
	}
	c.byName = map[trigger][]int{}
	a := author{c, c.level.Names(), map[membership][]int{}}
	for i := range c.level.Rules {
		a.rule(i, &c.level.Rules[i])
	}
}

func (a *author) rule(i int, source *level.Rule) {
	rule := Rule{Source: i, If: a.conditions(source.If), Once: source.Once, Do: len(a.Code)}
	if source.When.Event == level.OnCleared {
		rule.Cleared = a.mortalsOf(source.When.Name)
	}
	a.list(source.Do, Action{Verb: stop})
	rule.Else = len(a.Code)
	a.list(source.Else, Action{Verb: stop})
	rule.End = len(a.Code)
	if cause, known := causeOf[source.When.Event]; known {
		key := trigger{cause, source.When.Name}
		if source.When.Event == level.OnStart {
			key.name = ""
		}
		a.byName[key] = append(a.byName[key], len(a.Rules))
	}
	a.Rules = append(a.Rules, rule)
}

// mortalsOf returns the NPCs and the breakable props of a name.
func (a *author) mortalsOf(name string) (mortals []int) {
	for _, i := range a.names.Resolve(name) {
		if a.canDie(&a.level.Entities[i]) {
			mortals = append(mortals, i)
		}
	}
	return mortals
}

func (a *author) counter(name string) int {
	if !slices.Contains(a.Counters, name) {
		a.Counters = append(a.Counters, name)
	}
	return slices.Index(a.Counters, name)
}

func (a *author) conditions(all []level.Condition) (compiled []Condition) {
	for _, c := range all {
		least, most := c.Range()
		compiled = append(compiled, Condition{Counter: a.counter(c.Counter), Least: least, Most: most})
	}
	return compiled
}

func (a *author) list(actions []level.Action, last Action) {
	for i := range actions {
		a.action(&actions[i])
	}
	a.Code = append(a.Code, last)
}

func (a *author) action(source *level.Action) {
	emit := func(action Action) {
		action.Source = source
		a.Code = append(a.Code, action)
	}
	switch source.Verb {
	case level.Add:
		emit(Action{Verb: Add, Counter: a.counter(source.Name), Amount: source.Amount})
	case level.Set:
		emit(Action{Verb: Set, Counter: a.counter(source.Name), Amount: source.Amount})
	case level.Message:
		emit(Action{Verb: Message, Text: source.Text, Sound: "message"})
	case level.Wait:
		emit(Action{Verb: Wait, Amount: max(1, int(math.Round(source.Seconds*space.TicksPerSecond)))})
	case level.Give:
		emit(Action{Verb: Give, Text: source.Name})
	case level.Hurt:
		emit(Action{Verb: Hurt, Amount: source.Amount})
	case level.Sound, level.Music, level.Ambient, level.Shake, level.Checkpoint:
		emit(Action{Verb: Mood})
	case level.Say:
		emit(Action{Verb: Say})
		a.choices(len(a.Code)-1, source.Choices)
	}
	for _, verb := range verbsOf[source.Verb] {
		if entities := a.entitiesOf(source.Name, verb); len(entities) > 0 {
			emit(Action{Verb: verb, Entities: entities})
		}
	}
}

// choices puts the list of each choice after a Say, each ending in a jump past them all.
func (a *author) choices(say int, choices []level.Choice) {
	var jumps []int
	for _, choice := range choices {
		compiled := Choice{choice.Text, a.conditions(choice.If), len(a.Code)}
		a.Code[say].Choices = append(a.Code[say].Choices, compiled)
		a.list(choice.Do, Action{Verb: jump})
		jumps = append(jumps, len(a.Code)-1)
	}
	for _, at := range append(jumps, say) {
		a.Code[at].Next = len(a.Code)
	}
}

// entitiesOf returns those of a name that a verb can act on.
func (a *author) entitiesOf(name string, verb Verb) []int {
	key := membership{name, verb}
	if entities, known := a.members[key]; known {
		return entities
	}
	var entities []int
	for _, i := range a.names.Resolve(name) {
		if target, ok := a.objectOf(verb, i); ok {
			entities = append(entities, target)
		}
	}
	if verb == Teleport || verb == Finish || verb == GoBack {
		entities = entities[:min(len(entities), 1)]
	}
	a.members[key] = entities
	return entities
}

// objectOf returns the entity that a verb acts on where a rule names one.
func (a *author) objectOf(verb Verb, i int) (int, bool) {
	switch e := &a.level.Entities[i]; verb {
	case Open, Close:
		door, plays := a.doorAt[e.Cell()]
		return door, plays && e.Kind == level.Door
	case Send, Recall:
		return i, e.Kind == level.Platform
	case Wake:
		return i, e.Kind == level.NPC
	case Teleport:
		return i, e.Kind == level.Marker
	case Finish, GoBack:
		return i, e.Kind == level.Exit && e.Back == (verb == GoBack)
	default:
		return i, slices.Contains(level.Show.Info().Kinds(), e.Kind)
	}
}
