package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"strconv"
	"strings"

	"raysmith/cmd/internal/cli"
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render"
	"raysmith/pkg/level"
)

// picture holds the flags that say what size of picture to draw.
type picture struct {
	Size size    `default:"1280x720" placeholder:"WxH" help:"The picture's size in pixels (${default})."`
	FOV  float64 `name:"fov" default:"70" placeholder:"DEGREES" help:"The horizontal field of view, from 40 to 120 (${default})."`
}

func (p *picture) Validate() error {
	if !(p.FOV >= render.MinFOV && p.FOV <= render.MaxFOV) {
		return fmt.Errorf("--fov must be from %d to %d degrees", render.MinFOV, render.MaxFOV)
	}
	return nil
}

func (p *picture) blank() *image.RGBA {
	return image.NewRGBA(image.Rectangle{Max: image.Point(p.Size)})
}

// fromStart is the view from where the designer put the start, even if no body fits there.
func (p *picture) fromStart(w *engine.World) render.Camera {
	camera := render.Eye(&w.Player)
	if start, ok := w.Level().Start(); ok {
		camera = render.Camera{X: start.X, Y: start.Y, Angle: start.Angle}
	}
	camera.FOV = p.FOV
	return camera
}

type size image.Point

func (s *size) UnmarshalText(text []byte) error {
	const most = 8192
	width, height, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(string(text)), "×", "x"), "x")
	s.X, _ = strconv.Atoi(width) // what is no number is 0, and so refused
	s.Y, _ = strconv.Atoi(height)
	if s.X < 1 || s.Y < 1 || s.X > most || s.Y > most {
		return fmt.Errorf("expected WxH with each from 1 to %d, such as 640x400", most)
	}
	return nil
}

type renderCommand struct {
	Level  string     `arg:"" help:"The level file."`
	Output string     `short:"o" required:"" placeholder:"PNG" help:"The picture to write."`
	At     *cli.Place `placeholder:"X,Y,ANGLE" help:"Where to look from; the start without it."`
	picture
	Map bool `help:"Draw the whole level from above."`
}

func (c *renderCommand) Run() error {
	if err := cli.SpareLevel(c.Output); err != nil {
		return err
	}
	l, library, err := open(c.Level)
	if err != nil {
		return err
	}
	w, r, img := engine.New(l, library, engine.Options{Everything: true}), render.New(), c.blank()
	if c.Map {
		view := render.Fit(l, img.Rect.Size())
		view.Background, r.Icons = color.RGBA{0x14, 0x14, 0x18, 0xff}, true
		r.DrawMap(img, w, view)
	} else {
		camera := c.fromStart(w)
		if c.At != nil {
			camera = render.Camera{X: c.At.X, Y: c.At.Y, Angle: c.At.Angle, FOV: c.FOV}
		}
		r.Draw(img, w, camera)
	}
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		return err
	}
	return level.WriteFile(c.Output, file.Bytes())
}
