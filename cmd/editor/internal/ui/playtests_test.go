package ui

import (
	"bytes"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/play"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/panel"
	"raysmith/pkg/engine/check"
	"raysmith/pkg/level"
)

func (r *rig) checked() *check.Report {
	r.t.Helper()
	r.waitFor("the checker", func() bool { return r.level().Findings.Current })
	return r.level().Scene.Report
}

// row returns the listed item that has some words in it.
func (r *rig) row(rows *control.Browser, words string) control.Item {
	r.t.Helper()
	i := slices.IndexFunc(rows.Shown(), func(item control.Item) bool { return strings.Contains(item.Label+" "+item.Detail, words) })
	if i < 0 {
		r.t.Fatalf("no row has %q among %v", words, rows.Shown())
	}
	return rows.Shown()[i]
}

func (r *rig) rowsOf(title string) *control.Browser {
	r.showPanel(title)
	switch p := r.panel(title).Panel.(type) {
	case *panel.Game:
		return p.LevelRows
	case *panel.Problems:
		return p.Rows
	default:
		return p.(*panel.Playtests).Rows
	}
}

func (r *rig) wall(x, y int) {
	r.level().Do("Wall", func(e *document.Edit) { e.SetCell(level.WallLayer, image.Pt(x, y), 1) })
}

func TestAProblemIsShownFixedAndUndone(t *testing.T) {
	r := newRig(t, cellar)
	if report := r.checked(); r.toolBar.verdict.Button.Label != "Can be finished" {
		t.Fatalf("%s: %v", r.toolBar.verdict.Button.Label, report.Problems)
	}
	r.wall(4, 2)
	broken := r.text()
	r.checked()
	if got := r.toolBar.verdict.Button.Label; !strings.HasPrefix(got, "Can't be finished, ") {
		t.Fatal(got)
	}
	camera := r.level().Scene.Camera
	r.row(r.rowsOf("Problems"), "The door at 4,2 is inside a wall").Tap()
	if selected := r.doc().Selected(); len(selected) != 1 || selected[0].Kind != level.Door || r.level().Scene.Camera == camera {
		t.Errorf("it shows %v from %v", selected, r.level().Scene.Camera)
	}
	r.answer("Cut its opening")
	if report := r.checked(); len(report.Problems) > 0 {
		t.Errorf("the fix leaves %v", report.Problems)
	}
	if r.ask("Undo"); r.text() != broken {
		t.Error("one undo does not take the fix back")
	}
}

func TestEveryFixWorksAsItDoesWithoutAnEditor(t *testing.T) {
	r := newRig(t, `{"version": 1, "walls": [[7,0,0,0]], "entities": [{"kind": "key", "x": 0.5, "y": 0.5},
		{"kind": "pushwall", "x": 1.5, "y": 0.5}, {"kind": "door", "x": 2.5, "y": 0.5, "lock": "red"}]}`)
	for fixed := 0; ; fixed++ {
		problems := r.checked().Problems
		i := slices.IndexFunc(problems, func(p check.Problem) bool { return p.Fix != nil })
		if i < 0 {
			if fixed != 5 {
				t.Errorf("%d fixes leave %v", fixed, problems)
			}
			return
		}
		want := r.doc().Snapshot()
		problems[i].Fix.Apply(want)
		if r.level().ApplyFix(problems[i].Fix); r.text() != string(want.Encode()) {
			t.Fatalf("%s gave\n%s", problems[i].Fix.Label, r.text())
		}
	}
}

func TestAFixSetsHeights(t *testing.T) {
	r := newRig(t, `{"version": 2, "walls": [[0,0,0,0,0]], "floorHeights": [[0,0,2,5,7]],
		"entities": [{"kind": "player", "x": 0.5, "y": 0.5}, {"kind": "exit", "x": 4.5, "y": 0.5}]}`)
	r.checked()
	r.row(r.rowsOf("Problems"), "The step at 3,0").Tap()
	r.answer("Even out the steps")
	if report := r.checked(); report.Verdict != check.Finishable || len(report.Problems) > 0 {
		t.Errorf("the fix leaves %v", report.Problems)
	}
}

