package app

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"raysmith/cmd/game/internal/input"
	"raysmith/cmd/game/internal/paint"
	"raysmith/cmd/game/internal/play"
	"raysmith/cmd/game/internal/prefs"
	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// corridor is a level of six cells in a row, which starts in the first, facing the rest.
func corridor(name string, entities ...string) string {
	return fmt.Sprintf(`{"version": 1, "name": %q, "walls": [[0,0,0,0,0,0]], "entities": [%s]}`,
		name, strings.Join(append(entities, at(0, "player", "")), ","))
}

func at(x int, kind, fields string) string {
	return fmt.Sprintf(`{"kind": %q, "x": %d.5, "y": 0.5%s}`, kind, x, strings.TrimSuffix(", "+fields, ", "))
}

// twoLevels is a game whose second level has a way back, behind where the player arrives.
func twoLevels() map[string]string {
	return map[string]string{
		"game.json": `{"version": 1, "title": "Погреб", "first": "one.json", "opening": "Καλημέρα", "ending": "Out at last", "credits": "Made for a jam"}`,
		"one.json": corridor("Hall", at(1, "pickup", `"type": "shotgun"`), at(2, "pickup", `"type": "coins"`), at(2, "key", ""),
			at(3, "marker", `"id": "return", "angle": 180`), at(4, "exit", `"to": "two.json", "at": "gate"`)),
		"two.json": corridor("Yard", at(2, "exit", `"to": "one.json", "at": "return", "back": true`), at(3, "marker", `"id": "gate"`), at(5, "exit", "")),
	}
}

// player sits in front of an App.
type player struct {
	*App
	t    testing.TB
	dir  string
	size image.Point
	// devices stays as it is from frame to frame, but for what is held.
	devices input.Devices
	logged  []string
}

// sitDown writes a game's files, and leaves it to start to run it.
func sitDown(t testing.TB, files map[string]string) *player {
	p := &player{t: t, dir: t.TempDir(), size: image.Pt(320, 240), devices: input.Devices{Focused: true}}
	for name, text := range files {
		p.write(name, text)
	}
	return p
}

func (p *player) write(name, text string) {
	path := filepath.Join(p.dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		p.t.Fatal(err)
	}
	if err := level.WriteFile(path, []byte(text)); err != nil {
		p.t.Fatal(err)
	}
}

func (p *player) store() prefs.Store { return prefs.Store(filepath.Join(p.dir, "prefs")) }

// start runs the game on a level, or else on its title. It closes the run before.
func (p *player) start(name string, c Config) *player {
	if p.App != nil {
		p.Close()
	}
	if c.Source == nil {
		c.Source, _, _ = play.Open(p.dir)
	}
	if name != "" {
		c.Stage = must(c.Source.Load(name))
	}
	c.Store, c.Log = p.store(), func(text string) { p.logged = append(p.logged, text) }
	p.App = New(c)
	p.frame(0)
	return p
}

func (p *player) frame(seconds float64, held ...string) {
	p.devices.Held = held
	p.Update(p.devices, seconds)
}

func (p *player) hold(seconds float64, keys ...string) {
	for range int(seconds * 60) {
		p.frame(1.0/60, keys...)
	}
}

func (p *player) press(keys ...string) {
	for _, key := range keys {
		p.Draw(p.size)
		p.frame(1.0/60, key)
		p.frame(1.0 / 60)
	}
}

func (p *player) words() (words []string) {
	for _, w := range p.Draw(p.size).Words {
		words = append(words, w.Text)
	}
	return words
}

func (p *player) shows(text string) bool {
	return strings.Contains(strings.Join(p.words(), " | "), text)
}

func (p *player) sees(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		if !p.shows(text) {
			p.t.Fatalf("%q is not among %q", text, p.words())
		}
	}
}

// click chooses from a menu with the mouse.
func (p *player) click(labels ...string) {
	p.t.Helper()
	for _, label := range labels {
		p.hold(0.5)
		c := p.Draw(p.size)
		i := slices.IndexFunc(c.Words, func(w paint.Word) bool { return w.Text == label })
		if i < 0 {
			p.t.Fatalf("%q is not among %q", label, p.words())
		}
		middle := c.Words[i].Box.Center()
		p.devices.Pointer = paint.Point{X: middle.X * c.Scale, Y: middle.Y * c.Scale}
		p.press(input.Click)
	}
}

// walk holds a key until the attempt or its screen changes.
func (p *player) walk(key string) {
	p.t.Helper()
	for from, frames := p.screen, 0; p.screen == from; frames++ {
		if p.frame(1.0/60, key); frames > 6000 {
			p.t.Fatalf("holding %s led nowhere", key)
		}
	}
}

func (p *player) body() *engine.Player { return &p.session.World.Player }
