package render

import (
	"cmp"
	"math"
	"slices"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render/internal/art"
	"raysmith/pkg/engine/render/internal/light"
	"raysmith/pkg/engine/render/internal/raster"
	"raysmith/pkg/engine/render/internal/vec"
	"raysmith/pkg/level"
)

// sprite is a thing's picture, placed on the screen.
type sprite struct {
	entity int
	at     level.Point
	depth  float64
	// order is the depth of the thing itself, wherever its picture stands, so that a corpse never hides what it dropped.
	order float64
	// It covers the columns from x0 up to x1. left and top are its edges before rounding.
	x0, x1    int
	left, top float64
	// across is texels a column, and down rows a texel.
	across, down float64
	mip          *art.Mip
	shading      light.Shading
	torch        uint16
}

// nearPlane is how near a sprite can come before it is left out.
const nearPlane = 1.0 / 16

// iconDepth is the depth within which ShrinkIcons keeps an icon from growing.
const iconDepth = 4

// gatherSprites lists the things that may show, the farthest first.
func (r *Renderer) gatherSprites() {
	r.sprites = r.sprites[:0]
	r.wallDecals = r.wallDecals[:0]
	r.floorDecals = r.floorDecals[:0]
	r.selectedDoors = r.selectedDoors[:0]
	deepest := 0.0
	for x := range r.columns {
		if depth := r.columns[x].wall.depth; depth > deepest {
			deepest = depth
		}
	}
	for n := range r.visible.Len() {
		for t := range r.world.ThingsIn(r.visible.Cells(n)) {
			switch {
			case t.Mount == level.OnWall:
				r.addWallDecal(t, deepest)
			case t.Mount == level.OnFloor:
				r.addFloorDecal(t, deepest)
			case !t.Unseen:
				r.addSprite(t, deepest)
			case t.Kind == level.Door:
				if r.isSelected(t) {
					r.selectedDoors = append(r.selectedDoors, t.Entity)
				}
			case r.Icons && !t.Kind.Info().OnWall:
				r.addSprite(t, deepest)
			}
		}
	}
	slices.SortStableFunc(r.sprites, func(a, b sprite) int { return cmp.Compare(b.order, a.order) })
	r.sortFloorDecals()
}

// tintOf returns the tint of a thing that is highlighted or selected, or else 0.
func (r *Renderer) tintOf(t *engine.Thing) uint32 {
	switch {
	case t.Entity >= 0 && r.Highlight.is(&Target{What: Entity, Index: t.Entity}):
		return highlightTint
	case r.isSelected(t):
		return selectionTint
	}
	return 0
}

func (r *Renderer) isSelected(t *engine.Thing) bool {
	return r.Selected != nil && t.Entity >= 0 && r.Selected(t.Entity)
}

func (r *Renderer) addSprite(t *engine.Thing, deepest float64) {
	pos := r.spritePlace(t)
	offset := pos.Sub(r.view.pos)
	depth := offset.Dot(r.view.ahead)
	gap := nearPlane
	if t.Unseen {
		gap = 0.6 // an icon, such as that of the start the camera stands on, must not fill the view
	}
	if depth < gap || depth >= deepest {
		return
	}
	f := r.appearance(t, offset)
	if t.Unseen && r.ShrinkIcons && depth < iconDepth {
		f.width *= depth / iconDepth
		f.height *= depth / iconDepth
	}
	pixels := r.view.focal / depth
	width, height := f.width*pixels, f.height*pixels
	s := sprite{entity: t.Entity, at: pos.Point(), depth: depth, left: r.view.middle + offset.Dot(r.view.right)*pixels - width/2}
	s.x0, s.x1 = raster.FirstPixel(s.left, r.view.size.X), raster.FirstPixel(s.left+width, r.view.size.X)
	if s.x0 >= s.x1 {
		return
	}
	s.order = vec.Of(t.Pos).Sub(r.view.pos).Dot(r.view.ahead)
	s.mip = f.picture.Mip(float64(f.picture.Width) / width)
	s.top = r.view.horizon - (f.lift+f.height-r.view.eye)*pixels
	s.across, s.down = float64(s.mip.Width)/width, height/float64(s.mip.Height)

	lit, shade := light.Full, 1.0
	fog := r.atmosphere.FogAt(depth)
	if tint := r.tintOf(t); tint != 0 {
		fog = fog.Tinted(tint)
	} else if f.glow {
		shade = f.brightness
	} else {
		lit = r.atmosphere.Ambient + r.lightmap.Between(pos, f.lift, f.lift+f.height)
		s.torch = r.torch.gain(depth, fog.Keep*f.opacity)
	}
	s.shading = fog.Shading(lit, shade, f.opacity)
	r.sprites = append(r.sprites, s)
}

