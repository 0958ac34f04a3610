package e2e

import (
	"image"
	"path/filepath"
	"testing"
)

func TestAFirstStartOffersANewLevelAndTheNextComesBackToIt(t *testing.T) {
	d := NewDesktop(t)
	ed := d.startEditor()
	ed.WaitForTitle("Untitled")
	ed.Key("Return") // New Level
	ed.Enter("13\t7")
	ed.Fit(image.Pt(13, 7))
	l := ed.SaveAs(filepath.Join(t.TempDir(), "first.json"))
	wantTexture(t, l, "the ceiling", l.Ceilings.At(6, 3), "vault")
	before := ed.Bounds()
	ed.MoveTo(image.Pt(37, 61))
	Wait(t, "the window to move", func() bool { return ed.Bounds() != before })
	moved := ed.Bounds()
	ed.Key("ctrl+q")
	ed.ExitCode()

	ed = d.startEditor()
	ed.WaitForTitle("first.json")
	Wait(t, "the window to be where it was", func() bool { return ed.Bounds() == moved })
}
