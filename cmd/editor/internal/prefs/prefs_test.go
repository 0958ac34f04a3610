package prefs

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func load(t *testing.T, dir string) *Prefs {
	t.Helper()
	p, err := Load(dir)
	must(t, err)
	return p
}

func folderWith(t *testing.T, text string) string {
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, fileName), []byte(text), 0o666))
	return dir
}

func TestTwoEditorsShareTheRecentFiles(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new")
	editors := []*Prefs{load(t, dir), load(t, dir)}
	for i, name := range []string{"a", "b", "c", "a"} {
		editors[i%2].Opened(name)
		must(t, editors[i%2].Save())
	}
	must(t, editors[0].Save()) // it ends last, and has not heard of the last file
	if got := load(t, dir).Recent; !slices.Equal(got, []string{"a", "c", "b"}) {
		t.Errorf("the recent files are %q", got)
	}
	for i := range 2 * maxRecent {
		editors[0].Opened(fmt.Sprint(i))
		must(t, editors[0].Save())
	}
	if got := load(t, dir).Recent; len(got) != maxRecent {
		t.Errorf("%d recent files are kept", len(got))
	}
}

func TestAFileFromAWindowsEditorIsRead(t *testing.T) {
	if p := load(t, folderWith(t, "\ufeff{\"version\": 1,\r\n\"theme\": \"light\"}\r\n")); p.Theme != "light" || p.Width == 0 {
		t.Errorf("got %+v", p)
	}
}

func TestADamagedOrNewerFileGivesTheDefaults(t *testing.T) {
	for text, kept := range map[string]bool{`{"theme": "light", "wid`: false, `{"version": 2, "theme": "light"}`: true} {
		dir := folderWith(t, text)
		p, err := Load(dir)
		if err == nil || p.Theme != "" || p.Width == 0 {
			t.Errorf("%s gave %+v and the error %v", text, p, err)
		}
		must(t, p.Save())
		if now, _ := os.ReadFile(filepath.Join(dir, fileName)); (string(now) == text) != kept {
			t.Errorf("%s became %s", text, now)
		}
	}
}
