package panel

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/ui/catalog"
	"raysmith/cmd/editor/internal/ui/command"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/form"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/ui/sentence"
	"raysmith/cmd/editor/internal/words"
	"raysmith/cmd/editor/internal/workspace"
	"raysmith/pkg/level"
)

// Inspector shows the fields that everything in the selection has.
type Inspector struct {
	rows  *form.Rows
	page  fyne.CanvasObject
	form  *form.Form
	rules entityRules
	// built sums up what the rows were made for. They stay for as long as the kinds in the selection and the shape of their rules do.
	built string
	// selected holds the handles of the entities that it shows.
	selected []int
}

// NewInspector returns an inspector without rows. openRule shows a rule in the Rules panel.
func NewInspector(s *screen.Screen, commands *command.Set, openRule func(index int)) *Inspector {
	rows := form.NewRows(s)
	return &Inspector{rows: rows, page: rows.Page(), rules: entityRules{screen: s, commands: commands, openRule: openRule}}
}

// Content implements Panel.
func (p *Inspector) Content() fyne.CanvasObject { return p.page }

// Update implements Panel.
func (p *Inspector) Update(l *workspace.Level, _ document.Change) {
	if p.form == nil || p.form.Level != l {
		p.form = form.NewIn(p.rows, l)
		p.rules.form = p.form
		p.rules.editor = sentence.New(p.rules.screen, p.form, p.page)
		p.built = ""
	}
	s := l.Doc.Selection()
	kinds := selectedKinds(l.Doc)
	shape := fmt.Sprint(kinds, min(len(s.Entities), 2), min(len(s.Segments), 2), s.Empty(), s.Cells.Empty(), l.Doc.Game().Kinds, p.rules.find())
	another := !slices.Equal(s.Entities, p.selected)
	p.selected = s.Entities
	if shape == p.built {
		p.form.Load()
		return
	}
	p.built = shape
	p.form.Rebuild(func(f *form.Form) { addSelectionRows(f, kinds, &p.rules) })
	if another {
		control.ScrollTo(p.page, 0, 0)
	}
}

func selectedKinds(doc *document.Document) []level.Kind {
	var kinds []level.Kind
	for _, e := range doc.Selected() {
		if !slices.Contains(kinds, e.Kind) {
			kinds = append(kinds, e.Kind)
		}
	}
	return kinds
}

func addSelectionRows(f *form.Form, kinds []level.Kind, rules *entityRules) {
	s := f.Level.Doc.Selection()
	if s.Empty() {
		f.Wide(control.Note("Nothing is selected. Take the Select tool (R) and click an entity or a thin wall, on the map or in the preview."))
		return
	}
	heading := f.Heading("")
	f.OnLoad(func() { heading.Set(describeSelection(f.Level), theme.ColorNameForeground) })
	if !s.Cells.Empty() {
		addCellRows(f)
	}
	switch {
	case len(kinds) > 0:
		addEntityRows(f, kinds, len(s.Entities) == 1, rules)
	case len(s.Segments) > 0:
		addSegmentRows(f, len(s.Segments) == 1)
	default:
		f.Wide(control.Note("Drag to move the cells, or nudge them with the arrows. X and Y flip them, and Z rotates."))
	}
}

func describeSelection(l *workspace.Level) string {
	s := l.Doc.Selection()
	var parts []string
	if len(s.Entities) == 1 {
		parts = append(parts, catalog.EntityName(l, l.Doc.Selected()[0]))
	} else if len(s.Entities) > 0 {
		parts = append(parts, words.Count(len(s.Entities), "entity", "entities"))
	}
	if len(s.Segments) > 0 {
		parts = append(parts, words.Count(len(s.Segments), "thin wall", "thin walls"))
	}
	if !s.Cells.Empty() {
		size := s.Cells.Bounds().Size()
		parts = append(parts, fmt.Sprintf("%d × %d cells", size.X, size.Y))
	}
	return strings.Join(parts, ", ")
}

// addEntityRows starts with what a designer comes for: a kind's first field, the rules, and its other own fields.
func addEntityRows(f *form.Form, kinds []level.Kind, single bool, rules *entityRules) {
	lib := f.Level.Doc.Library()
	first := lib.Kind(kinds[0])
	turns := slices.ContainsFunc(kinds, func(k level.Kind) bool { return lib.Kind(k).Turns || !lib.Kind(k).Known })
	var own, common []form.Property
	for _, field := range first.Fields {
		lacksField := func(k level.Kind) bool {
			other := lib.Kind(k).Field(field.Name)
			return other == nil || other.Type != field.Type || other.Label != field.Label || field.Type == level.TypeNameField && k != first.Kind
		}
		if slices.ContainsFunc(kinds, lacksField) || field.Name == "id" && !single || field.Name == "angle" && !turns {
			continue
		}
		p := entityProperty(f, first.Kind, field)
		if everyKindHas := level.Kind("").Info().Field(field.Name) != nil; everyKindHas {
			common = append(common, p)
		} else {
			own = append(own, rules.adapt(p))
		}
	}
	lead := min(len(own), 1)
	f.Add(own[:lead]...)
	rules.addRows(kinds)
	f.Add(slices.Concat(own[lead:], common)...)
	if len(kinds) == 1 {
		f.Wide(control.Note(first.Help))
	}
}

