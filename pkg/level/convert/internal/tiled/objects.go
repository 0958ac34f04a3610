package tiled

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"raysmith/pkg/level"
	"raysmith/pkg/level/convert/internal/draft"
)

type template struct {
	object
	tile tileRef
}

// placed is an object with what its template and its tile lend it.
type placed struct {
	object
	layer *layer
	tile  tileRef
}

func valueOf[T any](p *T) T { return *cmp.Or(p, new(T)) }

// class has been spelled both ways, by different versions.
func (o *object) class() string { return cmp.Or(o.Class, o.Type) }

func (r *reader) template(ref string) (*template, error) {
	if t, read := r.templates[ref]; read {
		return t, nil
	}
	t := new(template)
	r.templates[ref] = t
	f, found := r.src.Find(r.src.Map, ref)
	if !found {
		r.src.Note("Warning: the template %q is missing, so its objects have only what the map says of them.", ref)
		r.src.Miss(ref)
		t.Name = new(draft.Stem(ref))
		return t, nil
	}
	var file templateFile
	if err := readFile(r, f, &file); err != nil {
		return nil, fmt.Errorf("template %s: %w", ref, err)
	}
	t.object = file.Object
	if file.Tileset == nil || t.GID.plain() < max(1, file.Tileset.First) {
		return t, nil
	}
	set, err := r.load(file.Tileset, f)
	t.tile = tileRef{set, t.GID.plain() - file.Tileset.First, t.GID & (flipX | flipY | flipDiagonal)}
	return t, err
}

func (r *reader) resolve(l *layer, o *object) (*placed, error) {
	p := &placed{object: *o, layer: l}
	if o.Template != "" {
		t, err := r.template(o.Template)
		if err != nil {
			return nil, err
		}
		p.Name, p.Class, p.Text = cmp.Or(o.Name, t.Name), cmp.Or(o.class(), t.class()), cmp.Or(o.Text, t.Text)
		p.Width, p.Height, p.Rotation = cmp.Or(o.Width, t.Width), cmp.Or(o.Height, t.Height), cmp.Or(o.Rotation, t.Rotation)
		p.Properties, p.tile, p.GID = o.Properties.over(t.Properties), t.tile, t.GID
		if !o.Ellipse && o.Polygon == nil && o.Polyline == nil {
			p.Ellipse, p.Polygon, p.Polyline = t.Ellipse, t.Polygon, t.Polyline
		}
	}
	if o.GID.plain() != 0 {
		p.tile, p.GID = r.tile(o.GID), o.GID
	}
	entry := p.tile.entry()
	p.Class, p.Properties = cmp.Or(p.class(), entry.Class, entry.Type), p.Properties.over(entry.Properties)
	// What templates and tiles lend is written out for each object, so it counts as if the file held it.
	r.bytes += len(p.Properties.json(0)) + 16*(len(p.Polygon)+len(p.Polyline)) + len(valueOf(p.Name)+p.Class+valueOf(p.Text).Text)
	if r.bytes > level.MaxFileBytes {
		return nil, fmt.Errorf("its objects come to more than the limit of %d MiB", level.MaxFileBytes>>20)
	}
	return p, nil
}

func (r *reader) placeObjects(walls []*layer) error {
	var all []*placed
	for _, l := range r.layers {
		for _, o := range l.Objects {
			if len(all) >= level.MaxEntities+level.MaxSegments {
				return fmt.Errorf("it has more objects than the limit of %d entities", level.MaxEntities)
			}
			p, err := r.resolve(l, o)
			if err != nil {
				return err
			}
			all = append(all, p)
		}
	}
	ids := entityIDs(all)
	for _, p := range all {
		o, err := r.convert(p, ids)
		if err != nil {
			return err
		}
		o.Symbol = r.symbol(p, slices.Contains(walls, p.layer))
		if o.Symbol.Guess.Kind == level.Marker {
			o.Entity.Props = p.Properties.over(p.description()).json(0)
		}
		r.d.Objects = append(r.d.Objects, o)
	}
	return nil
}

// objectIDs holds the ids of the entities, by object and by Tiled's number for it.
type objectIDs struct {
	of       map[*placed]string
	byNumber map[string]string
}

