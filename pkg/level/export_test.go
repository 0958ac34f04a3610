package level

import "testing"

// DeclareVersion2 makes the ceilings count as new in version 2, for the length of a test.
func DeclareVersion2(t *testing.T) {
	old := layers
	t.Cleanup(func() { layers = old })
	layers[CeilingLayer].Since = 2
}
