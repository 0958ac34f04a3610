package level

import (
	"slices"
	"testing"
)

// Platform is a kind of the version 2 that DeclareVersion2 makes up.
const Platform Kind = builtinPrefix + "platform"

// DeclareVersion2 makes up a later format for the length of a test. It has the kind "platform" with a
// "height", which is kept in Radius, and a prop's "hidden", which is kept in Wait. The ceilings count as new in it.
func DeclareVersion2(t *testing.T) {
	oldCatalogue, oldLayers, oldVersion := catalogue, layers, newestVersion
	t.Cleanup(func() { catalogue, layers, newestVersion = oldCatalogue, oldLayers, oldVersion })

	newestVersion++
	layers[CeilingLayer].Since = 2
	prop := *Prop.Info()
	prop.Fields = append(slices.Clone(prop.Fields),
		Field{Name: "hidden", Type: FlagField, Since: 2, flag: func(e *Entity) *bool { return &e.Wait }})
	catalogue = append(slices.Clone(catalogue), declare(KindInfo{Kind: Platform, Since: 2},
		Field{Name: "height", Type: NumberField, Max: 256, number: func(e *Entity) *float64 { return &e.Radius }}))
	catalogue[slices.Index(catalogue, Prop.Info())] = &prop
}
