// Package view draws what the editor shows of a document: the map with its
// overlays, and the first-person preview. It holds where each is looking and
// turns their pixels into pointers for the tools. It knows no toolkit.
package view

import (
	"image"
	"image/color"
	"math"
	"slices"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/tool"
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render"
	"raysmith/pkg/level"
)

// Scene is the two views of one document.
type Scene struct {
	*Options
	Kit      *tool.Kit
	Renderer *render.Renderer
	Camera   render.Camera

	// Pointer is where the pointer is in either view, or nil.
	Pointer *tool.Pointer
	// Player is where the player of a running game is, or nil.
	Player *engine.Place
	Playtests

	viewport
	previewSize image.Point
	chart       chart
	// links is nil when it must be found again.
	links []link
	// platforms holds their indices, and is nil likewise.
	platforms []int
	marks     ruleMarks
	pen       pen

	// body is the camera's among heights.
	body     engine.Body
	settling bool
	// pixel is where the pointer last was in the preview.
	pixel image.Point
	held  *heldAim
	// seconds is how long the preview has been animated.
	seconds float64
}

// Options are the choices that outlast a document.
type Options struct {
	Hidden Parts
	// ThroughWalls lets the camera pass everything and, among heights, fly.
	ThroughWalls bool
	// FullBright shows the level without darkness or fog.
	FullBright bool
	// Torch lights the preview as the player's torch would.
	Torch bool
	// Unit is how many pixels the screen has for one of the toolkit's units.
	Unit       float64
	Background color.RGBA
}

// Parts is a set of layers and overlays.
type Parts uint64

// The parts that can be hidden.
const (
	Entities Parts = 1 << iota
	Grid
	Arrows
	Links
	Lights
	Cone
	Rays
	Icons // of the start, markers and lights, in the preview
	Problems
	Route
	Regions
	Senses
	Trails
	Heights       // their numbers, and the edges that stop a body
	ChangingLight // flicker and the like, in the preview
	Sounds
	// firstLayer is followed by a part for each further level.Layer.
	firstLayer
)

// The parts of the layers that the map draws.
const (
	Walls    = firstLayer << level.WallLayer
	Floors   = firstLayer << level.FloorLayer
	Ceilings = firstLayer << level.CeilingLayer
)

// PartOf returns the part that shows a layer.
func PartOf(layer level.Layer) Parts { return firstLayer << layer }

func (o *Options) shows(p Parts) bool { return o.Hidden&p == 0 }

// New returns the views of a kit's document, with the whole map in sight and the camera at the start.
func New(kit *tool.Kit, renderer *render.Renderer, options *Options) *Scene {
	s := &Scene{Options: options, Kit: kit, Renderer: renderer, viewport: viewport{doc: kit.Doc, options: options}}
	s.LookFromStart()
	kit.Doc.Listen(func(c document.Change) {
		s.chart.note(c)
		if c.Objects {
			s.links = nil
			s.platforms = nil
		}
		s.marks.note(c)
		if !c.Cells.Empty() {
			s.PlaceCamera(s.eye())
		}
	})
	return s
}

// DrawPreview fills dst with what the camera sees.
func (s *Scene) DrawPreview(dst *image.RGBA) {
	doc, r := s.Kit.Doc, s.Renderer
	selection, entities := doc.Selection(), doc.Level().Entities
	// While walls are painted, the icons would only stand in the way.
	forEntities := slices.Contains([]tool.Name{tool.Select, tool.Place, tool.Link, tool.Route}, s.Kit.Name()) || s.Kit.Picking() != nil
	s.previewSize = dst.Rect.Size()
	r.Highlight = render.Target{}
	r.Selected = func(i int) bool { return selection.HasEntity(entities[i].Handle) }
	if p := s.Pointer; p != nil && p.InPreview() {
		r.Highlight = render.Target{What: targets[p.Aim.On], Cell: p.Aim.Cell, Side: p.Aim.Side, Index: p.Aim.Index}
	}
	world, camera := s.world(), s.Camera
	r.Icons = s.shows(Icons) && forEntities && world == doc.World()
	r.ShrinkIcons = true
	r.FullBright = s.FullBright
	camera.Torch = camera.Torch || s.Torch // a replay's camera has the player's
	if s.Animates() {
		r.Clock = s.seconds
	}
	r.NoFlashing = !s.shows(ChangingLight)
	r.Draw(dst, world, camera)
	r.Clock = 0
	s.drawOverPreview(dst)
}

