package locate

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"raysmith/pkg/level"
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
	// Licences has those of what is linked into the game, which must go wherever it goes.
	Licences Part = "LICENCES.txt"
)

// Find returns the path of a part. Without an installed one it builds it from
// the checkout, which can take minutes; building is called before that starts, and the end of ctx stops it.
func Find(ctx context.Context, part Part, building func()) (string, error) {
	self, _ := os.Executable() // without it the checkout is left
	return find(ctx, part, self, checkout(), building)
}

func find(ctx context.Context, part Part, self, root string, building func()) (string, error) {
	prefix := ""
	if target, err := filepath.EvalSymlinks(self); err == nil {
		prefix = filepath.Dir(filepath.Dir(target))
	}
	if part == NativeGame {
		path, err := game(ctx, self, root, building)
		if !errors.Is(err, ErrNoGame) || root == "" {
			return path, err
		}
		building()
		return build(ctx, root)
	}
	installed := filepath.Join(prefix, "share", "raysmith", string(part))
	if _, err := os.Stat(installed); err == nil && prefix != "" {
		return installed, nil
	}
	if root == "" {
		return "", fmt.Errorf("%s is missing. `make install` and the release archive put it there", installed)
	}
	// Not into bin itself, where Windows has its own game under the same name.
	path := filepath.Join(root, "bin", "export", string(part))
	system := []string{"CGO_ENABLED=0", "GOOS=windows", "GOARCH=amd64"}
	switch part {
	case WebLoader: // it must be that of the Go that builds the game
		goroot, err := run(ctx, root, nil, "go", "env", "GOROOT")
		return filepath.Join(goroot, "lib", "wasm", string(part)), err
	case Licences:
		text, err := run(ctx, root, nil, "sh", "scripts/licences")
		if err != nil {
			return "", err
		}
		return path, errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), level.WriteFile(path, []byte(text+"\n")))
	case WebGame:
		system = []string{"CGO_ENABLED=0", "GOOS=js", "GOARCH=wasm"}
	}
	building()
	_, err := run(ctx, root, system, "go", "build", "-trimpath", "-ldflags=-s -w", "-o", path, "./cmd/game")
	return path, err
}

func run(ctx context.Context, root string, environment []string, program string, args ...string) (string, error) {
	var said bytes.Buffer
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir, cmd.Env, cmd.Stderr = root, append(os.Environ(), environment...), &said
	cmd.WaitDelay = time.Second // a compiler that outlives a cancelled build holds its pipes open
	output, err := cmd.Output()
	if ctx.Err() != nil {
		return "", ctx.Err()
	}
	if err != nil {
		return "", fmt.Errorf("%s %s in %s: %w\n%s", program, args[0], root, err, &said)
	}
	return strings.TrimSpace(string(output)), nil
}
