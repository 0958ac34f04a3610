package app

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"raysmith/assets"
	"raysmith/cmd/game/internal/play"
	"raysmith/cmd/internal/builtin"
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/bot"
	"raysmith/pkg/level"
	"raysmith/pkg/level/bundle"
)

// openLog stands in for assets.FS, and notes the pictures and sounds that are opened.
type openLog struct {
	files  fs.FS
	mutex  sync.Mutex
	opened map[string]bool
}

var builtinLog = &openLog{files: assets.FS, opened: map[string]bool{}}

func init() { assets.FS = builtinLog }

func (l *openLog) Open(name string) (fs.File, error) {
	f, err := l.files.Open(name)
	switch {
	case err != nil:
	case strings.HasSuffix(name, ".png"):
		l.note(name)
	case strings.HasSuffix(name, ".wav"):
		f = loggedSound{f, name}
	}
	return f, err
}

func (l *openLog) note(name string) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.opened[name] = true
}

// loggedSound is noted when the mixer looks it up. It is read in the background, perhaps during the next game.
type loggedSound struct {
	fs.File
	name string
}

func (s loggedSound) Stat() (fs.FileInfo, error) {
	builtinLog.note(s.name)
	return s.File.Stat()
}

// take returns the names since the last call.
func (l *openLog) take() []string {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	names := slices.Sorted(maps.Keys(l.opened))
	clear(l.opened)
	return names
}

// playWithinExport fails if play opens a built-in file that a web export of the game lacks. It returns those that were opened.
func playWithinExport(t *testing.T, game fs.FS, run func(*play.Source)) []string {
	t.Helper()
	shipped := builtin.Needed(must(bundle.Gather(bundle.Source{Folder: game})))
	builtinLog.take()
	run(must(play.NewSource("test", game)))
	opened := builtinLog.take()
	for _, name := range opened {
		if !slices.Contains(shipped, name) {
			t.Errorf("the export lacks %s", name)
		}
	}
	return opened
}

// watch lets some seconds pass, and draws a few of their frames.
func (p *player) watch(seconds float64, keys ...string) {
	for range int(seconds * 2) {
		p.hold(0.5, keys...)
		p.Draw(p.size.Div(4))
	}
}

func TestAWebExportOfTheSampleGameLacksNoBuiltIn(t *testing.T) {
	game := must(fs.Sub(assets.FS, "levels"))
	opened := playWithinExport(t, game, func(source *play.Source) {
		sitDown(t, nil).start("", Config{Source: source}).watch(1)
		for _, name := range level.FileNames(game) {
			stage := must(source.Load(name))
			recording := must(bot.New(stage.Level, stage.Library, name).Play(t.Context(), engine.Options{})).Recording
			p := sitDown(t, nil).start(name, Config{Source: source, Replay: recording})
			for start, seconds := p.screen, 0; p.screen == start && seconds < 300; seconds++ {
				p.watch(1)
			}
		}
	})
	for _, want := range []string{"music/base.wav", "sounds/guard-death.wav", "sounds/exit.wav"} {
		if !slices.Contains(opened, want) {
			t.Errorf("play never opened %s", want)
		}
	}
}

// builtinUse is a corridor that names one built-in. The fields are JSON for the level, its entities and game.json.
type builtinUse struct{ level, entity, game string }

