package workspace

import (
	"path/filepath"

	"raysmith/cmd/editor/internal/prefs"
	"raysmith/cmd/editor/internal/project"
	"raysmith/pkg/engine/render"
	"raysmith/pkg/level"
)

// Resume opens the level that was last in use, if there was one. It gives up no work, so call it only at the start.
func (f *Files) Resume() {
	if len(f.prefs.Recent) == 0 {
		return
	}
	path := f.prefs.Recent[0]
	file, err := project.Open(path)
	if file == nil {
		// This is no dialog, which would come again at every start.
		f.host.Say("The last level, " + path + ", can't be opened any more.")
		return
	}
	f.show(file, err)
	f.RestoreViewpoint()
	f.host.Sync()
}

func (f *Files) samplesDir() string { return filepath.Join(f.prefs.Dir(), "samples") }

// OpenOwnCopy opens the copy of a sample game that lies beside the preferences, and makes that where there is none.
// Like Resume, it gives up no work.
func (f *Files) OpenOwnCopy(sample *project.Sample) {
	dir := filepath.Join(f.samplesDir(), project.Stem(sample.Title()))
	if !project.Exists(dir) {
		if err := sample.CopyTo(dir); err != nil {
			f.host.Fail("The sample game can't be opened", err)
			return
		}
	}
	f.Open(filepath.Join(dir, sample.Contents().Game.First))
	f.host.Sync()
}

// RestoreViewpoint has the views look where they did when the editor ended, if that showed the same level.
func (f *Files) RestoreViewpoint() {
	l, last := f.levels.shown, f.prefs.Last
	if l.Untitled() || last.Level != l.File.Path() {
		return
	}
	l.Scene.Camera = render.Camera{Angle: last.Camera.Angle, Pitch: last.Camera.Pitch}
	l.Scene.Look(0, 0) // which brings both angles into range
	l.Scene.PlaceCamera(level.Point{X: last.Camera.X, Y: last.Camera.Y})
	if last.Camera.Flying {
		l.Scene.FlyAt(last.Camera.Z)
	}
	if last.Map.Zoom > 0 {
		l.Scene.ShowMapAt(level.Point{X: last.Map.X, Y: last.Map.Y}, last.Map.Zoom)
	}
	f.host.Redraw()
}

// noteViewpoint puts the shown level and its views into the preferences, unless it has no file.
func (f *Files) noteViewpoint() {
	l := f.levels.shown
	if l.Untitled() {
		return
	}
	camera := l.Scene.Camera
	last := prefs.Viewpoint{Level: l.File.Path(), Camera: prefs.Camera{X: camera.X, Y: camera.Y, Angle: camera.Angle, Pitch: camera.Pitch}}
	if l.Scene.ThroughWalls {
		last.Camera.Flying = true
		last.Camera.Z = camera.Feet(l.Doc.World())
	}
	if !l.Scene.Fitted() {
		last.Map = prefs.Map{X: l.Scene.Center().X, Y: l.Scene.Center().Y, Zoom: l.Scene.Zoom()}
	}
	f.prefs.Last = last
	f.prefs.Opened(last.Level)
}