func TestAKindOfProblemIsIgnoredAndReportedAgain(t *testing.T) {
	r := newRig(t, `{"version": 1, "walls": [[0]], "entities": [{"kind": "player", "x": 0.5, "y": 0.5}]}`)
	r.checked()
	r.row(r.rowsOf("Problems"), "no exit").Tap()
	if r.answer("Ignore “no-exit” in this level"); len(r.checked().Problems) != 0 {
		t.Error("it is still reported")
	}
	if r.row(r.rowsOf("Problems"), "“no-exit” is ignored").Tap(); len(r.checked().Problems) != 1 {
		t.Error("it stays ignored")
	}
}

func TestEachOverlayIsDrawn(t *testing.T) {
	r := newRig(t, cellar)
	r.wall(2, 4)
	r.checked()
	r.ask("Run the Bot")
	r.waitFor("the bot", func() bool { return len(r.level().Recordings) == 1 })
	r.doc().Select(document.Selection{Entities: []int{r.doc().Level().Entities[3].Handle}})
	for _, label := range []string{"Route to the Exit", "Keys Needed", "Problems", "Sight and Hearing of an NPC", "Trails and Heat Map"} {
		before := bytes.Clone(picture(r.panes.Map).Pix)
		r.ask(label)
		if bytes.Equal(before, picture(r.panes.Map).Pix) {
			t.Errorf("%s changes nothing", label)
		}
	}
}

func TestRunningTheWorldLeavesTheLevel(t *testing.T) {
	r := newRig(t, strings.Replace(cellar, `"type": "guard"}`, `"type": "guard", "behavior": "patrol"}`, 1))
	before := r.text()
	r.ask("Run the World in the Preview")
	r.work.Playback.Advance(0.5)
	if at := r.level().Scene.Running.Characters()[0].Pos.Point(); at.X == 2.5 || r.text() != before || r.file().Modified() {
		t.Errorf("the patrol is at %v in\n%s", at, r.text())
	}
	if r.wall(2, 1); r.level().Scene.Running.Wall(2, 1) == 0 || r.level().Scene.Running.Tick() < 30 {
		t.Error("the running world does not follow an edit")
	}
	if r.ask("Run the World in the Preview"); r.level().Scene.Running != nil {
		t.Error("it runs on")
	}
}

func TestRecordingsAreKeptReplayedAndOutliveAnEdit(t *testing.T) {
	config, path := t.TempDir(), writeFile(t, filepath.Join(t.TempDir(), "cellar.json"), cellar)
	r := startRig(t, config, path)
	r.ask("Bot's Finish Rates")
	r.waitFor("the bot", func() bool { return len(r.level().Recordings) == 30 })
	if wantText(t, strings.Join(r.level().BotReport, "\n"), "easy: finished 10 of 10", "hard: finished"); r.level().Scene.Heat == nil {
		t.Error("there is no heat map")
	}

	r = startRig(t, config, path)
	r.checked()
	rows := r.rowsOf("Playtests")
	r.waitFor("the recordings", func() bool { return len(rows.Shown()) == 30 })
	r.row(rows, "Bot finished").Tap()
	r.ask("Replay")
	if r.work.Playback.Advance(999); r.level().Scene.Running == nil || r.level().Scene.Camera.X < 5.9 {
		t.Errorf("the replay ends at %v", r.level().Scene.Camera)
	}
	r.wall(1, 4)
	r.checked()
	r.row(rows, "before an edit")
	r.level().Scene.LookFromStart()
	r.ask("Replay")
	if r.work.Playback.Advance(999); r.level().Scene.Running != nil || r.level().Scene.Camera.X < 5.9 {
		t.Errorf("following the trail ends at %v", r.level().Scene.Camera)
	}

	friend := filepath.Join(t.TempDir(), "from a friend.rec")
	r.ask("Save Recording As…")
	r.enter(friend)
	r.ask("Remove Recordings")
	r.playMenu().OpenRecording(friend)
	r.row(rows, "from a friend finished")
	r.ask("Remove Recordings")
	if _, err := os.Stat(friend); err != nil || len(play.ArchiveFor(filepath.Join(config, "recordings"), path).Latest(99)) != 29 {
		t.Errorf("removing deleted the wrong files: %v", err)
	}
	r.playMenu().OpenRecording(path)
	wantText(t, r.dialog(), "not a recording")
}
