package panel

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/rules"
	"raysmith/cmd/editor/internal/ui/command"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/form"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/ui/sentence"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/pkg/level"
)

// mostRulesShown keeps the inspector quick where the selection has many rules.
const mostRulesShown = 12

// entityRules is the inspector's part for rules: the fields of the commonest wishes, the
// rules that the selection starts, and those that act on it. It holds until the level changes.
type entityRules struct {
	screen *screen.Screen
	form   *form.Form
	editor *sentence.Editor
	// openRule shows a rule in the Rules panel.
	openRule func(index int)
	commands *command.Set

	words       *rules.Words
	selected    []*level.Entity
	own, acting []int
	// more counts the rules beyond those.
	more int
}

// find looks at the selection again, and returns what its rows would be made for.
func (r *entityRules) find() (shape string) {
	doc := r.form.Level.Doc
	r.selected = doc.Selected()
	if len(r.selected) == 0 {
		return ""
	}
	r.words = rules.NewWords(doc)
	if len(r.selected) == 1 {
		r.words.This = r.selected[0]
	}
	own := rules.StartedBy(doc.Level(), r.selected...)
	acting := slices.DeleteFunc(rules.ActingOn(doc.Level(), r.selected...), func(i int) bool { return slices.Contains(own, i) })
	r.own = own[:min(len(own), mostRulesShown)]
	r.acting = acting[:min(len(acting), mostRulesShown)]
	r.more = len(own) + len(acting) - len(r.own) - len(r.acting)

	return fmt.Sprint(sentence.Shape(r.words, r.own), r.acting, r.more, r.hasTarget(), r.need().Counter != "", r.isSilent(), rules.CanAmbush(doc), len(r.targeting()))
}

func (r *entityRules) only() *level.Entity {
	if selected := r.form.Level.Doc.Selected(); len(selected) == 1 {
		return selected[0]
	}
	return new(level.Entity)
}

func (r *entityRules) need() rules.Need { return rules.NeedOf(r.form.Level.Doc, r.only()) }

func (r *entityRules) hasTarget() bool {
	_, has := rules.TargetRule(r.form.Level.Doc.Level(), r.only())
	return has
}

// isSilent reports whether one prop or NPC is selected that has no text yet.
func (r *entityRules) isSilent() bool {
	e := r.only()
	return (e.Kind == level.Prop || e.Kind == level.NPC) && !rules.Speaks(r.form.Level.Doc.Level(), e)
}

// targeting returns the first entities whose plain target is the selected one.
func (r *entityRules) targeting() (sources []*level.Entity) {
	l, id := r.form.Level.Doc.Level(), r.only().ID
	for i := 0; id != "" && i < len(l.Entities) && len(sources) < mostRulesShown; i++ {
		if e := &l.Entities[i]; e.Target == id && e.Kind != level.Teleporter {
			sources = append(sources, e)
		}
	}
	return sources
}

func (r *entityRules) addRows(kinds []level.Kind) {
	f := r.form
	switch {
	case r.isSilent():
		r.addTextRow()
	case r.only().Kind == level.Door:
		r.addNeedRows()
	case slices.Equal(kinds, []level.Kind{level.Pickup}):
		r.addItemRow()
	}
	if r.hasTarget() {
		r.addTargetRow()
	}
	for _, index := range r.own {
		r.editor.AddRule(r.words, index)
	}
	r.addButtons(kinds)
	r.addActingRows()
	if r.more > 0 {
		f.Wide(control.Note(fmt.Sprintf("The Rules panel has %d more.", r.more)))
	}
	if len(r.own)+len(r.acting) > 0 {
		f.Wide(widget.NewSeparator())
	}
}

func (r *entityRules) addButtons(kinds []level.Kind) {
	doc := r.form.Level.Doc
	var buttons []fyne.CanvasObject
	if len(kinds) == 1 && rules.EventOf(doc, r.selected[0]) != "" {
		add := control.NewButton(style.Add, func() { r.editor.NewRule(doc.Selection().Entities) })
		add.Label = "Rule"
		buttons = append(buttons, add.WithTip(r.screen.Tips, "Add a rule: when something happens to this, do something"))
	}
	if rules.CanAmbush(doc) {
		ambush := control.NewButton(style.Ghost, func() { r.commands.Run(r.commands.Get(command.MakeAmbush)) })
		ambush.Label = "Make an ambush"
		buttons = append(buttons, ambush.WithTip(r.screen.Tips, "Hide these until the player enters their room, and close its doors for the fight"))
	}
	if len(buttons) > 0 {
		r.form.Wide(control.Flow(buttons...))
	}
}

// addTargetRow words a plain link, which can become a rule.
func (r *entityRules) addTargetRow() {
	l := r.form.Level
	addSentence(r.screen, r.form, func() string { return r.targetSentence(r.only()) }, "Make a rule of it, to add conditions and actions", func() {
		l.Do("Make a rule of a link", func(e *document.Edit) { rules.SpellOutTarget(e, r.only().Handle) })
	})
}

