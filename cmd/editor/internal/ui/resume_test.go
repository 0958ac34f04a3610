package ui

import (
	"image"
	"os"
	"testing"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/heights"
	"raysmith/pkg/level"
)

func TestAFlyingCameraComesBackAtItsHeight(t *testing.T) {
	r := newRig(t, cellar)
	r.level().Do("Raise", func(e *document.Edit) { heights.Set(e, heights.Floor, image.Pt(2, 2), 2) })
	r.ask("Save")
	r.level().Scene.FlyAt(1.5)
	must(t, r.shutDown())
	if scene := startRig(t, r.prefs.Dir(), "").level().Scene; !scene.ThroughWalls || scene.Camera.Z != 1.5 {
		t.Errorf("the camera is %+v", scene.Camera)
	}
}

func TestItComesBackToTheLevelAndItsViews(t *testing.T) {
	r := linkedRig(t)
	r.ask("Save All Levels")
	r.ask("Next Level")
	scene := r.level().Scene
	scene.PlaceCamera(level.Point{X: 1.25, Y: 1.75})
	scene.Look(100, 20)
	scene.ZoomAbout(level.Point{X: 1, Y: 1}, 2)
	must(t, r.shutDown())

	next := startRig(t, r.prefs.Dir(), "")
	got := next.level().Scene
	if next.file().Path() != r.file().Path() || got.Camera != scene.Camera || got.Center() != scene.Center() || got.Zoom() != scene.Zoom() {
		t.Errorf("it shows %q from %+v, and the map at %v by %g", next.file().Path(), got.Camera, got.Center(), got.Zoom())
	}

	must(t, os.Remove(r.file().Path()))
	if next = startRig(t, r.prefs.Dir(), ""); !next.level().Untitled() || next.dialog() != "" {
		t.Errorf("without the file it shows %q, and asks %q", next.file().Path(), next.dialog())
	}
}
