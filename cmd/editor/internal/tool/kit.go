package tool

import (
	"errors"
	"image"
	"math"
	"math/rand/v2"
	"slices"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/heights"
	"raysmith/pkg/level"
)

// Name identifies a tool.
type Name int

// The tools.
const (
	Select Name = iota
	Brush
	Eraser
	Fill
	Line
	Rectangle
	Ellipse
	Room
	ThinWall
	Place
	Link
	Route
	Stairs
	Window
	Lift
	Restyle
	Corridor
)

// paints reports whether a tool puts down what the brush is loaded with.
func (n Name) paints() bool {
	return slices.Contains([]Name{Brush, Fill, Line, Rectangle, Ellipse, Room, ThinWall, Restyle, Corridor}, n)
}

// keepsToSelection reports whether a tool changes only selected cells, where there are any.
// Room and Corridor do not: cut off, what they build would lack walls, and a corridor mostly leads out of what is selected.
func (n Name) keepsToSelection() bool {
	return slices.Contains([]Name{Brush, Eraser, Fill, Line, Rectangle, Ellipse}, n)
}

// usesStyle reports whether a tool puts down the brushes of all layers together.
func (n Name) usesStyle() bool { return n == Room || n == Restyle || n == Corridor }

// Kit is the tools for one document, and the choices that they share.
type Kit struct {
	brushes
	Doc *document.Document

	// Layer is the one that is painted on the map.
	Layer level.Layer
	// Filled makes rectangles and ellipses solid.
	Filled bool
	// Snap keeps objects on a grid of half cells, and angles on steps of 15°.
	Snap bool
	// HideObjects makes entities untouchable on the map, as they are while hidden.
	HideObjects bool
	// Report is told why an edit was refused.
	Report func(error)
	Raiser *Raiser

	name   Name
	tools  map[Name]Tool
	stamp  *stamp
	picker *picker
	// entity is what Place drops, and recent the last settings of each type.
	entity level.Entity
	recent map[entityType]level.Entity
	random *rand.Rand
}

type entityType struct {
	kind level.Kind
	name string
}

// NewKit returns the tools for a document, with the brush in hand.
func NewKit(doc *document.Document, seed uint64) *Kit {
	k := &Kit{
		brushes: newBrushes(doc), Doc: doc, Snap: true, name: Brush,
		entity: level.Entity{Kind: level.NPC}, recent: map[entityType]level.Entity{},
		random: rand.New(rand.NewPCG(seed, 0)),
	}
	k.Raiser = &Raiser{kit: k}
	g := gesture{kit: k}
	k.tools = map[Name]Tool{
		Select:    &selector{gesture: g},
		Brush:     &brush{gesture: g},
		Eraser:    &brush{gesture: g, erases: true},
		Fill:      &fill{clicks: clicks{k}},
		Line:      &shape{gesture: g, form: Line},
		Rectangle: &shape{gesture: g, form: Rectangle},
		Ellipse:   &shape{gesture: g, form: Ellipse},
		Room:      &shape{gesture: g, form: Room},
		ThinWall:  &thinWall{gesture: g},
		Place:     &placer{gesture: g, selector: selector{gesture: g}},
		Link:      &linker{kit: k},
		Route:     &router{clicks{k}},
		Stairs:    &builder{gesture: g, blueprint: stairs},
		Window:    &windowCutter{gesture: g},
		Lift:      &builder{gesture: g, blueprint: lift},
		Restyle:   &restyler{clicks: clicks{k}},
		Corridor:  &digger{gesture: g},
	}
	doc.Listen(k.noteSettings)
	return k
}

// Name says which tool is in hand.
func (k *Kit) Name() Name { return k.name }

// Tool returns the tool in hand or, while a paste follows the pointer or a click on an entity is awaited, that.
func (k *Kit) Tool() Tool {
	if k.picker != nil {
		return k.picker
	}
	if k.Pasting() {
		return k.stamp
	}
	return k.tools[k.name]
}

// Use takes another tool, and drops the gesture under way.
func (k *Kit) Use(name Name) {
	k.Tool().Cancel()
	k.name = name
}

// Entity returns what Place would drop, but for its position.
func (k *Kit) Entity() level.Entity { return k.entity }

// A prop whose type has the tag signTag starts with a text, since a blank board would not show what it is for.
const signTag, firstSignText = "sign", "KEEP OUT"

// UseEntity takes Place with a kind and a type, and the settings that the last one of those had.
func (k *Kit) UseEntity(kind level.Kind, typeName string) {
	k.Use(Place)
	k.entity = level.Entity{Kind: kind, Type: typeName}
	if last, ok := k.recent[typeOf(&k.entity)]; ok {
		k.entity = last
	} else if look := k.Doc.Library().Look(&k.entity); kind == level.Prop && look != nil && slices.Contains(look.Tags, signTag) {
		k.entity.Text = firstSignText
	}
}

