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
	WorstMS        float64 `json:"worst_ms"`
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
	timeTurn(frame) // the first turn decodes pictures and works out the light

	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	times := timeTurn(frame)
	runtime.ReadMemStats(&after)
	result := benchResult{FrameMS: medianMS(times), WorstMS: worstMS(times, timeTurn(frame), timeTurn(frame))}
	result.AllocsPerFrame = (after.Mallocs - before.Mallocs) / framesPerTurn // rounded down, as go test does
	other := c.blank()
	result.CopyMS = medianMS(timeTurn(func() { copy(other.Pix, img.Pix) }))
	if c.JSON {
		return printJSON(result)
	}
	_, err = fmt.Printf("%d×%d on %d threads: a frame takes %.3f ms, %.1f times the %.3f ms of copying one, with %d allocations; the slowest direction takes %.3f ms\n",
		c.Size.X, c.Size.Y, runtime.GOMAXPROCS(0), result.FrameMS, result.FrameMS/result.CopyMS, result.CopyMS, result.AllocsPerFrame, result.WorstMS)
	return err
}

// turnTimes holds a time in milliseconds for each direction of a turn.
type turnTimes [framesPerTurn]float64

// timeTurn calls f once for each frame of a turn.
func timeTurn(f func()) (times turnTimes) {
	for i := range times {
		start := time.Now()
		f()
		times[i] = float64(time.Since(start)) / float64(time.Millisecond)
	}
	return times
}

func medianMS(times turnTimes) float64 {
	slices.Sort(times[:])
	return times[len(times)/2]
}

// worstMS is the time of the slowest direction. Each counts with the middle one of
// three turns, so that a frame which the system interrupted is not taken for a slow one.
func worstMS(first, second, third turnTimes) float64 {
	worst := medianMS(first)
	for i := range first {
		tries := []float64{first[i], second[i], third[i]}
		slices.Sort(tries)
		worst = max(worst, tries[1])
	}
	return worst
}
