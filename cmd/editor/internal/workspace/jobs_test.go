package workspace

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"raysmith/cmd/editor/internal/prefs"
	"raysmith/cmd/editor/internal/project"
	"raysmith/cmd/internal/export"
	"raysmith/pkg/engine"
)

func TestTheVerdictFollowsEditsAndLevels(t *testing.T) {
	r := newRig(t)
	if got := r.verdict(); got != "Can be finished" {
		t.Fatal(got)
	}
	r.wall(3, 1)
	if r.Levels.Shown().Findings.Current {
		t.Error("the old report counts as current")
	}
	if got := r.verdict(); !strings.HasPrefix(got, "Can't be finished, ") {
		t.Error(got)
	}
	r.Levels.SwitchTo("yard.json")
	if got := r.verdict(); got != "Can be finished" {
		t.Errorf("the yard: %s", got)
	}
}

func TestABotRunBelongsToTheLevelThatItStartedOn(t *testing.T) {
	r := newRig(t)
	cellar := r.Levels.Shown()
	r.Bot.Run(cellar, r.PlayOptions, 0)
	r.Levels.SwitchTo("yard.json")
	r.waitFor("the bot", func() bool { return !r.Bot.Running() })
	if len(cellar.Recordings) != 1 || cellar.Recordings[0].Outcome != engine.Finished || len(r.Levels.Shown().Recordings) != 0 {
		t.Fatalf("the cellar has %v, after %q", cellar.Recordings, cellar.BotReport)
	}
	file := cellar.Recordings[0].Path
	r.Recordings.RemoveChosen(cellar)
	if project.Exists(file) || len(cellar.Recordings) != 0 {
		t.Error("the recording is still there")
	}
}

func TestAReplayMovesTheCameraAndEndsWithAnEdit(t *testing.T) {
	r := newRig(t)
	l := r.Levels.Shown()
	r.Bot.Run(l, r.PlayOptions, 0)
	r.waitFor("the bot", func() bool { return !r.Bot.Running() })
	r.Playback.ToggleReplay()
	for frames := 0; r.host.tick != nil && frames < 1000; frames++ {
		r.host.tick(0.1)
	}
	if r.Playback.Replaying() || l.Scene.Running == nil || l.Scene.Camera.X < 3.5 {
		t.Errorf("the replay ends at %v", l.Scene.Camera)
	}
	r.wall(2, 2)
	if r.Playback.Replay() != nil || l.Scene.Running != nil {
		t.Error("the replay has outlived an edit")
	}
}

func TestTheRunningWorldEndsWithItsLevel(t *testing.T) {
	r := newRig(t)
	l := r.Levels.Shown()
	r.Playback.ToggleRun("")
	r.host.tick(0.1)
	if tick := l.Scene.Running.Tick(); tick != 6 {
		t.Errorf("a tenth of a second makes %d ticks", tick)
	}
	r.Levels.SwitchTo("yard.json")
	if r.Playback.Running() || l.Scene.Running != nil || r.host.tick != nil {
		t.Error("it runs on")
	}
}

func TestAGameThatFailsIsReported(t *testing.T) {
	r := newRig(t)
	// The test's own program stands in for a game that ends with an error.
	must(t, r.Playtest.launch(r.Levels.Shown(), exec.Command(os.Args[0], "-no-such-flag"), r.PlayOptions, ""))
	if !r.Playtest.Running() {
		t.Fatal("it is not running")
	}
	r.waitFor("its end", func() bool { return !r.Playtest.Running() })
	if !r.said("The game has stopped") {
		t.Errorf("it has said %q", r.host.messages)
	}
}

func TestAnExportIsOfTheLevelAsItWasPrepared(t *testing.T) {
	r := newRig(t)
	l := r.Levels.Shown()
	settings := prefs.Export{Level: l.File.Path(), Target: string(export.CSV), Path: filepath.Join(t.TempDir(), "cellar.csv"), OnSave: true}
	job := r.Exports.Prepare(l, settings)
	r.wall(2, 2)
	done := false
	r.Exports.Run(job, false, ExportEvents{Progress: func(export.Progress) {}, Remark: func(string) {}, Done: func(err error) {
		must(t, err)
		done = true
	}})
	r.waitFor("the export", func() bool { return done })
	wantFile(t, settings.Path, "1,0,0,0,0,1\n1,1,0,1,1,1\n")

	r.Exports.Remember(settings)
	must(t, r.Files.Save())
	must(t, r.ShutDown())
	wantFile(t, settings.Path, "1,0,0,0,0,1\n1,1,1,1,1,1\n")
}
