package workspace

import (
	"context"
	"image"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/play"
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/check"
	"raysmith/pkg/engine/playtest"
	"raysmith/pkg/level"
)

func corridor(entities string) string {
	return `{"version": 1, "textures": {"1": "stone"},
"walls": [[1,1,1,1,1,1,1],[1,0,0,0,0,0,1],[1,1,0,1,1,1,1],[1,1,1,1,1,1,1]], "entities": [` + entities + `]}`
}

// newGameRig has one.json open, whose shotgun lies on the way to the marker "in" of two.json, which ends the game.
func newGameRig(t *testing.T) (r *rig, dir string) {
	t.Helper()
	dir = t.TempDir()
	write(t, filepath.Join(dir, level.GameFile), `{"version": 1, "first": "one.json"}`)
	write(t, filepath.Join(dir, "two.json"), corridor(`{"kind": "marker", "id": "in", "x": 1.5, "y": 1.5}, {"kind": "exit", "x": 5.5, "y": 1.5}`))
	r = startRig(t, t.TempDir())
	r.Files.Open(write(t, filepath.Join(dir, "one.json"), corridor(`{"kind": "player", "x": 1.5, "y": 1.5},
{"kind": "pickup", "type": "shotgun", "x": 3.5, "y": 1.5}, {"kind": "exit", "x": 5.5, "y": 1.5, "to": "two.json", "at": "in"}`)))
	return r, dir
}

func (r *rig) grade() Grade {
	summary, _ := r.Levels.Shown().Verdict()
	return summary.Grade
}

func (r *rig) wantVerdict(prefix string, grade Grade) {
	r.t.Helper()
	if got := r.verdict(); !strings.HasPrefix(got, prefix) || r.grade() != grade {
		r.t.Fatalf("the verdict is %q of grade %d, want %q of %d; the game: %+v", got, r.grade(), prefix, grade, r.Levels.Shown().GameReport())
	}
}

func TestUnsavedEditsOfAnotherLevelCountForTheGame(t *testing.T) {
	r, _ := newGameRig(t)
	r.wantVerdict("The game can be finished", Sound)
	if route := r.Levels.Shown().GameReport().Route; len(route) != 2 {
		t.Errorf("the route is %v", route)
	}
	r.Levels.SwitchTo("two.json")
	r.wall(4, 1)
	r.Levels.SwitchTo("one.json")
	if r.grade() != Pending {
		t.Error("the verdict from before the edit is shown")
	}
	r.wantVerdict("The game can't be finished", Faulty)
}

func TestTheVerdictFollowsALevelThatIsNotOpen(t *testing.T) {
	r, dir := newGameRig(t)
	r.wantVerdict("The game can be finished", Sound)
	write(t, filepath.Join(dir, "two.json"), corridor(`{"kind": "marker", "id": "in", "x": 1.5, "y": 1.5}, {"kind": "exit", "x": 5.5, "y": 1.5, "to": "one.json"}`))
	r.waitFor("the loop to be noticed", func() bool { return r.grade() == Faulty })
}

func TestAGameProblemOpensItsLevel(t *testing.T) {
	r, dir := newGameRig(t)
	write(t, filepath.Join(dir, "pit.json"), corridor(`{"kind": "player", "x": 1.5, "y": 1.5}`))
	r.Levels.SwitchTo("two.json")
	r.Levels.Shown().Do("Add", func(e *document.Edit) { e.AddEntity(level.Entity{Kind: level.Exit, X: 2.5, Y: 2.5, To: "pit.json"}) })
	r.Levels.SwitchTo("one.json")
	r.wantVerdict("A player can be stranded", Faulty)
	r.Levels.ShowGameProblem(r.Levels.Shown().GameReport().Problems[0])
	l := r.Levels.Shown()
	if selected := l.Doc.Selected(); l.File.Name() != "two.json" || len(selected) != 1 || selected[0].To != "pit.json" {
		t.Errorf("it shows %s with %v", l.File.Name(), selected)
	}
}

func TestALevelThatTheGameDoesNotLeadToIsNotGreen(t *testing.T) {
	r, dir := newGameRig(t)
	write(t, filepath.Join(dir, "spare.json"), cellar)
	r.Levels.SwitchTo("spare.json")
	r.wantVerdict("The game can be finished, 1 problem", Doubtful)
}

