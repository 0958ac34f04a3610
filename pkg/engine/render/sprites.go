package render

import (
	"cmp"
	"image"
	"math"
	"slices"

	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

// sprite is a thing's picture, placed on the screen.
type sprite struct {
	entity int
	at     level.Point
	depth  float64
	// It covers the columns from x0 up to x1. left and top are its edges before rounding.
	x0, x1    int
	left, top float64
	// across is texels a column, and down rows a texel.
	across, down float64
	mip          *mip
	tone         tone
}

// lensGap is how near a sprite can come before it is left out.
const lensGap = 1.0 / 16

// gatherSprites lists the things that may show, the farthest first.
func (r *Renderer) gatherSprites() {
	r.sprites, r.selectedDoors = r.sprites[:0], r.selectedDoors[:0]
	deepest := 0.0
	for x := range r.columns {
		if depth := r.columns[x].wall.depth; depth > deepest {
			deepest = depth
		}
	}
	for _, i := range r.seen.list {
		corner := r.seen.block(i).Mul(blockCells)
		for t := range r.world.ThingsIn(image.Rectangle{corner, corner.Add(image.Pt(blockCells, blockCells))}) {
			switch {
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
	slices.SortStableFunc(r.sprites, func(a, b sprite) int { return cmp.Compare(b.depth, a.depth) })
}

func (r *Renderer) isSelected(t *engine.Thing) bool {
	return r.Selected != nil && t.Entity >= 0 && r.Selected(t.Entity)
}

func (r *Renderer) addSprite(t *engine.Thing, deepest float64) {
	pos := vecOf(t.Pos)
	offset := pos.minus(r.lens.pos)
	depth, gap := offset.dot(r.lens.ahead), lensGap
	if t.Unseen {
		gap = 0.6 // an icon, such as that of the start the camera stands on, must not fill the view
	}
	if depth < gap || depth >= deepest {
		return
	}
	f := r.figure(t, offset)
	pixels := r.lens.focal / depth
	width, height := f.width*pixels, f.height*pixels
	s := sprite{entity: t.Entity, at: pos.point(), depth: depth, left: r.lens.middle + offset.dot(r.lens.right)*pixels - width/2}
	s.x0, s.x1 = firstPixel(s.left, r.lens.size.X), firstPixel(s.left+width, r.lens.size.X)
	if s.x0 >= s.x1 {
		return
	}
	s.mip = f.picture.mip(float64(f.picture.width) / width)
	s.top = r.lens.horizon - (f.lift+f.height-r.lens.eye)*pixels
	s.across, s.down = float64(s.mip.width)/width, height/float64(s.mip.height)

	light, veil := daylight, r.air.veil(depth)
	switch {
	case t.Entity >= 0 && r.Highlight.is(&Target{What: Entity, Index: t.Entity}):
		veil = veil.tinted(highlightTint)
	case r.isSelected(t):
		veil = veil.tinted(selectionTint)
	case !f.glow:
		light = r.air.ambient + r.lightmap.at(pos)
	}
	s.tone = veil.tone(light, 1, f.opacity)
	r.sprites = append(r.sprites, s)
}

func (s *sprite) strip(x int) strip {
	u := clamp(int((float64(x)+0.5-s.left)*s.across), 0, s.mip.width-1)
	drawn := s.mip.drawn[u]
	return strip{s.mip.column(u), int(drawn.first), int(drawn.last), s.top, s.down, s.tone}
}

// figure is how a thing looks now. Its sizes are in cells, and lift is the height of the picture's lower edge.
type figure struct {
	picture             *picture
	width, height, lift float64
	opacity             float64
	glow                bool
}

// figure returns a thing as it is seen along a line.
func (r *Renderer) figure(t *engine.Thing, line vec) figure {
	look := r.art.look(t.Look)
	a := look.animations[t.Pose]
	seconds := r.seconds - float64(t.PoseSince)/engine.TicksPerSecond
	if t.Pose == level.Standing && t.Entity > 0 {
		seconds += float64(t.Entity) * 0.37 // so that torches don't flicker in step
	}
	view := 0
	if a.views > 1 {
		toViewer := math.Atan2(-line.y, -line.x) * 180 / math.Pi
		view = int(math.Round((t.Angle.Degrees()-toViewer)/45)) & 7
	}
	f := figure{picture: a.frame(t.Pose, seconds, view), lift: look.Lift, opacity: look.Opacity, glow: look.Glow || a.glow || t.Unseen}
	texel := a.texel
	if entities := r.world.Level().Entities; uint(t.Entity) < uint(len(entities)) {
		e := &entities[t.Entity]
		texel *= cmp.Or(e.Scale, 1)
		f.lift, f.opacity, f.glow = f.lift+e.Lift, f.opacity*cmp.Or(e.Opacity, 1), f.glow || e.Glow
	}
	f.width, f.height = texel*float64(f.picture.width), texel*a.squash*float64(f.picture.height)
	if t.Lift != 0 {
		f.lift += t.Lift.Float() - f.height/2
	} else {
		f.lift -= texel * a.squash * float64(a.margin)
	}
	f.opacity = clamp(f.opacity, 0, 1)
	return f
}
