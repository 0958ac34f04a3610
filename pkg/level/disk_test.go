//go:build unix

package level

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func wantFile(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("%s holds %q, %v", path, got, err)
	}
}

func TestSavingKeepsPermissionsAndFollowsALink(t *testing.T) {
	dir := t.TempDir()
	file, link := filepath.Join(dir, "salle d'été.json"), filepath.Join(dir, "link.json")
	if err := errors.Join(os.WriteFile(file, []byte("old"), 0o640), os.Symlink(file, link), parse(t, cellBlock).Save(link)); err != nil {
		t.Fatal(err)
	}
	wantFile(t, file, cellBlock)
	if info, err := os.Stat(file); err != nil || info.Mode() != 0o640 {
		t.Errorf("the file is now %v, %v", info, err)
	}
	if target, err := os.Readlink(link); target != file {
		t.Errorf("the link leads to %q, %v", target, err)
	}
}

func TestAFailedSaveLeavesTheOldFile(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "level.json")
	var usual syscall.Rlimit
	if err := errors.Join(os.WriteFile(path, []byte("old"), 0o666), syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual)); err != nil {
		t.Fatal(err)
	}
	if err := New(MaxSize+1, 1).Save(path); err == nil || !strings.Contains(err.Error(), "limit") {
		t.Errorf("a level that is too wide gave %v", err)
	}
	// A limit on the size of files fails the write part of the way through, as a full disk does.
	if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: usual.Max}); err != nil {
		t.Fatal(err)
	}
	large := New(MaxSize, MaxSize)
	over, fresh := large.Save(path), large.Save(filepath.Join(dir, "new.json"))
	if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual); err != nil || over == nil || fresh == nil {
		t.Fatalf("saving gave %v and %v; %v", over, fresh, err)
	}
	wantFile(t, path, "old")
	if left, err := os.ReadDir(dir); len(left) != 1 {
		t.Errorf("the folder holds %v, %v", left, err)
	}
}

func TestNoPathLeadsOutOfTheFolder(t *testing.T) {
	outer := t.TempDir()
	dir, secret := filepath.Join(outer, "game"), filepath.Join(outer, "secret.png")
	if err := errors.Join(os.MkdirAll(filepath.Join(dir, "art"), 0o777), os.WriteFile(secret, nil, 0o666),
		os.WriteFile(filepath.Join(dir, "art", "a.png"), nil, 0o666), os.Symlink(secret, filepath.Join(dir, "link.png"))); err != nil {
		t.Fatal(err)
	}
	lib := NewLibrary(New(1, 1), nil, Folder(dir))
	for path, inside := range map[string]bool{"art/a.png": true, `.\art\a.png`: true, "../secret.png": false, secret: false, "link.png": false} {
		f, err := lib.Open(path)
		if err == nil {
			f.Close()
		}
		if (err == nil) != inside || errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%s gave %v", path, err)
		}
	}
}