// UsePaint loads the current layer's brush, and takes the brush unless the tool in hand paints.
func (k *Kit) UsePaint(paints ...Paint) {
	layer := k.TextureLayer()
	if sides := k.Paints[level.SideLayer]; layer == level.WallLayer && slices.Equal(sides, k.Paints[layer][:1]) {
		k.Paints[level.SideLayer] = []Paint{paints[0]} // sides without a texture of their own follow the wall
	}
	k.Paints[layer] = paints
	k.UseLayer(layer)
}

// UseLayer chooses the layer to paint, and takes the brush unless the tool in hand paints.
func (k *Kit) UseLayer(layer level.Layer) {
	k.Layer = layer
	if !k.name.paints() {
		k.Use(Brush)
	}
}

// TextureLayer is the layer that a texture from the palette is for: the current one or, for heights, that of the same surface.
func (k *Kit) TextureLayer() level.Layer {
	switch k.Layer {
	case heights.Floor:
		return level.FloorLayer
	case heights.Ceiling:
		return level.CeilingLayer
	default:
		return k.Layer
	}
}

func typeOf(e *level.Entity) entityType { return entityType{e.Kind, e.TypeName()} }

// noteSettings remembers the entity that has just been placed or changed, which is the selected one.
func (k *Kit) noteSettings(c document.Change) {
	if c.Settled {
		k.picker = nil // what it was picking for may have gone
	}
	if s := k.Doc.Selection(); c.Settled && len(s.Entities) == 1 {
		for _, e := range k.Doc.Selected() {
			k.remember(*e)
		}
	}
}

// remember keeps an entity's settings, without what belongs to it alone.
func (k *Kit) remember(e level.Entity) {
	e.ID = ""
	e.Size = image.Point{}
	e.Jamb = 0
	k.forgetWall(&e)
	// One more pickup of an item is what is wanted. One more hidden member of an ambush is not.
	if e.Hidden || e.Kind != level.Pickup {
		e.Hidden = false
		e.Group = ""
	}
	for f := range document.Links(&e) {
		f.Set(&e, level.Value{})
	}
	k.recent[typeOf(&e)] = e
	if typeOf(&e) == typeOf(&k.entity) {
		k.entity = e
	}
}

func (k *Kit) report(err error) {
	if err != nil && k.Report != nil {
		k.Report(err)
	}
}

func (k *Kit) do(name string, f func(*document.Edit)) { k.report(k.Doc.Do(name, f)) }

// LayerAt is the layer that the pointer works on.
func (k *Kit) LayerAt(p Pointer) level.Layer {
	if heights.IsLayer(k.Layer) {
		return k.heightLayerAt(p)
	}
	switch p.Aim.On {
	case OnFloorSide, OnCeilingSide:
		return level.SideLayer
	case OnFace:
		return level.WallLayer
	case OnFloor:
		return level.FloorLayer
	case OnCeiling:
		return level.CeilingLayer
	default:
		return k.Layer
	}
}

// brushFor is the layer whose brush paints another: in the preview any texture goes on any surface, but a floor gets the floors' height.
func (k *Kit) brushFor(layer level.Layer) level.Layer {
	if heights.IsLayer(layer) {
		return layer
	}
	return k.Layer
}

func (k *Kit) painted(cells document.Region) Ghost {
	if heights.IsLayer(k.Layer) {
		return k.heightGhost(k.Layer, cells)
	}
	if k.Paints[k.Layer][0] == (Paint{}) {
		return Ghost{Cells: cells, Erases: true}
	}
	t := k.Texture(k.Paints[k.Layer][0])
	return Ghost{Cells: cells, Texture: &t}
}

// snapped rounds a place to half cells, or else to what a file spells briefly.
func (k *Kit) snapped(p level.Point) level.Point {
	steps := 100.0
	if k.Snap {
		steps = 2
	}
	return level.Point{X: math.Round(p.X*steps)/steps + 0, Y: math.Round(p.Y*steps)/steps + 0}
}

// facing is the angle from one place to another.
func (k *Kit) facing(from, to level.Point) float64 {
	step := 1.0
	if k.Snap {
		step = 15
	}
	return document.Heading(math.Round(math.Atan2(to.Y-from.Y, to.X-from.X)*180/math.Pi/step) * step)
}

// mayPaint reports whether a cell is selected, or none is.
func (k *Kit) mayPaint(cell image.Point) bool {
	selected := k.Doc.Selection().Cells
	return selected.Empty() || selected.Has(cell)
}

// mayPaintClicked is mayPaint for a click in the preview. It says why not, since the selection may be out of sight there.
func (k *Kit) mayPaintClicked(cell image.Point) bool {
	may := k.mayPaint(cell)
	if !may {
		k.report(errors.New("that is outside the selection; Escape selects nothing"))
	}
	return may
}

func (k *Kit) onMap(cell image.Point) bool { return cell.In(k.Doc.Level().Bounds()) }

// Turns reports whether the angle of a kind matters, be it built in or the game's own.
func (k *Kit) Turns(kind level.Kind) bool { return k.Doc.Library().Kind(kind).Turns }
