// Package locate finds Raysmith's programs for one another.
package locate

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"raysmith/cmd/internal/tools"
)

const gameName = "raysmith-game"

// remedy ends the message about a missing file. Windows runs a program from inside a zip without the files around it.
const remedy = "If Raysmith came as an archive, extract all of it, and start it from the extracted folder. " +
	"In its source folder, `make install` installs every part"

// ErrNoGame says how to get the game.
var ErrNoGame = errors.New("the game, " + gameName + ", is neither beside this program nor on PATH. " + remedy)

// Game returns the path of the game. It looks beside the running program and
// then on PATH. Under `go run` it builds the game from the same checkout, so that
// the two match; that can take a minute, and building is called before it starts.
func Game(building func()) (string, error) {
	self, _ := os.Executable() // without it the other places are left
	return game(context.Background(), self, checkout(), building)
}

func game(ctx context.Context, self, root string, building func()) (string, error) {
	if target, err := filepath.EvalSymlinks(self); err == nil {
		// The second name is the one that `go build -o DIR ./cmd/...` gives.
		for _, name := range []string{gameName, "game"} {
			if path, err := exec.LookPath(filepath.Join(filepath.Dir(target), name)); err == nil && (name == gameName || isPlainName(target)) {
				return path, nil
			}
		}
	}
	if root != "" && underGoRun(self) {
		building()
		return build(ctx, root)
	}
	installed, err := exec.LookPath(gameName)
	if err != nil {
		return "", ErrNoGame
	}
	return installed, nil
}

func isPlainName(self string) bool {
	name := strings.TrimSuffix(filepath.Base(self), ".exe")
	return name == "editor" || name == "leveltool"
}

// underGoRun recognises the go command's temporary folder, and an entry of its cache wherever that is.
func underGoRun(self string) bool {
	return strings.Contains(self, "go-build") || strings.HasSuffix(filepath.Dir(self), "-d")
}

// checkout returns the folder that this package was compiled from, if the game's source is still there, or "".
// The working folder is not asked: a game's folder must never be able to make Raysmith run anything.
func checkout() string {
	_, source, _, _ := runtime.Caller(0)
	root := filepath.Join(filepath.Dir(source), "..", "..", "..")
	if _, err := os.Stat(filepath.Join(root, "cmd", "game")); err != nil || !filepath.IsAbs(root) {
		return ""
	}
	return root
}

func build(ctx context.Context, root string) (string, error) {
	path := filepath.Join(root, "bin", gameName)
	if runtime.GOOS == "windows" {
		path += ".exe"
	}
	if _, err := tools.Run(ctx, root, nil, "go", "build", "-o", path, "./cmd/game"); err != nil {
		return "", err
	}
	return path, nil
}
