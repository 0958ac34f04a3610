package engine

import (
	"slices"

	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/space"
	"raysmith/pkg/level"
)

// Input is what the player does in one tick.
type Input struct {
	// Forward and Strafe, to the right, are from -127 to 127.
	Forward, Strafe int8
	// Turn is clockwise and Look upward, both in units of Angle.
	Turn, Look int16
	Buttons    Buttons
	// Slot is the number key that was pressed in this tick, or 0.
	Slot uint8
	// Choice answers a dialogue: it picks the choice of that number, counting from 1. Where there are none, any but 0 turns the page.
	Choice uint8
}

// Buttons is the set of buttons that are held.
type Buttons uint8

// The buttons. All but Run, and Fire with an automatic weapon, act once for each press.
const (
	Run Buttons = 1 << iota
	Fire
	Use
	NextWeapon
	PreviousWeapon
	Jump
	Torch
)

// Player is the player's state.
type Player struct {
	Pos Vec
	// Z is the height of the feet.
	Z Fixed
	// Velocity is per tick.
	Velocity Vec
	Angle    Angle
	// Pitch is upward, in units of Angle.
	Pitch int16

	Inventory
	// FiredAt is the tick of the latest shot of the weapon in the hand, and DrawnAt
	// the tick at which that weapon was picked. Each is 0 before the first.
	FiredAt, DrawnAt int
	// ReadyAt is the first tick at which it can fire again.
	ReadyAt int
	// TorchOn says that the torch shines. It does as a level starts, and when it is found.
	TorchOn bool

	// rise is the speed upward while airborne, and eyeLag how far the eye has yet to glide up.
	rise, eyeLag Fixed
	airborne     bool
	burn         burn
	// portal is the exit or teleporter that the player is in, which acts again only after they have left it.
	portal logic.Event

	keys []string
	held Buttons
	// pulled is a press of Fire that has yet to give its shot.
	pulled bool
}

// Place is where the player stands and faces.
func (p *Player) Place() Place { return Place{p.Pos.X.Float(), p.Pos.Y.Float(), p.Angle.Degrees()} }

// HasKey reports whether the player has the key of a colour.
func (p *Player) HasKey(color string) bool { return slices.Contains(p.keys, color) }

func (p *Player) giveKey(color string) {
	if !p.HasKey(color) {
		p.keys = append(p.keys, color)
	}
}

const (
	// RunSpeed is the player's, per tick, while Run is held.
	RunSpeed = space.RunSpeed
	// Acceleration is per tick, and takes a body from rest to walking in a tenth of a second.
	Acceleration = space.Acceleration
	maxPitch     = int(quarterTurn) / 3
)

// spawnPlayer puts the player where the options say, or else at the start, or in the middle of a level without one.
func (w *World) spawnPlayer() {
	if at := w.options.Start; at != nil {
		w.place(At(at.Point()), Degrees(at.Angle))
	} else if marker, ok := w.rules.Marker(w.options.Arrive); ok {
		w.placeAt(marker)
	} else if start, ok := w.level.Start(); ok {
		w.place(At(start.Pos()), Degrees(start.Angle))
	} else {
		w.place(geom.Center(w.level.Bounds().Max.Div(2)), 0)
	}
	if brought := w.options.Inventory; brought != nil {
		w.Player.Inventory = *tidied(brought, w.library)
	} else {
		w.Player.Inventory = *StartingInventory(w.library)
	}
	w.Player.TorchOn = w.Player.HasTorch()
	if w.options.AllKeys {
		w.Player.keys = level.KeyColors()
	}
}

// place puts the player at rest as near to pos as there is room. It enters no cell.
func (w *World) place(pos Vec, angle Angle) {
	p := &w.Player
	p.Pos, _ = w.view.NearestFree(pos)
	p.Z = w.view.Stand(p.Pos)
	p.rise, p.eyeLag = 0, 0
	p.airborne = false
	p.portal = w.portalAt(p.Pos.Cell())
	p.Angle = angle
	p.Velocity = Vec{}
}

func (w *World) placeAt(marker int) {
	e := &w.level.Entities[marker]
	w.place(At(e.Pos()), Degrees(e.Angle))
}

// act is the player's part of a tick.
func (w *World) act(in Input) {
	p := &w.Player
	pressed := in.Buttons &^ p.held
	p.held = in.Buttons
	from := p.Pos
	p.steer(in)
	w.movePlayer(pressed)
	to := p.Pos
	w.burnPlayer()
	w.collect()
	if p.Pos == to { // else a rule has moved them
		w.enterAlong(from, to)
	}
	if w.outcome != Playing {
		return
	}
	if pressed&Use != 0 {
		w.use()
	}
	if pressed&Torch != 0 {
		w.switchTorch()
	}
	w.chooseWeapon(in.Slot, pressed)
	w.pullTrigger(pressed)
}

// hurtPlayer is a blow from an NPC, which the difficulty scales.
func (w *World) hurtPlayer(damage int, from Vec) {
	if damage > 0 {
		w.harmPlayer(max(1, damage*w.skill.damage/100), from, w.options.Invulnerable || w.options.EnemiesHarmless)
	}
}

// harmPlayer takes health, or only shows the blow where the player is immune.
func (w *World) harmPlayer(damage int, from Vec, immune bool) {
	p := &w.Player
	if w.outcome != Playing || damage == 0 {
		return
	}
	if !immune {
		p.Health = max(0, p.Health-damage)
	}
	w.emit(Event{Kind: Hurt, Pos: from, Sound: "player-pain", Own: true, Amount: damage})
	if p.Health == 0 {
		w.outcome = Died
		p.Velocity = Vec{}
		w.emitOwn(Perished, "player-death", "")
	}
}

// steer turns the player, and brings their velocity toward what the input asks for.
func (p *Player) steer(in Input) {
	p.Angle += Angle(in.Turn)
	p.Pitch = int16(max(-maxPitch, min(int(p.Pitch)+int(in.Look), maxPitch)))

	speed := space.WalkSpeed
	if in.Buttons&Run != 0 {
		speed = RunSpeed
	}
	wish := p.Angle.Dir().Scale(Fixed(in.Forward) * speed / 127).
		Add((p.Angle + quarterTurn).Dir().Scale(Fixed(in.Strafe) * speed / 127))
	if !wish.Shorter(speed) {
		wish = wish.WithLength(speed)
	}
	p.Velocity = space.Accelerate(p.Velocity, wish)
}
