package logic

import (
	"image"
	"slices"

	"raysmith/pkg/level"
)

// Compile makes the table of a level. It is the one place that knows which kind of entity does what.
func Compile(l *level.Level, library *level.Library, names Names) *Table {
	c := compiler{level: l, doorAt: map[image.Point]int{}, Table: &Table{
		Names:   names,
		library: library,
		own:     slices.Repeat([]ownRule{{when: NoEvent}}, len(l.Entities)),
	}}
	for i := range slices.Backward(l.Entities) {
		if e := &l.Entities[i]; e.Kind == level.Door && e.Cell().In(l.Bounds()) {
			c.doorAt[e.Cell()] = i
		}
	}
	for i := range l.Entities {
		c.compile(i, &l.Entities[i])
	}
	c.compileAuthored()
	return c.Table
}

type compiler struct {
	*Table
	level *level.Level
	// doorAt holds the first door of each cell, which is the one that plays.
	doorAt map[image.Point]int
}

func (c *compiler) compile(i int, e *level.Entity) {
	switch e.Kind {
	case level.Key:
		c.add(On(Take, i), Action{Verb: GiveKey, Text: e.WithDefaults().Color})
	case level.Pickup:
		c.add(On(Take, i), Action{Verb: Give, Text: e.TypeName()})
	case level.Door:
		c.lock(i, e)
	case level.Switch:
		c.add(On(Use, i), c.target(e)...)
	case level.NPC:
		if actions := c.target(e); actions != nil {
			c.add(On(Death, i), actions...)
		}
	case level.Trigger:
		c.trigger(i, e)
	case level.Exit:
		c.exit(i, e)
	case level.Teleporter:
		c.teleporter(i, e)
	}
}

func (c *compiler) add(when Event, do ...Action) { c.addIf(when, nil, do, nil) }

func (c *compiler) addIf(when Event, conditions []Condition, do, otherwise []Action) {
	rule := Rule{Source: -1, If: conditions, Do: len(c.Code)}
	c.Code = append(append(c.Code, do...), Action{Verb: stop})
	rule.Else = len(c.Code) - 1
	if otherwise != nil {
		rule.Else++
		c.Code = append(append(c.Code, otherwise...), Action{Verb: stop})
	}
	rule.End = len(c.Code)
	c.own[when.Entity()] = ownRule{when, int32(len(c.Rules))}
	c.Rules = append(c.Rules, rule)
}

// target returns what an entity's target does: a door opens, a platform travels, and an NPC wakes.
func (c *compiler) target(e *level.Entity) []Action {
	i, ok := c.Named(e.Target)
	if !ok {
		return nil
	}
	switch target := &c.level.Entities[i]; target.Kind {
	case level.Door:
		if door, ok := c.doorAt[target.Cell()]; ok {
			return []Action{{Verb: Open, Entity: door}}
		}
	case level.Platform:
		return []Action{{Verb: Send, Entity: i}}
	case level.NPC:
		return []Action{{Verb: Wake, Entity: i}}
	}
	return nil
}

// lock adds what happens when the player tries a door that is still locked.
func (c *compiler) lock(i int, e *level.Entity) {
	if door, ok := c.doorAt[e.Cell()]; !ok || door != i || e.Lock == "" {
		return
	}
	refusal := Action{Verb: Message, Text: "You need the " + e.Lock + " key", Sound: "door-locked"}
	if e.Lock == level.SwitchLock {
		refusal.Text = "This door opens from elsewhere"
	}
	c.addIf(On(Use, i), []Condition{{Key: e.Lock}}, []Action{{Verb: Admit, Entity: i}}, []Action{refusal})
}

func (c *compiler) trigger(i int, e *level.Entity) {
	var actions []Action
	if e.Text != "" {
		actions = append(actions, Action{Verb: Message, Text: e.Text, Sound: "message"})
	}
	c.add(On(Enter, i), append(actions, c.target(e)...)...)
	c.addArea(Area{On(Enter, i), e.Cells(), Trigger})
}

func (c *compiler) exit(i int, e *level.Entity) {
	leave := Action{Verb: Finish, Entity: i}
	if e.Back {
		leave.Verb = GoBack
	}
	c.add(On(Enter, i), leave)
	c.addArea(Area{On(Enter, i), e.Cells(), Exit})
}

func (c *compiler) teleporter(i int, e *level.Entity) {
	marker, ok := c.Marker(e.Target)
	if !ok {
		return
	}
	c.add(On(Enter, i), Action{Verb: Teleport, Entity: marker})
	c.addArea(Area{On(Enter, i), e.Cells(), Teleporter})
}
