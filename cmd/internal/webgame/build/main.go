// Build puts the web game and its loader in bin/export. Run it in the checkout's top folder, as `make web` does.
package main

import (
	"context"
	"log"
	"path/filepath"

	"raysmith/cmd/internal/webgame"
)

func main() {
	log.SetFlags(0)
	dir, err := filepath.Abs(filepath.Join("bin", "export"))
	if err != nil {
		log.Fatal(err)
	}
	toolchain, err := webgame.Build(context.Background(), ".", dir)
	if err != nil {
		log.Fatal(err)
	}
	if !toolchain.Vector {
		log.Print(webgame.PlainNote)
	}
}
