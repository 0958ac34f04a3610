package locate

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// install makes some empty programs under a new folder.
func install(t *testing.T, names ...string) string {
	if runtime.GOOS == "windows" {
		t.Skip("lays out programs as Unix does")
	}
	dir, _ := filepath.EvalSymlinks(t.TempDir())
	for _, name := range names {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, nil, 0o777)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestAnInstallationHasEveryPartAlsoThroughALink(t *testing.T) {
	want := map[Part]string{NativeGame: "bin/raysmith-game", WindowsGame: "share/raysmith/raysmith-game.exe",
		WebGame: "share/raysmith/raysmith-game.wasm.gz", WebLoader: "share/raysmith/wasm_exec.js", Licences: "share/raysmith/LICENCES.txt"}
	prefix := install(t, "bin/raysmith-editor", want[NativeGame], want[WindowsGame], want[WebGame], want[WebLoader], want[Licences])
	link := filepath.Join(t.TempDir(), "edit")
	if err := os.Symlink(filepath.Join(prefix, "bin/raysmith-editor"), link); err != nil {
		t.Fatal(err)
	}
	for part, name := range want {
		if got, err := find(t.Context(), part, link, checkout(), func() { t.Fatalf("it builds %s", part) }); got != filepath.Join(prefix, name) {
			t.Errorf("%s is at %q, %v", part, got, err)
		}
	}
}

func TestTheZipForWindowsHasItsPartsBesideThePrograms(t *testing.T) {
	dir := install(t, "raysmith-editor.exe", "share/raysmith/wasm_exec.js")
	got, err := find(t.Context(), WebLoader, filepath.Join(dir, "raysmith-editor.exe"), "", nil)
	if got != filepath.Join(dir, "share/raysmith/wasm_exec.js") {
		t.Errorf("it is at %q, %v", got, err)
	}
}

func TestTheGameIsLookedForBesideAndThenOnPath(t *testing.T) {
	dir := install(t, "both/raysmith-editor", "both/raysmith-game", "plain/editor", "plain/game", "alone/raysmith-editor", "alone/game", "path/raysmith-game")
	t.Setenv("PATH", filepath.Join(dir, "path"))
	for self, want := range map[string]string{"both/raysmith-editor": "both/raysmith-game", "plain/editor": "plain/game", "alone/raysmith-editor": "path/raysmith-game"} {
		if got, err := game(t.Context(), filepath.Join(dir, self), "", nil); got != filepath.Join(dir, want) {
			t.Errorf("%s found %q, %v", self, got, err)
		}
	}
}

func TestAMissingPartSaysHowToGetIt(t *testing.T) {
	t.Setenv("PATH", "")
	self := filepath.Join(install(t, "bin/raysmith-leveltool"), "bin/raysmith-leveltool")
	for _, part := range []Part{NativeGame, WindowsGame, WebGame, WebLoader} {
		if _, err := find(t.Context(), part, self, "", nil); err == nil || !strings.Contains(err.Error(), string(part)) || !strings.Contains(err.Error(), "make install") {
			t.Errorf("%s gave %v", part, err)
		}
	}
}
