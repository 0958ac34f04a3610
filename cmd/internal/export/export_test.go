package export

import (
	"archive/zip"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"raysmith/cmd/internal/exportmark"
	"raysmith/cmd/internal/locate"
	"raysmith/cmd/internal/webgame"
	"raysmith/pkg/level"
	"raysmith/pkg/level/bundle"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

const (
	sound  = `{"version": 1, "walls": [[0, 0]], "entities": [{"kind": "player", "x": 0.5, "y": 0.5}, {"kind": "exit", "x": 1.5, "y": 0.5, "to": "two.json"}]}`
	last   = `{"version": 1, "walls": [[0, 0]], "entities": [{"kind": "player", "x": 0.5, "y": 0.5}, {"kind": "exit", "x": 1.5, "y": 0.5}]}`
	walled = `{"version": 1, "textures": {"1": "stone"}, "walls": [[0, 1, 0]], "entities": [{"kind": "player", "x": 0.5, "y": 0.5}, {"kind": "exit", "x": 2.5, "y": 0.5}]}`
)

func fakePart(part locate.Part) []byte {
	if part == locate.WebGame {
		return must(webgame.Pack([]byte(part), true))
	}
	return []byte(part)
}

// request exports a game of two levels. Each part of the programs is a file that holds its own name.
func request(t *testing.T, target Target, name string) Request {
	parts := t.TempDir()
	return Request{Target: target, Path: filepath.Join(t.TempDir(), "new", name),
		Source: bundle.Source{Game: &level.Game{Title: `Rock & <b>"Roll"</b>`}, Level: "one.json",
			Folder: fstest.MapFS{"one.json": {Data: []byte(sound)}, "two.json": {Data: []byte(last)}}},
		find: func(_ context.Context, part locate.Part, _ func()) (string, error) {
			path := filepath.Join(parts, string(part))
			return path, os.WriteFile(path, fakePart(part), 0o666)
		}}
}

func TestEachTargetAsAFolderAndAsAZip(t *testing.T) {
	native := "rock-b-roll-b"
	if runtime.GOOS == "windows" {
		native += ".exe"
	}
	for target, want := range map[Target]map[string]string{
		Native:  {native: "raysmith-game"},
		Windows: {"rock-b-roll-b.exe": "raysmith-game.exe"},
		Web: {"game.wasm.gz": string(fakePart(locate.WebGame)), "builtin.zip": "textures/door.png", "wasm_exec.js": "wasm_exec.js",
			"index.html": "<title>Rock &amp; &lt;b&gt;&#34;Roll&#34;&lt;/b&gt;</title>"},
	} {
		plain, folder, packed := request(t, Bundle, "a.zip"), request(t, target, "out"), request(t, target, "out.ZIP")
		must(Game(t.Context(), plain))
		must(Game(t.Context(), folder))
		must(Game(t.Context(), packed))
		want[bundle.DefaultName] = string(must(os.ReadFile(plain.Path)))
		want["LICENCES.txt"] = "LICENCES.txt"
		z := must(zip.OpenReader(packed.Path))
		for _, files := range []fs.FS{os.DirFS(folder.Path), z} {
			if got := must(fs.Glob(files, "*")); len(got) != len(want) {
				t.Errorf("%s holds %q", target, got)
			}
			for name, text := range want {
				if !strings.Contains(string(must(fs.ReadFile(files, name))), text) {
					t.Errorf("%s: %s lacks %q", target, name, text)
				}
				if marked := exportmark.Has(filepath.Join(folder.Path, name)); marked != strings.HasPrefix(name, "rock") {
					t.Errorf("%s: %s is marked as an exported program: %v", target, name, marked)
				}
				if runs := must(fs.Stat(files, name)).Mode()&0o100 != 0; runtime.GOOS != "windows" && runs != strings.HasPrefix(name, "rock") {
					t.Errorf("%s: %s is executable: %v", target, name, runs)
				}
			}
		}
		z.Close()
	}
}

func TestErrorsInAnyLevelStopItAndWarningsDoNot(t *testing.T) {
	r, said := request(t, Web, "out"), []string{}
	r.Say = func(text string) { said = append(said, text) }
	r.Drafts = map[string]*level.Level{"two.json": must(level.Decode(strings.NewReader(walled), ""))}
	_, err := Game(t.Context(), r)
	if _, missing := os.Stat(filepath.Dir(r.Path)); !errors.Is(err, ErrFaulty) || !strings.Contains(err.Error(), "two.json: error: ") || missing == nil {
		t.Errorf("got %v", err)
	}
	r.Drafts["two.json"].Entities[1] = level.Entity{Kind: level.Marker}
	r.Drafts["two.json"].Music = "gone.ogg"
	if _, err := Game(t.Context(), r); !errors.Is(err, ErrFaulty) || !strings.Contains(err.Error(), "the game: error: the game can't be finished: two.json has no exit (no-ending)") {
		t.Errorf("without an ending: %v", err)
	}
	first := must(bundle.Gather(r.Source)).Levels[0]
	first.Ignore = []string{"no-ending"}
	r.Drafts[first.File] = first.Level
	said = nil
	if must(Game(t.Context(), r)); len(said) != 2 || said[0] != "left out: gone.ogg is missing" || !strings.HasSuffix(said[1], "(no-exit)") {
		t.Errorf("said %q", said)
	}
}

func TestOnlyForceReplacesAndOtherFilesStay(t *testing.T) {
	for _, r := range []Request{request(t, Bundle, "a.zip"), request(t, Windows, "out")} {
		must(Game(t.Context(), r))
		notes := filepath.Join(r.Path, "notes.txt")
		_ = os.WriteFile(notes, nil, 0o666) // in the folder only
		r.Game.Credits = "new"
		if _, err := Game(t.Context(), r); !errors.Is(err, ErrExists) {
			t.Errorf("%s: got %v", r.Target, err)
		}
		r.Force = true
		must(Game(t.Context(), r))
		if r.Target != Bundle {
			must(os.Stat(notes))
			r.Path = filepath.Join(r.Path, bundle.DefaultName)
		}
		b := must(bundle.Open(r.Path))
		if got := must(level.LoadGame(b)).Credits; got != "new" {
			t.Errorf("%s: the credits are %q", r.Target, got)
		}
		b.Close()
	}
}

func TestNotEvenForceReplacesTheGameItself(t *testing.T) {
	r, dir := request(t, Bundle, ""), t.TempDir()
	if err := os.CopyFS(dir, r.Folder); err != nil {
		t.Fatal(err)
	}
	r.Folder, r.Path, r.Force = level.Folder(dir), filepath.Join(dir, "two.json"), true
	if _, err := Game(t.Context(), r); err == nil || string(must(os.ReadFile(r.Path))) != last {
		t.Errorf("got %v", err)
	}
}

func TestAMissingPartLeavesNothingBehind(t *testing.T) {
	r := request(t, Web, "out")
	r.find = func(context.Context, locate.Part, func()) (string, error) { return "", fs.ErrNotExist }
	_, err := Game(t.Context(), r)
	if _, missing := os.Stat(filepath.Dir(r.Path)); err == nil || missing == nil {
		t.Errorf("got %v and %v", err, missing)
	}
}

func TestProgramNames(t *testing.T) {
	titles := []string{"The Sunken Keep", "../$(x); `y`", "Погреб 2", "COM1", "!?", "--help", strings.Repeat("long ", 20)}
	want := []string{"the-sunken-keep", "x-y", "погреб-2", "com1-game", "game", "help", strings.Repeat("long-", 7) + "long"}
	for i, title := range titles {
		titles[i] = programName(title)
	}
	if !slices.Equal(titles, want) {
		t.Errorf("got %q", titles)
	}
}
