package app

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"raysmith/cmd/game/internal/input"
	"raysmith/pkg/engine"
)

func TestAWholeGameFromTitleToCredits(t *testing.T) {
	p := sitDown(t, twoLevels()).start("", Config{})
	if p.sees("ПОГРЕБ"); p.shows("Continue") || p.WantsMouse() || p.Title() != "Погреб" {
		t.Errorf("a first run, called %q, shows %q", p.Title(), p.words())
	}
	p.click("New game", "Hard")
	p.sees("Καλημέρα")
	p.press("Enter")
	if p.Title() != "Hall - Погреб" || !p.WantsMouse() {
		t.Errorf("the window is called %q", p.Title())
	}
	p.walk("W")
	p.sees("LEVEL COMPLETE", "Time | 0:01 | Kills | 0 / 0 | Secrets | 0 / 0 | Treasure | 1 / 1 | Score | 100")
	p.click("Continue")
	if b := p.body(); b.Place().X != 3.5 || b.Weapon != "shotgun" || b.Ammo["shells"] != 8 || b.HasKey("gold") || p.session.World.Options().Difficulty != "hard" {
		t.Errorf("arrived as %+v", b)
	}
	p.walk("W")
	p.click("Continue")
	p.sees("THE END", "Out at last")
	p.press("Space")
	p.sees("Made for a jam")
	p.press(input.Click)
	if p.click("Quit"); !p.Done() {
		t.Error("Quit did not")
	}
}

func TestContinueStartsTheLastLevelReachedWithWhatWasBrought(t *testing.T) {
	p := sitDown(t, twoLevels()).start("", Config{})
	p.click("New game", "Easy")
	p.press("Enter")
	p.walk("W") // and the window is closed on the tally
	for range 2 {
		p.start("", Config{}).sees("Yard")
		p.click("Continue")
		if b := p.body(); p.session.Name != "two.json" || b.Place().X != 3.5 || b.Ammo["shells"] != 8 || p.session.World.Options().Difficulty != "easy" {
			t.Fatalf("went on in %s as %+v", p.session.Name, b)
		}
	}
}

func TestAWayBackHasNoTallyAndStartsTheLevelAfresh(t *testing.T) {
	p := sitDown(t, twoLevels()).start("one.json", Config{})
	p.walk("W")
	p.click("Continue")
	p.walk("S")
	if got := p.body().Place(); p.session.Name != "one.json" || got != (engine.Place{X: 3.5, Y: 0.5, Angle: 180}) || p.session.World.Tally().Treasure.Got != 0 {
		t.Errorf("came to %v in %s", got, p.session.Name)
	}
}

func TestDeathOffersARestartWithTheInventoryOfTheStart(t *testing.T) {
	p := sitDown(t, map[string]string{"a.json": corridor("Den", at(4, "npc", `"type": "boss", "angle": 180`))}).start("a.json", Config{})
	p.press("Space")
	p.walk("Q")
	p.press("Space") // still firing
	p.sees("YOU DIED")
	p.click("Restart level")
	if b := p.body(); b.Health != 100 || b.Ammo["bullets"] != 24 || p.session.World.Characters()[0].Health != 400 {
		t.Errorf("restarted as %+v", b)
	}
}

func TestTheKeyThatWalkedIntoTheExitLeavesTheTallysMenuAlone(t *testing.T) {
	p := sitDown(t, twoLevels()).start("one.json", Config{})
	p.walk("W")
	for range 60 {
		if p.frame(1.0/60, "W"); p.screen.(*page).At != 0 {
			t.Fatal("it moved off Continue")
		}
	}
}

func TestDesignersOptionsLeaveProgressAlone(t *testing.T) {
	for _, options := range []engine.Options{{AllKeys: true}, {NoEnemies: true}, {Invulnerable: true}, {Start: &engine.Place{X: 2.5, Y: 0.5}}} {
		p := sitDown(t, twoLevels()).start("one.json", Config{Options: options})
		p.walk("W")
		p.click("Continue")
		if _, err := os.Stat(string(p.store())); p.session.Name != "two.json" || err == nil {
			t.Errorf("%+v reached %s, and saved progress", options, p.session.Name)
		}
	}
}

func TestALevelThatCannotBeLoadedSaysWhyAndCanBeTriedAgain(t *testing.T) {
	files := twoLevels()
	p := sitDown(t, files).start("one.json", Config{})
	if err := os.Remove(filepath.Join(p.dir, "two.json")); err != nil {
		t.Fatal(err)
	}
	p.walk("W")
	p.click("Continue")
	p.sees("CAN'T LOAD THE LEVEL", "no level called two.json")
	p.write("two.json", "{\n\"version\": 1,,")
	p.click("Try again")
	p.sees("two.json: line 2, column")
	p.write("two.json", files["two.json"])
	if p.click("Try again"); p.session.Name != "two.json" || p.body().Score != 100 {
		t.Errorf("went on in %s as %+v", p.session.Name, p.body())
	}
}

func TestAGameThatCannotBeOpenedSaysWhy(t *testing.T) {
	p := sitDown(t, nil).start("", Config{Failure: errors.New("game.zip: damaged")})
	p.sees("CAN'T LOAD THE GAME", "game.zip: damaged")
}

func TestDamagedProgressIsSetAsideWithAMessage(t *testing.T) {
	p := sitDown(t, twoLevels()).start("one.json", Config{})
	p.walk("W")
	saved := must(filepath.Glob(filepath.Join(string(p.store()), "progress-*")))
	p.write(filepath.Join("prefs", filepath.Base(saved[0])), `{"level": "tw`)
	if p.start("", Config{}).sees("set aside"); p.shows("Continue") {
		t.Error("it offers to continue")
	}
}

func TestAGamesOwnKindsArePassedOver(t *testing.T) {
	var pictures [2][]byte
	for i, entities := range [][]string{{at(3, "exit", "")}, {at(3, "exit", ""), at(2, "lever", `"force": 3`)}} {
		p := sitDown(t, map[string]string{"game.json": `{"version": 1, "kinds": {"lever": {}}}`, "a.json": corridor("Own", entities...)})
		for _, q := range p.start("a.json", Config{}).Draw(p.size).Quads {
			if q.Live { // the world and the minimap
				pictures[i] = append(pictures[i], q.Image.Pix...)
			}
		}
		p.walk("W")
		p.sees("LEVEL COMPLETE")
	}
	if !bytes.Equal(pictures[0], pictures[1]) {
		t.Error("the lever shows")
	}
}

func TestTheTitleHasItsOwnTuneOrThatOfTheFirstLevel(t *testing.T) {
	for want, tunes := range map[string]string{"first.ogg": `{}`, "own.ogg": `{"title": "own.ogg"}`} {
		p := sitDown(t, map[string]string{"game.json": `{"version": 1, "tunes": ` + tunes + `}`,
			"a.json": `{"version": 1, "music": "first.ogg", "walls": [[0]]}`}).start("", Config{})
		p.await("word of the missing tune", func() bool { return len(p.logged) > 0 })
		if !strings.Contains(p.logged[0], want) {
			t.Errorf("got %q, want %s", p.logged, want)
		}
	}
}
