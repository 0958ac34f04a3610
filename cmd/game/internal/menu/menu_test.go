package menu

import (
	"image"
	"slices"
	"testing"

	"raysmith/cmd/game/internal/input"
	"raysmith/cmd/game/internal/paint"
	"raysmith/cmd/game/internal/prefs"
)

// bench is a menu of a choice, a slider and a switch, drawn at two pixels to a unit.
type bench struct {
	Menu
	in     input.State
	volume int
	done   []string
}

func newBench() *bench {
	b := &bench{volume: 50}
	note := func(what string) func() { return func() { b.done = append(b.done, what) } }
	b.Items = []Item{{Label: "Play", Choose: note("play")}, {Label: "Volume", Slider: &Slider{Number: &b.volume, Range: prefs.VolumeRange}},
		{Label: "Bob", Switch: true, Choose: note("bob")}}
	b.Back = note("back")
	var c paint.Canvas
	c.Begin(image.Pt(1920, 1440))
	b.Draw(&c, paint.Box(100, 100, 640, 400))
	b.mouse(paint.Point{})
	return b
}

func (b *bench) mouse(at paint.Point, held ...string) string {
	b.in.Advance(input.Devices{Pointer: paint.Point{X: 2 * at.X, Y: 2 * at.Y}, Held: held}, 0.01, 2)
	return b.Update(&b.in)
}

func (b *bench) press(keys ...string) {
	for _, key := range keys {
		b.mouse(b.in.At, key)
		b.mouse(b.in.At)
	}
}

func TestKeysMoveRoundAndChoose(t *testing.T) {
	b := newBench()
	b.press("Enter", "ArrowRight", "ArrowUp", "ArrowLeft", "Space", "ArrowDown", "NumpadEnter", input.Escape)
	if want := []string{"play", "bob", "bob", "play", "back"}; !slices.Equal(b.done, want) {
		t.Errorf("did %q, want %q", b.done, want)
	}
}

func TestKeysStepASliderWithinItsRange(t *testing.T) {
	b := newBench()
	if b.press("ArrowDown", "ArrowLeft", "Enter"); b.volume != 45 {
		t.Errorf("a step left gave %d", b.volume)
	}
	if b.press(slices.Repeat([]string{"ArrowRight"}, 20)...); b.volume != 100 {
		t.Errorf("twenty steps right gave %d", b.volume)
	}
}

func TestAClickChoosesOnlyTheRowUnderIt(t *testing.T) {
	b := newBench()
	b.press(input.Click)
	if sound := b.mouse(b.rowAt(2).Center()); sound != Moved || b.At != 2 {
		t.Errorf("pointing gave row %d and the sound %q", b.At, sound)
	}
	if b.press(input.Click); !slices.Equal(b.done, []string{"bob"}) {
		t.Errorf("did %q", b.done)
	}
	if b.press("ArrowUp"); b.At != 1 {
		t.Error("a resting pointer overrode the keys")
	}
}

func TestADragKeepsItsSlider(t *testing.T) {
	b := newBench()
	bar := track(b.rowAt(1))
	if b.mouse(paint.Point{X: bar.X + bar.W/4, Y: bar.Y}, input.Click); b.volume != 25 {
		t.Errorf("a click a quarter along gave %d", b.volume)
	}
	if b.mouse(paint.Point{X: 2000, Y: b.rowAt(0).Y}, input.Click); b.volume != 100 || b.At != 1 || b.done != nil {
		t.Errorf("dragging away gave %d on row %d, and did %q", b.volume, b.At, b.done)
	}
}
