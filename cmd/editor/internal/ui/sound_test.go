package ui

import (
	"path/filepath"
	"slices"
	"testing"

	"fyne.io/fyne/v2/container"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/pkg/level"
	"raysmith/pkg/level/typeface/fonttest"
)

const humming = `{"version": 2, "walls": [[1,1,1,1,1],[1,0,0,0,1],[1,1,1,1,1]], "entities": [
	{"kind": "player", "x": 1.5, "y": 1.5}, {"kind": "exit", "x": 3.5, "y": 1.5}, {"kind": "sound", "x": 2.5, "y": 1.5}]}`

// hearsSomething takes the next half second from the mixer, and reports whether its end has any sound.
func (r *rig) hearsSomething() bool {
	mix := make([]byte, 4*22050)
	_, err := r.screen.Sounds.Mixer.Read(mix)
	must(r.t, err)
	return slices.Max(mix[len(mix)-400:]) > 0
}

func TestASoundIsChosenAndHeardInTheInspectorAndInThePreview(t *testing.T) {
	r := newRig(t, humming)
	r.selectKind(level.SoundSource)
	r.showPanel("Inspector")
	r.pick("Sound", "wind")
	wantText(t, r.text(), `"sound": "wind"`)
	play := controlOf[*control.Button](r, "Sound")
	play.Tapped(nil)
	r.waitFor("the sound", r.hearsSomething)
	play.Tapped(nil)
	if r.hearsSomething() {
		t.Error("a second click does not stop it")
	}
	r.ask("Hear the Place")
	r.draw()
	r.waitFor("the loop", r.hearsSomething)
	must(t, r.doc().Do("Hide", func(e *document.Edit) { e.SetField(r.doc().Selection().Entities, "hidden", level.Value{Flag: true}) }))
	r.draw()
	if r.hearsSomething() {
		t.Error("a hidden sound is heard")
	}
}

func TestGameSettingsMakeAnUnarmedGameInAnotherLanguage(t *testing.T) {
	r := newRig(t, humming)
	r.ask("Game Settings…")
	tabs := find[*container.AppTabs](r.front())[0]
	showTab := func(title string) {
		tabs.SelectIndex(slices.IndexFunc(tabs.Items, func(tab *container.TabItem) bool { return tab.Text == title }))
	}
	showTab("Start")
	for _, label := range []string{"Knife", "Pistol", "Torch"} {
		controlOf[*control.Check](r, label).Tapped(nil)
	}
	showTab("Features")
	controlOf[*control.Check](r, "Crosshair").Tapped(nil)
	showTab("Language")
	r.pick("Font", "Choose a file…")
	r.enter(writeFile(t, filepath.Join(t.TempDir(), "My Font.TTF"), string(fonttest.TTF("鍵"))))
	find[*control.Entry](r.front())[0].SetText("found the RED")
	find[*control.Entry](r.front())[1].Focus(r.screen.Canvas)
	r.enter("鍵")
	wantText(t, string(r.doc().Game().Encode()), `"weapons": []`, `"torch": true`, `"without": ["crosshair"]`,
		`"font": "fonts/my-font.ttf"`, `"You found the red key": "鍵"`)
	r.doc().GoTo(0)
	if !document.SameGame(r.doc().Game(), new(level.Game)) {
		t.Errorf("undoing leaves %s", r.doc().Game().Encode())
	}
}
