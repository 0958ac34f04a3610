//go:build !js

package window

import "github.com/hajimehoshi/ebiten/v2"

// typedBy is the input.Layout of a desktop.
func typedBy(name string) string {
	var key ebiten.Key
	if key.UnmarshalText([]byte(name)) != nil {
		return ""
	}
	return ebiten.KeyName(key)
}
