package light

import (
	"image"
	"testing"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render/internal/vec"
	"raysmith/pkg/level"
)

func TestAddSaturated(t *testing.T) {
	for a := range uint32(256) {
		for b := range uint32(256) {
			want := min(a+b, 255) | min(b+200, 255)<<8 | (a/2+b/2)<<16
			if got := addSaturated(a|b<<8|a/2<<16, b|200<<8|b/2<<16); got != want {
				t.Fatalf("%d and %d give %x, want %x", a, b, got, want)
			}
		}
	}
}

func TestAnEffectCastsNoShadowsAgain(t *testing.T) {
	l := level.New(9, 9)
	l.Entities = []level.Entity{{Kind: level.Light, X: 4.5, Y: 4.5, Effect: level.Pulse}}
	w, at := engine.New(l, level.NewLibrary(l, nil, nil), engine.Options{}), vec.New(4.5, 4.5)
	var m Map
	var visible BlockSet
	visible.Reset(image.Rect(0, 0, 9, 9))
	visible.AddAround(at)
	redAt := func(seconds float64) float64 {
		m.Show(w, &visible, Clock{Seconds: seconds})
		for n := range m.Stale() {
			m.Resum(n)
		}
		red, _, _ := Channels(m.At(at))
		return red
	}
	bright := redAt(0)
	m.lamps[0].reach = nil
	if dim := redAt(1.2); dim > bright/4 || m.lamps[0].reach != nil {
		t.Errorf("the light goes from %.2f to %.2f, and has cast %d rays", bright, dim, len(m.lamps[0].reach))
	}
}
