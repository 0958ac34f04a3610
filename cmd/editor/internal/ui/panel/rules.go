package panel

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/rules"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/form"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/ui/sentence"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/cmd/editor/internal/workspace"
	"raysmith/pkg/level"
)

// Rules lists and searches the level's counters and rules. A click opens one of them in the list's place.
type Rules struct {
	Rows *control.Browser

	screen *screen.Screen
	level  *workspace.Level
	rows   *form.Rows
	form   *form.Form
	editor *sentence.Editor
	// list and detail take turns. page is the part of detail that scrolls.
	list, detail, page fyne.CanvasObject

	watch   *ruleWatch
	content *fyne.Container
	// inPlaytest is as WantsFront last found it.
	inPlaytest bool

	opened opened
	// built sums up what the form's rows were made for.
	built string
}

// opened is a rule or a counter or, with neither, the list.
type opened struct {
	// rule is an index, or -1.
	rule    int
	counter string
}

var theList = opened{rule: -1}

// NewRules returns an empty list.
func NewRules(s *screen.Screen) *Rules {
	return &Rules{screen: s, rows: form.NewRows(s), opened: theList,
		Rows: control.NewRows("No rules here. Take the Link tool (K) and drag from a switch to a light, or select something and see the Inspector.")}
}

// Content implements Panel.
func (p *Rules) Content() fyne.CanvasObject {
	button := func(icon style.Icon, label, tip string, tapped func()) fyne.CanvasObject {
		b := control.NewButton(icon, tapped).WithTip(p.screen.Tips, tip)
		b.Label = label
		return b
	}
	p.Rows.Tips = p.screen.Tips
	p.list = p.Rows.WithSearch(
		button(style.Add, "Rule", "Add a rule, for the selection or the level's start", p.NewRule),
		button(style.Add, "Item", "Add something that the player can carry", p.NewItem))
	p.page = p.rows.Page()
	back := button(style.Back, "All rules", "", func() { p.open(theList) })
	p.detail = container.NewBorder(container.NewHBox(control.Inset(back, 4, 0)), nil, nil, nil, p.page)
	p.detail.Hide()
	p.watch = newRuleWatch(p.screen.Tips, p.OpenRule)
	p.content = container.NewBorder(p.watch.content, nil, nil, nil, container.NewStack(p.list, p.detail))
	return p.content
}

// Sync implements Syncer.
func (p *Rules) Sync(l *workspace.Level) {
	if p.watch.sync(l) {
		p.content.Refresh()
	}
}

// WantsFront implements Raiser. The panel comes to the front as a playtest of a level with rules begins.
func (p *Rules) WantsFront(l *workspace.Level) bool {
	was := p.inPlaytest
	p.inPlaytest = l.InPlaytest()
	return p.inPlaytest && !was
}

// SearchField implements Searcher.
func (p *Rules) SearchField() *control.Entry {
	p.open(theList)
	return p.Rows.Search
}

// OpenRule shows a rule's sentence. The panel must be in sight.
func (p *Rules) OpenRule(index int) { p.open(opened{rule: index}) }

// NewRule adds a rule to the selection, and opens it. The panel must be in sight.
func (p *Rules) NewRule() {
	index := len(p.level.Doc.Level().Rules)
	p.editor.NewRule(p.level.Doc.Selection().Entities)
	p.OpenRule(index)
}

// NewItem asks for a label, declares an item and opens it. The panel must be in sight.
func (p *Rules) NewItem() {
	sentence.AskName(p.screen, "New item", func(label string) {
		var name string
		p.level.Do("Add item", func(e *document.Edit) { name = rules.DeclareItem(e, label) })
		p.open(opened{rule: -1, counter: name})
	})
}

func (p *Rules) open(o opened) {
	p.screen.Canvas.Unfocus()
	p.opened = o
	p.show()
	control.ScrollTo(p.page, 0, 0)
	p.level.Redraw()
}

// Update implements Panel.
func (p *Rules) Update(l *workspace.Level, c document.Change) {
	if p.level != l {
		p.level = l
		p.form = form.NewIn(p.rows, l)
		p.editor = sentence.New(p.screen, p.form, p.page)
		p.editor.Moved = func(index int) { p.opened.rule = index }
		p.opened = theList
		p.built = ""
	}
	if c.Objects || c.Settings || c.Library {
		p.Rows.SetItems(p.items())
		p.show()
	} else if c.Selection {
		p.Rows.Refresh()
	}
}

// show puts what is opened in sight or, where that has gone, the list.
func (p *Rules) show() {
	doc := p.level.Doc
	l, words := doc.Level(), rules.NewWords(doc)
	if p.opened.rule >= len(l.Rules) || p.opened.counter != "" && !slices.Contains(l.CounterNames(doc.Game()), p.opened.counter) {
		p.opened = theList
	}
	control.SetVisible(p.list, p.opened == theList)
	control.SetVisible(p.detail, p.opened != theList)
	switch o := p.opened; {
	case o.counter != "":
		page := counterPage{p.screen, p.form, o.counter, p.editor.Options(), p.OpenRule, func(name string) { p.opened.counter = name }}
		p.level.Scene.ShowRules(slices.Concat(rules.Changing(l, o.counter), rules.Reading(l, o.counter))...)
		p.fill(page.shape(), func(*form.Form) { page.addRows() })
	case o.rule >= 0:
		p.level.Scene.ShowRules(o.rule)
		p.fill(sentence.Shape(words, []int{o.rule}), func(*form.Form) { p.editor.AddRule(words, o.rule) })
	default:
		p.level.Scene.ShowRules()
		p.fill("", func(*form.Form) {})
	}
}

func (p *Rules) fill(shape string, build func(*form.Form)) {
	if shape == p.built {
		p.form.Load()
		return
	}
	p.built = shape
	p.form.Rebuild(build)
}

func (p *Rules) items() (items []control.Item) {
	doc := p.level.Doc
	l, words := doc.Level(), rules.NewWords(doc)
	changes, reads := rules.CounterUses(l)
	for _, name := range l.CounterNames(doc.Game()) {
		items = append(items, control.Item{
			Label: words.Counter(name), Words: name + " counter item", Icon: style.Counter,
			Detail: fmt.Sprintf("changed by %d, read by %d", changes[name], reads[name]),
			Tap:    func() { p.open(opened{rule: -1, counter: name}) },
		})
	}
	for i := range l.Rules {
		r := l.Rules[i]
		text := words.Rule(&r)
		items = append(items, control.Item{
			Label: text, Tip: text, Words: searchWords(&r), Icon: style.Link,
			Selected: func() bool {
				return slices.ContainsFunc(doc.Selected(), func(e *level.Entity) bool { return rules.IsNamed(e, r.When.Name) })
			},
			Tap: func() { p.OpenRule(i) },
		})
	}
	return items
}

// searchWords is what a rule's sentence leaves out: its names as the file spells them, and its texts in full.
func searchWords(r *level.Rule) string {
	all := []string{string(r.When.Event), r.When.Name}
	for a := range r.Actions() {
		all = append(all, string(a.Verb), a.Name, a.Text)
		all = append(all, a.Pages...)
		for _, choice := range a.Choices {
			all = append(all, choice.Text)
		}
	}
	return strings.Join(all, " ")
}
