package hud

import (
	"fmt"
	"image"

	"raysmith/cmd/game/internal/paint"
	"raysmith/cmd/game/internal/play"
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render"
	"raysmith/pkg/level"
)

const (
	minimapSide, minimapCells = 170, 15
	// largestCell keeps the automap of one small room from filling the window.
	largestCell = 56
)

// chart is a map in a box of the window.
type chart struct {
	render.MapView
	box  paint.Rect
	size image.Point
}

func (c *chart) place(p level.Point) paint.Point {
	x, y := c.ToScreen(c.size, p)
	return paint.Point{X: c.box.X + x*c.box.W/float64(c.size.X), Y: c.box.Y + y*c.box.H/float64(c.size.Y)}
}

// follow returns the middle of a window on a span that keeps a place in view, and stops at the span's ends.
func follow(place, window, span float64) float64 {
	if span <= window {
		return span / 2
	}
	return max(window/2, min(place, span-window/2))
}

func (f *frame) drawMinimap() {
	box := paint.Box(f.Bounds.W-margin-paint.Rim-minimapSide, margin+paint.Rim, minimapSide, minimapSide)
	c, cells := chart{box: box, size: f.Pixels(box)}, f.World.Level().Bounds().Size()
	// Whole pixels to a cell keep the tiles from shimmering as the map moves.
	c.Scale = float64(max(1, c.size.X/minimapCells))
	c.Center = level.Point{
		X: follow(f.camera.X, float64(c.size.X)/c.Scale, float64(cells.X)),
		Y: follow(f.camera.Y, float64(c.size.Y)/c.Scale, float64(cells.Y)),
	}
	c.Explored, c.Shows = f.Explored.Has, func(t *engine.Thing) bool { return t.Character() == nil && onMap(t) && t.Kind != level.Prop }
	f.minimap = sized(f.minimap, c.size)
	f.renderer.DrawMap(f.minimap, f.World, c.MapView)
	f.Panel(box)
	f.Live(f.minimap, box, paint.White)
	f.pins(&c, 4.5)
}

// onMap leaves out shots and their marks.
func onMap(t *engine.Thing) bool { return t.Kind != "" }

// shown reports whether the maps give a living NPC away.
func (f *frame) shown(n *engine.Character) bool {
	return n.Health > 0 && (f.World.Level().RevealNPCs || f.World.PlayerSees(n.Pos))
}

// pins marks the NPCs, and the player with their view cone.
func (f *frame) pins(c *chart, radius float64) {
	for _, n := range f.World.Characters() {
		if at := c.place(n.Pos.Point()); c.box.Inset(radius, radius).Has(at) && f.shown(n) {
			ink := paint.Azure
			if n.Hostile() {
				ink = paint.Blood
			}
			f.Shape(paint.Disc, at, radius+1.5, 0, paint.Black)
			f.Shape(paint.Disc, at, radius, 0, ink)
		}
	}
	if f.coneFOV != f.settings.FOV {
		f.cone, f.coneFOV = paint.Cone(float64(f.settings.FOV)), f.settings.FOV
	}
	at, reach := c.place(level.Point{X: f.camera.X, Y: f.camera.Y}), 14*radius
	// The cone is shortened where it would reach out of the box.
	ahead := engine.Degrees(f.camera.Angle).Dir()
	for reach > 4*radius && !c.box.Has(paint.Point{X: at.X + ahead.X.Float()*reach, Y: at.Y + ahead.Y.Float()*reach}) {
		reach--
	}
	f.Shape(f.cone, at, reach, f.camera.Angle, paint.Gold.Fade(0.85))
	f.Shape(paint.Arrow, at, 2.6*radius, f.camera.Angle, paint.Black)
	f.Shape(paint.Arrow, at, 1.9*radius, f.camera.Angle, paint.White)
}

// DrawAutomap draws all that has been explored, in place of the world.
func (v *View) DrawAutomap(canvas *paint.Canvas, a *play.Attempt, at Instant) {
	f := v.begin(canvas, a, at)
	f.FadeDown(f.Window, paint.Night.Mix(paint.Azure, 0.08), paint.Night)
	f.small(f.drawAutomap)
}

// AutomapTop is the height of the automap's heading.
func AutomapTop(c *paint.Canvas) float64 { return 60 * gaugeZoom(c) }

func (f *frame) drawAutomap() {
	screen := f.Bounds
	box := paint.Box(margin, 72, screen.W-2*margin, screen.H-72-margin-plateHeight)
	c, known := chart{box: box, size: f.Pixels(box)}, f.Explored.Bounds
	c.Center = level.Point{X: float64(known.Min.X+known.Max.X) / 2, Y: float64(known.Min.Y+known.Max.Y) / 2}
	c.Scale = min(float64(c.size.X)/float64(known.Dx()+1), float64(c.size.Y)/float64(known.Dy()+1), largestCell*f.Scale)
	c.Tall, c.Explored = true, f.Explored.Has
	c.Shows = func(t *engine.Thing) bool {
		n := t.Character()
		return onMap(t) && (n == nil || n.Health == 0)
	}
	f.automap = sized(f.automap, c.size)
	f.renderer.DrawMap(f.automap, f.World, c.MapView)
	f.Live(f.automap, box, paint.White)
	f.pins(&c, 6.5)

	f.Plate(paint.Box(0, 0, screen.W, 60))
	f.Text(f.Capitals(f.Title()), paint.Box(margin, 0, max(screen.W-560, 150), 60), paint.Style{Size: 26, Spacing: 0.08, Bold: true, Bronze: true, Color: paint.Gold})
	if f.has(level.Tally) {
		f.drawTally(paint.Box(screen.W-margin-520, 0, 520, 60))
	}
	f.flashes()
	f.gauges()
}

func (f *frame) drawTally(box paint.Rect) {
	tally := f.World.Tally()
	text := fmt.Sprintf("%s %s     %s %s     %s %s     %s", f.Say("Kills"), Ratio(tally.Kills),
		f.Say("Secrets"), Ratio(tally.Secrets), f.Say("Treasure"), Ratio(tally.Treasure), Clock(f.World.Tick()))
	f.Text(text, box, f.Fitted(text, box.W, paint.Style{Size: 18, Color: paint.Ivory, Align: paint.Right}))
}

// Ratio writes a count as the tally does.
func Ratio(n engine.Count) string { return fmt.Sprintf("%d / %d", n.Got, n.Of) }

// Clock writes some ticks as minutes and seconds.
func Clock(ticks int) string {
	seconds := ticks / engine.TicksPerSecond
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
