package check

import (
	"slices"

	"raysmith/pkg/engine/internal/solve"
	"raysmith/pkg/engine/internal/space"
	"raysmith/pkg/level"
)

// tintRegions notes, for each cell that the player gets to, which keys that takes.
func (p *play) tintRegions() {
	var starts []solve.Start
	for _, t := range p.tries {
		starts = append(starts, t.start)
	}
	needs := p.puzzle.KeysNeeded(starts, level.KeyColors())
	report := p.report
	report.bounds = p.Level.Bounds()
	report.regions = make([]uint8, len(p.Level.Walls.Cells))
	for i, n := range p.puzzle.Nodes {
		cell := n.Pos.Cell()
		overhangs := n.Z-p.world.Floor(cell.X, cell.Y) > space.MaxStep && p.puzzle.Space.PlatformAt(cell) == nil
		if overhangs || !slices.ContainsFunc(p.tries, func(t try) bool { return t.dared.Node(int32(i)) }) {
			continue
		}
		bits := needs(int32(i)) | reachedBit
		if region := &report.regions[cell.Y*report.bounds.Dx()+cell.X]; *region == 0 {
			*region = bits
		} else {
			*region &= bits
		}
	}
}

func (p *play) checkReach() {
	if len(p.tries) == 0 {
		p.reached = nil
		return
	}
	told := 0
	for i := range p.Level.Entities {
		// What is misplaced has its own problem.
		if !p.shouldReach(i) || p.reached[i] || p.misplaced(i) || !p.applies(unreachable) {
			continue
		}
		told++
		if told > mostOfARule {
			p.report.Omitted++
			continue
		}
		p.add(unreachable, p.Level.Entities[i].Pos(), p.why(p.tries[0], i)).Entity = i
	}
}

func (p *play) shouldReach(entity int) bool {
	switch p.Level.Entities[entity].Kind {
	case level.Pickup, level.Key, level.Switch, level.NPC, level.PushWall:
		return true
	case level.Exit:
		return p.report.Verdict == Finishable && !p.Level.Entities[entity].Hidden // otherwise the verdict has said why
	}
	return false
}

func (p *play) misplaced(entity int) bool {
	return slices.ContainsFunc(p.report.Problems, func(other Problem) bool {
		return other.Entity == entity && slices.Contains([]string{inWall.Name, stuckPushWall.Name, outOfReach.Name, neverShown.Name}, other.Rule)
	})
}
