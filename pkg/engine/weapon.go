package engine

import (
	"slices"

	"raysmith/pkg/level"
)

// DrawTicks is how long it takes to bring up another weapon.
const DrawTicks = TicksPerSecond / 4

// Loaded reports whether the player has the ammunition for a shot of a weapon.
func (w *World) Loaded(name string) bool {
	weapon := w.library.Weapon(name)
	return weapon != nil && (weapon.Ammo == "" || w.Player.Ammo[weapon.Ammo] > 0)
}

// bestWeapon is the loaded weapon with the highest number key, or else any.
func (w *World) bestWeapon() (best string) {
	for _, name := range w.Player.Weapons {
		if best == "" || w.Loaded(name) {
			best = name
		}
	}
	return best
}

func (w *World) wield(name string) {
	if p := &w.Player; name != p.Weapon {
		p.Weapon, p.DrawnAt, p.FiredAt, p.ReadyAt = name, w.tick, 0, max(p.ReadyAt, w.tick+DrawTicks)
		w.emitOwn(Sounded, "weapon-change", "")
	}
}

// chooseWeapon goes round the player's weapons to the next one that is asked
// for. A number key picks an empty weapon too, and takes turns among those that share it.
func (w *World) chooseWeapon(slot uint8, pressed Buttons) {
	if slot == 0 && pressed&(NextWeapon|PreviousWeapon) == 0 {
		return
	}
	weapons, step := w.Player.Weapons, 1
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
		w.emitOwn(Told, "no-ammo", "Out of "+weapon.Ammo)
		w.wield(w.bestWeapon())
		return
	}
	if weapon.Ammo != "" {
		p.Ammo[weapon.Ammo]--
	}
	p.FiredAt, p.ReadyAt = w.tick, w.tick+reload(weapon)
	w.emitOwn(Fired, weapon.Animations[level.Attacking].Sound, "")
	w.discharge(weapon, nil, p.Pos, p.Angle)
	if !weapon.Silent {
		w.makeNoise(p.Pos)
	}
}

// reload is the ticks from one shot to the next.
func reload(weapon *level.WeaponType) int { return max(1, ticks(1/weapon.Rate)) }
