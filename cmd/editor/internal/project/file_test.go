package project

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestSaveKeepsTheVersionBefore(t *testing.T) {
	d := open(t, vault)
	dab(t, d, 2, 2)
	must(t, d.Save())
	must(t, d.Save())
	if read(t, d.Path()) != text(d) || read(t, d.Path()+BackupSuffix) != vault || d.Modified() {
		t.Errorf("modified %v; backup:\n%s", d.Modified(), read(t, d.Path()+BackupSuffix))
	}
	if d.Undo(); !d.Modified() {
		t.Error("undoing past a save is not unsaved")
	}
}

func TestAFailedSaveKeepsEverything(t *testing.T) {
	d := open(t, vault)
	dab(t, d, 2, 2)
	path, edited := d.Path(), text(d)
	if err := d.SaveAs(filepath.Join(d.Dir(), "gone", "a.json")); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("got %v", err)
	}
	if d.Path() != path || !d.Modified() || text(d) != edited || read(t, path) != vault {
		t.Error("something was lost")
	}
}

func TestSaveAsTakesPicturesAlong(t *testing.T) {
	d, other := open(t, `{"version": 1, "textures": {"1": "a.png", "2": "b.png"}, "walls": [[1, 2]]}`), t.TempDir()
	write(t, filepath.Join(d.Dir(), "a.png"), "a")
	write(t, filepath.Join(d.Dir(), "b.png"), "b")
	write(t, filepath.Join(other, "b.png"), "another")
	must(t, d.SaveAs(filepath.Join(other, "copy.json")))
	wantText(t, read(t, d.Path()), `"1": "a.png", "2": "b-2.png"`)
	if got := read(t, filepath.Join(other, "a.png")) + read(t, filepath.Join(other, "b-2.png")) + read(t, filepath.Join(other, "b.png")); got != "abanother" {
		t.Errorf("the files hold %q", got)
	}
}

func TestAChangeOnDiskIsNoticed(t *testing.T) {
	d := open(t, vault)
	before, touched := text(d), make(chan bool, 1)
	watcher, err := Watch(func(bool) { touched <- true })
	must(t, err)
	must(t, watcher.Follow(d))
	defer watcher.Close()
	if c := d.CheckDisk(); c != nil {
		t.Fatalf("nothing has changed, but got %+v", c)
	}
	write(t, d.Path(), strings.Replace(vault, "Vault", "Crypt", 1))
	select {
	case <-touched:
	case <-time.After(time.Minute):
		t.Fatal("the watcher saw nothing")
	}
	if err := d.Save(); !errors.Is(err, ErrChangedOnDisk) {
		t.Errorf("Save: %v", err)
	}
	must(t, d.Reload(d.CheckDisk()))
	if d.Level().Name != "Crypt" || d.Modified() || d.CheckDisk() != nil {
		t.Errorf("after a reload: %q, modified %v", d.Level().Name, d.Modified())
	}
	if d.Undo(); text(d) != before || !d.Modified() {
		t.Error("the reload was not undone")
	}
	write(t, d.Path(), vault[:40])
	wantError(t, d.Reload(d.CheckDisk()), "line 1")
	must(t, os.Remove(d.Path()))
	if !d.CheckDisk().Gone {
		t.Error("a deleted file is not gone")
	}
}

func TestABrokenGameFileDoesNotKeepALevelShut(t *testing.T) {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "game.json"), "{")
	d, err := Open(write(t, filepath.Join(dir, "a.json"), vault))
	if _, warned := errors.AsType[Warning](err); d == nil || !warned {
		t.Errorf("got %v, %v", d, err)
	}
}

func TestRecoveryIsOfferedOnlyOnceItsEditorHasEnded(t *testing.T) {
	root, d := t.TempDir(), open(t, vault)
	dab(t, d, 2, 2)
	first, second := NewRecovery(root), NewRecovery(root)
	must(t, first.Keep(d)())
	must(t, second.Keep(newVault(t))())
	if found := Orphans(root); len(found) != 0 {
		t.Fatalf("took %d from running editors", len(found))
	}
	must(t, first.Release())
	found := Orphans(root)
	if len(found) != 1 || len(Orphans(root)) != 0 {
		t.Fatalf("found %d, or found it twice", len(found))
	}
	restored, err := found[0].Restore(nil)
	must(t, err)
	if text(restored) != text(d) || restored.Path() != d.Path() || !restored.Modified() || read(t, d.Path()) != vault {
		t.Errorf("restored %s:\n%s", restored.Path(), text(restored))
	}
	must(t, restored.Save())
	must(t, found[0].Discard())
	must(t, second.Release())
	left := Orphans(root)
	if len(left) != 1 || left[0].Path != "" {
		t.Fatalf("left: %+v", left)
	}
	must(t, left[0].Release()) // Windows can't remove the test's folder with a lock in it
}

func TestALateRecoveryJobDoesNotOutliveASave(t *testing.T) {
	root := t.TempDir()
	r := NewRecovery(root)
	late := r.Keep(newVault(t))
	must(t, r.Discard())
	must(t, late())
	if entries, _ := os.ReadDir(root); len(entries) != 0 {
		t.Errorf("left: %v", entries)
	}
}
