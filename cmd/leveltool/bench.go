package main

import (
	"fmt"
	"runtime"
	"slices"
	"time"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render"
)

type benchCommand struct {
	Level string `arg:"" help:"The level file."`
	picture
	JSON bool `name:"json" help:"Print the figures as JSON."`
}

type benchResult struct {
	FrameMS        float64 `json:"frame_ms"`
	CopyMS         float64 `json:"copy_ms"`
	AllocsPerFrame uint64  `json:"allocs_per_frame"`
}

const framesPerTurn = 180

func (c *benchCommand) Run() error {
	l, library, err := open(c.Level)
	if err != nil {
		return err
	}
	w, r, img := engine.New(l, library, engine.Options{Everything: true}), render.New(), c.blank()
	camera := c.fromStart(w)
	frame := func() {
		camera.Angle += 360 / framesPerTurn
		r.Draw(img, w, camera)
	}
	medianMS(frame) // the first turn decodes pictures and works out the light

	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	result := benchResult{FrameMS: medianMS(frame)}
	runtime.ReadMemStats(&after)
	result.AllocsPerFrame = (after.Mallocs - before.Mallocs) / framesPerTurn // rounded down, as go test does
	other := c.blank()
	result.CopyMS = medianMS(func() { copy(other.Pix, img.Pix) })
	if c.JSON {
		return printJSON(result)
	}
	_, err = fmt.Printf("%d×%d on %d threads: a frame takes %.3f ms, %.1f times the %.3f ms of copying one, with %d allocations\n",
		c.Size.X, c.Size.Y, runtime.GOMAXPROCS(0), result.FrameMS, result.FrameMS/result.CopyMS, result.CopyMS, result.AllocsPerFrame)
	return err
}

// medianMS calls f once for each frame of a turn.
func medianMS(f func()) float64 {
	var times [framesPerTurn]time.Duration
	for i := range times {
		start := time.Now()
		f()
		times[i] = time.Since(start)
	}
	slices.Sort(times[:])
	return float64(times[len(times)/2]) / float64(time.Millisecond)
}
