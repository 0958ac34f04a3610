// Package touch is the controls that a touch screen shows during play.
package touch

import (
	"slices"

	"raysmith/cmd/game/internal/input"
	"raysmith/cmd/game/internal/paint"
	"raysmith/cmd/game/internal/prefs"
)

const (
	// stickReach is how far the stick goes for a full walk. Past runReach it runs.
	stickReach, runReach = 60, 84
	// walkingShare is the part of the window, from the left, where a finger takes the stick.
	walkingShare = 0.42
	// slack is how far outside a button a finger still presses it.
	slack = 8
)

// button is held like a key of some name.
type button struct {
	name, label string
	at          paint.Point
	radius      float64
}

// Controls is a stick that comes to the left thumb, buttons, and the rest of the screen to look with. The zero value is ready.
type Controls struct {
	// buttons and bounds are from the last Draw.
	buttons []button
	bounds  paint.Rect
	// roles holds what each finger has taken, by its ID: a button's name, walking or looking.
	roles map[int]string
	// base and thumb are the stick's middle and its knob, while steering is set.
	base, thumb paint.Point
	steering    bool
	held        []string
	// walked and looked take their hints away.
	walked, looked bool
}

const walking, looking = "walking", "looking"

// Update turns the fingers into buttons, a stick and a swipe, and adds those to a frame of input.
func (t *Controls) Update(in *input.State) {
	roles := map[int]string{}
	t.steering = false
	t.held = t.held[:0]
	for _, f := range in.Fingers {
		role := t.roles[f.ID]
		if f.New || role == "" {
			role = t.roleFor(f)
		}
		roles[f.ID] = role
		if role == walking {
			t.steer(in, f)
			continue
		}
		if role == looking || role == prefs.Fire.OnScreen() { // one thumb aims as it fires
			in.Swipe = in.Swipe.Plus(f.Step)
			t.looked = t.looked || f.Dragging
		}
		if role != looking {
			t.held = append(t.held, role)
			in.Hold(role, f.New)
		}
	}
	t.roles = roles
}

// roleFor gives no button to a finger that was down before the controls saw it.
func (t *Controls) roleFor(f input.Finger) string {
	for _, b := range t.buttons {
		if f.New && f.Start.Minus(b.at).Len() <= b.radius+slack {
			return b.name
		}
	}
	if f.Start.X > t.bounds.W*walkingShare || t.steering {
		return looking
	}
	t.base = f.Start
	return walking
}

func (t *Controls) steer(in *input.State, f input.Finger) {
	const deadZone = 8
	t.steering = !f.Lifted
	push := f.At.Minus(t.base)
	length := push.Len()
	t.thumb = f.At
	if length <= deadZone || f.Lifted {
		return
	}
	t.walked = true
	t.thumb = t.base.Plus(push.Times(min(length, runReach) / length))
	in.Thumb = push.Times(1 / max(length, stickReach))
	if length >= runReach {
		in.Hold(prefs.Run.OnScreen(), false)
	}
}

// Layout says which buttons there are.
type Layout struct {
	// OnlyPause is for a dialogue and a replay.
	OnlyPause bool
	// Armed is for Fire and Weapon, and the others each for their own button.
	Armed, Jump, Torch, Map bool
	// Verb is what Use would do, or empty.
	Verb string
	// Corner is the width that the minimap takes at the top right, and Top the height that is taken above the buttons there.
	Corner, Top float64
}

func (t *Controls) lay(bounds paint.Rect, l Layout) {
	const small, medium, large = 32, 38, 54
	t.bounds = bounds
	top := paint.Point{X: bounds.W - l.Corner - small - 14, Y: l.Top + small + 12}
	t.buttons = append(t.buttons[:0], button{input.PauseButton, "", top, small})
	if l.OnlyPause {
		return
	}
	fire := paint.Point{X: bounds.W - 88, Y: bounds.H - 168}
	toTorch := paint.Point{X: -206, Y: 20}
	if bounds.H > bounds.W { // the thumbs rest higher on a phone that is held upright, and the stick is close by
		fire.Y -= 50
		toTorch = paint.Point{X: 30, Y: -200}
	}
	use := button{prefs.Use.OnScreen(), l.Verb, fire.Plus(paint.Point{X: -116, Y: 30}), medium}
	if use.label == "" {
		use.label = "Use"
	}
	if !l.Armed { // Use takes the thumb's place
		use.at = fire
		use.radius = large
	}
	add := func(wanted bool, b button) {
		if wanted {
			t.buttons = append(t.buttons, b)
		}
	}
	add(true, use)
	add(l.Map, button{prefs.Map.OnScreen(), "Map", top.Plus(paint.Point{X: -2*small - 18}), small})
	add(l.Armed, button{prefs.Fire.OnScreen(), "Fire", fire, large})
	add(l.Armed, button{prefs.NextWeapon.OnScreen(), "Weapon", fire.Plus(paint.Point{X: 30, Y: -110}), medium})
	add(l.Jump, button{prefs.Jump.OnScreen(), "Jump", fire.Plus(paint.Point{X: -88, Y: -74}), medium})
	add(l.Torch, button{prefs.Torch.OnScreen(), "Torch", fire.Plus(toTorch), small})
}

// Draw lays the controls out and shows them.
func (t *Controls) Draw(c *paint.Canvas, l Layout) {
	t.lay(c.Bounds, l)
	for _, b := range t.buttons {
		ink := paint.Ivory.Fade(0.85)
		if slices.Contains(t.held, b.name) || b.name == prefs.Use.OnScreen() && l.Verb != "" {
			ink = paint.Gold
		}
		c.RoundButton(b.at, b.radius, c.Say(b.label), ink)
		if b.name == input.PauseButton {
			c.Fill(paint.Box(b.at.X-9, b.at.Y-11, 6, 22), ink)
			c.Fill(paint.Box(b.at.X+3, b.at.Y-11, 6, 22), ink)
		}
	}
	if !l.OnlyPause {
		t.drawStick(c)
	}
}

func (t *Controls) drawStick(c *paint.Canvas) {
	base, thumb := t.base, t.thumb
	if !t.steering {
		base = paint.Point{X: 112, Y: c.Bounds.H - 220}
		if c.Bounds.H > c.Bounds.W {
			base.Y -= 20
		}
		thumb = base
	}
	c.RoundButton(base, stickReach+8, "", paint.Ivory.Fade(0.5))
	c.Shape(paint.Disc, thumb, 32, 0, paint.Ivory.Fade(0.45))
	hint := paint.Style{Size: 20, Bold: true, Color: paint.Ivory, Align: paint.Middle}
	if !t.walked {
		c.Text(c.Say("Drag to walk"), paint.Around(paint.Point{X: base.X, Y: base.Y - stickReach - 28}, 200, 30), hint)
	}
	if !t.looked {
		c.Text(c.Say("Drag to look"), paint.Around(paint.Point{X: c.Bounds.W * 0.68, Y: c.Bounds.H * 0.4}, 200, 30), hint)
	}
}
