package panel

import (
	"fmt"
	"strings"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/rules"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/form"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/ui/sentence"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/pkg/level"
)

// counterPage is a counter's declaration, and the rules that change and read it.
type counterPage struct {
	screen   *screen.Screen
	form     *form.Form
	name     string
	options  sentence.Options
	openRule func(index int)
	renamed  func(name string)
}

func (p counterPage) shape() string {
	l := p.form.Level.Doc.Level()
	_, own := l.Counters[p.name]
	return fmt.Sprint("counter ", p.name, own, rules.Changing(l, p.name), rules.Reading(l, p.name))
}

func (p counterPage) addRows() {
	f, doc := p.form, p.form.Level.Doc
	counter := form.Source[level.Counter]{
		Read: func() *level.Counter {
			c, _ := doc.Level().Counter(p.name, doc.Game())
			return &c
		},
		Change: func(e *document.Edit, change func(*level.Counter)) { rules.ChangeCounter(e, p.name, change) },
	}
	label := counter.Text("Label", "With a label it is an item, which the HUD shows.", func(c *level.Counter) *string { return &c.Label })
	label.Absent = "none: the player does not see it"
	f.Add(label, counter.Choice("Icon", "Shown in the HUD.", "none", func() []form.Option { return p.options.Pictures("icons") },
		func(c *level.Counter) *string { return &c.Icon }), p.lasting(), p.fileName())

	changing, reading := rules.Changing(doc.Level(), p.name), rules.Reading(doc.Level(), p.name)
	p.addRules("Changed by", "No rule of this level changes it. Select a pickup, and choose it under Counts as.", changing)
	p.addRules("Read by", "No rule of this level reads it. Select a door, and choose it under Needs.", reading)
	if _, own := doc.Level().Counters[p.name]; own && len(changing)+len(reading) == 0 {
		remove := control.NewButton(style.Delete, func() { f.Level.Do("Delete counter", func(e *document.Edit) { e.RemoveCounter(p.name) }) })
		remove.Label = "Delete"
		f.Wide(control.Flow(remove))
	}
}

func (p counterPage) lasting() form.Property {
	doc := p.form.Level.Doc
	return form.Property{
		Field: level.Field{Label: "Whole game", Type: level.FlagField, Help: "It keeps its value from level to level. Otherwise it starts at 0 in each."},
		Get: func() level.Value {
			_, lasting := doc.Level().Counter(p.name, doc.Game())
			return level.Value{Flag: lasting}
		},
		Set: func(e *document.Edit, v level.Value) {
			if uses := p.form.Level.File.CounterUsesElsewhere(p.name); !v.Flag && len(uses) > 0 {
				e.Refuse(fmt.Errorf("other levels use it (%s)", strings.Join(uses, "; ")))
			}
			e.SetCounterLasting(p.name, v.Flag)
		},
	}
}

func (p counterPage) fileName() form.Property {
	return form.Property{
		Field: level.Field{Label: "Name", Help: "What the level's file calls it."},
		Get:   func() level.Value { return level.Value{Text: p.name} },
		Set: func(e *document.Edit, v level.Value) {
			e.RenameCounter(p.name, v.Text)
			// While the text is pending, this is only a trial for the copy that recovery keeps.
			if e.Err() == nil && !e.Document().HasPending() {
				p.renamed(strings.TrimSpace(v.Text))
			}
		},
	}
}

func (p counterPage) addRules(heading, empty string, indices []int) {
	const most = 30
	doc := p.form.Level.Doc
	p.form.Heading(heading)
	if len(indices) == 0 {
		p.form.Wide(control.Note(empty))
	}
	for _, index := range indices[:min(len(indices), most)] {
		text := func() string { return rules.NewWords(doc).Rule(&doc.Level().Rules[index]) }
		addSentence(p.screen, p.form, text, "Edit this rule", func() { p.openRule(index) })
	}
	if len(indices) > most {
		p.form.Wide(control.Note(fmt.Sprintf("And %d more: search the list for its name.", len(indices)-most)))
	}
}
