package ui

import (
	"path/filepath"
	"testing"

	"raysmith/cmd/editor/internal/tool"
	"raysmith/cmd/editor/internal/ui/dialog"
	"raysmith/pkg/level"
)

func TestAPropsFormMakesItBreakAndExplode(t *testing.T) {
	r := newRig(t, cellar)
	r.ask("New Prop from a Picture…")
	r.enter(writePicture(t, filepath.Join(t.TempDir(), "keg.png"), 32, 32))
	r.answer("Create")
	r.fill("Health", "10")
	r.pick("Drops", "coins")
	r.fill("Blast radius", "3")
	wantText(t, r.gameText(), `"version": 2`, `"health": 10, "drop": "coins", "blast": {"radius": 3}`)
}

func TestATextureThatIsGivenDamageKeepsItInTheBrush(t *testing.T) {
	r := newRig(t, cellar)
	water := tool.Paint{Name: "water"}
	r.level().Kit.UseLayer(level.FloorLayer)
	r.level().LoadBrush(water, false)
	dialog.TextureProperties(r.screen, r.level(), water)
	r.fill("Hurts", "15")
	r.answer("Done")
	r.click(2, 2)
	if harm := r.doc().Library().FloorDamage(r.doc().Level().Floors.At(2, 2)); harm != 15 {
		t.Errorf("the painted floor takes %d health a second:\n%s", harm, r.text())
	}
}
