// Package hud draws an attempt as the player sees it: the world, the weapon in
// the hand, the gauges, the messages and the maps. It only reads the attempt.
package hud

import (
	"image"
	"math"
	"time"

	"raysmith/cmd/game/internal/paint"
	"raysmith/cmd/game/internal/play"
	"raysmith/cmd/game/internal/prefs"
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render"
	"raysmith/pkg/level"
)

// mostPixels is what a render scale of 100 draws in a larger window than that.
const mostPixels = 1920 * 1080

// View keeps what lasts between frames. Make one with New.
type View struct {
	renderer *render.Renderer
	settings *prefs.Settings

	world, minimap, automap *image.RGBA
	cone                    *image.RGBA
	coneFOV                 int

	governor governor
	// rendered is how long the world's picture last took.
	rendered time.Duration
}

// New returns a View that follows the settings as they change.
func New(renderer *render.Renderer, settings *prefs.Settings) *View {
	return &View{renderer: renderer, settings: settings}
}

// Instant is a moment between two ticks.
type Instant struct {
	// Share is how much of the latest tick's movement is shown, from 0 to 1.
	Share float64
	// Turn is in degrees, on top of the player's angle.
	Turn float64
}

// frame is one picture in the making.
type frame struct {
	*View
	*paint.Canvas
	*play.Attempt
	art    *render.Art
	player *engine.Player
	camera render.Camera
	// stride is the phase of the player's steps, and pace their speed as a share of a run.
	stride, pace float64
}

func (v *View) begin(c *paint.Canvas, a *play.Attempt, at Instant) *frame {
	p := &a.World.Player
	f := &frame{View: v, Canvas: c, Attempt: a, art: v.renderer.Art(a.World.Library()), player: p, camera: render.Eye(p)}
	step := p.Pos.Sub(a.Before)
	f.camera.X -= step.X.Float() * (1 - at.Share)
	f.camera.Y -= step.Y.Float() * (1 - at.Share)
	f.camera.Angle += at.Turn
	f.camera.FOV = float64(v.settings.FOV)
	if v.settings.HeadBob {
		f.stride = (a.Walked - step.Len().Float()*(1-at.Share)) * 2.6
		f.pace = min(1, step.Len().Float()*engine.TicksPerSecond/5) * (1 - a.Aloft)
	}
	f.camera.Lift += 0.012*f.pace*math.Sin(2*f.stride) - 0.38*f.fallen()*f.fallen()
	f.camera.Lift -= (p.Eye() - a.EyeBefore).Float() * (1 - at.Share)
	f.shake(f.since(0) + at.Share/engine.TicksPerSecond)
	return f
}

// shake jolts the camera as a rule has asked. A player who has turned head bob off gets little of it.
func (f *frame) shake(seconds float64) {
	if f.settings.NoShaking {
		return
	}
	degrees := 1.6 * f.World.Shake()
	if !f.settings.HeadBob {
		degrees /= 4
	}
	f.camera.Angle += degrees * math.Sin(53*seconds) * math.Cos(17*seconds)
	f.camera.Pitch += degrees * math.Sin(71*seconds)
}

// fallen goes from 0 to 1 as a dead player sinks to the floor.
func (f *frame) fallen() float64 {
	if f.World.Outcome() != engine.Died {
		return 0
	}
	return 1 - f.fresh(engine.Perished, 0.7)
}

// fresh goes from 1 to 0 over some seconds after the latest event of a kind.
func (f *frame) fresh(kind engine.EventKind, seconds float64) float64 {
	_, left := f.Latest(kind, seconds)
	return left
}

// since is the seconds that have passed after a tick.
func (f *frame) since(tick int) float64 { return float64(f.World.Tick()-tick) / engine.TicksPerSecond }

// Backdrop draws the world and the weapon, at a share of their brightness, to go behind a menu.
func (v *View) Backdrop(c *paint.Canvas, a *play.Attempt, brightness float64) {
	f := v.begin(c, a, Instant{Share: 1})
	f.scene(brightness)
	f.weapon(brightness)
}

// DrawStill draws the world and the items, to go behind a dialogue.
func (v *View) DrawStill(c *paint.Canvas, a *play.Attempt) {
	f := v.begin(c, a, Instant{Share: 1})
	f.scene(0.85)
	if !f.has(level.HUD) {
		return
	}
	f.small(func() { f.items(paint.Box(margin, margin, c.Bounds.W-2*margin-120, itemHeight), 0) }) // a pause button may be at the right
}

// Draw draws the game as it is played.
func (v *View) Draw(c *paint.Canvas, a *play.Attempt, at Instant) {
	f := v.begin(c, a, at)
	f.scene(1)
	f.weapon(1)
	f.flashes()
	if f.World.Outcome() == engine.Playing && f.has(level.Crosshair) {
		f.crosshair()
	}
	f.small(func() {
		if v.showsMinimap(a) {
			f.drawMinimap()
		}
		f.gauges()
		f.finds()
	})
	f.messages()
}

