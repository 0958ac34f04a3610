package render

import (
	"image"
	"math"

	"raysmith/pkg/engine/render/internal/art"
	"raysmith/pkg/engine/render/internal/kernel"
	"raysmith/pkg/engine/render/internal/light"
	"raysmith/pkg/engine/render/internal/vec"
)

// faceLook is how a face is shaded. A few neighbouring columns share one.
type faceLook struct {
	// of is the face that it was made for.
	of  face
	mip *art.Mip
	// The texture's upper edge is at the height origin, and it repeats perCell times in a cell.
	origin, perCell float64

	fog   light.Fog
	shade float64
	// bare says that it has no texture, and so the colour of the ground.
	bare bool
	// The light is ambient plus that of the patch at u, or with direct that of the lamps at place.
	ambient kernel.Light
	patch   *light.Patch
	u       float64
	direct  bool
	place   vec.Vec
	// moving says that the moving lights must be added to the patch's, and torch is the torch's gain.
	moving bool
	torch  uint16
	// knots holds the light at some heights, from the top down. Between them it changes evenly.
	knots []lightKnot
}

type lightKnot struct {
	z     float64
	light kernel.Light
}

// lookColumns is the most columns that share a look. The light on floors is read at least twice as far apart.
const lookColumns = 4

// narrowPicture is the width below which that would show, so that no look is shared.
const narrowPicture = 1024

// serves reports whether a look that was made for a column nearby will do for a face.
func (look *faceLook) serves(f *face) bool {
	const depthSlack, rowSlack = 1.0 / 64, 3
	of := &look.of
	if of.x != f.x || of.y != f.y || of.side != f.side || of.kind != f.kind || f.kind == panelFace {
		return false
	}
	return math.Abs(of.depth-f.depth) < depthSlack*f.depth && max(of.top-f.top, f.top-of.top, of.bottom-f.bottom, f.bottom-of.bottom) <= rowSlack
}

// makeLook completes a look whose u and place are set.
func (b *faceBuilder) makeLook(look *faceLook, f *face, depth float64) {
	look.of = *f
	look.fog = b.atmosphere.FogAt(depth)
	look.ambient, look.patch = b.atmosphere.Ambient, nil
	var h *hit
	if f.kind == panelFace {
		h = &b.profiles[b.x].panels[f.x]
	} else {
		h = b.describe(f)
	}
	look.bare = h.picture == b.art.Textures.White
	look.origin, look.perCell = h.origin, 1/h.repeat
	look.place = look.place.Along(h.normal, h.offset)
	look.direct = f.kind == panelFace || !b.lightmap.HasHeights()
	if !look.direct {
		look.patch = b.lightmap.Patch(f.cell(), f.sideOf(), f.part())
	}
	look.moving = !look.direct && b.lightmap.HasMoving()
	var tinted bool
	look.fog, tinted = b.tint(look.fog, &h.target)
	if h.glow || tinted {
		look.ambient, look.patch, look.direct = light.Full, nil, false
		look.moving = false
	}
	look.shade = 1
	if !h.glow {
		look.shade -= sideShade * h.normal.Y * h.normal.Y
	}
	look.torch = 0
	if !h.glow && !tinted {
		look.torch = b.torch.gain(depth, look.fog.Keep*look.shade*b.reflectance(look))
	}
	perRow := depth * b.view.perFocal
	look.mip = h.picture.Mip(perRow * max(float64(h.picture.Width)/slantOf(b.ray, h.normal), float64(h.picture.Height)*look.perCell))
	b.placeKnots(look, perRow)
}

// reflectance is the share of the torch's light that a face gives back besides what its texture takes. A bare one is as dark as the ground.
func (b *faceBuilder) reflectance(look *faceLook) float64 {
	if !look.bare {
		return 1
	}
	ground := b.sky.below[len(b.sky.below)-1]
	return (float64(ground.R) + float64(ground.G) + float64(ground.B)) / (3 * 255)
}

// describe says of a cell's face what a hit says of a panel. The result holds until the next call.
func (b *faceBuilder) describe(f *face) *hit {
	h := &b.described
	h.picture, h.glow = b.art.Textures.White, false
	if t := b.textureOf(f); t != nil {
		h.picture, h.glow = t.Frame, t.Glow
	}
	h.normal, h.offset = vec.OfCell(f.sideOf().Step()), 0.5/light.Luxels
	h.repeat = 1
	h.target.What, h.target.Cell, h.target.Side = f.surface(), f.cell(), f.sideOf()
	return h
}

// textureOf returns what a cell's face shows, or nil where it is of bare ground.
func (r *Renderer) textureOf(f *face) *art.Texture {
	x, y, side := int(f.x), int(f.y), f.sideOf()
	if f.kind == wallFace {
		return r.wallTexture(image.Pt(x, y), side)
	}
	l := r.world.Level()
	id := r.world.Face(x, y, side)
	if id == 0 {
		id = l.Sides.At(x, y)
	}
	switch {
	case id != 0:
	case f.kind == floorFace:
		id = l.Floors.At(x, y)
	default:
		id = l.Ceilings.At(x, y)
	}
	if id == 0 {
		return nil
	}
	return r.art.Textures.ByID(id).Sides[side]
}

// placeKnots reads the light down a face.
func (b *faceBuilder) placeKnots(look *faceLook, perRow float64) {
	// A face of fewer rows than evenRows has one light. Knots are at least knotRows apart, but for those at the ends.
	const evenRows, knotRows = 12, 48
	highest, lowest := b.view.heightAt(float64(look.of.top)+0.5, perRow), b.view.heightAt(float64(look.of.bottom)-0.5, perRow)
	look.knots = look.knots[:0]
	if look.of.bottom-look.of.top < evenRows || look.patch == nil && !look.direct && !look.moving {
		even := b.knotAt(look, (highest+lowest)/2)
		look.knots = append(look.knots, even, even)
		return
	}
	// The knots are at the same heights in the world from column to column, and from frame to frame.
	gap := 0.25
	for gap < knotRows*perRow {
		gap *= 2
	}
	look.knots = append(look.knots, b.knotAt(look, highest))
	for z := math.Floor(highest/gap) * gap; z > lowest; z -= gap {
		look.knots = append(look.knots, b.knotAt(look, z))
	}
	look.knots = append(look.knots, b.knotAt(look, lowest))
}

func (b *faceBuilder) knotAt(look *faceLook, z float64) lightKnot {
	const softness = 0.125
	var lit kernel.Light
	if look.patch != nil {
		lit = look.patch.At(look.u, z)
	} else if look.direct {
		lit = b.lightmap.Between(look.place, z-softness, z+softness)
	}
	if look.moving {
		lit = b.lightmap.WithMoving(lit, look.place, z-softness, z+softness)
	}
	lit += look.ambient
	if look.bare {
		lit = light.Colored(lit, b.sky.below[len(b.sky.below)-1])
	}
	return lightKnot{z, look.fog.Shading(lit, look.shade, 1).Light}
}