// entityIDs gives an id to each object that has a name, or that another refers to.
func entityIDs(all []*placed) objectIDs {
	linked := map[string]bool{}
	for _, p := range all {
		for i := range p.Properties {
			for _, item := range p.Properties[i].items() {
				if item.Type == "object" {
					linked[item.text()] = true
				}
			}
		}
	}
	ids, names := objectIDs{map[*placed]string{}, map[string]string{}}, draft.Names{}
	for _, p := range all {
		if name, number := valueOf(p.Name), strconv.Itoa(p.ID); name != "" || p.ID != 0 && linked[number] {
			ids.of[p] = names.Unique(cmp.Or(name, "object-"+number), "-")
			ids.byNumber[number] = ids.of[p]
		}
	}
	return ids
}

func (r *reader) convert(p *placed, ids objectIDs) (draft.Object, error) {
	outline, centre := r.shape(p)
	o := draft.Object{Closed: p.Polyline == nil, Sprite: r.isSprite(p), Fields: map[string]string{}}
	for _, at := range append(outline, centre) {
		cells := r.toCells(p.layer, at)
		if !(math.Abs(cells.X) < 1e6 && math.Abs(cells.Y) < 1e6) {
			return o, fmt.Errorf("layer %q: object %d is nowhere near the map", p.layer.path, p.ID)
		}
		o.Outline = append(o.Outline, cells)
	}
	at := o.Outline[len(outline)]
	o.Outline = o.Outline[:len(outline)]
	o.Entity = level.Entity{X: at.X, Y: at.Y, Angle: math.Mod(math.Mod(valueOf(p.Rotation), 360)+360, 360), ID: ids.of[p], Props: p.Properties.json(0)}
	if p.tile.set != nil {
		o.ID = r.id(p.tile, p.GID)
	}
	if p.Text != nil {
		o.Fields["text"] = p.Text.Text
	}
	for i := range p.Properties {
		entry := &p.Properties[i]
		name := strings.ToLower(entry.Name)
		if entry.Type != "list" {
			o.Fields[name] = entry.asField(ids)
			continue
		}
		if o.Lists == nil {
			o.Lists = map[string][]string{}
		}
		for _, item := range entry.items() {
			o.Lists[name] = append(o.Lists[name], item.asField(ids))
		}
	}
	return o, nil
}

// asField is a property's value as an entity's field would have it.
func (p *property) asField(ids objectIDs) string {
	text := p.text()
	switch {
	case p.Type == "object":
		return ids.byNumber[text]
	case p.Type == "color" && len(text) == len("#aarrggbb"):
		return "#" + text[3:]
	}
	return text
}

// symbol sorts an object in with its like. A name counts beside a class only where it changes the guess.
func (r *reader) symbol(p *placed, inWalls bool) *draft.Symbol {
	name := valueOf(p.Name)
	guess, known := draft.GuessByName(p.Class, name)
	label := cmp.Or(p.Class, name)
	if byClass, _ := draft.GuessByName(p.Class); p.Class != "" && byClass != guess {
		label += "/" + name
	}
	switch {
	case label == "" && p.tile.set != nil:
		label = fmt.Sprintf("%s/%d", p.layer.path, p.GID.plain())
	case label == "":
		label = p.layer.path
	}
	if !known {
		guess.Kind = level.Marker
		if inWalls {
			guess.Kind = draft.Wall
		}
	}
	label = strings.Join(strings.Fields(label), " ")
	if other := r.d.Symbol(label); label == "" || other != nil && other.Guess != guess {
		label = p.layer.path + "/" + label
	}
	s, first := r.d.Count(label)
	if first {
		s.Guess, s.Picture = guess, r.pictureOf(p.tile)
	}
	return s
}

// description is what Tiled knows of an object and a marker can't show, as a property.
func (p *placed) description() properties {
	var members properties
	add := func(name, kind, value string) {
		if value != "" && value != "0" && value != "false" && value != "null" {
			members = append(members, property{Name: name, Type: kind, Attribute: value})
		}
	}
	add("class", "", p.Class)
	add("width", "float", fmt.Sprint(valueOf(p.Width)))
	add("height", "float", fmt.Sprint(valueOf(p.Height)))
	add("ellipse", "bool", fmt.Sprint(p.Ellipse))
	add("gid", "int", fmt.Sprint(p.GID))
	add("text", "", valueOf(p.Text).Text)
	for i, shape := range []points{p.Polygon, p.Polyline} {
		shape = slices.Clone(shape)
		place := p.placeOnPoints()
		for j := range shape {
			shape[j] = shape[j].minus(place).rounded() // from the marker
		}
		if text, err := json.Marshal(shape); err == nil && shape != nil {
			members = append(members, property{Name: []string{"polygon", "polyline"}[i], Value: text})
		}
	}
	if members == nil {
		return nil
	}
	return properties{{Name: "tiled", Type: "class", Members: members}}
}
