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
		return v.supposed.contents(image.Pt(x, y), c)
	}
	if c&HasSlide != 0 && v.passes&throughSlide != 0 && image.Pt(x, y) != v.space.slide.From {
		return c &^ HasSlide
	}
	return c
}

// opening is how far open a door counts as being.
func (v View) opening(d *Door) geom.Fixed {
	switch {
	case v.passes&ThroughDoors != 0:
		return geom.One
	case v.supposed != nil:
		return v.supposed.opening(d)
	case v.passes&ThroughUnlocked == 0:
		return d.Open
	case d.Unlocked():
		return geom.One
	}
	return 0
}
