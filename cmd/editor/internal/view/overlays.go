package view

import (
	"image"
	"image/color"
	"math"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/tool"
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render"
	"raysmith/pkg/level"
)

// overlays are drawn over the map in this order. One without a part is always drawn.
var overlays = []struct {
	part Parts
	draw func(*Scene, *pen)
}{
	{0, (*Scene).drawSides},
	{Heights, (*Scene).drawHeights},
	{Entities, (*Scene).drawPlatforms},
	{Regions, (*Scene).drawRegions},
	{Trails, (*Scene).drawHeat},
	{Lights, (*Scene).drawLights},
	{Sounds | Entities, (*Scene).drawSounds},
	{Senses, (*Scene).drawSenses},
	{Cone, (*Scene).drawCone},
	{Rays, (*Scene).drawRays},
	{Entities, (*Scene).drawAreas},
	{Entities, (*Scene).drawHidden},
	{Links | Entities, (*Scene).drawLinks},
	{Links | Entities, (*Scene).drawRuleArrows},
	{Entities, (*Scene).drawCandidates},
	{Arrows | Entities, (*Scene).drawArrows},
	{Trails, (*Scene).drawTrails},
	{Route, (*Scene).drawRoute},
	{0, (*Scene).drawSteps},
	{Problems, (*Scene).drawProblems},
	{0, (*Scene).drawRunning},
	{0, (*Scene).drawSelection},
	{0, (*Scene).drawPointer},
	{Cone, (*Scene).drawCamera},
	{0, (*Scene).drawPlayer},
}

var (
	shadow        = color.NRGBA{0, 0, 0, 170}
	white         = color.NRGBA{255, 255, 255, 235}
	selectedColor = color.NRGBA{70, 170, 255, 255}
	cameraColor   = color.NRGBA{255, 214, 80, 255}
	linkColor     = color.NRGBA{255, 140, 220, 230}
	routeColor    = color.NRGBA{110, 230, 200, 230}
	eraseColor    = color.NRGBA{255, 90, 80, 255}
	playerColor   = color.NRGBA{90, 255, 110, 255}
)

// minDetailZoom is the size of a cell below which arrows would only be clutter.
const minDetailZoom = 10

func (s *Scene) drawCone(p *pen) {
	const rays = 2 * render.DefaultFOV
	radius := max(6, p.cells(60))
	outline := []level.Point{s.eye()}
	for i := range rays + 1 {
		outline = append(outline, s.sightEnd(s.Camera.Angle+render.DefaultFOV*(float64(i)/rays-0.5), radius))
	}
	p.glow(outline, s.eye(), radius, faded(cameraColor, 0.3))
}

// sightEnd is where a line of sight from the camera meets a wall or a door. It goes on past ledges, since the preview shows what is over them.
func (s *Scene) sightEnd(angle, length float64) level.Point {
	const mostLedges, past = 12, 0.5
	from, to := s.eye(), ahead(s.eye(), angle, length)
	for range mostLedges {
		hit := s.Kit.Doc.World().Trace(engine.At(from), engine.At(to), engine.Sight)
		if hit.By != engine.HasLedge || distance(hit.At.Point(), to) <= past {
			return hit.At.Point()
		}
		from = ahead(hit.At.Point(), angle, past)
	}
	return from
}

// drawRays spaces its rays as the preview's columns are spaced.
func (s *Scene) drawRays(p *pen) {
	const rays, length = 40, 2 * level.MaxSize
	half := math.Tan(render.DefaultFOV * math.Pi / 360)
	for i := range rays {
		angle := s.Camera.Angle + math.Atan(half*(2*(float64(i)+0.5)/rays-1))*180/math.Pi
		hit := s.sightEnd(angle, length)
		p.line(s.eye(), hit, 0.8, faded(cameraColor, 0.6))
		p.line(hit, hit, 3.5, cameraColor)
	}
}

func (s *Scene) drawCamera(p *pen) {
	p.stroke(1.2, cameraColor, s.eye(), s.nose())
	p.dot(s.nose(), noseRadius, cameraColor)
	p.dot(s.eye(), bodyRadius, cameraColor)
	p.line(s.eye(), s.eye(), bodyRadius*0.9, shadow)
}

