package main

import (
	"context"
	"errors"
	"fmt"

	"raysmith/cmd/internal/export"
)

// grids is export for the targets that other raycasters read.
func (c *exportCommand) grids(request export.Request) error {
	if !request.Target.IsGrids() {
		return errors.New("--legend is for the targets csv, js and c")
	}
	legend, err := c.legend()
	if err != nil {
		return err
	}
	paths, err := export.Grids(context.Background(), request, legend)
	for _, path := range paths {
		fmt.Println(path)
	}
	return err
}
