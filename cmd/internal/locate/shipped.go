package locate

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"raysmith/cmd/internal/tools"
	"raysmith/cmd/internal/webgame"
	"raysmith/pkg/level"
)

// Part is a file that an exported game is made of. An installation keeps it in share/raysmith,
// beside bin or, in the zip for Windows, beside the programs.
type Part string

// The parts.
const (
	// NativeGame is the exception: it is the game that Game finds.
	NativeGame  Part = gameName
	WindowsGame Part = gameName + ".exe"
	WebGame     Part = webgame.Program
	WebLoader   Part = webgame.Loader
	// Licences has those of what is linked into the game, which must go wherever it goes.
	Licences Part = "LICENCES.txt"
)

// Find returns the path of a part. Without an installed one it builds it from
// the checkout, which can take minutes; building is called before that starts, and the end of ctx stops it.
func Find(ctx context.Context, part Part, building func()) (string, error) {
	self, _ := os.Executable() // without it the checkout is left
	return find(ctx, part, self, checkout(), building)
}

// installed looks for a part around the running program.
func installed(part Part, self string) (path string, found bool) {
	program, err := filepath.EvalSymlinks(self)
	if err != nil {
		return "", false
	}
	for _, prefix := range []string{filepath.Dir(program), filepath.Dir(filepath.Dir(program))} {
		path := filepath.Join(prefix, "share", "raysmith", string(part))
		if _, err := os.Stat(path); err == nil {
			return path, true
		}
	}
	return "", false
}

func find(ctx context.Context, part Part, self, root string, building func()) (string, error) {
	if part == NativeGame || part == WindowsGame && runtime.GOOS == "windows" {
		path, err := game(ctx, self, root, building)
		if !errors.Is(err, ErrNoGame) || root == "" {
			return path, err
		}
		building()
		return build(ctx, root)
	}
	if path, found := installed(part, self); found {
		return path, nil
	}
	if root == "" {
		return "", fmt.Errorf("%s is missing from Raysmith's folder share/raysmith. %s", part, remedy)
	}
	// Not into bin itself, where Windows has its own game under the same name.
	path := filepath.Join(root, "bin", "export", string(part))
	switch part {
	case WebGame:
		building()
		_, err := webgame.Build(ctx, root, filepath.Dir(path))
		return path, err
	case WebLoader:
		toolchain, err := webgame.FindToolchain(ctx, root)
		return toolchain.Loader(), err
	case Licences:
		text, err := tools.Run(ctx, root, nil, "sh", "scripts/licences")
		if err != nil {
			return "", err
		}
		return path, errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), level.WriteFile(path, []byte(text+"\n")))
	}
	building()
	windows := []string{"CGO_ENABLED=0", "GOOS=windows", "GOARCH=amd64"}
	_, err := tools.Run(ctx, root, windows, "go", "build", "-trimpath", "-ldflags=-s -w -H windowsgui", "-o", path, "./cmd/game")
	return path, err
}
