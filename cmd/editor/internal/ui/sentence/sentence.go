// Package sentence shows rules in a form as sentences with drop-downs. What the drop-downs offer comes from package level's table.
package sentence

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/rules"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/form"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/pkg/level"
)

// Editor adds the rows of rules to one form. Its owner rebuilds that form whenever Shape differs.
type Editor struct {
	// Moved, if set, is told where a rule is in the list after its menu has moved it, or -1 after it has deleted it.
	Moved func(index int)

	lines
	options Options
}

// New returns an editor for a form that a scrolling page shows.
func New(s *screen.Screen, f *form.Form, page fyne.CanvasObject) *Editor {
	return &Editor{lines: lines{screen: s, form: f, page: page}, options: Options{s, f}}
}

// Options returns the lists that the drop-downs offer.
func (ed *Editor) Options() Options { return ed.options }

// Shape sums up all of some rules that their rows are made for: everything but the texts and numbers that are typed.
func Shape(words *rules.Words, indices []int) string {
	var shape strings.Builder
	for _, index := range indices {
		r := &words.Level.Rules[index]
		fmt.Fprintln(&shape, index, r.When.Event, len(r.If), len(r.Do), len(r.Else))
		for name := range r.Names(level.EntityOperand) {
			fmt.Fprintln(&shape, *name, words.Name(*name))
		}
		for c := range r.Conditions() {
			fmt.Fprintln(&shape, comparisonOf(c).label, words.Counter(c.Counter))
		}
		for a := range r.Actions() {
			fmt.Fprintln(&shape, a.Verb, words.Counter(a.Name), a.Portrait)
			for _, choice := range a.Choices {
				fmt.Fprintln(&shape, len(choice.If), len(choice.Do))
			}
		}
	}
	return shape.String()
}

// AddRule adds the rows of the rule with an index.
func (ed *Editor) AddRule(words *rules.Words, index int) {
	doc := ed.form.Level.Doc
	rule := part[level.Rule]{path: fmt.Sprint(index), Source: form.Source[level.Rule]{
		Read:   func() *level.Rule { return element(doc.Level().Rules, index) },
		Change: func(e *document.Edit, f func(*level.Rule)) { e.ChangeRule(index, f) },
	}}
	b := builder{&ed.lines, ed.options, words, index}
	conditions := within(rule, "if", func(r *level.Rule) *[]level.Condition { return &r.If })
	do := within(rule, "do", func(r *level.Rule) *[]level.Action { return &r.Do })
	otherwise := within(rule, "else", func(r *level.Rule) *[]level.Action { return &r.Else })

	ed.form.Wide(widget.NewSeparator())
	ed.add(rule.path, 0, b.when(within(rule, "when", func(r *level.Rule) *level.When { return &r.When })), ed.once(rule), ed.ruleMenu(index))
	b.conditionRows(conditions, 1)
	b.actionRows(do, 1, 0)
	buttons := []fyne.CanvasObject{b.actionButton("Action", do), b.conditionButton(conditions)}
	hasElse := len(*otherwise.Read()) > 0
	if len(*conditions.Read()) > 0 && !hasElse {
		buttons = append(buttons, b.actionButton("Otherwise", otherwise))
	}
	ed.add("", 1, buttons)
	if hasElse {
		ed.add("", 0, []fyne.CanvasObject{control.Word("Otherwise"), b.actionButton("Action", otherwise)})
		b.actionRows(otherwise, 1, 0)
	}
}

// NewRule adds a rule to some entities, and brings its rows into sight.
func (ed *Editor) NewRule(handles []int) {
	l := ed.form.Level
	ed.revealing(fmt.Sprint(len(l.Doc.Level().Rules)), func() {
		l.Do("Add rule", func(e *document.Edit) { rules.New(e, handles) })
	})
}

func (ed *Editor) once(rule part[level.Rule]) fyne.CanvasObject {
	box := control.NewCheck("once", func(on bool) {
		ed.form.Level.Do("Set once", func(e *document.Edit) { rule.Change(e, func(r *level.Rule) { r.Once = on }) })
	})
	ed.form.OnLoad(func() { box.Display(rule.Read().Once, false) })
	return box
}