func TestNoCheckRunsDuringAStroke(t *testing.T) {
	r := newRig(t)
	l := r.Levels.Shown()
	r.wantVerdict("Can be finished", Sound)
	var started, cancelled atomic.Int32
	r.checks.runChecker = func(c *check.Checker, ctx context.Context, s check.Subject) (*check.Report, error) {
		if started.Add(1) == 1 {
			<-ctx.Done()
			cancelled.Add(1)
		}
		return c.Run(ctx, s)
	}
	r.rename("First")
	r.waitFor("a check to start", func() bool { return started.Load() == 1 })
	stroke := l.Doc.Begin("Paint")
	stroke.SetCell(level.WallLayer, image.Pt(3, 1), 1)
	stroke.Show()
	r.waitFor("the stroke to cancel it", func() bool { return cancelled.Load() == 1 })
	r.checks.start(t.Context(), l) // as when the wait is over
	if r.grade() != Pending {
		t.Error("there is a verdict during a stroke")
	}
	stroke.Cancel()
	r.wantVerdict("Can be finished", Sound)
	if n := started.Load(); n != 2 {
		t.Errorf("%d checks have started, want one before the stroke and one after", n)
	}
}

func TestACostlyCheckWaitsLonger(t *testing.T) {
	const ms = time.Millisecond
	for cost, want := range map[time.Duration]time.Duration{5 * ms: 120 * ms, 600 * ms: 1200 * ms, time.Minute: 3000 * ms} {
		if got := (&Findings{cost: cost}).delay(); got != want {
			t.Errorf("after a check of %v it waits %v, want %v", cost, got, want)
		}
	}
}

func (r *rig) hasProblem(part string) bool {
	return slices.ContainsFunc(r.Levels.Shown().Scene.Report.Problems, func(p check.Problem) bool { return strings.Contains(p.Message, part) })
}

func (r *rig) runBot() *playtest.Recording {
	r.t.Helper()
	l := r.Levels.Shown()
	r.Bot.Run(l, r.PlayOptions, 0)
	r.waitFor("the bot", func() bool { return !r.Bot.Running() })
	if len(l.Recordings) == 0 {
		return nil
	}
	return l.Recordings[0].Recording
}

func TestAPanicBecomesAProblem(t *testing.T) {
	r := newRig(t)
	r.wantVerdict("Can be finished", Sound)
	r.Bot.runJob = func(play.BotJob, context.Context) ([]string, []*playtest.Recording) { panic("lost") }
	r.runBot()
	if !r.hasProblem("the bot failed") || r.grade() == Sound {
		t.Errorf("after the bot's panic: %+v", r.Levels.Shown().Scene.Report.Problems)
	}
	r.checks.runChecker = func(*check.Checker, context.Context, check.Subject) (*check.Report, error) { panic("lost") }
	r.rename("Other")
	r.wantVerdict("Undecided, 1 problem", Doubtful)
	if !r.hasProblem("the checker failed") {
		t.Errorf("after the checker's panic: %+v", r.Levels.Shown().Scene.Report.Problems)
	}
}

func TestTheBotStartsWithTheKitThatWasAskedFor(t *testing.T) {
	r, _ := newGameRig(t)
	r.Levels.SwitchTo("two.json")
	want := func(kit string, shotgun bool, health int) {
		t.Helper()
		o := r.runBot().Options
		if o.Arrive != "in" || slices.Contains(o.Inventory.Weapons, "shotgun") != shotgun || o.Inventory.Health != health {
			t.Errorf("with %s it arrives at %q with %+v", kit, o.Arrive, o.Inventory)
		}
	}
	want("what it brings", true, 100)
	r.PlayerKit.Use(StartingKit)
	want("the starting kit", false, 100)
	r.PlayerKit.Choose(&engine.Inventory{Health: 7, Weapons: []string{"shotgun", "of another game"}})
	want("a chosen kit", true, 7)
}

func TestTheBotSaysWhereItCannotGetToALevel(t *testing.T) {
	r, _ := newGameRig(t)
	r.wall(4, 1)
	r.Levels.SwitchTo("two.json")
	r.runBot()
	if report := strings.Join(r.Levels.Shown().BotReport, "\n"); !strings.Contains(report, "only the starting kit, because no way leads there") {
		t.Error(report)
	}
}

func TestTheCountOfAmmunitionGoesByTheKit(t *testing.T) {
	r := newRig(t)
	r.Levels.Shown().Do("Add", func(e *document.Edit) { e.AddEntity(level.Entity{Kind: level.NPC, Type: "guard", X: 2.5, Y: 2.5}) })
	r.wantVerdict("Can be finished", Sound)
	r.PlayerKit.Choose(&engine.Inventory{Health: 100})
	r.wantVerdict("Can be finished, 3 problems", Doubtful)
	if rule := r.Levels.Shown().Scene.Report.Problems[0].Rule; rule != "low-ammo" {
		t.Error(rule)
	}
}
