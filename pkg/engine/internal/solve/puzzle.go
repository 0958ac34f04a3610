package solve

import (
	"fmt"
	"maps"
	"slices"
	"sync"

	"raysmith/pkg/engine/internal/arms"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/nav"
	"raysmith/pkg/level"
)

// none stands for no gate, site, zone, node, flag or entity.
const none = -1

// Puzzle is a level reduced to what decides where the player can get.
type Puzzle struct {
	*nav.Graph
	// Router finds the walks between a plan's steps.
	Router *nav.Router

	*flagTable
	*zoneMap
	walls   *wallTable
	configs configTable

	// present says whether the difficulty has an entity.
	present func(entity int) bool
	// atStart says which of all gates are closed at first.
	atStart []bool
	// gatesOfEntity holds the gates of the platforms and of what comes and goes, and thresholdsOn those of each counter.
	gatesOfEntity map[int][]int32
	thresholdsOn  map[int][]int32
	// thresholdsAt remembers, by site, the sets of thresholds that its rules test.
	thresholdsAt map[int32][]nav.GateSet
	// keyExists marks the flags of the colours that some key has.
	keyExists map[flag]bool
	// beginning is the promise of the level's start, and promises remembers those of sites.
	beginning promise
	promises  map[int32]promise
	// homes is made when it is first needed.
	homes func() homes
	// reaches and traps remember searches, which a level's check and its game's both ask for, at each difficulty.
	reaches map[string]*Reach
	traps   map[string]Traps
}

func remembered[T any](results map[string]T, start Start, states int, search func() T) T {
	key := fmt.Sprint(start, states)
	if _, known := results[key]; !known {
		results[key] = search()
	}
	return results[key]
}

// builder fills in a Puzzle, which only caches after that.
type builder struct{ *Puzzle }

// New reduces a graph, for one difficulty. Several puzzles may share a graph, on one goroutine.
func New(shared *nav.Graph, l *level.Level, armory *arms.Armory, difficulty string) *Puzzle {
	g := new(*shared) // arm gives it more sites
	p := &Puzzle{Graph: g, Router: nav.NewRouter(g), walls: newWallTable(g), promises: map[int32]promise{}}
	p.reaches, p.traps = map[string]*Reach{}, map[string]Traps{}
	p.homes = sync.OnceValue(func() homes { return findHomes(p) })
	p.configs = configTable{byValues: map[string]*config{}}
	p.present = func(entity int) bool { return g.Rules.PresentAt(entity, difficulty) }
	p.flagTable = newFlagTable(g, armory, p.present)
	b := builder{p}
	b.indexCounters()
	b.indexGates(func(entity int) bool { return l.Entities[entity].Hidden })
	p.beginning = p.promiseOf([]logic.Event{logic.Start})
	p.zoneMap = divide(p, nil)
	b.arm()
	b.placeSites()
	if len(g.Walls) > 0 {
		p.walls.dropImpossiblePushes(p.zoneMap)
		p.zoneMap = divide(p, p.walls.neverClosed(len(p.atStart)))
		b.placeSites()
		p.walls.classify(p.zoneMap, p.flagTable)
		p.walls.findGroups()
	}
	return p
}

func (p builder) indexCounters() {
	p.thresholdsOn = map[int][]int32{}
	p.thresholdsAt = map[int32][]nav.GateSet{}
	for _, gate := range slices.Sorted(maps.Keys(p.leastOf)) {
		counter := p.leastOf[gate].Counter
		p.thresholdsOn[counter] = append(p.thresholdsOn[counter], gate)
	}
	p.keyExists = map[flag]bool{}
	for _, event := range p.Model.Events {
		if key, ok := p.Rules.FindOwn(event, logic.GiveKey); ok {
			p.keyExists[p.keyFlags[key.Text]] = true
		}
	}
}

func (p *Puzzle) promiseAt(site int32) promise {
	if _, known := p.promises[site]; !known {
		p.promises[site] = p.promiseOf(p.eventsOf(&p.Sites[site]))
	}
	return p.promises[site]
}

// arrivalsOf lists the nodes that an event might move the player to.
func (p *Puzzle) arrivalsOf(event logic.Event) (nodes []int32) {
	for action := range p.Rules.Actions(event) {
		if action.Verb == logic.Teleport {
			nodes = append(nodes, p.Arrivals[action.Entity]...)
		}
	}
	return nodes
}
