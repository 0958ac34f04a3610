package locate

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Part is a file that an exported game is made of. An installation keeps it in share/raysmith, beside bin.
type Part string

// The parts.
const (
	// NativeGame is the exception: it is the game that Game finds.
	NativeGame  Part = gameName
	WindowsGame Part = gameName + ".exe"
	WebGame     Part = gameName + ".wasm"
	WebLoader   Part = "wasm_exec.js"
)

// Find returns the path of a part. Without an installed one it builds it from
// the checkout, which can take minutes; building is called before that starts.
func Find(part Part, building func()) (string, error) {
	self, _ := os.Executable() // without it the checkout is left
	return find(part, self, checkout(), building)
}

func find(part Part, self, root string, building func()) (string, error) {
	prefix := ""
	if target, err := filepath.EvalSymlinks(self); err == nil {
		prefix = filepath.Dir(filepath.Dir(target))
	}
	if part == NativeGame {
		path, err := game(self, root, building)
		if !errors.Is(err, ErrNoGame) || root == "" {
			return path, err
		}
		building()
		return build(root)
	}
	installed := filepath.Join(prefix, "share", "raysmith", string(part))
	if _, err := os.Stat(installed); err == nil && prefix != "" {
		return installed, nil
	}
	if root == "" {
		return "", fmt.Errorf("%s is missing. `make install` and the release archive put it there", installed)
	}
	if part == WebLoader { // it must be that of the Go that builds the game
		goroot, err := goCommand(root, nil, "env", "GOROOT")
		return filepath.Join(goroot, "lib", "wasm", string(part)), err
	}
	building()
	system := []string{"CGO_ENABLED=0", "GOOS=windows", "GOARCH=amd64"}
	if part == WebGame {
		system = []string{"CGO_ENABLED=0", "GOOS=js", "GOARCH=wasm"}
	}
	// Not into bin itself, where Windows has its own game under the same name.
	path := filepath.Join(root, "bin", "export", string(part))
	_, err := goCommand(root, system, "build", "-trimpath", "-ldflags=-s -w", "-o", path, "./cmd/game")
	return path, err
}

func goCommand(root string, environment []string, args ...string) (string, error) {
	var said bytes.Buffer
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Env, cmd.Stderr = root, append(os.Environ(), environment...), &said
	output, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s in %s: %w\n%s", args[0], root, err, &said)
	}
	return strings.TrimSpace(string(output)), nil
}
