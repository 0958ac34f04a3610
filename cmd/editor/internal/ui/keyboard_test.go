package ui

import (
	"image"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"raysmith/cmd/editor/internal/keys"
	"raysmith/cmd/editor/internal/tool"
	"raysmith/cmd/editor/internal/ui/command"
	"raysmith/cmd/editor/internal/ui/control"
)

// testLayout has the characters of the keyboard's main block, row by row. Scan codes count them from 1.
type testLayout []rune

var testLayouts = map[string]testLayout{
	"US":      testLayout("`1234567890-=QWERTYUIOP[]\\ASDFGHJKL;'ZXCVBNM,./"),
	"French":  testLayout("²&É\"'(-È_ÇÀ)=AZERTYUIOP^$*QSDFGHJKLMÙWXCVBN,;:!"),
	"German":  testLayout("^1234567890ß´QWERTZUIOPÜ+#ASDFGHJKLÖÄYXCVBNM,.-"),
	"Russian": testLayout("Ё1234567890-=ЙЦУКЕНГШЩЗХЪ\\ФЫВАПРОЛДЖЭЯЧСМИТЬБЮ."),
	"Greek":   testLayout("`1234567890-=;ΣΕΡΤΥΘΙΟΠ[]\\ΑΣΔΦΓΗΞΚΛ´'ΖΧΨΩΒΝΜ,./"),
}

func (r *rig) lookUpKey(scanCode int) (place, character string) {
	if scanCode == 0 {
		return "", ""
	}
	return string(testLayouts["US"][scanCode-1]), string(r.layout[scanCode-1])
}

// keyAt is the toolkit's event for the key in the place of a US one.
func (r *rig) keyAt(place rune) *fyne.KeyEvent {
	i := slices.Index(testLayouts["US"], place)
	e := &fyne.KeyEvent{Physical: fyne.HardwareKey{ScanCode: i + 1}}
	switch character := r.layout[i]; {
	case place >= '0' && place <= '9':
		e.Name = fyne.KeyName(place)
	case character >= 'A' && character <= 'Z' || strings.ContainsRune("[\\]',-./*`;+=", character):
		e.Name = fyne.KeyName(character)
	}
	return e
}

// reachable returns the commands that the keys of the main block run.
func (r *rig) reachable() map[command.ID]bool {
	found := map[command.ID]bool{}
	for _, place := range testLayouts["US"] {
		e := r.keyAt(place)
		for _, p := range []keys.Press{{}, {Shift: true}, {Ctrl: true}, {Ctrl: true, Shift: true}} {
			p.Name = string(e.Name)
			p.Place, p.Character = r.lookUpKey(e.Physical.ScanCode)
			if c, ok := r.commands.ForKey(p); ok && (p.Ctrl || !r.panes.Keys.Walks(p)) {
				found[c.ID] = true
			}
		}
	}
	return found
}

func TestEachCommandHasAKeyOnEveryLayout(t *testing.T) {
	r := newRig(t, cellar)
	for _, inPreview := range []bool{false, true} {
		r.panes.SetPreviewOnly(inPreview)
		for name, layout := range testLayouts {
			r.layout = layout
			reachable := r.reachable()
			for c := range r.commands.All() {
				inMainBlock := len(strings.TrimPrefix(strings.TrimPrefix(c.Key, "Ctrl+"), "Shift+")) == 1
				if inMainBlock && !reachable[c.ID] {
					t.Errorf("%s (%s) has no key on the %s layout; in the preview: %t", c.Label, c.Key, name, inPreview)
				}
			}
		}
	}
}

func TestCommandsGoByLetterAndElseByPlace(t *testing.T) {
	r := newRig(t, cellar)
	for _, c := range []struct {
		layout string
		place  rune
		want   tool.Name
	}{{"Russian", 'F', tool.Fill}, {"Greek", 'R', tool.Select}, {"French", ';', tool.Room}, {"German", 'E', tool.Eraser}} {
		r.layout = testLayouts[c.layout]
		r.screen.Canvas.OnTypedKey()(r.keyAt(c.place))
		if got := r.level().Kit.Name(); got != c.want {
			t.Errorf("%s: the key in the place of %c took tool %d, want %d", c.layout, c.place, got, c.want)
		}
	}
	if c, found := r.commands.ForKey(keys.Press{Name: "W", Character: "W", Place: "Z", Ctrl: true}); found {
		t.Errorf("Ctrl+W on a French keyboard runs %s", c.Label)
	}
}

func TestNoMenuTakesAKeyOfMacOS(t *testing.T) {
	reserved := []string{"Ctrl+H", "Ctrl+M", "Ctrl+`", "Ctrl+Shift+3", "Ctrl+Shift+4", "Ctrl+Shift+5", "Ctrl+Shift+Q"}
	for c := range newRig(t, cellar).commands.All() {
		if slices.Contains(reserved, c.Key) {
			t.Errorf("%s has %s, which is the system's", c.Label, c.Key)
		}
	}
}

func TestADialogEndsADrag(t *testing.T) {
	r := newRig(t, cellar)
	dragTo := func(x, y int) {
		r.panes.Map.Dragged(&fyne.DragEvent{PointEvent: r.overCell(image.Pt(x, y), desktop.MouseButtonPrimary).PointEvent})
	}
	r.panes.Map.MouseDown(r.overCell(image.Pt(1, 3), desktop.MouseButtonPrimary))
	dragTo(2, 3)
	r.ask("Resize or Crop…")
	dragTo(3, 3)
	r.panes.Map.DragEnd()
	if walls := r.doc().Level().Walls; walls.At(2, 3) == 0 || walls.At(3, 3) != 0 || r.doc().Editing() {
		t.Errorf("the stroke should end at 2,3:\n%s", r.text())
	}
}

func TestAClickMaySlip(t *testing.T) {
	newRig(t, cellar)
	for _, c := range []struct {
		button desktop.MouseButton
		to     fyne.Position
		taps   int
	}{
		{desktop.MouseButtonPrimary, fyne.NewPos(4, 20), 1},
		{desktop.MouseButtonPrimary, fyne.NewPos(-2, 10), 1},
		{desktop.MouseButtonPrimary, fyne.NewPos(-30, 10), 0},
		{desktop.MouseButtonTertiary, fyne.NewPos(4, 10), 0},
	} {
		taps := 0
		b := control.NewButton("", func() { taps++ })
		b.Resize(b.MinSize())
		b.MouseDown(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(1, 10)}, Button: c.button})
		b.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: c.to}})
		b.MouseUp(&desktop.MouseEvent{Button: c.button})
		b.DragEnd()
		if taps != c.taps {
			t.Errorf("button %d let go at %v: %d taps, want %d", c.button, c.to, taps, c.taps)
		}
	}
}
