package engine

import (
	"cmp"
	"slices"
	"strings"

	"raysmith/pkg/engine/internal/space"
	"raysmith/pkg/level"
)

// DrawTicks is how long it takes to bring up another weapon.
const DrawTicks = TicksPerSecond / 4

// give hands the player what a type of pickup holds.
func (w *World) give(name string) {
	gift := w.library.Pickup(name)
	if gift == nil {
		return
	}
	k := w.kit()
	before := k.bestWeapon()
	w.Player.TorchOn = w.Player.TorchOn || gift.Torch
	if k.add(gift) {
		w.wield(gift.Weapon)
	} else if held := w.library.Weapon(before); held != nil && held.Ammo == "" && k.Weapon == before {
		w.wield(k.bestWeapon()) // it was in the hand for want of ammunition
	}
	w.emitOwn(PickedUp, cmp.Or(gift.Sound, "pickup"), cmp.Or(gift.Label, w.say(strings.ReplaceAll(name, "-", " "))))
}

func (w *World) wield(name string) {
	p := &w.Player
	if name == p.Weapon {
		return
	}
	p.Weapon = name
	p.DrawnAt = w.tick
	p.FiredAt = 0
	p.ReadyAt = max(p.ReadyAt, w.tick+DrawTicks)
	w.emitOwn(Sounded, "weapon-change", "")
}

// chooseWeapon goes round the player's weapons to the next one that is asked
// for. A number key picks an empty weapon too, and takes turns among those that share it.
func (w *World) chooseWeapon(slot uint8, pressed Buttons) {
	if slot == 0 && pressed&(NextWeapon|PreviousWeapon) == 0 {
		return
	}
	weapons := w.Player.Weapons
	step := 1
	if pressed&PreviousWeapon != 0 {
		step = len(weapons) - 1
	}
	at := slices.Index(weapons, w.Player.Weapon)
	for range weapons {
		at = (at + step + len(weapons)) % len(weapons)
		if name := weapons[at]; slot == 0 && w.Loaded(name) || slot != 0 && w.Slot(name) == int(slot) {
			w.wield(name)
			return
		}
	}
}

// pullTrigger keeps a press that comes a moment early, so that quick tapping loses no shot.
func (w *World) pullTrigger(pressed Buttons) {
	const early = TicksPerSecond / 5
	p := &w.Player
	holding := p.held&Fire != 0
	p.pulled = (p.pulled || pressed&Fire != 0) && (holding || p.ReadyAt-w.tick <= early)
	if w.tick < p.ReadyAt || !p.pulled && !holding {
		return
	}
	weapon := w.library.Weapon(p.Weapon)
	if weapon == nil || !p.pulled && !weapon.Automatic {
		return
	}
	p.pulled = false
	if !w.Loaded(p.Weapon) {
		p.ReadyAt = w.tick + DrawTicks
		w.emitOwn(Told, "no-ammo", w.say("Out of {ammo}", "{ammo}", w.say(weapon.Ammo)))
		w.wield(w.kit().bestWeapon())
		return
	}
	if weapon.Ammo != "" {
		p.Ammo[weapon.Ammo]--
	}
	p.FiredAt = w.tick
	p.ReadyAt = w.tick + reload(weapon)
	w.emitOwn(Fired, weapon.Animations[level.Attacking].Sound, "")
	shot{w, weapon, nil}.fire(w.playerAim())
	if !weapon.Silent {
		w.makeNoise(p.Pos)
	}
}

// reload is the ticks from one shot to the next.
func reload(weapon *level.WeaponType) int { return max(1, ticks(1/weapon.Rate)) }

// playerAim follows the player's look among heights. In a flat level shots fly level.
func (w *World) playerAim() course {
	p := &w.Player
	if !w.HasHeights() {
		return course{from: muzzle(space.Point{Vec: p.Pos}), angle: p.Angle}
	}
	look := Angle(p.Pitch).Dir()
	return course{muzzle(p.feet()), p.Angle, look.Y * One / look.X}
}
