package sentence

import (
	"cmp"
	"path"
	"slices"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/rules"
	"raysmith/cmd/editor/internal/tool"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/form"
	"raysmith/pkg/level"
)

// actionRows adds a list of actions that lies within so many choices.
func (b builder) actionRows(list part[[]level.Action], depth, nesting int) {
	for i := range *list.Read() {
		act := item(list, i)
		info := act.Read().Verb.Info()
		shown := info.Label
		if info.Verb == "" {
			shown = b.words.Actions(*act.Read())
		}
		words := []fyne.CanvasObject{b.choice("Action", shown, func() []form.Option {
			return verbOptions(func(verb level.Verb) { b.setVerb(act, verb) })
		}, nil)}
		for _, o := range info.Operands {
			words = append(words, b.operand(act, &o)...)
		}
		add := b.add
		if len(info.Operands) == 1 && info.Operands[0].Type == level.TextOperand {
			add = b.addWithText
		}
		add(act.path, depth, words, listButtons(b, "action", list, i, true)...)
		for _, o := range info.Operands {
			switch o.Type {
			case level.PagesOperand:
				b.addIndented(depth, b.pages(act))
			case level.ChoicesOperand:
				b.choiceRows(within(act, o.Key, func(a *level.Action) *[]level.Choice { return &a.Choices }), depth+1, nesting+1)
			default:
			}
		}
	}
}

// objects say in the list of actions what follows a verb whose label leaves that open.
var objects = map[level.OperandType]string{
	level.CounterOperand: "an item or a counter", level.PickupOperand: "health, ammunition or a weapon",
	level.PagesOperand: "a text, perhaps with answers", level.NoOperand: "at a checkpoint",
}

func verbOptions(chosen func(level.Verb)) (options []form.Option) {
	for _, info := range level.Verbs() {
		object := cmp.Or(objects[info.Operands[0].Type], "…")
		if info.Kinds() != nil {
			object = tool.KindsInWords(info.Kinds())
		}
		option := action(info.Label+" "+object, info.Help, func() { chosen(info.Verb) })
		option.Words = string(info.Verb)
		options = append(options, option)
	}
	return options
}

func (b builder) newAction(verb level.Verb) level.Action {
	return rules.NewAction(b.form.Level.Doc.Level(), b.rule, verb)
}

// setVerb keeps what the action names, where the new verb can name the same.
func (b builder) setVerb(act part[level.Action], verb level.Verb) {
	old, fresh := *act.Read(), b.newAction(verb)
	if old.Verb == verb {
		return
	}
	if from, to := old.Verb.Info().Operands, verb.Info().Operands; len(from) > 0 && from[0].Type == to[0].Type && slices.Equal(from[0].Kinds, to[0].Kinds) {
		fresh.Name = old.Name
	}
	b.revealing(act.path, func() { change(b, "Set action", act, func(a *level.Action) { *a = fresh }) })
	b.askForName(act)
}

func (b builder) actionButton(label string, list part[[]level.Action]) fyne.CanvasObject {
	add := func(verb level.Verb) {
		added, fresh := item(list, len(*list.Read())), b.newAction(verb)
		b.revealing(added.path, func() {
			change(b, "Add action", list, func(all *[]level.Action) { *all = append(*all, fresh) })
		})
		b.askForName(added)
	}
	var button *control.Button
	button = b.addButton(label, "Add something that happens", func() {
		b.form.Offer(button, choiceProperty("What happens?", form.Fixed(verbOptions(add)...), nil))
	})
	return button
}

// askForName goes on to what a new action names, where it names nothing yet: by a click for an entity, and else from a list.
func (b builder) askForName(act part[level.Action]) {
	operands := act.Read().Verb.Info().Operands
	if len(operands) == 0 || act.Read().Name != "" {
		return
	}
	o := &operands[0]
	if o.Type == level.EntityOperand {
		b.pick(o.Kinds, setter(act, o))
	} else if label, options := b.list(o); options != nil {
		b.form.Offer(nil, choiceProperty(label, options, setter(act, o)))
	}
}

func setter(act part[level.Action], o *level.Operand) func(*document.Edit, string) {
	return func(e *document.Edit, text string) {
		act.Change(e, func(a *level.Action) { o.SetText(a, text) })
		if o.Type == level.EntityOperand {
			rules.PrepareTarget(e, act.Read().Verb, text)
		}
	}
}

// operand returns its part of the action's line. Pages and choices have lines of their own.
func (b builder) operand(act part[level.Action], o *level.Operand) (words []fyne.CanvasObject) {
	var field fyne.CanvasObject
	switch o.Type {
	case level.NoOperand, level.PagesOperand, level.ChoicesOperand:
		return nil
	case level.NumberOperand:
		field = b.number(act.Property(level.Field{Label: "Number", Type: level.NumberField, Default: level.Value{Number: o.Default}},
			func(a *level.Action) level.Value { return level.Value{Number: o.Number(a)} },
			func(a *level.Action, v level.Value) { o.SetNumber(a, v.Number) }))
	case level.TextOperand:
		field = b.text(act, o)
	default:
		field = b.name(act, o)
	}
	if o.Before != "" {
		words = append(words, control.Word(o.Before))
	}
	words = append(words, field)
	if o.After != "" {
		words = append(words, control.Word(o.After))
	}
	return words
}

