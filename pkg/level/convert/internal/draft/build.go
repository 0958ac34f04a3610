package draft

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"slices"
	"strconv"
	"strings"

	"raysmith/pkg/level"
)

// mostSymbols is more than any map has. A table of measurements may have a million, each of which would need a texture.
const mostSymbols = 1 << 16

// builder is the state of one Build.
type builder struct {
	*Draft
	*Source
	library *level.Library
	ids     *idPool
	// chosen holds the textures that the legend names.
	chosen map[level.TextureID]string
	// work counts the steps spent on filling shapes.
	work int
}

// Build gives each symbol its meaning, from the legend or else by its guess, and finishes the level.
// library holds the names that the level will be able to use.
func (d *Draft) Build(src *Source, legend map[string]Meaning, library *level.Library) (*level.Level, error) {
	if len(d.Symbols) > mostSymbols {
		return nil, fmt.Errorf("it has %d different symbols, above the limit of %d for an import", len(d.Symbols), mostSymbols)
	}
	b := &builder{Draft: d, Source: src, library: library, ids: newIDPool(d), chosen: map[level.TextureID]string{}}
	b.applyLegend(legend)
	if err := b.placeCells(); err != nil {
		return nil, err
	}
	if err := b.placeObjects(); err != nil {
		return nil, err
	}
	b.ids.report(src)
	b.settleStart()
	b.reportMisplaced()
	b.dress()
	return d.Level, cmp.Or(src.Err, checkLimits(d.Level))
}

func (b *builder) applyLegend(legend map[string]Meaning) {
	for _, s := range b.Symbols {
		s.Meaning = s.Guess
	}
	var unused []string
	for _, name := range slices.Sorted(maps.Keys(legend)) {
		s := b.Symbol(name)
		if s == nil && len(name) > 1 { // single letters differ by their case
			if i := slices.IndexFunc(b.Symbols, func(s *Symbol) bool { return strings.EqualFold(s.Name, name) }); i >= 0 {
				s = b.Symbols[i]
			}
		}
		if s == nil {
			unused = append(unused, name)
			continue
		}
		s.Meaning = legend[name]
		if m := s.Meaning; m.Detail != "" && !b.known(m) {
			b.Note("Warning: the game has no %s named %q, so a placeholder shows until it has.", m.Kind, m.Detail)
		}
	}
	if unused != nil {
		b.Note("The legend names %s, which the map does not have.", Quoted(unused))
	}
}

func (b *builder) known(m Meaning) bool {
	names := b.library.TypeNames(m.Kind)
	if m.Kind == Wall {
		names = b.library.TextureNames()
	}
	return len(names) == 0 || level.IsPath(m.Detail) || slices.ContainsFunc(names, func(n string) bool { return strings.EqualFold(n, m.Detail) })
}

func (b *builder) placeCells() error {
	walls := &b.Level.Walls
	for i, s := range b.Cells {
		own := walls.Cells[i]
		walls.Cells[i] = 0
		if s == nil {
			continue
		}
		cell := image.Pt(i%walls.Width, i/walls.Width)
		s.At = cell
		if s.Meaning.Kind == Open {
			continue
		}
		if s.Meaning.Kind == Wall {
			walls.Cells[i] = b.wallID(s, own)
			continue
		}
		if s.Meaning.Kind == level.PushWall {
			walls.Cells[i] = own
		}
		at := level.Center(cell)
		if err := b.add(&Object{Symbol: s}, level.Entity{X: at.X, Y: at.Y}); err != nil {
			return err
		}
	}
	return nil
}

func (b *builder) wallID(s *Symbol, own level.TextureID) level.TextureID {
	if own == 0 {
		own = b.ids.of(s)
	}
	if s.Meaning.Kind == Wall && s.Meaning.Detail != "" {
		b.chosen[own] = s.Meaning.Detail
	}
	return own
}

// placeObjects places the walls first, since an area leaves out its cells that are walls.
func (b *builder) placeObjects() error {
	for i := range b.Objects {
		o := &b.Objects[i]
		o.Symbol.At = o.Entity.Cell()
		if o.Symbol.Meaning.Kind != Wall {
			continue
		}
		if err := b.fill(o, b.wallID(o.Symbol, o.ID)); err != nil {
			return err
		}
	}
	for i := range b.Objects {
		o := &b.Objects[i]
		if kind := o.Symbol.Meaning.Kind; kind == Open || kind == Wall {
			continue
		}
		if err := b.placeEntities(o); err != nil {
			return err
		}
	}
	return nil
}

