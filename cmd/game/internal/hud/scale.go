package hud

import (
	"math"
	"slices"

	"raysmith/cmd/game/internal/prefs"
)

// The seconds of a frame that is late, and of one at the rate aimed for.
const lateFrame, goodFrame = 1.0 / 50, 1.0 / 60

const (
	// A picture that takes cheapRender seconds is not what makes a frame late, as on a screen that
	// shows only 30 a second. While frames are on time, one may take up to dearRender.
	cheapRender, dearRender = 0.006, 0.011
	// sampleSeconds is how long frames are watched before each decision.
	sampleSeconds = 0.5
	// retrySeconds is how long a scale that proved too slow is left alone.
	retrySeconds = 30
)

// governor picks the render scale that keeps frames on time. It goes by medians, so that one hitch changes nothing.
type governor struct {
	// scale is a percentage, or 0 before the first frame.
	scale           int
	frames, renders []float64
	watched         float64
	// tooSlow is the scale that it last came down from, and barred the seconds until that may be tried again.
	tooSlow int
	barred  float64
}

// observe takes the seconds of a frame, and of the rendering in it.
func (g *governor) observe(frame, render float64) {
	const leastFrames = 5
	g.frames = append(g.frames, frame)
	g.renders = append(g.renders, render)
	g.watched += frame
	if g.watched < sampleSeconds || len(g.frames) < leastFrames {
		return
	}
	g.barred -= g.watched
	g.decide(median(g.frames), median(g.renders))
	g.frames, g.renders = g.frames[:0], g.renders[:0]
	g.watched = 0
}

// decide relies on rendering taking time by the square of the scale.
func (g *governor) decide(frame, render float64) {
	step := prefs.ScaleRange.Step
	if frame > lateFrame && render > cheapRender {
		affordable := max(cheapRender, render-(frame-goodFrame))
		fitting := int(float64(g.scale)*math.Sqrt(affordable/render)) / step * step
		g.tooSlow = g.scale
		g.barred = retrySeconds
		g.scale = prefs.ScaleRange.Clamp(fitting)
		return
	}
	next := prefs.ScaleRange.Clamp(g.scale + step)
	cost := render * math.Pow(float64(next)/float64(g.scale), 2)
	if cost < cheapRender || frame <= lateFrame && cost < dearRender && (next < g.tooSlow || g.barred <= 0) {
		g.scale = next
	}
}

func median(values []float64) float64 {
	slices.Sort(values)
	return values[len(values)/2]
}

// RenderScale is the percentage in use: the player's, or else the one that follows the frame time.
func (v *View) RenderScale() int {
	if !v.settings.AutoScale() || v.governor.scale == 0 {
		return v.settings.RenderScale
	}
	return v.governor.scale
}

// Pace takes the seconds that the last frame of play took.
func (v *View) Pace(seconds float64) {
	if v.settings.AutoScale() && v.rendered > 0 {
		v.governor.scale = v.RenderScale()
		v.governor.observe(seconds, v.rendered.Seconds())
	}
	v.rendered = 0
}
