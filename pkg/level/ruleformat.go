package level

import (
	"errors"
	"fmt"
	"slices"

	"raysmith/pkg/level/internal/codec"
)

// rulesValue is a level's list of rules, one to a line.
func rulesValue(p *[]Rule) codec.Value {
	v := checked(codec.List(p, codec.Block, MaxRules, "rules", ruleValue), func() error { return checkCounterCount(*p) })
	v.Walk = nil // no key within a rule came later than rules did
	return v
}

func checkCounterCount(rules []Rule) error {
	if len(countersUsed(rules)) > MaxCounters {
		return fmt.Errorf("more than the limit of %d counters", MaxCounters)
	}
	return nil
}

func ruleValue(r *Rule) codec.Value {
	return codec.Object(codec.Inline, &r.Unknown,
		required("when", whenValue(&r.When), "The event that starts the rule."),
		key("if", conditionsValue(&r.If), "Conditions, all of which must hold."),
		key("once", codec.Flag(&r.Once), "The rule ends as its do starts."),
		required("do", actionsValue(&r.Do, 0), "What happens where the conditions hold."),
		key("else", actionsValue(&r.Else, 0), "What happens where they don't."))
}

func whenValue(w *When) codec.Value {
	tags := make([]string, len(events))
	for i, info := range events {
		tags[i] = string(info.Event)
	}
	return codec.Tagged(&w.Event, "event", tags, func(event Event) codec.Value {
		info := event.Info()
		switch {
		case info == unknownEvent:
			return codec.Object(codec.Inline, &w.Unknown)
		case info.NamesEntities():
			return codec.Object(codec.Inline, &w.Unknown, required(string(event), codec.Text(&w.Name), info.Help))
		default:
			return codec.Object(codec.Inline, &w.Unknown, required(string(event), trueValue(), info.Help))
		}
	})
}

func trueValue() codec.Value {
	flag := true
	return checked(codec.Flag(&flag), func() error {
		if !flag {
			return errors.New("expected true, found false")
		}
		return nil
	})
}

func conditionsValue(p *[]Condition) codec.Value {
	return codec.List(p, codec.Inline, maxWords, "conditions", conditionValue)
}

func conditionValue(c *Condition) codec.Value {
	hasLeast := false
	least := codec.Whole(&c.AtLeast, 0, 0, MaxCount)
	least.Reset = func() { hasLeast = false }
	least.Read = func(r *codec.Reader) {
		c.AtLeast = r.Whole(0, MaxCount)
		hasLeast = true
	}
	least.Absent = func() bool { return c.AtLeast == 0 && c.AtMost != nil }
	most := codec.Value{
		Read:   func(r *codec.Reader) { c.AtMost = new(r.Whole(0, MaxCount)) },
		Write:  func(w *codec.Writer) { w.Whole(*c.AtMost) },
		Absent: func() bool { return c.AtMost == nil },
		Schema: least.Schema,
	}
	object := codec.Object(codec.Inline, &c.Unknown,
		required("counter", codec.Text(&c.Counter), "The counter to test."),
		key("atLeast", least, "The least that it may be."),
		key("atMost", most, "The most that it may be."))
	v := checked(object, func() error {
		if !hasLeast && c.AtMost == nil {
			return errors.New(`a condition needs "atLeast", "atMost" or both`)
		}
		return nil
	})
	v.Schema = func() *codec.Schema {
		s := object.Schema()
		s.AnyOf = []*codec.Schema{{Required: []string{"atLeast"}}, {Required: []string{"atMost"}}}
		return s
	}
	return v
}

// actionsValue is a list of actions within depth choices.
func actionsValue(p *[]Action, depth int) codec.Value {
	v := codec.List(p, codec.Inline, maxWords, "actions", func(a *Action) codec.Value { return actionValue(a, depth) })
	v.Schema = func() *codec.Schema {
		return &codec.Schema{Type: "array", Items: &codec.Schema{Ref: "#/$defs/action"}, MaxItems: maxWords}
	}
	return v
}

// ruleDefinitions holds the schema of an action, which refers to itself through its choices.
func ruleDefinitions() map[string]*codec.Schema {
	return map[string]*codec.Schema{"action": actionValue(new(Action), 0).Schema()}
}

func actionValue(a *Action, depth int) codec.Value {
	tags := make([]string, len(verbs))
	for i, info := range verbs {
		tags[i] = string(info.Verb)
	}
	return codec.Tagged(&a.Verb, "action", tags, func(verb Verb) codec.Value {
		info := verb.Info()
		var keys []codec.Key
		for i, o := range info.Operands {
			help := o.Help
			if i == 0 {
				help = info.Help + " " + help
			}
			keys = append(keys, codec.Key{Name: o.Key, Value: o.codec(a, depth), Help: help, Required: !o.Optional})
		}
		return codec.Object(codec.Inline, &a.Unknown, keys...)
	})
}

// codec binds the operand's JSON form to a.
func (o *Operand) codec(a *Action, depth int) codec.Value {
	switch {
	case o.Type == NoOperand:
		return trueValue()
	case o.Type == PagesOperand:
		return pagesValue(&a.Pages)
	case o.Type == ChoicesOperand:
		return choicesValue(&a.Choices, depth+1)
	case o.IsWhole():
		return codec.Whole(o.whole(a), int(o.Default), int(o.Min), int(o.Max))
	case o.Type == NumberOperand:
		return codec.Number(o.number(a), o.Default, o.Min, o.Max)
	default:
		return codec.Text(o.text(a))
	}
}

// pagesValue is a list of texts, or one without its brackets.
func pagesValue(p *[]string) codec.Value {
	list := codec.List(p, codec.Inline, maxWords, "pages", codec.Text[string])
	v := list
	v.Read = func(r *codec.Reader) {
		if r.Next() == '[' {
			list.Read(r)
		} else {
			*p = []string{r.Text()}
		}
	}
	v.Write = func(w *codec.Writer) {
		switch len(*p) {
		case 0:
			w.Text("")
		case 1:
			w.Text((*p)[0])
		default:
			list.Write(w)
		}
	}
	v.Schema = func() *codec.Schema {
		pages := list.Schema()
		pages.MinItems = 1
		return &codec.Schema{AnyOf: []*codec.Schema{{Type: "string"}, pages}}
	}
	return checked(v, func() error {
		if len(*p) == 0 {
			return errors.New("there must be at least one page")
		}
		return nil
	})
}

func choicesValue(p *[]Choice, depth int) codec.Value {
	v := codec.List(p, codec.Inline, maxWords, "choices", func(c *Choice) codec.Value {
		return codec.Object(codec.Inline, &c.Unknown,
			required("text", codec.Text(&c.Text), "What the player reads."),
			key("if", conditionsValue(&c.If), "It is offered only where all of these hold."),
			key("do", actionsValue(&c.Do, depth), "What happens when it is picked."))
	})
	if depth > MaxChoiceDepth {
		v.Read = func(r *codec.Reader) {
			r.Fail(r.Offset(), fmt.Sprintf("choices are nested deeper than the limit of %d", MaxChoiceDepth))
		}
	}
	return v
}

// CheckRules says why a file could not hold the rules, or returns nil.
func CheckRules(rules ...Rule) error {
	rules = slices.Clone(rules)
	if fault := codec.Read(codec.Write(rulesValue(&rules)), rulesValue(new([]Rule))); fault != nil {
		return errors.New(fault.Cause)
	}
	return nil
}
