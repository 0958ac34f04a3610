package workspace

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"raysmith/cmd/editor/internal/filedialog"
	"raysmith/cmd/editor/internal/prefs"
	"raysmith/cmd/editor/internal/project"
	"raysmith/cmd/editor/internal/tool"
	"raysmith/cmd/internal/media"
	"raysmith/pkg/level"
	"raysmith/pkg/level/convert"
)

// Files opens and saves levels, with all that follows from either. It asks nothing:
// what opens a level in place of the others gives up their unsaved work.
type Files struct {
	host     Host
	levels   *Levels
	prefs    *prefs.Prefs
	autosave *autosave
	watch    *diskWatch
	exports  *Exports
}

// StartDir is where a file dialog opens.
func (f *Files) StartDir() string {
	for _, path := range append([]string{f.levels.shown.File.Path()}, f.prefs.Recent...) {
		// The copy of the sample lies among the preferences, where nobody would look for their own work.
		if _, err := os.Stat(filepath.Dir(path)); path != "" && err == nil && !strings.HasPrefix(path, f.samplesDir()) {
			return filepath.Dir(path)
		}
	}
	return filedialog.FirstDir()
}

// noteRecent puts a file at the head of the recent ones, and saves the preferences.
func noteRecent(host Host, p *prefs.Prefs, path string) {
	p.Opened(path)
	if err := p.Save(); err != nil {
		host.Report(fmt.Errorf("the preferences could not be saved: %w", err))
	}
}

// CloseAll gives up every level with its unsaved work.
func (f *Files) CloseAll() {
	for _, l := range f.levels.all {
		f.levels.close(l)
	}
	f.watch.stop()
}

func (f *Files) replaceAll(l *Level) {
	f.CloseAll()
	f.levels.all = []*Level{l}
	f.levels.Show(l)
}

// OpenUntitled shows a new level in place of all others.
func (f *Files) OpenUntitled(content *level.Level) {
	l := f.levels.newUntitled(content)
	if isSolidRock(content) {
		l.Kit.Use(tool.Corridor) // the brush would paint rock on rock
	}
	f.replaceAll(l)
}

// Open shows a level's file in place of all other levels, unless it can't be read.
func (f *Files) Open(path string) {
	file, err := project.Open(path)
	if file == nil {
		f.host.Fail(filepath.Base(path)+" can't be opened", err)
		return
	}
	f.show(file, err)
}

// show puts a file that has been opened in place of all other levels. gameErr is why its game could not be read, if so.
func (f *Files) show(file *project.File, gameErr error) {
	noteRecent(f.host, f.prefs, file.Path())
	f.replaceAll(f.levels.newLevel(file, project.NewRecovery(f.levels.recoveryDir)))
	if gameErr != nil {
		f.host.Fail(level.GameFile+" can't be read", gameErr)
	}
}

// OpenBeside shows another level of the game that is shown, and closes nothing. It reports false for any other path.
func (f *Files) OpenBeside(path string) bool {
	shown := f.levels.shown.File
	path, err := filepath.Abs(path)
	if err != nil || path == shown.Path() || filepath.Dir(path) != shown.Dir() {
		return false
	}
	f.levels.SwitchTo(filepath.Base(path))
	noteRecent(f.host, f.prefs, f.levels.shown.File.Path())
	return true
}

// OpenImported shows an imported level as unsaved work, in place of all others. Its pictures go along when it is saved.
func (f *Files) OpenImported(r *convert.Result) error {
	l := f.levels.newUntitled(r.Level)
	err := os.MkdirAll(l.File.Dir(), 0o700)
	if err == nil {
		_, err = media.Write(l.File.Dir(), r.Files) // nothing is in the way in a new folder
	}
	if err != nil {
		return errors.Join(err, l.recovery.Discard())
	}
	f.replaceAll(l)
	l.Doc.MarkUnsaved()
	return nil
}

// Orphans locks and returns the unsaved work that other editors have left.
func (f *Files) Orphans() []project.Orphan { return project.Orphans(f.levels.recoveryDir) }

// Restore opens the unsaved work on one game in place of all other levels, and shows the first.
func (f *Files) Restore(orphans []project.Orphan) {
	var game *project.Project
	for _, o := range orphans {
		if o.GameOnly {
			f.restoreGameOnly(o, game)
			continue
		}
		file, err := o.Restore(game)
		if file == nil {
			f.host.Fail("The work can't be restored", errors.Join(err, o.Release()))
			continue
		}
		l := f.levels.newLevel(file, o.Recovery)
		l.recovery.written = true
		if game != nil {
			f.levels.all = append(f.levels.all, l)
			continue
		}
		game = file.Project()
		f.replaceAll(l)
		if err != nil {
			f.host.Fail(level.GameFile+" can't be read", err)
		}
	}
	if game != nil {
		f.levels.shown.Doc.Refresh()
	}
	f.host.FilesChanged()
}

// restoreGameOnly adds an orphan's changes to the game that is shown, and deletes it once that level's copy has them.
func (f *Files) restoreGameOnly(o project.Orphan, game *project.Project) {
	if game == nil {
		f.host.Report(o.Release()) // its level could not be restored
		return
	}
	_, err := o.RestoreGame(game)
	if project.Succeeded(err) {
		shown := f.levels.shown
		err = shown.recovery.Keep(shown.File)()
	}
	if err != nil {
		f.host.Fail("The work can't be restored", errors.Join(err, o.Release()))
		return
	}
	f.host.Report(o.Discard())
}

// Save writes the shown level to its file. After an error, such as project.ErrChangedOnDisk, nothing has changed.
func (f *Files) Save() error { return f.finishSave(f.levels.shown.File.Save()) }

// SaveAs is Save to any path, whatever is there.
func (f *Files) SaveAs(path string) error {
	l := f.levels.shown
	if other := f.levels.at(path); other != nil && other != l && other.Doc.LevelModified() {
		return fmt.Errorf("%s is open here too, with unsaved changes", other.File.Name())
	}
	return f.finishSave(l.File.SaveAs(path))
}

// finishSave takes the result of a save. It returns a failure, and only reports a warning.
func (f *Files) finishSave(err error) error {
	if !project.Succeeded(err) {
		return err
	}
	l := f.levels.shown
	l.recovery.written = false
	l.noticed = nil
	noteRecent(f.host, f.prefs, l.File.Path())
	f.tidyOthers(l)
	f.watch.follow()
	f.host.FilesChanged()
	f.host.Say("Saved " + l.File.Path())
	f.exports.repeatAfterSave(l)
	f.host.Report(errors.Join(err, l.recovery.Discard()))
	return nil
}

// tidyOthers closes the level whose file a save has replaced, and those that it has left behind without work in them.
func (f *Files) tidyOthers(saved *Level) {
	for _, l := range f.levels.all {
		replaced := l.File.Path() == saved.File.Path()
		leftBehind := !l.SameGame(saved) && !l.Doc.LevelModified()
		switch {
		case l == saved:
		case replaced || leftBehind:
			f.levels.close(l)
		default:
			f.autosave.schedule(l) // its copy may hold changes to the game that are saved now
		}
	}
}