// optionalFields are the types of field that are chosen, and may be left without a value.
var optionalFields = []level.FieldType{level.ChoiceField, level.LinkField, level.LevelField, level.TextureField}

func entityProperty(f *form.Form, kind level.Kind, field level.Field) form.Property {
	doc := f.Level.Doc
	p := form.Property{Field: field, Absent: field.Empty}
	p.Set = func(e *document.Edit, v level.Value) { f.Level.Kit.SetField(e, field.Name, v) }
	p.Get, p.Mixed = form.Shared(doc.Selected, func(e *level.Entity) level.Value {
		if own := doc.Library().Kind(e.Kind).Field(field.Name); own != nil {
			return own.Get(e)
		}
		return level.Value{}
	})
	if field.Default.IsZero() && slices.Contains(optionalFields, field.Type) {
		p.Absent = cmp.Or(p.Absent, "none")
	}
	switch {
	case field.Name == "angle":
		p.Min, p.Max = 0, 360
		p.Step = 5
	case field.IsWhole() && field.Max == level.MaxHeight:
		p.Min, p.Max = lowestOnSlider, highestOnSlider
		p.Step = 1
	case field.Name == "invulnerable" && kind == level.NPC:
		return withTypesInvulnerability(doc, p)
	case field.Name == "mount" && kind == level.Prop:
		p.Absent = "as its type"
	case field.Type == level.TypeNameField:
		p.Options = func() []form.Option { return f.Options.Types(kind) }
	case field.Type == level.LinkField:
		p.Options = func() []form.Option { return f.Options.Entities(field.Links) }
	case field.Type == level.LevelField:
		p.Options = f.Options.Levels
	case field.Type == level.ArrivalField:
		p.Options = f.Options.Arrivals
	case field.Type == level.LinksField:
		p.Absent = "draw one with Patrol Route (U)"
	}
	return p
}

// withTypesInvulnerability has the box ticked for an NPC whose type can't be killed, and says why it can't be unticked.
func withTypesInvulnerability(doc *document.Document, p form.Property) form.Property {
	p.Get, p.Mixed = form.Shared(doc.Selected, func(npc *level.Entity) level.Value {
		return level.Value{Flag: doc.Library().Invulnerable(npc)}
	})
	set := p.Set
	p.Set = func(e *document.Edit, v level.Value) {
		set(e, v)
		for _, npc := range doc.Selected() {
			if !v.Flag && doc.Library().Invulnerable(npc) {
				e.Refuse(fmt.Errorf("no %s can be killed: change that in the form of its type", npc.TypeName()))
			}
		}
	}
	return p
}

func addSegmentRows(f *form.Form, single bool) {
	f.Add(segmentProperty(f.Level.Doc, level.Field{Label: "Texture", Type: level.TextureField},
		func(s *level.Segment) level.Value { return level.Value{Number: float64(s.Texture)} },
		func(s *level.Segment, v level.Value) { s.Texture = level.TextureID(v.Number) }))
	f.Add(segmentProperty(f.Level.Doc, level.Field{Label: "See-through", Type: level.FlagField, Help: "Sight and light pass. Bodies and shots do not."},
		func(s *level.Segment) level.Value { return level.Value{Flag: s.SeeThrough} },
		func(s *level.Segment, v level.Value) { s.SeeThrough = v.Flag }))
	addSpanRows(f)
	if !single {
		return
	}
	for i, label := range []string{"From X", "From Y", "To X", "To Y"} {
		at := func(s *level.Segment) *float64 { return [...]*float64{&s.From.X, &s.From.Y, &s.To.X, &s.To.Y}[i] }
		f.Add(segmentProperty(f.Level.Doc, level.Field{Label: label, Type: level.NumberField},
			func(s *level.Segment) level.Value { return level.Value{Number: *at(s)} },
			func(s *level.Segment, v level.Value) { *at(s) = max(0, min(v.Number, level.MaxSize)) }))
	}
}

func segmentProperty(doc *document.Document, field level.Field, get func(*level.Segment) level.Value, set func(*level.Segment, level.Value)) form.Property {
	selected := func() []int { return doc.Selection().Segments }
	p := form.Property{Field: field}
	p.Get, p.Mixed = form.Shared(selected, func(i int) level.Value { return get(&doc.Level().Segments[i]) })
	p.Set = func(e *document.Edit, v level.Value) {
		for _, i := range selected() {
			e.ChangeSegment(i, func(s *level.Segment) { set(s, v) })
		}
	}
	return p
}
