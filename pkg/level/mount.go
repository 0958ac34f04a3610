package level

import "cmp"

// The surfaces that a prop or a switch can lie flat on.
const (
	OnWall  = "wall"
	OnFloor = "floor"
)

// Mounts lists the surfaces that a prop or a switch can lie flat on.
func Mounts() []string { return []string{OnWall, OnFloor} }

// Mount returns the surface that an entity lies flat on, by its own field or else by its type,
// or "" where it stands free. What is on a wall faces the way of its angle.
func (lib *Library) Mount(e *Entity) string {
	if e.Kind != Prop {
		return e.Mount
	}
	if t := lib.Prop(e.TypeName()); t != nil {
		return cmp.Or(e.Mount, t.Mount)
	}
	return e.Mount
}

// PropRadius returns the radius of a prop's body. It is 0 for one that blocks nobody, as none does that lies flat.
func (lib *Library) PropRadius(e *Entity) float64 {
	t := lib.Prop(e.TypeName())
	if t == nil || lib.Mount(e) != "" {
		return 0
	}
	return t.Radius
}

// SwitchSprite names the entry in a game's sprites for a switch that is on or off. One that lies flat has no pedestal.
func SwitchSprite(e *Entity, on bool) string {
	name := "switch-off"
	if on {
		name = "switch-on"
	}
	if e.Mount != "" {
		return "wall-" + name
	}
	return name
}

var switchLiftField = Field{Name: "lift", Label: "Lift", Type: NumberField, Min: -1, Max: 1, Since: 2,
	number: func(e *Entity) *float64 { return &e.Lift }, Help: "Raises its picture, in cells."}

var mountField = Field{Name: "mount", Label: "Flat on", Type: ChoiceField, Choices: Mounts(), Since: 2,
	text: func(e *Entity) *string { return &e.Mount },
	Help: "It lies flat on the floor, or on the wall behind it, and blocks nobody."}
