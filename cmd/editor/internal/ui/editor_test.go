package ui

import (
	"image"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"raysmith/cmd/editor/internal/tool"
	"raysmith/cmd/editor/internal/ui/command"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/pkg/level"
)

func TestWithoutAFileItShowsAnUntitledSample(t *testing.T) {
	r := startRig(t, t.TempDir(), "")
	if r.window.Title() != "Untitled - Raysmith" || len(r.doc().Level().Entities) < 2 {
		t.Errorf("%q has %d entities", r.window.Title(), len(r.doc().Level().Entities))
	}
}

func TestTheFirstStartShowsTheMysteryAndSavesNewWorkElsewhere(t *testing.T) {
	config := t.TempDir()
	r := startRig(t, config, "")
	r.welcome()
	wantText(t, r.dialog(), "The Keeper of Gull Rock", "F5")
	if name := r.doc().Level().Name; name != "The Quay" || r.doc().Library().NPC("ferryman") == nil {
		t.Errorf("%q is open, of the game %q", name, r.doc().Game().Title)
	}
	r.work.Files.OpenUntitled(level.New(4, 4))
	if dir := r.screen.StartDir(); strings.HasPrefix(dir, config) {
		t.Errorf("a new level would be saved in %s, among the preferences", dir)
	}
}

func TestWhatIsUnknownOrMissingIsShownAndSavedAgain(t *testing.T) {
	r := newRig(t, `{"version": 1, "textures": {"1": "gone.png"}, "walls": [[1, 0, 9]],
		"entities": [{"kind": "dragon", "x": 1.5, "y": 0.5, "wings": 2}, {"kind": "exit", "x": 99, "y": -4, "to": "../gone.json"}]}`)
	r.ask("Select All")
	for _, p := range r.docks.All() {
		r.showPanel(p.Title)
		r.draw()
	}
	r.showPanel("Inspector")
	r.fill("Angle", "90")
	r.ask("Save")
	wantText(t, readFile(t, r.file().Path()), `"gone.png"`, `"angle": 90, "wings": 2}`, `"../gone.json"`)
}

func TestTheWindowFitsASmallScreenAtALargeScale(t *testing.T) {
	r := newRig(t, cellar)
	const scale, bars = 1.25, 80 // the title, the menu and the desktop's own
	for _, p := range r.docks.All() {
		r.showPanel(p.Title)
		if least := r.screen.Canvas.Content().MinSize(); least.Width > 1366/scale || least.Height > 768/scale-bars {
			t.Errorf("with the %s panel it needs %v", p.Title, least)
		}
	}
}

func TestAStrokeGoesOnAfterLeavingTheMap(t *testing.T) {
	r := newRig(t, cellar)
	r.panes.Map.MouseDown(r.overCell(image.Pt(1, 3), desktop.MouseButtonPrimary))
	r.panes.Map.MouseOut()
	r.panes.Map.Dragged(&fyne.DragEvent{PointEvent: r.overCell(image.Pt(3, 3), 0).PointEvent})
	r.panes.Map.DragEnd()
	wantText(t, r.text(), "[1, 2, 2, 2, 2, 0, 0, 1]")
	wantText(t, r.window.Title(), "cellar.json*")
	if r.ask("Undo"); r.window.Title() != "cellar.json - Raysmith" {
		t.Errorf("after undo the title is %q", r.window.Title())
	}
}

func TestRightClickPicksUpAndTheStatusBarNamesTheCell(t *testing.T) {
	r := newRig(t, cellar)
	r.drag(desktop.MouseButtonSecondary, image.Pt(7, 3))
	if got := r.level().Kit.Paints[r.level().Kit.Layer][0].Name; got != "stone" {
		t.Errorf("the brush has %q", got)
	}
	wantText(t, r.status.cell.String()+r.status.under.String(), "7, 3", "stone (1)")
}

func TestKeysGoToThePaneUnderThePointer(t *testing.T) {
	r := newRig(t, cellar)
	r.selectKind(level.Exit)
	r.panes.Map.MouseIn(r.overCell(image.Pt(2, 2), 0))
	r.key(fyne.KeyDown)
	wantText(t, r.text(), `"exit", "x": 6.5, "y": 2.5`)

	r.panes.Map.MouseOut()
	r.panes.Preview.MouseIn(&desktop.MouseEvent{})
	r.key(fyne.KeyDown)
	wantText(t, r.text(), `"exit", "x": 6.5, "y": 2.5`)
}

func TestTypingInAFieldTriggersNoMapKey(t *testing.T) {
	r := newRig(t, cellar)
	r.selectKind(level.NPC)
	r.showPanel("Level")
	before := r.text()
	controlOf[*control.Entry](r, "Name").Focus(r.screen.Canvas)
	r.key(fyne.KeyE, fyne.KeyX, fyne.KeyDelete, fyne.KeyLeft)
	r.commands.RunFromMenu(r.command("Cut"))
	if r.key(fyne.KeyEscape); r.level().Kit.Name() != tool.Brush || r.text() != before {
		t.Errorf("the tool is %d, and the level:\n%s", r.level().Kit.Name(), r.text())
	}
}