// gaugeZoom makes the gauges smaller on a phone, where they would take the thumbs' room.
func gaugeZoom(c *paint.Canvas) float64 {
	if c.Cramped() {
		return 0.7
	}
	return 1
}

func (f *frame) small(draw func()) { f.Zoomed(gaugeZoom(f.Canvas), draw) }

// has reports whether the game has left a feature on.
func (f *frame) has(feature level.Feature) bool { return f.Library.Game().Has(feature) }

func (v *View) showsMinimap(a *play.Attempt) bool {
	return v.settings.Minimap && a.Library.Game().Has(level.Minimap)
}

// Corner is the width that the minimap takes at the top right.
func (v *View) Corner(c *paint.Canvas, a *play.Attempt) float64 {
	if !v.showsMinimap(a) {
		return 0
	}
	return (margin + 2*paint.Rim + minimapSide) * gaugeZoom(c)
}

func (f *frame) scene(brightness float64) {
	size := f.Pixels(f.Window)
	zoom := float64(f.RenderScale()) / 100 * min(1, math.Sqrt(mostPixels/float64(size.X*size.Y)))
	f.world = sized(f.world, image.Pt(int(math.Ceil(float64(size.X)*zoom)), int(math.Ceil(float64(size.Y)*zoom))))
	f.renderer.NoFlashing = f.settings.NoFlashing
	start := time.Now()
	f.renderer.Draw(f.world, f.World, f.camera)
	f.rendered = time.Since(start)
	tint := paint.White.Mix(paint.Light(1.25, 1.17, 1.03), f.muzzle()).
		Mix(paint.Light(1.25, 0.6, 0.55), f.flash(engine.Hurt, 0.3)*0.7).
		Mix(paint.Light(0.9, 0.22, 0.2), f.fallen())
	f.Live(f.world, f.Window, paint.Black.Mix(tint, brightness))
}

func sized(img *image.RGBA, size image.Point) *image.RGBA {
	if img != nil && img.Rect.Size() == size {
		return img
	}
	return image.NewRGBA(image.Rectangle{Max: size})
}

func (f *frame) held() *level.WeaponType { return f.World.Library().Weapon(f.player.Weapon) }

// muzzle is the strength of the flash of a shot.
func (f *frame) muzzle() float64 {
	if held := f.held(); held == nil || held.Silent {
		return 0
	}
	return f.flash(engine.Fired, 0.1)
}

func (f *frame) weapon(brightness float64) {
	held, p, screen := f.held(), f.player, f.Window
	if held == nil || held.Animations[level.Standing].Image == "" {
		return
	}
	pose, seconds := level.Standing, f.since(p.DrawnAt)
	if fired := f.since(p.FiredAt); p.FiredAt > 0 && fired < f.art.Duration(&held.Look, level.Attacking) {
		pose, seconds = level.Attacking, fired
	}
	img := f.art.Frame(&held.Look, pose, seconds, 0)
	// In a tall window the hand keeps the size that it has in a wide one.
	full := min(held.Height, 1) * min(screen.H, screen.W*3/4)
	texel := full / float64(f.art.Frame(&held.Look, level.Standing, 0, 0).Rect.Dy())
	width, height := float64(img.Rect.Dx())*texel, float64(img.Rect.Dy())*texel

	lowered := max(f.fallen(), 1-f.since(p.DrawnAt)*engine.TicksPerSecond/engine.DrawTicks)
	if p.DrawnAt == 0 {
		lowered = f.fallen()
	}
	x := screen.Center().X - width/2 + 22*f.pace*math.Sin(f.stride)
	y := screen.Bottom() - height + 16*f.pace*math.Abs(math.Cos(f.stride)) + 10*f.fresh(engine.Fired, 0.12) + lowered*lowered*height

	red, green, blue := f.renderer.LightAt(f.World, p.Pos.Point())
	seen := func(light float64) float64 { return max(0.5, min(light, 1.15)) }
	tint := paint.Light(seen(red), seen(green), seen(blue))
	if held.Glow || held.Animation(pose).Glow {
		tint = paint.White
	}
	flash := f.muzzle() * brightness
	f.Shape(paint.Halo, paint.Point{X: screen.Center().X, Y: screen.Bottom() - 0.6*full}, 230, 0, paint.Gold.Fade(0.5*flash).Glow())
	f.Picture(img, paint.Box(x, y, width, height), paint.Black.Mix(tint.Mix(paint.Light(1.2, 1.12, 1), 2*flash), brightness))
}
