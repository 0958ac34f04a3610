package ui

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"fyne.io/fyne/v2/theme"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/tool"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/pkg/level"
)

// inspector shows the fields that everything in the selection has. Its rows stay for as long as the kinds do.
func (ed *Editor) inspector() panel {
	f, built := ed.newForm(), "unbuilt"
	return panel{content: f.content(), update: func(document.Change) {
		s, kinds := ed.doc.Selection(), ed.selectedKinds()
		if shape := fmt.Sprint(kinds, min(len(s.Entities), 2), min(len(s.Segments), 2), s.Empty(), ed.doc.Game().Kinds); shape != built {
			built = shape
			f.clear()
			ed.inspect(f, kinds)
			defer f.rows.Refresh()
		}
		f.load()
	}}
}

func (ed *Editor) selectedKinds() (kinds []level.Kind) {
	for _, e := range ed.doc.Selected() {
		if !slices.Contains(kinds, e.Kind) {
			kinds = append(kinds, e.Kind)
		}
	}
	return kinds
}

func (ed *Editor) inspect(f *form, kinds []level.Kind) {
	s := ed.doc.Selection()
	if s.Empty() {
		f.wide(control.Note("Nothing is selected. Take the Select tool (R) and click an entity or a thin wall, on the map or in the preview."))
		return
	}
	heading := f.heading("")
	f.loads = append(f.loads, func() { heading.Set(ed.describeSelection(), theme.ColorNameForeground) })
	switch {
	case len(kinds) > 0:
		ed.inspectEntities(f, kinds, len(s.Entities) == 1)
	case len(s.Segments) > 0:
		ed.inspectSegments(f, len(s.Segments) == 1)
	default:
		f.wide(control.Note("Drag to move the cells, or nudge them with the arrows. X and Y flip them, and Z rotates."))
	}
}

func counted(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}

func (ed *Editor) describeSelection() string {
	s := ed.doc.Selection()
	var parts []string
	if len(s.Entities) == 1 {
		parts = append(parts, ed.entityName(ed.doc.Selected()[0]))
	} else if len(s.Entities) > 0 {
		parts = append(parts, counted(len(s.Entities), "entity", "entities"))
	}
	if len(s.Segments) > 0 {
		parts = append(parts, counted(len(s.Segments), "thin wall", "thin walls"))
	}
	if size := s.Cells.Bounds().Size(); !s.Cells.Empty() {
		parts = append(parts, fmt.Sprintf("%d × %d cells", size.X, size.Y))
	}
	return strings.Join(parts, ", ")
}

// inspectEntities puts a kind's own fields first, since they are what a designer comes for.
func (ed *Editor) inspectEntities(f *form, kinds []level.Kind, single bool) {
	lib := ed.doc.Library()
	info := lib.Kind(kinds[0])
	var own, shared []property
	for _, field := range info.Fields {
		differs := func(k level.Kind) bool {
			other := lib.Kind(k).Field(field.Name)
			return other == nil || other.Type != field.Type || other.Label != field.Label || field.Type == level.TypeNameField && k != info.Kind
		}
		turns := slices.ContainsFunc(kinds, func(k level.Kind) bool { return lib.Kind(k).Turns || !lib.Kind(k).Known })
		switch p := ed.entityProperty(info.Kind, field); {
		case slices.ContainsFunc(kinds, differs), field.Name == "id" && !single, field.Name == "angle" && !turns:
		case level.Kind("").Info().Field(field.Name) != nil:
			shared = append(shared, p)
		default:
			own = append(own, p)
		}
	}
	f.add(slices.Concat(own, shared)...)
	if len(kinds) == 1 {
		f.wide(control.Note(info.Help))
	}
}

