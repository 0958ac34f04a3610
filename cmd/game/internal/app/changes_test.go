package app

import (
	"bufio"
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"raysmith/cmd/game/internal/feed"
	"raysmith/cmd/game/internal/input"
	"raysmith/cmd/internal/watch"
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/playtest"
	"raysmith/pkg/level"
)

// await lets no game time pass while it waits for another goroutine.
func (p *player) await(what string, done func() bool) {
	p.t.Helper()
	for start := time.Now(); !done(); time.Sleep(time.Millisecond) {
		if p.frame(0); time.Since(start) > 30*time.Second {
			p.t.Fatalf("still waiting for %s; the screen has %q", what, p.words())
		}
	}
}

// editor is the other end of a playtest's pipes.
type editor struct {
	*player
	pipe  io.WriteCloser
	heard chan playtest.Message
}

func playtestOf(p *player, l *level.Level) *editor {
	gameIn, editorOut := io.Pipe()
	editorIn, gameOut := io.Pipe()
	p.t.Cleanup(func() { editorOut.Close(); gameOut.Close() })
	e, line := &editor{p, editorOut, make(chan playtest.Message, 1000)}, feed.Connect(gameIn, gameOut)
	go func() {
		for lines := bufio.NewReader(editorIn); ; {
			m, err := playtest.Receive(lines)
			if err != nil {
				return
			}
			e.heard <- m
		}
	}()
	e.send(l, nil)
	first := <-line.Edits
	p.start("", Config{Editor: line, Source: first.Source, Stage: first.Stage})
	return e
}

func (e *editor) send(l *level.Level, options *engine.Options) {
	if err := playtest.Send(e.pipe, playtest.Message{Level: playtest.NewSnapshot(e.dir, "one.json", l, nil), Options: options}); err != nil {
		e.t.Fatal(err)
	}
}

func (e *editor) hear(what string, wanted func(playtest.Message) bool) {
	e.t.Helper()
	e.await(what, func() bool { return len(e.heard) > 0 && wanted(<-e.heard) })
}

func draft(text string) *level.Level {
	l := must(level.Decode(strings.NewReader(text), "draft"))
	for i := range l.Entities {
		l.Entities[i].Handle = i + 1
	}
	return l
}

func TestALiveEditKeepsThePlayerAndTheDead(t *testing.T) {
	l := draft(corridor("Draft", at(3, "npc", `"type": "civilian"`), at(1, "key", "")))
	e := playtestOf(sitDown(t, nil), l)
	e.hold(0.4, "W")
	e.press("Space")
	e.hold(0.5)
	e.press("Space")
	e.hold(0.5)
	stood := e.body().Place()
	e.hear("the player's place", func(m playtest.Message) bool { return m.Player != nil && *m.Player == stood })

	l.Entities[0].X++
	l.Walls.Set(5, 0, 1)
	e.send(l, nil)
	e.await("the wall", func() bool { return e.session.World.Wall(5, 0) == 1 })
	if b := e.body(); b.Place() != stood || !b.HasKey("gold") || b.Ammo["bullets"] != 22 || e.session.World.Characters()[0].Health != 0 {
		t.Errorf("after the edit the player is %+v", b)
	}

	l.Walls.Set(1, 0, 1)
	e.send(l, nil)
	e.await("a move out of the wall", func() bool { return e.body().Pos.Cell().X != 1 })
	e.send(l, &engine.Options{AllKeys: true})
	e.await("a fresh start", func() bool { return e.body().HasKey("red") && e.session.World.Tick() == 0 })
	e.hear("the recording", func(m playtest.Message) bool {
		return m.Recording != nil && m.Recording.Edited && len(m.Recording.Trail) > 2
	})
}

func TestAPlaytestGoesThroughLinkedLevelsAndSavesNoProgress(t *testing.T) {
	files := twoLevels()
	e := playtestOf(sitDown(t, files), draft(strings.Replace(files["one.json"], "Hall", "Unsaved", 1)))
	e.walk("W")
	e.hear("the recording", func(m playtest.Message) bool { return m.Recording != nil && m.Recording.Outcome == engine.Finished })
	e.click("Continue")
	e.walk("S")
	if _, err := os.Stat(string(e.store())); e.Title() != "Unsaved - Погреб (playtest)" || err == nil {
		t.Errorf("came back to %q, with progress %v", e.Title(), err)
	}
}

