package space

import (
	"image"

	"raysmith/pkg/engine/internal/geom"
)

// Passes says what a body goes through.
type Passes uint8

// What a body can be let through. Walls and segments stop every body.
const (
	ThroughDoors Passes = 1 << iota
	ThroughProps
	// ThroughUnlocked is how an NPC plans: through the doors that it can open, and never through the others.
	ThroughUnlocked
	// OffDrops keeps a body from walking off an edge that it could not step back up.
	OffDrops
	// RoundPlatforms makes platforms as solid as walls, for a planner that looks at them apart.
	RoundPlatforms
	// throughSlide opens the cells ahead of the push wall that has just begun to move.
	throughSlide
)

// View answers where a body or a ray can go. It is a small value, and changes nothing.
type View struct {
	space  *Space
	passes Passes
	// supposed is nil in a view of the space as it is.
	supposed *supposition
}

// View shows the space as it is.
func (s *Space) View() View { return View{space: s} }

// Through returns the view for a body that passes some things.
func (v View) Through(passes Passes) View {
	v.passes = passes
	return v
}

// Contents returns what a cell holds.
func (v View) Contents(x, y int) Contents {
	c := v.space.Contents(x, y)
	if v.supposed != nil {
		if c&hasPlatform != 0 {
			return v.platformContents(x, y, c)
		}
		return v.supposed.contents(image.Pt(x, y), c)
	}
	if c&HasSlide != 0 && v.passes&throughSlide != 0 && image.Pt(x, y) != v.space.slide.From {
		return c &^ HasSlide
	}
	return c
}

func (v View) platformContents(x, y int, now Contents) Contents {
	if v.passes&RoundPlatforms != 0 || v.roof(x, y) <= v.Floor(x, y) {
		return now | HasWall
	}
	return now &^ HasWall
}

// Floor returns the height of a cell's floor.
func (v View) Floor(x, y int) geom.Fixed {
	if v.supposed != nil {
		if p := v.space.PlatformAt(image.Pt(x, y)); p != nil {
			return v.space.PlatformFloor(p, image.Pt(x, y), v.supposed.offset(p))
		}
	}
	return v.space.Floor(x, y)
}

// opening is how far open a door counts as being.
func (v View) opening(d *Door) geom.Fixed {
	switch {
	case v.passes&ThroughDoors != 0:
		return geom.One
	case v.supposed != nil:
		return v.supposed.opening(d)
	case d.barred:
		return 0
	case v.passes&ThroughUnlocked == 0:
		return d.Open
	case d.Unlocked():
		return geom.One
	}
	return 0
}
