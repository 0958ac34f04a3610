// Package e2e drives the real programs on an X server of its own, with real
// pointer and key events. It needs Xvfb, openbox and xdotool; go test -short skips its tests.
//
// A test never sleeps. Events reach a program in order, so it sends what a
// person would, and then waits for something that it can see: a title, a file
// or the pixels. A test that fails leaves a picture of the screen, and says where.
package e2e

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
	"time"
)

// patience is how long a condition may take. Only a failing test uses it up, so it allows for a crowded machine.
const patience = 90 * time.Second

// programs is the folder of what has been built, which lasts as long as Main.
var programs struct {
	sync.Mutex
	dir string
}

// Main runs a package's tests, and removes the programs that they have built. TestMain must call it.
func Main(m *testing.M) {
	dir, err := os.MkdirTemp("", "raysmith-programs")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	// With the rest of an installation around them, an export asks nothing of the checkout.
	bin, share := filepath.Join(dir, "bin"), filepath.Join(dir, "share", "raysmith")
	if err := errors.Join(os.Mkdir(bin, 0o777), os.MkdirAll(share, 0o777), os.WriteFile(filepath.Join(share, "LICENCES.txt"), nil, 0o666)); err != nil {
		panic(err)
	}
	programs.dir = bin
	m.Run()
}

// Program returns the path of "editor", "game" or "leveltool", which is built
// when it is first asked for. They lie side by side, as they do when installed.
func Program(t testing.TB, name string) string {
	t.Helper()
	programs.Lock()
	defer programs.Unlock()
	if programs.dir == "" {
		t.Fatal("TestMain must call e2e.Main")
	}
	path := filepath.Join(programs.dir, "raysmith-"+name)
	if _, err := os.Stat(path); err == nil {
		return path
	}
	// Without debugging information a program links in half the time.
	if said, err := exec.Command("go", "build", "-ldflags=-w", "-o", path, "raysmith/cmd/"+name).CombinedOutput(); err != nil {
		t.Fatalf("build the %s: %v\n%s", name, err, said)
	}
	return path
}

// Wait returns once a condition holds, and ends the test if it never does. what completes "waited in vain for".
func Wait(t testing.TB, what string, holds func() bool) {
	t.Helper()
	const interval = 40 * time.Millisecond
	for end := time.Now().Add(patience); !holds(); time.Sleep(interval) {
		if time.Now().After(end) {
			t.Fatalf("waited in vain for %s", what)
		}
	}
}

// WriteFile writes a file under a folder, with the folders between them, and returns its path.
func WriteFile(t testing.TB, dir, name, text string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	must(t, os.MkdirAll(filepath.Dir(path), 0o777))
	must(t, os.WriteFile(path, []byte(text), 0o666))
	return path
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func words(numbers ...int) []string {
	texts := make([]string, len(numbers))
	for i, n := range numbers {
		texts[i] = fmt.Sprint(n)
	}
	return texts
}