func (s *Scene) drawPlayer(p *pen) {
	if s.Player != nil {
		at := s.Player.Point()
		p.arrowhead(at, ahead(at, s.Player.Angle, p.cells(15)), 7, playerColor)
		p.dot(at, 6, playerColor)
	}
}

// drawLights shows the reach of the selected lights, and of the selected things that give light.
func (s *Scene) drawLights(p *pen) {
	const most = 8 // each costs hundreds of rays
	if len(s.Kit.Doc.Selection().Entities) <= most {
		for _, e := range s.Kit.Doc.Selected() {
			s.drawReach(p, e)
		}
	}
}

func (s *Scene) drawReach(p *pen, e *level.Entity) {
	source := *e
	if look := s.Kit.Doc.Library().Look(e); look != nil && look.Light.Shines() {
		source = level.Entity{Kind: level.Light, Color: look.Light.Color, Radius: look.Light.Radius}
	}
	if source.Kind != level.Light {
		return
	}
	light := engine.NewLight(&source)
	c, radius := color.NRGBA{light.Color.R, light.Color.G, light.Color.B, 255}, light.Radius.Float()
	p.reach(render.Reach(s.Kit.Doc.World(), e.Pos(), radius, 0, 360), e.Pos(), radius, c)
}

func (s *Scene) drawArrows(p *pen) {
	if s.Zoom() < minDetailZoom {
		return
	}
	for t := range s.Kit.Doc.World().ThingsIn(p.visible(1)) {
		if t.Mount != "" {
			continue // its picture shows which way it lies
		}
		// A dark sprite would be lost on a dark floor. Scenery may be, and needs no arrow while it looks alike from all sides.
		scenery := t.Kind == level.Prop
		switch {
		case t.Entity >= 0 && s.Kit.Doc.Level().Entities[t.Entity].Hidden: // drawHidden has ringed it
		case t.Character() != nil && t.Character().Hostile():
			p.ring(t.Pos.Point(), 0.46, 1.3, eraseColor)
		case !t.Unseen && !scenery:
			p.ring(t.Pos.Point(), 0.46, 1, faded(white, 0.55))
		}
		if alike := scenery && t.Angle == 0 && (t.Look == nil || t.Look.Animations[level.Standing].Views == 1); s.Kit.Turns(t.Kind) && !alike {
			s.drawFacing(p, t.Pos.Point(), t.Angle.Degrees(), white)
		}
	}
}

func (s *Scene) drawFacing(p *pen, at level.Point, angle float64, c color.NRGBA) {
	p.arrowhead(at, ahead(at, angle, 0.68), min(7, s.Zoom()/5), c)
}

// link is one line from an entity to another that it names, or one leg of a route.
type link struct {
	from, to level.Point
	route    bool
}

func findLinks(entities []level.Entity) []link {
	links, places := []link{}, map[string]level.Point{}
	for i := range entities {
		if e := &entities[i]; e.ID != "" {
			places[e.ID] = e.Pos()
		}
	}
	for i := range entities {
		for f, ids := range document.Links(&entities[i]) {
			from, first := entities[i].Pos(), len(links)
			for _, id := range ids {
				if to, ok := places[id]; ok {
					links = append(links, link{from, to, f.Type == level.LinksField})
					from = to
				}
			}
			if len(links)-first > 2 {
				links = append(links, link{from, links[first].to, true})
			}
		}
	}
	return links
}

func (s *Scene) drawLinks(p *pen) {
	if s.links == nil {
		s.links = findLinks(s.Kit.Doc.Level().Entities)
	}
	visible := p.visible(1)
	for _, l := range s.links {
		if !document.Span(l.from.Cell(), l.to.Cell()).Overlaps(visible) {
			continue
		}
		c := linkColor
		if l.route {
			c = routeColor
		}
		if s.Zoom() < minDetailZoom {
			p.line(l.from, l.to, 0.6, c)
			continue
		}
		p.arrow(l.from, l.to, 1.1, c)
	}
}