func (ed *Editor) ruleMenu(index int) fyne.CanvasObject {
	l := ed.form.Level
	item := func(label string, to int, edit func(*document.Edit)) *fyne.MenuItem {
		return fyne.NewMenuItem(label, func() {
			if ed.Moved != nil {
				ed.Moved(to)
			}
			l.Do(label, edit)
		})
	}
	var button *control.Button
	button = control.NewButton(style.More, func() {
		all := l.Doc.Level().Rules
		items := []*fyne.MenuItem{
			item("Delete rule", -1, func(e *document.Edit) { e.RemoveRules(index) }),
			item("Duplicate rule", len(all), func(e *document.Edit) { e.AddRule(all[index]) }),
		}
		// Order matters only among the rules of one event.
		sameEvent := func(r level.Rule) bool { return r.When.Event == all[index].When.Event }
		for before, r := range slices.Backward(all[:index]) {
			if sameEvent(r) {
				items = append(items, item("Test rule earlier", before, func(e *document.Edit) { e.SwapRules(index, before) }))
				break
			}
		}
		if next := slices.IndexFunc(all[index+1:], sameEvent); next >= 0 {
			after := index + 1 + next
			items = append(items, item("Test rule later", after, func(e *document.Edit) { e.SwapRules(index, after) }))
		}
		control.Drop(button, items...)
	})
	return button.WithTip(ed.screen.Tips, "Delete, duplicate or move this rule")
}

// lines lays sentences out in a form, and can bring the line of something new into sight.
type lines struct {
	screen *screen.Screen
	form   *form.Form
	page   fyne.CanvasObject

	// wanted is the path of the part that is being added. row and field are its line and its text field, once they are made.
	wanted string
	row    fyne.CanvasObject
	field  *control.Entry
}

// add adds a line of words, and buttons at its right end.
func (ls *lines) add(path string, depth int, words []fyne.CanvasObject, buttons ...fyne.CanvasObject) {
	ls.addLine(path, depth, control.Flow(words...), buttons)
}

// addWithText is add for words that end in a text field, which gets all the room that is left.
func (ls *lines) addWithText(path string, depth int, words []fyne.CanvasObject, buttons ...fyne.CanvasObject) {
	ls.addLine(path, depth, control.FilledFlow(words...), buttons)
}

func (ls *lines) addLine(path string, depth int, words fyne.CanvasObject, buttons []fyne.CanvasObject) {
	right := container.NewVBox(container.New(layout.NewCustomPaddedHBoxLayout(0), buttons...))
	row := ls.addIndented(depth, container.NewBorder(nil, nil, nil, right, words))
	if path != "" && path == ls.wanted {
		ls.row = row
	}
}

func (ls *lines) addIndented(depth int, o fyne.CanvasObject) fyne.CanvasObject {
	const indent, deepest = 14, 10
	row := container.New(layout.NewCustomPaddedLayout(0, 0, float32(indent*min(depth, deepest)), 0), o)
	ls.form.Wide(row)
	return row
}

// entry returns the text field of a property of the part with a path.
func (ls *lines) entry(path string, p form.Property) *control.Entry {
	field := ls.form.Control(p).(*control.Entry)
	if path != "" && path == ls.wanted {
		ls.field = field
	}
	return field
}

// revealing runs an edit, for which the form is rebuilt, and then shows the part with a path and gives its text the keyboard.
func (ls *lines) revealing(path string, edit func()) {
	const below = 100 // for its text and its buttons
	ls.wanted = path
	edit()
	if ls.row != nil {
		top := ls.row.Position().Y
		control.ScrollTo(ls.page, top, top+ls.row.Size().Height+below)
	}
	if ls.field != nil {
		ls.field.Focus(ls.screen.Canvas)
	}
	ls.wanted, ls.row, ls.field = "", nil, nil
}

// part is a piece of a rule, with a path that tells it from the others in the form.
type part[T any] struct {
	form.Source[T]
	path string
}

func within[T, P any](whole part[T], name string, at func(*T) *P) part[P] {
	return part[P]{form.Within(whole.Source, at), whole.path + "." + name}
}

func item[T any](list part[[]T], i int) part[T] {
	return within(list, fmt.Sprint(i), func(all *[]T) *T { return element(*all, i) })
}

// element stands in for one that has gone, since a row that is going may still hand in its text.
func element[T any](list []T, i int) *T {
	if i >= len(list) {
		return new(T)
	}
	return &list[i]
}