func (b builder) text(act part[level.Action], o *level.Operand) fyne.CanvasObject {
	p := act.Property(level.Field{Label: "Text"},
		func(a *level.Action) level.Value { return level.Value{Text: o.Text(a)} },
		func(a *level.Action, v level.Value) { o.SetText(a, v.Text) })
	if o.Optional {
		p.Absent = "nobody"
		return control.Sized(b.entry("", p), 90, 0)
	}
	return control.Sized(b.entry(act.path, p), 200, 0)
}

// name is the drop-down of an operand that names something.
func (b builder) name(act part[level.Action], o *level.Operand) fyne.CanvasObject {
	shown := o.Text(act.Read())
	switch {
	case o.Type == level.EntityOperand:
		shown = b.entityName(shown)
	case o.Type == level.CounterOperand:
		shown = b.words.Counter(shown)
	case level.IsPath(shown):
		shown = path.Base(shown)
	case o.Type == level.TuneOperand || o.Type == level.PictureOperand:
		shown = cmp.Or(shown, "none")
	}
	label, options := b.list(o)
	choice := b.choice(label, shown, options, setter(act, o))
	if o.Type != level.SoundOperand && o.Type != level.TuneOperand {
		return choice
	}
	return container.NewHBox(choice, b.form.PlayButton(func() string {
		lib, name := b.form.Level.Doc.Library(), o.Text(act.Read())
		if o.Type == level.TuneOperand {
			return lib.Tune(name)
		}
		return lib.Sound(name)
	}))
}

// list returns what an operand can name, or nil where it names nothing.
func (b builder) list(o *level.Operand) (label string, options func() []form.Option) {
	lists := b.form.Options
	switch o.Type {
	case level.EntityOperand:
		return "Target", func() []form.Option { return b.options.Entities(o.Kinds) }
	case level.CounterOperand:
		return "Item or counter", b.options.Counters
	case level.PickupOperand:
		return "Pickup", func() []form.Option { return lists.Types(level.Pickup) }
	case level.SoundOperand:
		return "Sound", lists.Sounds
	case level.TuneOperand:
		return "Music", func() []form.Option { return append(lists.Tunes(), none) }
	case level.PictureOperand:
		return "Picture", func() []form.Option { return append(b.options.Pictures("portraits"), none) }
	default:
		return "", nil
	}
}

var none = form.TextOption(control.Item{Label: "none"}, "")

func (b builder) pages(act part[level.Action]) fyne.CanvasObject {
	p := act.Property(level.Field{Label: "Text"},
		func(a *level.Action) level.Value { return level.Value{Text: rules.JoinPages(a.Pages)} },
		func(a *level.Action, v level.Value) { a.Pages = rules.SplitPages(v.Text) })
	p.Absent = "An empty line starts a new page."
	field := b.entry(act.path, p)
	field.MultiLine = true
	field.Wrapping = fyne.TextWrapWord
	field.SetMinRowsVisible(rowsFor(act.Read().Pages))
	return field
}

// rowsFor is about how many rows some pages take in a panel, with the empty ones between them.
func rowsFor(pages []string) int {
	const lettersInRow, fewest, most = 70, 2, 10
	rows := len(pages) - 1
	for _, page := range pages {
		rows += 1 + utf8.RuneCountInString(page)/lettersInRow
	}
	return max(fewest, min(rows, most))
}

// choiceRows are the answers that a text offers, each with its conditions and actions below it.
func (b builder) choiceRows(list part[[]level.Choice], depth, nesting int) {
	for i := range *list.Read() {
		choice := item(list, i)
		conditions := within(choice, "if", func(c *level.Choice) *[]level.Condition { return &c.If })
		do := within(choice, "do", func(c *level.Choice) *[]level.Action { return &c.Do })
		text := choice.Text("Answer", "", func(c *level.Choice) *string { return &c.Text })
		text.Absent = "What the player says"
		b.addWithText(choice.path, depth, []fyne.CanvasObject{control.Word("Answer"), control.Sized(b.entry(choice.path, text), 240, 0)},
			listButtons(b, "answer", list, i, true)...)
		b.conditionRows(conditions, depth+1)
		b.actionRows(do, depth+1, nesting)
		b.add("", depth+1, []fyne.CanvasObject{b.actionButton("Action on this answer", do), b.conditionButton(conditions)})
	}
	if nesting <= level.MaxChoiceDepth {
		b.add("", depth, []fyne.CanvasObject{b.addButton("Answer", "Add an answer for the player to pick", func() {
			b.revealing(item(list, len(*list.Read())).path, func() {
				change(b, "Add answer", list, func(all *[]level.Choice) { *all = append(*all, level.Choice{}) })
			})
		})})
	}
}
