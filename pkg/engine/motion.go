package engine

import (
	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/space"
)

// Body is a place, the height of the feet there, and whether they have left the ground. World.Advance moves one as the player moves.
type Body = space.Body

// Stand returns the height at which a body stands at a place: that of the highest floor which it overlaps.
func (w *World) Stand(p Vec) Fixed { return w.view.Stand(p) }

// Advance moves a body for one tick: along delta, which should be under half a cell, up and down steps, and down in a fall.
func (w *World) Advance(b *Body, delta Vec, passes Passes) { w.view.Through(passes).Step(b, delta) }

// CanJump reports whether the game lets the player jump.
func (w *World) CanJump() bool { return w.options.Jump || w.library.Game().Jump }

// Airborne reports whether the player is in a jump or a fall.
func (p *Player) Airborne() bool { return p.airborne }

// Eye is the height that the player sees from. It glides after the feet over a step.
func (p *Player) Eye() Fixed { return p.Z + EyeHeight - p.eyeLag }

// movePlayer is the player's motion in a tick.
func (w *World) movePlayer(pressed Buttons) {
	p := &w.Player
	step := w.jostle(p.Velocity)
	if !w.HasHeights() && !w.CanJump() {
		p.Pos = w.view.Move(p.Pos, step)
		return
	}
	before := Body{Pos: p.Pos, Z: p.Z, Rise: p.rise, Airborne: p.airborne}
	if pressed&Jump != 0 && w.CanJump() && !p.airborne {
		before.Rise = space.JumpSpeed
		before.Airborne = true
		w.emitOwn(Sounded, "jump", "")
	}
	b := before
	w.view.Step(&b, step)
	if !before.Airborne && !b.Airborne {
		p.eyeLag += b.Z - before.Z
	}
	if before.Airborne && !b.Airborne {
		w.emitOwn(Sounded, "land", "")
	}
	p.Pos, p.Z = b.Pos, b.Z
	p.rise, p.airborne = b.Rise, b.Airborne
	p.glideEye()
}

// glideEye closes a part of the eye's lag. The eye stays within the body, and so under any ceiling.
func (p *Player) glideEye() {
	const slowest = One / 256
	lag := max(-space.MaxStep*3/4, min(p.eyeLag, space.MaxStep*3/2))
	closing := min(geom.Abs(lag), geom.Abs(lag)/6+slowest)
	if lag < 0 {
		closing = -closing
	}
	p.eyeLag = lag - closing
}

// keepAboveFloor carries the player with a floor that has moved under them.
func (p *Player) keepAboveFloor(view space.View) {
	if floor := view.Stand(p.Pos); floor > p.Z || !p.airborne && p.Z-floor <= space.PlatformSpeed {
		p.Z = floor
	}
}

// beside reports whether two bodies are near enough in height to touch.
func beside(z, other Fixed) bool { return geom.Abs(z-other) < space.BodyHeight }

func (p *Player) feet() space.Point { return space.Point{Vec: p.Pos, Z: p.Z} }

func (t *Thing) feet() space.Point { return space.Point{Vec: t.Pos, Z: t.Z} }

// eyeOf returns the point that a body sees from and is seen at.
func (w *World) eyeOf(feet space.Point) space.Point { return w.view.Eye(feet.Vec, feet.Z) }
