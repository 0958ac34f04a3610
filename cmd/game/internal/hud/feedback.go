package hud

import (
	"math"

	"raysmith/cmd/game/internal/paint"
	"raysmith/pkg/engine"
)

// flashes shows what has just happened to the player.
func (f *frame) flashes() {
	screen := f.Window
	f.rim(paint.Gold.Fade(0.3 * max(f.flash(engine.PickedUp, 0.3), f.flash(engine.FoundKey, 0.6))).Glow())
	hurt, _ := f.Latest(engine.Hurt, 0.5)
	danger := f.flash(engine.Hurt, 0.5) * min(0.75, 0.3+float64(hurt.Amount)/50)
	if f.low() {
		pulse := 0.1 * math.Sin(5*f.since(0))
		if f.settings.NoFlashing {
			pulse = 0
		}
		danger = max(danger, 0.16+pulse)
	}
	f.rim(paint.Light(0.7, 0, 0).Fade(danger))
	f.Fill(screen, paint.Azure.Fade(0.8*f.flash(engine.Teleported, 0.45)))
	for _, blow := range f.Recent(1.2) {
		if blow.Kind == engine.Hurt {
			ahead := blow.From.Degrees() - f.camera.Angle
			f.Shape(paint.Arc, screen.Center(), 170, ahead-90, paint.Blood.Fade(2*(1.2-f.since(blow.Tick))))
		}
	}
}

// flash is fresh for what lights up much of the window. It is 0 for a player who has turned flashing off.
func (f *frame) flash(kind engine.EventKind, seconds float64) float64 {
	if f.settings.NoFlashing {
		return 0
	}
	return f.fresh(kind, seconds)
}

// low reports whether the player is close to death.
func (f *frame) low() bool { return f.player.Health > 0 && f.player.Health*4 <= f.World.MaxHealth() }

// rim tints the window's edges.
func (f *frame) rim(tint paint.Color) {
	s := f.Window
	x, y := s.W/5, s.H/5
	f.FadeAcross(paint.Box(s.X, s.Y, x, s.H), tint, paint.Clear)
	f.FadeAcross(paint.Box(s.Right()-x, s.Y, x, s.H), paint.Clear, tint)
	f.FadeDown(paint.Box(s.X, s.Y, s.W, y), tint, paint.Clear)
	f.FadeDown(paint.Box(s.X, s.Bottom()-y, s.W, y), paint.Clear, tint)
}

func (f *frame) crosshair() {
	at, ink := f.Window.Center(), paint.Ivory.Fade(0.85)
	if held := f.held(); held != nil {
		if n := f.World.Target(f.player.Pos, f.player.Angle, engine.FromFloat(held.Range)); n != nil && n.Hostile() {
			ink = paint.Blood
		}
	}
	out := 9 + 6*f.fresh(engine.Fired, 0.2)
	for _, arm := range [...]paint.Rect{
		paint.Around(paint.Point{X: at.X - out, Y: at.Y}, 8, 2), paint.Around(paint.Point{X: at.X + out, Y: at.Y}, 8, 2),
		paint.Around(paint.Point{X: at.X, Y: at.Y - out}, 2, 8), paint.Around(paint.Point{X: at.X, Y: at.Y + out}, 2, 8),
	} {
		f.Fill(arm.Inset(-1, -1), paint.Black.Fade(0.45))
		f.Fill(arm, ink)
	}
	// A kill is the player's where it came with a hit.
	hit, left := f.Latest(engine.Struck, 0.25)
	if kill, left := f.Latest(engine.Killed, 0.45); left > 0 && kill.Tick == hit.Tick {
		f.Shape(paint.Cross, at, 30-6*left, 0, paint.Blood.Fade(2*left))
		return
	}
	f.Shape(paint.Cross, at, 20, 0, paint.White.Fade(2*left))
}

// finds lists what was picked up, in a corner.
func (f *frame) finds() {
	const listed, listSeconds = 5, 3.5
	row := paint.Box(margin, margin-6, f.Bounds.W/3, 28)
	recent, count := f.Recent(listSeconds), 0
	for i := len(recent) - 1; i >= 0 && count < listed; i-- {
		m, style := recent[i], paint.Style{Size: 20, Bold: true, Color: paint.Gold}
		switch m.Kind {
		case engine.PickedUp:
			m.Text, style.Color = "+ "+m.Text, paint.Ivory
		case engine.FoundKey, engine.FoundSecret:
		default:
			continue
		}
		style = f.Fitted(m.Text, row.W, style)
		f.Text(m.Text, row, style.In(style.Color.Fade(2*(listSeconds-f.since(m.Tick)))))
		row.Y, count = row.Bottom(), count+1
	}
}

// messages shows what the level says, or at first its name.
func (f *frame) messages() {
	told, _ := f.Latest(engine.Told, 1)
	// It stays for as long as it takes to read.
	if left := 2.5 + float64(paint.CountWords(told.Text))/3 - f.since(told.Tick); told.Text != "" && left > 0 {
		Banner(f.Canvas, told.Text, f.Bounds.H*0.17, paint.Ivory.Fade(3*left))
	} else if left := 3 - f.since(0); left > 0 {
		style := paint.Style{Size: 38, Spacing: 0.08, Bold: true, Bronze: true, Color: paint.Ivory.Fade(1.5 * left), Align: paint.Middle}
		width := middleWidth(f.Canvas)
		f.Text(f.Capitals(f.Title()), paint.Box((f.Bounds.W-width)/2, f.Bounds.H*0.17, width, 50), style)
	}
}

// middleWidth is the room between the corners' gauges, or most of a narrow window.
func middleWidth(c *paint.Canvas) float64 { return max(c.Bounds.W-480, min(c.Bounds.W-80, 440)) }

// Banner draws text on a dark plate in the middle, down from top, and returns where the plate ends.
func Banner(c *paint.Canvas, text string, top float64, ink paint.Color) float64 {
	style := paint.Style{Size: 20, Color: ink, Align: paint.Middle}
	lines, width := c.Wrap(text, min(middleWidth(c), 760), style), 0.0
	lines = lines[:min(len(lines), 14)]
	for _, line := range lines {
		width = max(width, c.Width(line, style))
	}
	plate := paint.Box(c.Bounds.W/2-width/2-22, top, width+44, float64(len(lines))*style.Leading()+18)
	c.Fill(plate, paint.Night.Fade(0.92*ink.A))
	c.Fill(paint.Box(plate.X, plate.Bottom(), plate.W, 2), paint.Gold.Fade(0.8*ink.A))
	c.Lines(lines, plate.Inset(20, 9), style)
	return plate.Bottom() + 2
}

// Prompt draws what a key would do, under the crosshair.
func Prompt(c *paint.Canvas, text string) {
	style := paint.Style{Size: 22, Bold: true, Color: paint.Ivory, Align: paint.Middle}
	at := c.Window.Center()
	at.Y += 64
	plate := paint.Around(at, c.Width(text, style)+32, 38)
	c.Fill(plate, paint.Night.Fade(0.75))
	c.Fill(paint.Box(plate.X, plate.Bottom(), plate.W, 2), paint.Gold.Fade(0.8))
	c.Text(text, plate, style)
}
