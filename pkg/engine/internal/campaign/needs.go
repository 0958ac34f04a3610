package campaign

import (
	"fmt"
	"maps"

	"raysmith/pkg/engine/internal/model"
	"raysmith/pkg/level"
)

// needs is what matters from one level to the next.
type needs struct {
	// kills is set where the way can depend on a death, and so on the weapons that the player brings.
	kills bool
	// hurts is set where a floor or a rule takes health, which the player has to bring or find.
	hurts bool
	// counters holds the game's counters that the way can depend on.
	counters map[string]model.Demand
}

// findNeeds goes round the levels until nothing is new, since one counter may matter only for raising another.
func (c *Campaign) findNeeds() needs {
	all := needs{counters: map[string]model.Demand{}}
	for {
		before := maps.Clone(all.counters)
		sums := map[string]model.Demand{}
		for _, s := range c.Reached() {
			if s.err != nil {
				continue
			}
			own := s.needsGiven(before)
			all.kills = all.kills || own.kills
			all.hurts = all.hurts || own.hurts
			for name, d := range own.counters {
				// What one level spends, the player must have on top of what another asks for.
				sums[name] = model.Demand{Cap: min(sums[name].Cap+d.Cap, level.MaxCount), Exact: sums[name].Exact || d.Exact || before[name].Exact}
			}
		}
		all.counters = sums
		if maps.Equal(sums, before) || c.ctx.Err() != nil {
			return all
		}
	}
}

// needsGiven returns a level's own needs, where some counters are known to matter.
func (s *Stage) needsGiven(known map[string]model.Demand) needs {
	outside := model.Outside{Counters: map[string]model.Demand{}}
	for name, d := range known {
		outside.Counters[name] = model.Demand{Exact: d.Exact}
	}
	return s.needs.get(s.campaign.ctx, fmt.Sprintln(s.gameKey(), outside.Counters), func() needs {
		m := model.New(s.level, s.Library(), s.Rules(), outside)
		return needs{m.Kills(), m.Hurts, m.Demands()}
	})
}

// ArmsMatter reports whether a death opens the way anywhere in the game.
func (c *Campaign) ArmsMatter() bool { return c.needs().kills }

// CountersMatter reports whether the way depends on a counter of the game's.
func (c *Campaign) CountersMatter() bool { return len(c.needs().counters) > 0 }

// Difficulties lists those at which the way through the game may differ.
func (c *Campaign) Difficulties() []string {
	if c.ArmsMatter() || c.needs().hurts {
		return level.Difficulties()
	}
	return []string{"normal"}
}