func (ed *Editor) entityProperty(kind level.Kind, field level.Field) property {
	valueOf := func(e *level.Entity) level.Value {
		if f := ed.doc.Library().Kind(e.Kind).Field(field.Name); f != nil {
			return f.Get(e)
		}
		return level.Value{}
	}
	p := property{Field: field, absent: field.Empty,
		set: func(e *document.Edit, v level.Value) { e.SetField(ed.doc.Selection().Entities, field.Name, v) }}
	p.get, p.mixed = common(func() []*level.Entity { return ed.doc.Selected() }, valueOf)
	if field.Default.IsZero() && slices.Contains([]level.FieldType{level.ChoiceField, level.LinkField, level.LevelField, level.TextureField}, field.Type) {
		p.absent = cmp.Or(p.absent, "none")
	}
	switch {
	case field.Name == "angle":
		p.Min, p.Max, p.step = 0, 360, 5
	case field.Type == level.TypeNameField:
		p.options = func() []option { return ed.typeOptions(kind) }
	case field.Type == level.LinkField:
		p.options = func() []option { return ed.linkOptions(field.Links) }
	case field.Type == level.LevelField:
		p.options = ed.levelOptions
	case field.Type == level.ArrivalField:
		p.options = ed.arrivalOptions
	case field.Type == level.LinksField:
		p.absent = "draw one with Patrol Route (U)"
	}
	return p
}

// common returns functions for the first thing's value, and for whether the others' differ from it.
func common[T any](things func() []T, valueOf func(T) level.Value) (get func() level.Value, mixed func() bool) {
	get = func() level.Value {
		if all := things(); len(all) > 0 {
			return valueOf(all[0])
		}
		return level.Value{}
	}
	return get, func() bool {
		first := get()
		return slices.ContainsFunc(things(), func(t T) bool { return !reflect.DeepEqual(valueOf(t), first) })
	}
}

func (ed *Editor) typeOptions(kind level.Kind) (options []option) {
	for _, name := range ed.doc.Library().TypeNames(kind) {
		o := textOption(name, name)
		o.Item = ed.entityItem(level.Entity{Kind: kind, Type: name})
		options = append(options, o)
	}
	return options
}

// linkOptions offers the entities of some kinds, and gives the chosen one an id if it has none.
func (ed *Editor) linkOptions(kinds []level.Kind) (options []option) {
	entities := ed.doc.Level().Entities
	for i := range entities {
		if target := &entities[i]; slices.Contains(kinds, target.Kind) {
			handle := target.Handle
			options = append(options, option{Item: control.Item{Label: ed.entityName(target) + " at " + placeOf(target)},
				value: func(e *document.Edit) level.Value { return level.Value{Text: e.Name(handle)} }})
		}
	}
	return options
}

func (ed *Editor) inspectSegments(f *form, single bool) {
	row := func(field level.Field, get func(*level.Segment) level.Value, set func(*level.Segment, level.Value)) {
		p := property{Field: field, set: func(e *document.Edit, v level.Value) {
			for _, i := range ed.doc.Selection().Segments {
				e.ChangeSegment(i, func(s *level.Segment) { set(s, v) })
			}
		}}
		p.get, p.mixed = common(func() []int { return ed.doc.Selection().Segments }, func(i int) level.Value { return get(&ed.doc.Level().Segments[i]) })
		f.add(p)
	}
	row(level.Field{Label: "Texture", Type: level.TextureField},
		func(s *level.Segment) level.Value { return level.Value{Number: float64(s.Texture)} },
		func(s *level.Segment, v level.Value) { s.Texture = level.TextureID(v.Number) })
	row(level.Field{Label: "See-through", Type: level.FlagField, Help: "Sight and light pass. Bodies and shots do not."},
		func(s *level.Segment) level.Value { return level.Value{Flag: s.SeeThrough} },
		func(s *level.Segment, v level.Value) { s.SeeThrough = v.Flag })
	if !single {
		return
	}
	for i, label := range []string{"From X", "From Y", "To X", "To Y"} {
		at := func(s *level.Segment) *float64 { return [...]*float64{&s.From.X, &s.From.Y, &s.To.X, &s.To.Y}[i] }
		row(level.Field{Label: label, Type: level.NumberField},
			func(s *level.Segment) level.Value { return level.Value{Number: *at(s)} },
			func(s *level.Segment, v level.Value) { *at(s) = max(0, min(v.Number, level.MaxSize)) })
	}
}

// showInspector brings it to the front once the Select tool has taken an object.
func (ed *Editor) showInspector() {
	if s := ed.doc.Selection(); ed.kit.Name() == tool.Select && s.Cells.Empty() && !s.Empty() {
		ed.showPanel("Inspector")
	}
}
