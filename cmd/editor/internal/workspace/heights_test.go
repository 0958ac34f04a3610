package workspace

import (
	"image"
	"testing"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/heights"
	"raysmith/cmd/editor/internal/project"
	"raysmith/cmd/editor/internal/tool"
	"raysmith/pkg/level"
)

func TestRecoveryStampsAndTheRunningWorldCarryHeights(t *testing.T) {
	r := newRig(t)
	l := r.Levels.Shown()
	r.Playback.ToggleRun("")
	l.Scene.Pointer = &tool.Pointer{At: level.Point{X: 2.5, Y: 2.5}}
	l.Scene.Raise(tool.Raise{By: -2})
	l.Scene.Raise(tool.Raise{By: -2})
	if got := l.Scene.Running.Floor(2, 2).Float(); got != -0.5 {
		t.Errorf("the running world's floor is at %g cells", got)
	}

	stamps := project.Stamps(t.TempDir())
	l.Doc.Select(l.Doc.Within(image.Rect(2, 2, 3, 3)))
	must(t, stamps.Save("pit", l.Doc.Copy()))
	stamp, err := stamps.Load("pit")
	must(t, err)
	if got := stamp.World().Level().FloorHeight(0, 0); got != -4 {
		t.Errorf("the stamp's floor is at %d", got)
	}

	must(t, r.ShutDown())
	next := startRig(t, r.prefs.Dir())
	next.Files.Restore(next.Files.Orphans())
	if got := next.Levels.Shown().Doc.Level().FloorHeight(2, 2); got != -4 {
		t.Errorf("the recovered floor is at %d", got)
	}
}

func TestALiftCarriesTheCameraWhileTheWorldRuns(t *testing.T) {
	r := newRig(t)
	l := r.Levels.Shown()
	l.Do("Lift", func(e *document.Edit) { heights.Lift{Cells: image.Rect(2, 1, 3, 2), To: 12}.Build(e) })
	l.Scene.PlaceCamera(level.Point{X: 2.5, Y: 1.5})
	r.Playback.ToggleRun("")
	highest := 0.0
	for range 50 {
		r.host.tick(0.1)
		highest = max(highest, l.Scene.Camera.Z)
	}
	r.Playback.End()
	if highest != 1.5 || l.Scene.Camera.Z != 0 {
		t.Errorf("it has got up to %g cells, and ends at %g", highest, l.Scene.Camera.Z)
	}
}