func (r *entityRules) targetSentence(source *level.Entity) string {
	rule, _ := rules.TargetRule(r.form.Level.Doc.Level(), source)
	return fmt.Sprintf("When %s %s, %s.", r.words.Describe(source), rule.When.Event.Info().Label, r.words.Actions(rule.Do...))
}

func (r *entityRules) addActingRows() {
	f, l := r.form, r.form.Level
	sources := len(r.targeting())
	if len(r.acting)+sources == 0 {
		return
	}
	f.Heading("What acts on it")
	for i := range sources {
		addSentence(r.screen, f, func() string { return r.targetSentence(r.targeting()[i]) }, "Select what is linked to it",
			func() { goToEntity(l, r.targeting()[i].Handle) })
	}
	for _, index := range r.acting {
		addSentence(r.screen, f, func() string { return r.words.Rule(&l.Doc.Level().Rules[index]) }, "Edit this rule", func() { r.openRule(index) })
	}
}

// addSentence adds a text that wraps, with a button that leads on from it.
func addSentence(s *screen.Screen, f *form.Form, text func() string, tip string, tapped func()) {
	paragraph := control.Paragraph(text())
	f.OnLoad(func() {
		if now := text(); now != paragraph.Text {
			paragraph.SetText(now)
		}
	})
	button := control.NewButton(style.Edit, tapped).WithTip(s.Tips, tip)
	f.Wide(container.NewBorder(nil, nil, nil, container.NewVBox(button), paragraph))
}

// addTextRow is a field that gives way to the rule that it makes.
func (r *entityRules) addTextRow() {
	p := form.Property{
		Field:  level.Field{Label: "Text to read", Help: "Shown when the player uses it. An empty line starts a new page."},
		Absent: "Shown when the player uses it",
		Get:    func() level.Value { return level.Value{} },
		Set:    func(e *document.Edit, v level.Value) { rules.AddText(e, r.only().Handle, v.Text) },
	}
	if r.only().Kind == level.NPC {
		p.Label = "Says"
		p.Absent = "Said when the player talks to it"
	}
	field := r.form.Control(p).(*control.Entry)
	field.MultiLine = true
	field.Wrapping = fyne.TextWrapWord
	field.SetMinRowsVisible(2)
	r.form.Row(p.Label, p.Help, field)
}

func (r *entityRules) addItemRow() {
	doc := r.form.Level.Doc
	p := form.Property{
		Field:  level.Field{Label: "Counts as", Help: "An item that the player carries, which the HUD shows and a door can ask for."},
		Absent: "no item", Options: r.editor.Options().Items,
		Set: func(e *document.Edit, v level.Value) { rules.SetItem(e, doc.Selection().Entities, v.Text) },
	}
	p.Get, p.Mixed = form.Shared(doc.Selected, func(e *level.Entity) level.Value {
		return level.Value{Text: doc.Level().CounterLabel(rules.ItemOf(doc.Level(), e), doc.Game())}
	})
	r.form.Add(p)
}

func (r *entityRules) addNeedRows() {
	doc := r.form.Level.Doc
	need := form.Source[rules.Need]{
		Read: func() *rules.Need { return new(r.need()) },
		Change: func(e *document.Edit, f func(*rules.Need)) {
			changed := r.need()
			f(&changed)
			rules.SetNeed(e, r.only().Handle, changed)
		},
	}
	item := need.Property(level.Field{Label: "Needs", Help: "It opens for a player who comes up to it with enough of an item."},
		func(n *rules.Need) level.Value {
			return level.Value{Text: doc.Level().CounterLabel(n.Counter, doc.Game())}
		},
		func(n *rules.Need, v level.Value) {
			n.Counter = v.Text
			n.Count = rules.PlacedCount(doc.Level(), v.Text)
		})
	item.Absent = "no item"
	item.Options = r.editor.Options().Items
	r.form.Add(item)
	if r.need().Counter == "" {
		return
	}
	message := need.Text("Message", "Shown to a player who has too few.", func(n *rules.Need) *string { return &n.Message })
	message.Absent = "You need: …"
	r.form.Add(need.Int("How many", "So many of the item open it.", 0, 0, func(n *rules.Need) *int { return &n.Count }), message,
		need.Flag("Player keeps", "The items stay with the player. Otherwise the door uses them up.", func(n *rules.Need) *bool { return &n.Keeps }))
}

// adapt makes the rows of the fields that rules depend on.
func (r *entityRules) adapt(p form.Property) form.Property {
	doc := r.form.Level.Doc
	if r.form.Level.Doc.Library().Kind(r.selected[0].Kind).Own {
		return p // a game's own kind may have fields of these names
	}
	switch p.Name {
	case "group":
		p.Absent = "none"
		p.Options = r.editor.Options().Groups
	case "hidden":
		p.Set = func(e *document.Edit, v level.Value) { rules.SetHidden(e, doc.Selection().Entities, v.Flag) }
	case "target":
		p.Options = func() []form.Option { return r.editor.Options().Targets(p.Links) }
	}
	return p
}