// everyBuiltinUse names each built-in in each way that the format has.
func everyBuiltinUse() (uses []builtinUse) {
	library := level.NewLibrary(level.New(1, 1), nil, nil)
	each := func(names []string, patterns ...builtinUse) {
		for _, name := range names {
			fill := strings.NewReplacer("NAME", name).Replace
			for _, p := range patterns {
				uses = append(uses, builtinUse{fill(p.level), fill(p.entity), fill(p.game)})
			}
		}
	}
	atStart := func(action string) builtinUse {
		return builtinUse{level: `"rules": [{"when": {"start": true}, "do": [` + action + `]}],`}
	}
	const floor = `"floors": [[1,1,1,1,1,1]],`
	ownNPC := at(2, "npc", `"type": "own", "angle": 180`)
	each(library.TextureNames(), builtinUse{level: floor + `"textures": {"1": "NAME"},`})
	each([]string{"sky-day", "water"}, builtinUse{level: `"panorama": "NAME",`},
		builtinUse{level: `"textures": {"1": {"image": "wood", "faces": {"north": "NAME"}}},`},
		builtinUse{level: floor, game: `"textures": {"1": "own", "own": "NAME"},`})
	each(library.TypeNames(level.Prop), builtinUse{entity: at(2, "prop", `"type": "NAME"`)})
	each(library.TypeNames(level.NPC), builtinUse{entity: at(2, "npc", `"type": "NAME", "angle": 180`)})
	each(library.TypeNames(level.Pickup), builtinUse{entity: at(1, "pickup", `"type": "NAME"`)}, atStart(`{"give": "NAME"}`),
		builtinUse{level: `"types": {"npc": {"own": {"health": 1, "drop": "NAME"}}},`, entity: ownNPC})
	each(library.WeaponNames(), builtinUse{game: `"start": {"weapons": ["NAME"], "ammo": {"bullets": 9, "shells": 9, "grenades": 9}},`},
		builtinUse{level: `"types": {"npc": {"own": {"health": 999, "weapon": "NAME"}}},`, entity: ownNPC},
		builtinUse{level: `"types": {"pickup": {"own": {"weapon": "NAME"}}},`, entity: at(1, "pickup", `"type": "own"`)})
	each(library.SoundNames(), atStart(`{"sound": "NAME"}`))
	each([]string{"wind", "builtin:sounds/knock.wav"}, builtinUse{entity: at(2, "sound", `"sound": "NAME"`)},
		builtinUse{level: floor + `"textures": {"1": {"image": "wood", "footstep": "NAME"}},`},
		builtinUse{level: `"types": {"npc": {"own": {"alert": "NAME"}}},`, entity: ownNPC},
		builtinUse{level: `"types": {"npc": {"own": {"health": 1, "death": {"sound": "NAME"}}}},`, entity: ownNPC},
		builtinUse{level: `"types": {"pickup": {"own": {"sound": "NAME"}}},`, entity: at(1, "pickup", `"type": "own"`)})
	each(library.TuneNames(), builtinUse{level: `"music": "NAME",`}, atStart(`{"music": "NAME"}`))
	each([]string{"title", "builtin:textures/alien.png"}, atStart(`{"say": "Hello", "portrait": "NAME"}`),
		builtinUse{game: `"counters": {"own": {"label": "Own", "icon": "NAME", "start": 1}},`})
	each([]string{"builtin:textures/water-{frame}.png"},
		builtinUse{level: `"types": {"prop": {"own": {"image": "NAME"}}},`, entity: at(2, "prop", `"type": "own"`)})
	each([]string{"door", "key", "switch", "pushwall", "teleporter", "exit", "sound", "platform", "light"}, builtinUse{entity: at(1, "NAME", "")})
	return uses
}

func TestAWebExportLacksNoBuiltInHoweverItIsNamed(t *testing.T) {
	opened := map[string]bool{}
	for _, use := range everyBuiltinUse() {
		entities := strings.TrimSuffix(at(0, "player", "")+","+use.entity, ",")
		game := fstest.MapFS{
			"game.json": {Data: fmt.Appendf(nil, `{%s "version": 2}`, use.game)},
			"one.json":  {Data: fmt.Appendf(nil, `{%s "version": 2, "walls": [[0,0,0,0,0,0]], "entities": [%s]}`, use.level, entities)},
		}
		names := playWithinExport(t, game, func(source *play.Source) {
			p := sitDown(t, nil).start("one.json", Config{Source: source, Options: engine.Options{Invulnerable: true}})
			p.watch(2)
			for range 4 {
				p.press("Mouse1", "E")
				p.watch(0.5)
			}
			p.watch(1, "W")
		})
		if t.Failed() {
			t.Fatalf("in the game with %+v", use)
		}
		for _, name := range names {
			opened[name] = true
		}
	}
	for _, folder := range []string{"textures", "music", "sprites/props", "sprites/pickups", "sprites/npcs"} {
		for _, name := range must(fs.Glob(assets.FS, folder+"/*")) {
			if !opened[name] {
				t.Errorf("no game opened %s, so this test does not cover it", name)
			}
		}
	}
}
