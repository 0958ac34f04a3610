package pilot

import (
	"math"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/nav"
	"raysmith/pkg/engine/internal/space"
	"raysmith/pkg/level"
)

const (
	glanceTicks = 6
	// It takes from reactionTicks to twice that to act on a new enemy.
	reactionTicks = engine.TicksPerSecond / 4
	// It picks a fight with an enemy that is in front of it within pickRange, and answers one within answerRange.
	pickRange, answerRange = 8 * engine.One, 20 * engine.One
	// tremor is the most by which a first shot strays, in degrees. Later ones at the same enemy stray less.
	tremor = 5
)

// fighter deals with one enemy at a time.
type fighter struct {
	body
	// failed holds the enemies that it has found no way to.
	failed map[*engine.Thing]bool
	enemy  *engine.Character
	// aim is the place on it that is in the line of fire, relative to its middle. sighted is where it was when the way to it was found.
	aim, sighted engine.Vec
	// former is the latest enemy, which needs no time to react to.
	former   *engine.Character
	reactsAt int
	shots    int
	stray    engine.Angle
	// side is the way that it sidesteps, 1 or -1, until a tick.
	side      engine.Fixed
	sideUntil int
}

// fight reports whether an enemy takes up this tick.
func (f *fighter) fight() bool {
	tick := f.world.Tick()
	if tick%glanceTicks == 0 || f.enemy != nil && f.enemy.Health == 0 {
		f.enemy = f.pickEnemy()
	}
	n := f.enemy
	if n == nil {
		return false
	}
	if n != f.former {
		f.former = n
		f.reactsAt = tick + reactionTicks + f.random.IntN(reactionTicks)
		f.shots = 0
		f.aimAnew()
	}
	if tick < f.reactsAt {
		return false
	}
	distance := geom.Distance(f.world.Player.Pos, n.Pos)
	if name := f.bestWeapon(n, distance); name != "" {
		// In a doorway or a corridor it presses on as it shoots, to where there is room to dodge.
		if f.sidestep(n, distance) || distance < 4*engine.One || !f.closeIn(n, int(answerRange/engine.One)) {
			f.legs.way = nil
		}
		f.shoot(n, name)
		return true
	}
	return f.closeIn(n, int(pickRange/engine.One))
}

// pickEnemy returns the nearest NPC in the line of fire that is a threat, or whose death the plan needs.
func (f *fighter) pickEnemy() (enemy *engine.Character) {
	w, p := f.world, &f.world.Player
	victim := f.plan.victim(&f.plan.steps[0])
	candidates := w.Characters()
	if f.Flawless {
		candidates = []*engine.Character{victim}
	}
	least := engine.Fixed(math.MaxInt64)
	for _, n := range candidates {
		if n == nil || n.Health == 0 || n != victim && !f.threatens(n) {
			continue
		}
		distance := geom.Distance(n.Pos, p.Pos)
		if n == f.enemy {
			distance /= 2 // it does not dither between two
		}
		if distance >= least {
			continue
		}
		if hit, aim := f.sight(n, n == victim); hit != nil {
			enemy, f.aim = hit, aim
			least = distance
		}
	}
	return enemy
}

func (f *fighter) threatens(n *engine.Character) bool {
	p := &f.world.Player
	line := n.Pos.Sub(p.Pos)
	if !n.Hostile() || n.Invulnerable() || f.isWading() || max(geom.Abs(line.X), geom.Abs(line.Y)) > answerRange {
		return false
	}
	distance := line.Len()
	return n.Roused() || distance < pickRange && dot(line, p.Angle.Dir()) > distance/2 && !f.world.Options().Unnoticed
}

