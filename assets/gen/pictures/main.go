// Pictures draws the built-in textures, sprites, weapons and pictures, and
// writes them as PNG files. `go generate ./assets` runs it.
package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"sync"

	"raysmith/assets/gen/internal/model"
	"raysmith/assets/gen/internal/piece"
	"raysmith/assets/gen/internal/sky"
	"raysmith/assets/gen/internal/stain"
	"raysmith/assets/gen/internal/texture"
)

func main() {
	dir := flag.String("dir", ".", "the assets `folder` to write into")
	only := flag.String("only", "", "draw only the files whose paths match this `regexp`")
	flag.Parse()
	if err := run(*dir, *only); err != nil {
		fmt.Fprintln(os.Stderr, "pictures:", err)
		os.Exit(1)
	}
}

func pieces() []piece.Piece {
	return slices.Concat(texture.Pieces(), sky.Pieces(), stain.Pieces(), model.Pieces())
}

func run(dir, only string) error {
	pattern, err := regexp.Compile(only)
	if err != nil {
		return err
	}
	chosen := slices.DeleteFunc(pieces(), func(p piece.Piece) bool { return !pattern.MatchString(p.Path) })
	if len(chosen) == 0 {
		return fmt.Errorf("no picture matches %q", only)
	}
	errs := make([]error, len(chosen))
	slots := make(chan struct{}, runtime.GOMAXPROCS(0))
	var group sync.WaitGroup
	for i, p := range chosen {
		slots <- struct{}{}
		group.Go(func() {
			errs[i] = write(dir, p)
			<-slots
		})
	}
	group.Wait()
	return errors.Join(errs...)
}

func write(dir string, p piece.Piece) error {
	var data bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	if err := encoder.Encode(&data, p.Draw()); err != nil {
		return fmt.Errorf("%s: %w", p.Path, err)
	}
	path := filepath.Join(dir, filepath.FromSlash(p.Path))
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, data.Bytes(), 0o644)
}
