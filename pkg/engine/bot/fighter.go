package bot

import (
	"math"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/solve"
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
	enemy *engine.Character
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
func (m *mind) fight() bool {
	tick := m.world.Tick()
	if tick%glanceTicks == 0 || m.enemy != nil && m.enemy.Health == 0 {
		m.enemy = m.pickEnemy()
	}
	n := m.enemy
	if n == nil {
		return false
	}
	if n != m.former {
		m.former, m.reactsAt, m.shots = n, tick+reactionTicks+m.random.IntN(reactionTicks), 0
		m.aimAnew()
	}
	if tick < m.reactsAt {
		return false
	}
	distance := geom.Distance(m.world.Player.Pos, n.Pos)
	if name := m.bestWeapon(distance); name != "" {
		// In a doorway or a corridor it presses on as it shoots, to where there is room to dodge.
		if m.sidestep(n, distance) || distance < 4*engine.One || !m.closeIn(n, int(answerRange/engine.One)) {
			m.way = nil
		}
		m.shoot(n, name)
		return true
	}
	return m.closeIn(n, int(pickRange/engine.One))
}

// pickEnemy returns the nearest NPC in the line of fire that is a threat, or whose death the plan needs.
func (m *mind) pickEnemy() (enemy *engine.Character) {
	w, p, least := m.world, &m.world.Player, engine.Fixed(math.MaxInt64)
	for _, n := range w.Characters() {
		line, needed := n.Pos.Sub(p.Pos), m.steps[0].Event == logic.On(logic.Death, n.Entity)
		if n.Health == 0 || !needed && (!n.Hostile() || max(line.X, -line.X, line.Y, -line.Y) > answerRange) {
			continue
		}
		distance := line.Len()
		threat := n.Roused() || distance < pickRange && dot(line, p.Angle.Dir()) > distance/2 && !w.Options().Unnoticed
		if n == m.enemy {
			distance /= 2 // it does not dither between two
		}
		if (needed || threat) && distance < least && w.Target(p.Pos, line.Angle(), line.Len()+engine.One) == n {
			enemy, least = n, distance
		}
	}
	return enemy
}

// bestWeapon returns the loaded weapon that does most at a distance, or "" where none gets that far.
func (m *mind) bestWeapon(distance engine.Fixed) (best string) {
	w, most := m.world, 0.0
	for _, name := range w.Player.Weapons {
		weapon := w.Library().Weapon(name)
		if !w.Loaded(name) || distance > engine.FromFloat(weapon.Range) {
			continue
		}
		worth := float64(weapon.Damage*weapon.Pellets) * weapon.Rate * hitShare(weapon, distance)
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

func (m *mind) aimAnew() {
	m.stray = engine.Degrees((2*m.random.Float64() - 1) * tremor * 4 / float64(4+m.shots))
}

func (m *mind) shoot(n *engine.Character, weapon string) {
	w, p := m.world, &m.world.Player
	if p.FiredAt == w.Tick() {
		m.shots++
		m.aimAnew()
	}
	onTarget := m.face(m.bearing(n.Pos) + m.stray)
	switch {
	case weapon != p.Weapon:
		m.in.Slot = uint8(w.Slot(weapon))
	case onTarget && w.Tick()+1 >= p.ReadyAt:
		m.press(engine.Fire)
	}
}

// sidestep keeps it moving across the enemy's line of fire, and away from one
// that is close. It reports false where it would, but has no room to either side.
func (m *mind) sidestep(n *engine.Character, distance engine.Fixed) bool {
	w, pos := m.world, m.world.Player.Pos
	if !n.Hostile() || !n.Roused() {
		return true
	}
	if w.Tick() >= m.sideUntil {
		m.side, m.sideUntil = engine.Fixed(2*m.random.IntN(2)-1), w.Tick()+40+m.random.IntN(60)
	}
	ahead, back := m.bearing(n.Pos).Dir(), engine.Fixed(0)
	if weapon := w.Library().Weapon(w.Player.Weapon); distance < 2*engine.One && weapon != nil && weapon.Range > 3 {
		back = engine.One / 2
	}
	for range 2 {
		step := geom.Right(ahead).Scale(m.side * engine.One * 3 / 4).Sub(ahead.Scale(back))
		if to := pos.Add(step); m.canCut(pos, to) && w.Clear(to, n.Pos, engine.Shot) {
			m.wish = step.Scale(cornerSpeed * 4 / 3)
			return true
		}
		m.side = -m.side
	}
	return false
}

// closeIn walks up to an NPC that is within so many cells' walk, and reports whether there is such a way.
func (m *mind) closeIn(n *engine.Character, most int) bool {
	g, to := m.graph, purpose{n.Thing}
	if m.inPortal() || m.failed[n.Thing] {
		return false
	}
	if m.purpose == to && m.way != nil && geom.Distance(m.way[len(m.way)-1], n.Pos) > 3*engine.One/2 {
		m.way, m.retryAt = nil, 0
	}
	arrived := m.travel(to, func() []engine.Vec {
		way := m.route(most, func(node int32) bool { return g.Open.Reaches(g.Nodes[node].Pos, n.Pos, engine.UseReach) })
		m.failed[n.Thing] = way == nil
		return way
	})
	if arrived && !m.openUp(n.Pos) {
		m.way = nil
	}
	return !m.failed[n.Thing]
}

// hunt goes after the NPC that a step has to kill, wherever it has walked. It reports false where the plan's site has to do.
func (m *mind) hunt(s *solve.Step) bool {
	if s.Event.Cause() != logic.Death {
		return false
	}
	for _, n := range m.world.Characters() {
		if n.Entity == s.Event.Entity() {
			if m.world.Tick()%(2*engine.TicksPerSecond) == 0 {
				delete(m.failed, n.Thing)
			}
			return m.closeIn(n, len(m.graph.Nodes))
		}
	}
	return false
}

// inPortal reports whether it has arrived in the cell of an exit or a teleporter, which only the plan may leave.
func (m *mind) inPortal() bool {
	_, in := m.graph.Rules.Portal(m.world.Player.Pos.Cell())
	return in
}
