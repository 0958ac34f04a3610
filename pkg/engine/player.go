package engine

// Input is what the player does in one tick.
type Input struct {
	// Forward and Strafe, to the right, are from -127 to 127.
	Forward, Strafe int8
	// Turn is clockwise and Look upward, both in units of Angle.
	Turn, Look int16
	Buttons    Buttons
}

// Buttons is the set of buttons that are held.
type Buttons uint8

// The buttons.
const (
	Run Buttons = 1 << iota
)

// Player is the player's state.
type Player struct {
	Pos Vec
	// Velocity is per tick.
	Velocity Vec
	Angle    Angle
	// Pitch is upward, in units of Angle.
	Pitch int16
}

const (
	walkSpeed = 3 * One / TicksPerSecond
	runSpeed  = 5 * One / TicksPerSecond
	// acceleration takes a body from rest to walking in a tenth of a second.
	acceleration = walkSpeed / 6
	maxPitch     = int(quarterTurn) / 3
)

// spawnPlayer puts the player at the start, or in the middle of a level without one.
func (w *World) spawnPlayer() {
	pos := center(w.bounds.Max.Div(2))
	if start, ok := w.level.Start(); ok {
		pos, w.Player.Angle = At(start.Pos()), Degrees(start.Angle)
	}
	w.Player.Pos, _ = w.NearestFree(pos, 0)
}

func (w *World) movePlayer(in Input) {
	p := &w.Player
	p.Angle += Angle(in.Turn)
	p.Pitch = int16(max(-maxPitch, min(int(p.Pitch)+int(in.Look), maxPitch)))

	speed := walkSpeed
	if in.Buttons&Run != 0 {
		speed = runSpeed
	}
	wish := p.Angle.Dir().Scale(Fixed(in.Forward) * speed / 127).
		Add((p.Angle + quarterTurn).Dir().Scale(Fixed(in.Strafe) * speed / 127))
	if !wish.shorter(speed) {
		wish = wish.withLength(speed)
	}
	change := wish.Sub(p.Velocity)
	if !change.shorter(acceleration) {
		change = change.withLength(acceleration)
	}
	p.Velocity = p.Velocity.Add(change)
	p.Pos = w.Move(p.Pos, p.Velocity, 0)
}