// sight returns an NPC if it is in the line of fire, and where on it to aim. For one that
// has to die it also tries its sides, and then settles for whoever stands in front of it.
func (f *fighter) sight(n *engine.Character, hasToDie bool) (hit *engine.Character, aim engine.Vec) {
	from := f.world.Player.Pos
	line := n.Pos.Sub(from)
	hitBy := func(aim engine.Vec) *engine.Character {
		return f.world.Target(from, line.Add(aim).Angle(), line.Len()+engine.One)
	}
	first := hitBy(engine.Vec{})
	if first == n {
		return n, aim
	}
	if !hasToDie {
		return nil, aim
	}
	for _, aim := range nav.Aims(line, space.TargetRadius) {
		if hitBy(aim) == n {
			return n, aim
		}
	}
	if first != nil && first.Pos.Sub(from).Shorter(line.Len()) && line.Shorter(f.longestRange(n)+space.TargetRadius) {
		return first, line.WithLength(geom.Distance(first.Pos, from)).Sub(first.Pos.Sub(from))
	}
	return nil, aim
}

// bestWeapon returns the weapon that does most to an NPC at a distance, or "" where none gets that far.
func (f *fighter) bestWeapon(n *engine.Character, distance engine.Fixed) (best string) {
	w := f.world
	victim := f.plan.victim(&f.plan.steps[0])
	if victim != nil && (f.Flawless || n == victim) {
		// It may get no nearer, so the very edge of a weapon's range has to do.
		line := n.Pos.Sub(w.Player.Pos)
		distance, _ = geom.EntersCircle(line, line.Add(f.aim).Angle().Dir(), space.TargetRadius)
		n = victim
	}
	most := 0.0
	for _, name := range w.Player.Weapons {
		weapon := w.Library().Weapon(name)
		harm := selfHarm(weapon, distance)
		if !f.mayFire(name, n) || distance > engine.FromFloat(weapon.Range) || harm >= w.Player.Health {
			continue
		}
		worth := float64(weapon.Power()*weapon.Pellets) * weapon.Rate * hitShare(weapon, distance) / float64(1+harm)
		if name == w.Player.Weapon {
			worth *= 1.25 // changing takes time
		}
		if worth > most {
			best, most = name, worth
		}
	}
	return best
}

// hitShare is the share of a weapon's spread that a body covers at a distance.
func hitShare(weapon *level.WeaponType, distance engine.Fixed) float64 {
	covers := engine.Vec{X: distance, Y: engine.BodyRadius}.Angle().Degrees()
	return 2 * covers / max(weapon.Spread, 2*covers, 0.01)
}

func (f *fighter) aimAnew() {
	if f.Flawless || f.plan.ammoFor(&f.plan.steps[0]) != "" && f.enemy == f.plan.victim(&f.plan.steps[0]) {
		f.stray = 0 // it takes care where the rounds have to last
		return
	}
	f.stray = engine.Degrees((2*f.random.Float64() - 1) * tremor * 4 / float64(4+f.shots))
}

func (f *fighter) shoot(n *engine.Character, weapon string) {
	w, p := f.world, &f.world.Player
	if p.FiredAt == w.Tick() {
		f.shots++
		f.aimAnew()
	}
	f.hands.fireAt(f.bearing(n.Pos.Add(f.aim))+f.stray, weapon)
}

// sidestep keeps it moving across the enemy's line of fire, and away from one
// that is close. It reports false where it would, but has no room to either side.
func (f *fighter) sidestep(n *engine.Character, distance engine.Fixed) bool {
	w, pos := f.world, f.world.Player.Pos
	if !n.Hostile() || !n.Roused() || f.Flawless {
		return true
	}
	if w.Tick() >= f.sideUntil {
		f.side, f.sideUntil = engine.Fixed(2*f.random.IntN(2)-1), w.Tick()+40+f.random.IntN(60)
	}
	ahead, back := f.bearing(n.Pos).Dir(), engine.Fixed(0)
	if weapon := w.Library().Weapon(w.Player.Weapon); distance < 2*engine.One && weapon != nil && weapon.Range > 3 {
		back = engine.One / 2
	}
	for range 2 {
		step := geom.Right(ahead).Scale(f.side * engine.One * 3 / 4).Sub(ahead.Scale(back))
		if to := pos.Add(step); f.legs.canCut(pos, to) && w.Clear(to, n.Pos, engine.Shot) {
			f.hands.wish = step.Scale(cornerSpeed * 4 / 3)
			return true
		}
		f.side = -f.side
	}
	return false
}
