package engine

import (
	"slices"

	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/space"
)

const (
	// A lift comes once the player has been beside it for callTicks, and leaves boardTicks after they have stepped on.
	callTicks, boardTicks = TicksPerSecond / 4, TicksPerSecond / 2
	// returnTicks is how long it waits for a rider to step off, before it takes them back.
	returnTicks = 3 * TicksPerSecond
	// callReach is how near a lift's edge the player has to be to call it.
	callReach = One
)

// platform is a platform in play.
type platform struct {
	*space.Platform
	// far says which end it is at or bound for.
	far bool
	// waited counts the ticks for which the player has asked for the other end, or a body has held it up.
	waited int
	// carried is set while the player is on it and has been since it last set off.
	carried bool
}

func newPlatforms(s *space.Space) (all []*platform) {
	for _, p := range s.Platforms() {
		all = append(all, &platform{Platform: p})
	}
	return all
}

// PlatformOffset returns how far the platform of an entity has come from its own height, and how far it can.
func (w *World) PlatformOffset(entity int) (offset, travel Fixed) {
	if p := w.platform(entity); p != nil {
		return p.Offset, p.Travel
	}
	return 0, 0
}

func (w *World) platform(entity int) *platform {
	if i, ok := slices.BinarySearchFunc(w.platforms, entity, func(p *platform, entity int) int { return p.Entity - entity }); ok {
		return w.platforms[i]
	}
	return nil
}

func (p *platform) atRest() bool { return p.Offset == p.OffsetAt(p.far) }

func (p *platform) send(w *World, far bool) {
	if p.far == far {
		return
	}
	p.far = far
	p.carried = p.carries(w)
	p.waited = 0
	if !p.atRest() {
		w.sound("platform", geom.Center(p.Cells.Min))
		w.paths.Forget()
	}
}

func (p *platform) step(w *World) {
	switch {
	case !p.atRest():
		p.move(w)
	case p.Lift && w.outcome == Playing:
		p.serve(w)
	}
}

func (p *platform) move(w *World) {
	offset := p.Offset + max(-space.PlatformSpeed, min(p.OffsetAt(p.far)-p.Offset, space.PlatformSpeed))
	if p.wouldCrush(w, offset) {
		p.waited++
		if p.Lift && p.waited > returnTicks {
			p.send(w, !p.far)
		}
		return
	}
	p.moveTo(w, offset)
	if p.atRest() {
		p.waited = 0
		w.paths.Forget()
	}
}

func (p *platform) moveTo(w *World, offset Fixed) {
	w.space.MovePlatform(p.Platform, offset)
	w.settleThings(p.Cells.Inset(-1))
	w.Player.keepAboveFloor(w.view)
}

func (p *platform) wouldCrush(w *World, offset Fixed) bool {
	crushes := func(body Vec) bool {
		for cell := range geom.CellsIn(geom.Around(body, BodyRadius).Intersect(p.Cells)) {
			floor := w.space.PlatformFloor(p.Platform, cell, offset)
			if space.Overlaps(body, geom.CellRect(cell)) && floor > w.view.Stand(body) && !w.view.HasRoom(body, floor) {
				return true
			}
		}
		return false
	}
	for t := range w.things.in(p.Cells.Inset(-1)) {
		if t.npc != nil && t.npc.Health > 0 && crushes(t.Pos) {
			return true
		}
	}
	return crushes(w.Player.Pos)
}

// carries reports whether the player stands on it.
func (p *platform) carries(w *World) bool {
	player := &w.Player
	return w.space.PlatformAt(player.Pos.Cell()) == p.Platform && !player.airborne && player.Z <= w.floorAt(player.Pos)+space.MaxStep
}

// serve is what a lift does at rest.
func (p *platform) serve(w *World) {
	rides := p.carries(w)
	p.carried = p.carried && rides
	wait := callTicks
	switch {
	case p.carried:
		wait = returnTicks
	case rides:
		wait = boardTicks
	case !p.isCalled(w):
		p.waited = 0
		return
	}
	p.waited++
	if p.waited >= wait {
		p.send(w, !p.far)
	}
}

// isCalled reports whether the player waits beside it, where its other end is the one to step on.
func (p *platform) isCalled(w *World) bool {
	player := &w.Player
	cell := geom.ClampCell(player.Pos.Cell(), p.Cells)
	if player.airborne || !player.Pos.Sub(geom.Inside(cell, player.Pos, 0)).Shorter(callReach) {
		return false
	}
	level := func(far bool) bool {
		return geom.Abs(w.space.PlatformFloor(p.Platform, cell, p.OffsetAt(far))-player.Z) <= space.MaxStep
	}
	return level(!p.far) && !level(p.far)
}
