package docs_test

import (
	"fmt"
	"image"
	"log"
	"strings"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render"
	"raysmith/pkg/level"
)

func Example() {
	l, err := level.Decode(strings.NewReader(`{
		"version": 1, "textures": {"1": "brick"}, "walls": [[0, 0, 0, 0, 1]],
		"entities": [{"kind": "player", "x": 0.5, "y": 0.5}, {"kind": "exit", "x": 3.5, "y": 0.5}]
	}`), "corridor.json")
	if err != nil {
		log.Fatal(err)
	}
	// For a game on disk, pass level.LoadGame(folder) and folder, a level.Folder.
	library := level.NewLibrary(l, nil, nil)

	world := engine.New(l, library, engine.Options{Seed: 1})
	for world.Outcome() == engine.Playing {
		world.Step(engine.Input{Forward: 127})
	}

	frame := image.NewRGBA(image.Rect(0, 0, 320, 200))
	render.New().Draw(frame, world, render.Eye(&world.Player))

	fmt.Println(world.Outcome(), "after", world.Tick(), "ticks")
	// Output: finished after 53 ticks
}
