package app

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"raysmith/cmd/game/internal/input"
	"raysmith/cmd/game/internal/play"
	"raysmith/pkg/engine"
)

// inTheYard plays on into the second of twoLevels, and fires once.
func inTheYard(t *testing.T) *player {
	p := sitDown(t, twoLevels()).start("one.json", Config{Reseed: true})
	p.walk("W")
	p.click("Continue")
	p.hold(0.5, "Space", "ArrowLeft")
	return p
}

func TestContinueGoesOnFromTheMomentOfLeaving(t *testing.T) {
	for name, leave := range map[string]func(*player){
		"closed": func(p *player) { p.Close() },
		"hidden": func(p *player) { p.SetHidden(true) },
		"left":   func(p *player) { p.press(input.Escape); p.click("Leave to title") },
	} {
		p := inTheYard(t)
		was := p.session.Attempt
		leave(p)
		p.App = nil // nothing more is saved
		p.start("", Config{}).sees("Yard, 0:00")
		p.frame(0, "Enter")
		if got := p.session.Attempt; got.World.Digest() != was.World.Digest() || !reflect.DeepEqual(got.Explored, was.Explored) {
			t.Errorf("%s: went on as %+v", name, p.body())
		}
		p.press(input.Escape)
		p.click("Restart level")
		if p.body().Ammo["shells"] != 8 {
			t.Errorf("%s: restarted as %+v", name, p.body())
		}
	}
}

func TestASavedGameOutlastsLaterPlayAndClosing(t *testing.T) {
	p := inTheYard(t)
	p.press("F9")
	p.sees("There is no saved game yet.")
	p.frame(0, "F6")
	p.sees("Game saved")
	saved := p.session.World.Digest()
	p.hold(3, "ArrowRight")
	p.start("", Config{}).click("Continue")
	if p.frame(0, "F9"); p.session.World.Digest() != saved {
		t.Errorf("loaded %+v", p.body())
	}
	p.hold(1)
	if _, err := p.session.Recording().Replay(p.session.Level, p.session.Library); err != nil {
		t.Errorf("the recording of a loaded game: %v", err)
	}
}

func TestAGameIsSavedAndLoadedInAConversation(t *testing.T) {
	p := sitDown(t, keeper(offer)).start("one.json", Config{})
	p.press("E")
	p.click("Halt.")
	p.press(input.Escape)
	p.click("Save game", "Nothing")
	p.press(input.Escape)
	p.click("Load game", "Money")
	p.sees("Coin | 7")
}

func TestADeathOffersTheCheckpoint(t *testing.T) {
	for _, options := range []engine.Options{{}, {AllKeys: true}} {
		p := sitDown(t, map[string]string{"game.json": coinGame, "one.json": ruled("One",
			`{"when": {"enter": "t"}, "do": [{"checkpoint": true}, {"add": "coin"}]}, {"when": {"enter": "pit"}, "do": [{"hurt": 500}]}`,
			at(2, "trigger", `"id": "t"`), at(4, "trigger", `"id": "pit"`))}).start("one.json", Config{Options: options})
		p.walk("W")
		p.click("Load game")
		p.sees("Coin | 1")
		_, err := os.Stat(string(p.store()))
		if b := p.body(); int(b.Place().X) != 2 || b.Health != 100 || (err == nil) == options.AllKeys {
			t.Errorf("with %+v it loaded %+v; the store: %v", options, b, err)
		}
	}
}

func TestAChangedGameSaysSoAndStartsTheLevelWithWhatWasBrought(t *testing.T) {
	for name, change := range map[string]func(*player){
		"the level": func(p *player) {
			p.write("two.json", corridor("Yard", at(3, "marker", `"id": "gate"`), at(5, "exit", "")))
		},
		"a type": func(p *player) {
			p.write("game.json", `{"version": 1, "types": {"weapon": {"shotgun": {"damage": 1, "rate": 0.1, "ammo": "shells"}}}}`)
		},
	} {
		p := inTheYard(t)
		p.Close()
		change(p)
		p.start("", Config{}).click("Continue")
		p.sees("THE GAME HAS CHANGED")
		p.click("Start the level")
		if b := p.body(); b.Place().X != 3.5 || b.Ammo["shells"] != 8 || b.Score != 100 {
			t.Errorf("after a change of %s it started as %+v", name, b)
		}
	}
}

func TestADamagedMomentStillOffersItsLevel(t *testing.T) {
	p := inTheYard(t)
	p.Close()
	file := must(filepath.Glob(filepath.Join(string(p.store()), "progress-*")))[0]
	p.write(filepath.Join("prefs", filepath.Base(file)), strings.Replace(string(must(os.ReadFile(file))), `"inputs": "`, `"inputs": "////`, 1))
	p.start("", Config{}).click("Continue")
	p.sees("The saved game is damaged.", "Start the level")
}

func TestANewGameAsksBeforeItReplacesASave(t *testing.T) {
	p := inTheYard(t)
	p.press("F6")
	p.start("", Config{}).click("New game")
	p.sees("START OVER?", "Yard")
	p.press("Enter")
	p.sees("Continue")
	p.click("New game", "Start a new game", "Normal")
	p.press("Enter")
	p.start("", Config{}).sees("Hall")
	p.click("Continue")
	p.press("F9")
	p.sees("There is no saved game yet.")
}

func TestOpeningOneLevelLeavesProgressAlone(t *testing.T) {
	p := inTheYard(t)
	p.start("one.json", Config{}).hold(0.2)
	p.start("", Config{}).sees("Yard")
}

func TestUntitledExportsInheritOldProgressAndThenKeepTheirOwn(t *testing.T) {
	p := inTheYard(t)
	open := func(id string) {
		source, _, _ := play.Open(p.dir)
		source.Identify(id, true)
		p.start("", Config{Source: source})
	}
	open("first")
	p.sees("Yard")
	p.click("New game", "Start a new game", "Normal")
	p.press("Enter")
	open("second")
	p.sees("Yard")
	open("first")
	p.sees("Hall")
}

func TestSettingTheRenderScaleEndsTheAutomaticOne(t *testing.T) {
	p := sitDown(t, twoLevels()).start("", Config{})
	p.click("Settings", "Render scale")
	p.sees("Automatic scale | On")
	p.press("ArrowLeft", "ArrowRight")
	p.start("", Config{}).click("Settings")
	p.sees("100%", "Automatic scale | Off")
	p.click("Automatic scale")
	p.sees("Automatic scale | On")
}