func (s *Scene) drawSelection(p *pen) {
	doc := s.Kit.Doc
	selection, selected, visible := doc.Selection(), doc.Selected(), p.visible(1)
	p.region(selection.Cells, selectedColor, faded(selectedColor, 0.22), nil)
	for _, handle := range s.Kit.StretchHandles(s.OnMap(0, 0).Reach) {
		p.dot(handle.At, 3.5, selectedColor)
	}
	for _, i := range selection.Segments {
		s.markSegment(p, i, selectedColor)
	}
	for _, e := range selected {
		if e.Cell().In(visible) {
			s.markEntity(p, e, selectedColor)
		}
	}
	if name := s.Kit.Name(); len(selected) == 1 && s.Kit.TurnsFreely(selected[0]) && (name == tool.Select || name == tool.Place) {
		e := selected[0]
		handle := tool.TurnHandle(e, s.OnMap(0, 0).Reach)
		p.stroke(1.2, selectedColor, ahead(e.Pos(), e.Angle, 0.45), handle)
		p.dot(handle, 3.5, selectedColor)
	}
}

func (s *Scene) markEntity(p *pen, e *level.Entity, c color.NRGBA) {
	if s.Zoom() < minDetailZoom {
		p.line(e.Pos(), e.Pos(), 4, c)
	} else {
		p.frame(e.Pos(), 0.44, 1.4, c)
	}
}

func (s *Scene) markSegment(p *pen, index int, c color.NRGBA) {
	segment := &s.Kit.Doc.Level().Segments[index]
	p.stroke(2, c, segment.From, segment.To)
	p.dot(segment.From, 3, c)
	p.dot(segment.To, 3, c)
}

// drawPointer shows what the pointer is on, in whichever view it is, and the tool's ghost.
func (s *Scene) drawPointer(p *pen) {
	if s.Pointer == nil {
		return
	}
	pointer := *s.Pointer
	ghost := s.Kit.Tool().Ghost(pointer)
	s.drawGhost(p, ghost)
	if text := s.pointerLabel(pointer, ghost); text != "" && !pointer.InPreview() {
		x, y := p.at(pointer.At)
		p.label(image.Pt(int(x), int(y)), text)
	}
	if s.Kit.Doc.Editing() {
		return
	}
	middle := level.Center(pointer.Cell())
	if e := s.Kit.EntityAt(pointer); e != nil {
		s.markEntity(p, e, faded(white, 0.7))
	} else if i, ok := s.Kit.SegmentAt(pointer); ok {
		s.markSegment(p, i, faded(white, 0.7))
	} else if side := 90 * float64(pointer.Aim.Side); pointer.Aim.On.Upright() {
		p.stroke(3, white, ahead(middle, side-45, math.Sqrt2/2), ahead(middle, side+45, math.Sqrt2/2))
	} else if pointer.InPreview() {
		p.frame(middle, 0.5, 1.4, white)
	}
}

func (s *Scene) drawGhost(p *pen, g tool.Ghost) {
	const opacity = 170
	lib := s.Kit.Doc.Library()
	switch {
	case !g.Cells.Bounds().Overlaps(s.Kit.Doc.Level().Bounds()):
	case g.Texture != nil:
		p.region(g.Cells, white, color.NRGBA{A: opacity}, s.Renderer.Art(lib).Texture(*g.Texture))
	case g.Erases:
		p.region(g.Cells, eraseColor, faded(eraseColor, 0.3), nil)
	default:
		p.region(g.Cells, white, faded(white, 0.12), nil)
	}
	for _, line := range g.Lines {
		p.stroke(1.3, white, line[:]...)
	}
	if e := g.Entity; e != nil {
		s.drawReach(p, e)
		s.drawEarshot(p, e)
		p.sprite(s.Portrait(e), e.Pos(), 0.85, opacity)
		if s.Kit.Turns(e.Kind) || s.Kit.Hangs(e) {
			s.drawFacing(p, e.Pos(), e.Angle, faded(white, 0.7))
		}
	}
	for _, point := range g.Points {
		p.dot(point, 3.5, white)
	}
}

// Portrait returns an entity's picture from the front, without its empty margins.
func (s *Scene) Portrait(e *level.Entity) *image.RGBA {
	return s.PortraitOf(s.Kit.Doc.Library().Look(e))
}

// PortraitOf is Portrait for one of the library's looks.
func (s *Scene) PortraitOf(look *level.Look) *image.RGBA {
	picture := s.Renderer.Art(s.Kit.Doc.Library()).Frame(look, level.Standing, 0, 0)
	drawn := document.RegionOf(picture.Rect, func(p image.Point) bool { return picture.RGBAAt(p.X, p.Y).A > 0 })
	if drawn.Empty() {
		return picture
	}
	return picture.SubImage(drawn.Bounds()).(*image.RGBA)
}