// spritePlace is where a thing's picture stands. A corpse is wider than the body that
// fell there, and what play makes, such as a shot's impact, may be right at a wall. So these
// pictures are moved clear of the walls. What the designer placed stays where it is.
func (r *Renderer) spritePlace(t *engine.Thing) vec.Vec {
	pos := vec.Of(t.Pos)
	if t.Pose != level.Dying && t.Entity >= 0 {
		return pos
	}
	f := r.appearance(t, pos.Sub(r.view.pos))
	p := f.picture
	if p.Drawn.Empty() {
		return pos
	}
	share := float64(max(p.Width-2*p.Drawn.Min.X, 2*p.Drawn.Max.X-p.Width)) / float64(p.Width)
	return clearOfWalls(r.world, pos, share*f.width/2)
}

func (s *sprite) strip(x int) strip {
	u := raster.Clamp(int((float64(x)+0.5-s.left)*s.across), 0, s.mip.Width-1)
	drawn := s.mip.Drawn[u]
	return strip{s.mip.Column(u), int(drawn.First), int(drawn.Last), s.top, s.down, s.shading, s.torch}
}

// appearance is how a thing looks now. Its sizes are in cells, and lift is the height of the picture's lower edge.
type appearance struct {
	picture             *art.Picture
	width, height, lift float64
	opacity             float64
	glow                bool
	// brightness is that of a picture that glows. A lamp dims with its light.
	brightness float64
}

// appearance returns a thing as it is seen along a line.
func (r *Renderer) appearance(t *engine.Thing, line vec.Vec) appearance {
	look := r.art.Look(t.Look)
	a := look.Poses[t.Pose]
	seconds := r.seconds - float64(t.PoseSince)/engine.TicksPerSecond
	if t.Pose == level.Standing && t.Entity > 0 {
		seconds += float64(t.Entity) * 0.37 // so that torches don't flicker in step
	}
	view := 0
	if a.Views > 1 {
		toViewer := math.Atan2(-line.Y, -line.X) * 180 / math.Pi
		view = int(math.Round((t.Angle.Degrees()-toViewer)/45)) & 7
	}
	f := appearance{picture: a.Frame(t.Pose, seconds, view), lift: look.Declared.Lift, opacity: look.Declared.Opacity, glow: look.Declared.Glow || a.Glow || t.Unseen}
	texel := a.TexelSize
	text := ""
	if entities := r.world.Level().Entities; uint(t.Entity) < uint(len(entities)) {
		e := &entities[t.Entity]
		texel *= cmp.Or(e.Scale, 1)
		f.lift += e.Lift
		f.opacity *= cmp.Or(e.Opacity, 1)
		f.glow = f.glow || e.Glow
		if t.Kind == level.Prop {
			text = e.Text
		}
	}
	f.width, f.height = texel*float64(f.picture.Width), texel*a.Squash*float64(f.picture.Height)
	if text != "" {
		f.picture = r.art.Sign(f.picture, text)
	}
	f.lift += (t.Z + t.Lift).Float()
	if t.Lift != 0 && look.Declared.Lift == 0 {
		// It is in flight, or an effect: a frame of any size has its middle where that of the standing one is.
		f.lift += (look.Declared.Height - f.height) / 2
	} else if t.Mount != level.OnWall {
		f.lift -= texel * a.Squash * float64(a.Margin)
	}
	f.opacity = raster.Clamp(f.opacity, 0, 1)
	f.brightness = 1
	if own := &look.Declared.Light; own.Effect != "" && own.Effect != level.Flame && own.Shines() {
		const unlit = 0.2
		f.brightness = unlit + (1-unlit)*r.clockOf(r.world).Strength(&engine.Light{Pos: t.Pos, Effect: own.Effect})
	}
	return f
}