func TestAPlaytestOutlivesABadLevelAndItsEditor(t *testing.T) {
	e := playtestOf(sitDown(t, nil), draft(corridor("Draft", at(4, "exit", ""))))
	fmt.Fprintln(e.pipe, `{"level": {"name": "one.json", "text": "{"}}`)
	e.await("a warning", func() bool { return e.shows("The game keeps the level as it was") })
	e.hear("the problem", func(m playtest.Message) bool { return strings.Contains(m.Problem, "one.json: line 1") })
	e.pipe.Close()
	e.await("word of the editor", func() bool { return e.shows("The editor has closed") })
	e.walk("W")
	if kept := must(filepath.Glob(filepath.Join(string(e.store()), "*.rec"))); len(kept) != 1 {
		t.Errorf("kept the recordings %q", kept)
	}
}

func TestAFileIsReloadedWhenItIsSaved(t *testing.T) {
	p := sitDown(t, twoLevels()).start("one.json", Config{Watcher: must(watch.New(60 * time.Millisecond))})
	defer p.Close()
	p.hold(0.5, "W")
	p.press(input.Escape)
	stood := p.body().Place()
	p.write("one.json", `{"version": 1, "walls": [[0,`)
	p.await("a warning", func() bool { return p.shows("one.json: line 1") })
	p.write("one.json", corridor("Bare"))
	p.await("the new level", func() bool { return p.session.World.Level().Name == "Bare" })
	if p.body().Place() != stood || p.body().Weapon != "shotgun" || p.shows("line 1") {
		t.Errorf("the player is %+v, and sees %q", p.body(), p.words())
	}
}

func TestTheTitleFollowsGameJSON(t *testing.T) {
	p := sitDown(t, twoLevels()).start("", Config{Watcher: must(watch.New(60 * time.Millisecond))})
	defer p.Close()
	p.write("game.json", `{"version": 1, "title": "Renamed", "start": {"health": 150}}`)
	p.await("the new title", func() bool { return p.shows("RENAMED") })
	if p.click("New game", "Normal"); p.body().Health != 150 {
		t.Errorf("started with %d health", p.body().Health)
	}
}

func pixel(c color.Color) string {
	img, file := image.NewRGBA(image.Rect(0, 0, 1, 1)), new(bytes.Buffer)
	img.Set(0, 0, c)
	_ = png.Encode(file, img)
	return file.String()
}

func TestARepaintedPictureShowsAndLeavesTheRecordingFit(t *testing.T) {
	red, blue := color.RGBA{200, 0, 0, 255}, color.RGBA{0, 0, 200, 255}
	p := sitDown(t, map[string]string{"art/wall.png": pixel(red),
		"a.json": `{"version": 1, "textures": {"1": "art/wall.png"}, "walls": [[0, 1]], "entities": [` + at(0, "player", "") + `]}`})
	p.start("a.json", Config{Watcher: must(watch.New(60 * time.Millisecond))})
	defer p.Close()
	ahead := func() color.RGBA { return p.Draw(p.size).Quads[0].Image.RGBAAt(160, 120) }
	if got := ahead(); got.R < 100 || got.B != 0 {
		t.Fatalf("the wall is %v", got)
	}
	p.write("art/wall.png", pixel(blue))
	p.await("the blue wall", func() bool { return ahead().R == 0 && ahead().B > 100 })
	if p.session.Recording().Edited {
		t.Error("the recording counts as edited")
	}
}

// BenchmarkLiveEdit times a painted wall from the editor's side of the pipe to the frame that has it.
func BenchmarkLiveEdit(b *testing.B) {
	for _, side := range []int{64, 256, 1024} {
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			l := level.New(side, side)
			for i := range 4 * side {
				l.Entities = append(l.Entities, level.Entity{Kind: level.NPC, X: float64(i%side) + 0.5, Y: float64(i/side*8) + 4.5, Handle: i + 1})
			}
			p := sitDown(b, nil)
			e := playtestOf(p, l)
			for id := level.TextureID(1); b.Loop(); id++ {
				l.Walls.Set(1, 1, id)
				e.send(l, nil)
				e.hear("the edit", func(playtest.Message) bool { return e.session.World.Wall(1, 1) == id })
				e.Draw(image.Pt(1280, 720))
			}
		})
	}
}

func TestAPlaytestReportsCountersAndRules(t *testing.T) {
	l := draft(corridor("Draft", at(1, "trigger", `"id": "mat"`)))
	l.Rules = []level.Rule{{When: level.When{Event: level.OnEnter, Name: "mat"}, Do: []level.Action{{Verb: level.Add, Name: "steps", Amount: 2}}}}
	e := playtestOf(sitDown(t, nil), l)
	e.hold(0.6, "W")
	e.hear("the rule's turn", func(m playtest.Message) bool {
		return m.Rules != nil && len(m.Rules.Log) == 1 && m.Rules.Log[0].Ran && m.Rules.Counters[0] == playtest.Count{Name: "steps", Value: 2}
	})
}
