// Package webgame builds the game for browsers from a checkout, and compresses it.
package webgame

import (
	"context"
	"os"
	"path/filepath"

	"raysmith/cmd/internal/tools"
	"raysmith/pkg/level"
)

// The files that Build writes. The loader fits only the program that was built with it.
const (
	Program = "raysmith-game.wasm.gz"
	Loader  = "wasm_exec.js"
)

// VectorGo is the release of Go that compiles the renderer's vector loops for WebAssembly.
// Its package simd/archsimd is experimental, so a later release is not taken for as good.
const VectorGo = "go1.27.3"

// PlainNote is for whoever builds or exports a program without the vector loops.
const PlainNote = "the web game was built without " + VectorGo + ", so it has no vector instructions and draws more slowly"

// Toolchain is a Go that builds for WebAssembly.
type Toolchain struct {
	Vector bool
	// Root is its GOROOT, and Environment makes the go command use it, for js/wasm.
	Root        string
	Environment []string
}

// Loader returns the path of the script that starts the programs that it builds.
func (t Toolchain) Loader() string { return filepath.Join(t.Root, "lib", "wasm", Loader) }

// FindToolchain returns VectorGo, which the go command downloads if it must. Where that
// fails, or RAYSMITH_WEB_BUILD is "plain", it returns the installed Go.
func FindToolchain(ctx context.Context, checkout string) (Toolchain, error) {
	plain := []string{"CGO_ENABLED=0", "GOOS=js", "GOARCH=wasm"}
	if os.Getenv("RAYSMITH_WEB_BUILD") != "plain" {
		// A GOROOT from the environment would be that of the installed Go.
		vector := append([]string{"GOROOT=", "GOTOOLCHAIN=" + VectorGo, "GOEXPERIMENT=simd"}, plain...)
		if root, err := tools.Run(ctx, checkout, vector, "go", "env", "GOROOT"); err == nil {
			return Toolchain{Vector: true, Root: root, Environment: vector}, nil
		}
	}
	root, err := tools.Run(ctx, checkout, plain, "go", "env", "GOROOT")
	return Toolchain{Root: root, Environment: plain}, err
}

// coldPackages take no part in a frame, and so are compiled without inlining, which makes the download smaller.
var coldPackages = []string{
	"archive/...", "crypto/...", "encoding/json/...", "encoding/xml", "fmt", "go/...", "math/big", "os", "reflect", "regexp/...", "text/...",
	"github.com/bep/...", "github.com/go-json-experiment/...", "github.com/hajimehoshi/ebiten/v2/internal/shader...",
	"raysmith/pkg/level/internal/codec",
}

// Build writes Program and Loader into dir, which must be absolute. With no change since the last time it is quick.
func Build(ctx context.Context, checkout, dir string) (Toolchain, error) {
	toolchain, err := FindToolchain(ctx, checkout)
	if err != nil {
		return toolchain, err
	}
	unpacked := filepath.Join(dir, "raysmith-game.wasm")
	args := []string{"build", "-trimpath", "-tags=webgame", "-ldflags=-s -w", "-o", unpacked}
	for _, pattern := range coldPackages {
		args = append(args, "-gcflags="+pattern+"=-l")
	}
	if _, err := tools.Run(ctx, checkout, toolchain.Environment, "go", append(args, "./cmd/game")...); err != nil {
		return toolchain, err
	}
	loader, err := os.ReadFile(toolchain.Loader())
	if err != nil {
		return toolchain, err
	}
	if err := level.WriteFile(filepath.Join(dir, Loader), loader); err != nil {
		return toolchain, err
	}
	return toolchain, packFile(filepath.Join(dir, Program), unpacked, toolchain.Vector)
}

// packFile leaves a file that already holds the program as it is.
func packFile(to, from string, vector bool) error {
	wasm, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	wasm, err = joinSegments(wasm)
	if err != nil {
		return err
	}
	old, _ := os.ReadFile(to) // a missing one describes nothing
	if info, err := Describe(old); err == nil && info.hash == hashOf(wasm) {
		return nil
	}
	packed, err := Pack(wasm, vector)
	if err != nil {
		return err
	}
	return level.WriteFile(to, packed)
}
