package level

import (
	"slices"
	"testing"
)

// DeclareVersion2 adds to version 2 for the length of a test: a prop's "hidden", which is kept in Wait.
// The ceilings count as new in it too.
func DeclareVersion2(t *testing.T) {
	oldCatalogue, oldLayers := catalogue, layers
	t.Cleanup(func() { catalogue, layers = oldCatalogue, oldLayers })

	layers[CeilingLayer].Since = 2
	prop := *Prop.Info()
	prop.Fields = append(slices.Clone(prop.Fields),
		Field{Name: "hidden", Type: FlagField, Since: 2, flag: func(e *Entity) *bool { return &e.Wait }})
	catalogue = slices.Clone(catalogue)
	catalogue[slices.Index(catalogue, Prop.Info())] = &prop
}