var targets = [...]render.Surface{
	tool.OnMap: render.Nothing, tool.OnFace: render.WallFace, tool.OnFloor: render.Floor,
	tool.OnCeiling: render.Ceiling, tool.OnSegment: render.Segment, tool.OnEntity: render.Entity,
	tool.OnFloorSide: render.FloorSide, tool.OnCeilingSide: render.CeilingSide,
}

// InPreview returns the pointer for a pixel of the last preview, or nil where that shows nothing.
func (s *Scene) InPreview(pixel image.Point) *tool.Pointer {
	s.pixel = pixel
	if held := s.heldAt(pixel); held != nil {
		return held
	}
	return s.pointerOn(s.Renderer.Pick(pixel.X, pixel.Y))
}

// WallAt returns the pointer for a pixel of the last preview where that has a wall behind the things, and otherwise nil.
func (s *Scene) WallAt(pixel image.Point) *tool.Pointer {
	if p := s.pointerOn(s.Renderer.PickSurface(pixel.X, pixel.Y)); p != nil && p.Aim.On.IsWall() {
		return p
	}
	return nil
}

func (s *Scene) pointerOn(t render.Target) *tool.Pointer {
	for on, what := range targets {
		if what == t.What && what != render.Nothing {
			return &tool.Pointer{At: t.At, Reach: 0.1, Aim: tool.Aim{On: tool.Surface(on), Cell: t.Cell, Side: t.Side, Index: t.Index, Z: t.Z, From: s.eye()}}
		}
	}
	return nil
}

// Grip is a hold on an entity in the preview. It follows the floor at the
// entity's feet, since the ray through its chest may never meet the floor. One that hangs follows the walls.
type Grip struct {
	scene *Scene
	start tool.Pointer
	// drop is how many pixels lower the feet are, and feet the place that is seen there.
	drop int
	feet level.Point
}

// Grip takes hold of what a pointer, at a pixel of the preview, is on.
func (s *Scene) Grip(p tool.Pointer, pixel image.Point) *Grip {
	g, away := &Grip{scene: s, start: p}, distance(s.eye(), p.At)
	for ; g.drop < 8*s.previewSize.Y; g.drop++ {
		var onFloor bool
		if g.feet, onFloor = s.Renderer.Ground(pixel.X, pixel.Y+g.drop); onFloor && distance(s.eye(), g.feet) <= away {
			break
		}
	}
	return g
}

// To returns the pointer once the hand has moved to another pixel. It reports false above the horizon, or off the walls.
func (g *Grip) To(pixel image.Point) (tool.Pointer, bool) {
	const farthest = 32
	p := g.start
	if g.scene.Kit.SlidesOnWall() {
		wall := g.scene.WallAt(pixel)
		if wall == nil {
			return p, false
		}
		wall.Reach /= 2
		return *wall, true
	}
	feet, onFloor := g.scene.Renderer.Ground(pixel.X, pixel.Y+g.drop)
	p.At = level.Point{X: p.At.X + feet.X - g.feet.X, Y: p.At.Y + feet.Y - g.feet.Y}
	p.Aim = tool.Aim{On: tool.OnFloor, Cell: p.At.Cell()}
	return p, onFloor && distance(feet, g.feet) < farthest
}

func distance(a, b level.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

func ahead(from level.Point, degrees, length float64) level.Point {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return level.Point{X: from.X + length*cos, Y: from.Y + length*sin}
}

func bearing(from, to level.Point) float64 {
	return math.Atan2(to.Y-from.Y, to.X-from.X) * 180 / math.Pi
}