// placeEntities makes one entity of an object or, where its kind fills a cell, one for each cell that it covers.
func (b *builder) placeEntities(o *Object) error {
	info := o.Symbol.Meaning.Kind.Info()
	if !info.FillsCell {
		return b.add(o, o.Entity)
	}
	cells, err := b.cellsOf(o)
	if err != nil {
		return err
	}
	cells = slices.DeleteFunc(cells, func(cell image.Point) bool { return !info.OnWall && b.Level.Walls.At(cell.X, cell.Y) != 0 })
	if len(cells) == 0 {
		return b.add(o, o.Entity)
	}
	if len(cells) > 1 {
		b.Note("%q covers several cells, and becomes one %s in each. Only the first has its name.", o.Symbol.Name, o.Symbol.Meaning.Kind)
	}
	e := o.Entity
	for _, cell := range cells {
		at := level.Center(cell)
		e.X, e.Y = at.X, at.Y
		if err := b.add(o, e); err != nil {
			return err
		}
		e.ID = ""
	}
	return nil
}

// add finishes an entity of an object.
func (b *builder) add(o *Object, e level.Entity) error {
	s := o.Symbol
	if len(b.Level.Entities) >= level.MaxEntities {
		return fmt.Errorf("%q as %s gives more than the limit of %d entities", s.Name, s.Meaning, level.MaxEntities)
	}
	s.Meaning.Apply(&e)
	info := e.Kind.Info()
	for i := range info.Fields {
		f := &info.Fields[i]
		if f.Since > 1 {
			continue // another program's "z" or "size" need not be in our units, so it stays among the props
		}
		overruled := s.Meaning != s.Guess && (f == DetailField(e.Kind) && s.Meaning.Detail != "" || f.Name == "angle" && s.Meaning.Facing != "")
		if text, ok := o.Fields[strings.ToLower(f.Name)]; ok && !overruled {
			setField(&e, f, text)
		}
		if items, ok := o.Lists[strings.ToLower(f.Name)]; ok {
			setList(&e, f, items)
		}
	}
	if info.FillsCell {
		at := level.Center(e.Cell())
		e.X, e.Y = at.X, at.Y
	}
	if info.Field("type") != nil && e.Type == "" && s.Picture != nil {
		e.Type = b.ownType(s)
	}
	if e.Kind == level.Marker && e.ID == "" && e.Props == "" {
		e.Props = level.JSON(`{"symbol": ` + Quote(s.Name) + "}")
	}
	b.Level.Entities = append(b.Level.Entities, e)
	return nil
}

// setField takes a value if the field can hold it. Either way it stays among the entity's props.
func setField(e *level.Entity, f *level.Field, text string) {
	v := level.Value{Text: text}
	var err error
	switch f.Type {
	case level.NumberField:
		v = level.Value{}
		v.Number, err = strconv.ParseFloat(text, 64)
	case level.FlagField:
		v = level.Value{}
		v.Flag, err = strconv.ParseBool(text)
	case level.ChoicesField, level.LinksField:
		v = level.Value{List: strings.Fields(strings.ReplaceAll(text, ",", " "))}
	case level.ChoiceField:
		v.Text = strings.ToLower(text)
		if !slices.Contains(f.Choices, v.Text) {
			return
		}
	case level.TextureField, level.JSONField:
		return
	}
	if err != nil || f.Name == "x" || f.Name == "y" || f.Name == "id" {
		return
	}
	if v, err = f.Check(v); err == nil {
		f.Set(e, v)
	}
}

// setList is setField for several items.
func setList(e *level.Entity, f *level.Field, items []string) {
	if f.Type != level.ChoicesField && f.Type != level.LinksField {
		return
	}
	if v, err := f.Check(level.Value{List: items}); err == nil {
		f.Set(e, v)
	}
}

func (b *builder) reportMisplaced() {
	var inWalls, outside []string
	for i := range b.Level.Entities {
		e := &b.Level.Entities[i]
		cell := e.Cell()
		switch name := fmt.Sprintf("%s at %d,%d", e.Kind, cell.X, cell.Y); {
		case !cell.In(b.Level.Bounds()):
			outside = append(outside, name)
		case e.Kind.Info().OnWall:
			b.disguise(cell)
		case b.Level.Walls.At(cell.X, cell.Y) != 0:
			inWalls = append(inWalls, name)
		}
	}
	if inWalls != nil {
		b.Note("Warning: inside a wall: %s.", List(inWalls))
	}
	if outside != nil {
		b.Note("Warning: outside the map: %s.", List(outside))
	}
}

// disguise gives a push wall that has no texture of its own that of a wall beside it.
func (b *builder) disguise(cell image.Point) {
	walls := &b.Level.Walls
	id := walls.At(cell.X, cell.Y)
	for side := range level.Side(4) {
		next := cell.Add(side.Step())
		id = cmp.Or(id, walls.At(next.X, next.Y))
	}
	walls.Set(cell.X, cell.Y, cmp.Or(id, 1))
}

func checkLimits(l *level.Level) error {
	lights := 0
	for i := range l.Entities {
		if l.Entities[i].Kind == level.Light {
			lights++
		}
	}
	switch {
	case lights > level.MaxLights:
		return fmt.Errorf("it has %d lights, above the limit of %d", lights, level.MaxLights)
	case len(l.Entities) > level.MaxEntities:
		return fmt.Errorf("with its start it has more than the limit of %d entities", level.MaxEntities)
	}
	return nil
}