func TestTheInspectorEditsOneEntityOrMany(t *testing.T) {
	r := newRig(t, cellar)
	r.selectKind(level.NPC)
	if got := controlOf[*control.Entry](r, "Scale").PlaceHolder; got != "various" {
		t.Errorf("scales that differ show as %q", got)
	}
	r.fill("Scale", "1,5")
	r.pick("Behaviour", "ambush")
	r.pick("Type", "boss")
	if n := strings.Count(r.text(), `"type": "boss", "behavior": "ambush", "scale": 1.5}`); n != 2 {
		t.Errorf("%d NPCs were changed:\n%s", n, r.text())
	}
	before := r.text()
	for typed, reason := range map[string]string{"big": "not a number", "99": "4"} {
		r.fill("Scale", typed)
		wantText(t, r.screen.Line.String(), "Scale", reason)
		if shown := controlOf[*control.Entry](r, "Scale").Text; r.text() != before || shown != "1.5" {
			t.Errorf("%q left %q in the field, and:\n%s", typed, shown, r.text())
		}
	}
	r.pick("Death opens", "Door at 4, 2")
	wantText(t, r.text(), `"id": "door1"`, `"target": "door1"`)

	r.selectKind(level.Door)
	controlOf[*control.Button](r, "Props").Tapped(nil)
	r.enter("creaks")
	r.fill("Props", "[1,2]")
	wantText(t, r.text(), `"props": {"creaks": [1, 2]}`)
}

func TestASliderShowsWhileItMovesAndIsOneStep(t *testing.T) {
	r := newRig(t, cellar)
	r.showPanel("Level")
	slider := controlOf[*control.Slider](r, "Ambient light")
	for _, ambient := range []float64{0.8, 0.25} {
		if slider.OnChanged(ambient); r.doc().World().Level().Ambient != ambient {
			t.Errorf("the preview's ambient light is %g, want %g", r.doc().World().Level().Ambient, ambient)
		}
	}
	slider.OnChangeEnded(0.25)
	if all, _ := r.doc().Steps(); all != 1 || r.doc().StepName(0) != "Set ambient light" {
		t.Errorf("%d steps, the first named %q", all, r.doc().StepName(0))
	}
}

func TestSearchesTakeWhatIsTyped(t *testing.T) {
	r := newRig(t, cellar)
	r.ask("Objects Panel")
	find[*control.Entry](r.docks.Right)[0].Focus(r.screen.Canvas)
	r.key(fyne.KeyDown)
	r.enter("")
	if selected := r.doc().Selected(); len(selected) != 1 || selected[0].Kind != level.Door {
		t.Errorf("the second object is %+v", selected)
	}
	r.ask("Find a Command…")
	r.enter("entities panel")
	r.ask("Search the Palette")
	r.enter("MEDK")
	r.click(2, 2)
	wantText(t, r.text(), `"pickup", "x": 2.5, "y": 2.5, "type": "medkit"`)
}

func TestCropSaysWhatItRemoves(t *testing.T) {
	r := newRig(t, cellar)
	r.ask("Resize or Crop…")
	controlOf[*control.Entry](r, "East").SetText("-2")
	wantText(t, r.dialog(), "to 6 × 6 cells", "8 walls", "1 × Exit", "1 × NPC")
	r.fill("North", "2000")
	wantText(t, r.dialog(), "from 1 to 1024")
	r.fill("North", "1")
	wantText(t, r.text(), `"player", "x": 1.5, "y": 2.5`)
}

func TestAStampIsPastedIntoAnotherLevel(t *testing.T) {
	r := newRig(t, cellar)
	r.selectKind(level.Exit)
	r.ask("Keep as Stamp…")
	r.enter("way/out")
	r.ask("New…")
	r.enter("9")
	r.ask("Search the Palette")
	r.enter("way")
	r.click(2, 3)
	wantText(t, r.text(), `"exit", "x": 2.5, "y": 3.5`)
}

func TestEveryCommandRunsWithAndWithoutASelection(t *testing.T) {
	for _, selected := range []level.Kind{"", level.Door} {
		r := newRig(t, cellar)
		for _, m := range r.commands.Menus {
			if m.Label == "Play" {
				continue // it starts other programs
			}
			for c := range m.All() {
				if c.Run != nil && c.ID != command.Quit {
					r.selectKind(selected)
					r.commands.Run(c)
					r.draw()
					if r.key(fyne.KeyEscape); r.screen.Canvas.Overlays().Top() != nil || r.doc().Editing() {
						t.Fatalf("Escape does not lead out of %s", c.Label)
					}
				}
			}
		}
	}
}
