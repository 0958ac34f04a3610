// Package check finds what is wrong with a level, offers fixes, and decides
// whether it can be finished, by the engine's own rules.
package check

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"sync"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/campaign"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/solve"
	"raysmith/pkg/level"
	"raysmith/pkg/level/filecache"
	"raysmith/pkg/level/typeface"
)

// Subject is a level and what surrounds it. None of it may change during a run.
type Subject struct {
	Level   *level.Level
	Library *level.Library
	// Folder is the game's, and Name the level's file in it. A level without a file has neither.
	Folder fs.FS
	Name   string
	// Unsaved holds other levels of the game, by file name, that replace those in Folder.
	Unsaved map[string]*level.Level
	// Budget is how many states each search may visit before it says undecided. 0 means ten million.
	Budget int
	// Inventory is what the player enters with. Nil means what they can bring from the levels before,
	// which is the starting kit in the first level and in one that the game does not lead to.
	Inventory *engine.Inventory
	// WholeGame asks for the report's Game too. That costs less than a call of RunGame.
	WholeGame bool
}

// Checker checks levels. It remembers the files that it has read until they
// change, so use one for each folder. The zero value is ready, for several goroutines too.
type Checker struct {
	pictures filecache.Cache[picture]
	sounds   filecache.Cache[error]
	fonts    typeface.Cache
	levels   campaign.Cache
}

// Run checks a level. Its only error is that of a context that has ended.
func (c *Checker) Run(ctx context.Context, s Subject) (*Report, error) {
	s.Budget = cmp.Or(s.Budget, solve.DefaultBudget)
	r := &run{Subject: s, wording: wording{s.Level, s.Library.Game()}, ctx: ctx, checker: c, report: &Report{}}
	if !r.try(prepare) {
		return r.report, nil
	}
	for _, validate := range validators {
		r.try(validate)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	slices.SortStableFunc(r.report.Problems, func(a, b Problem) int { return cmp.Compare(a.Severity, b.Severity) })
	return r.report, nil
}

// validators run in order. Those after checkPlay use what it found.
var validators = []func(*run){
	checkStart, checkWalls, checkDoors, checkLinks, checkPushWalls, checkMounts, checkExits,
	checkNames, checkTextures, checkSounds, checkFiles, checkWords, checkGlyphs, checkRules, checkAmbushes,
	checkPlay, checkCounters, checkGaps, checkAmmo, checkGame,
}

// run is one check of one level.
type run struct {
	Subject
	wording
	ctx     context.Context
	checker *Checker
	report  *Report
	world   *engine.World
	rules   *logic.Table
	names   level.Names
	media   media
	later   func() level.LaterNames

	game  *campaign.Campaign
	stage *campaign.Stage
	// starts holds the player entity, if there is one, and then the markers that other levels arrive at.
	// startUsed is false where the player only ever arrives at those.
	starts    []int
	startUsed bool

	// survey is nil where the level was not searched. reached says, for each entity, whether some play gets to it.
	survey  *solve.Survey
	reached []bool
	proved  map[proof]bool
	// highest holds the most that play gets of each counter which the search has followed to the end.
	highest map[string]int
}

func prepare(r *run) {
	r.world = engine.New(r.Level, r.Library, engine.Options{Everything: true, ShowHidden: true})
	r.names = r.Level.Names()
	r.media = media{run: r, seen: map[string]bool{}, heard: map[string]bool{}}
	r.later = sync.OnceValue(func() level.LaterNames { return level.FindLaterNames(r.Level, r.Library.Game()) })

	game := Game{Folder: r.Folder, Settings: r.Library.Game(), Unsaved: map[string]*level.Level{}, Budget: r.Budget}
	maps.Copy(game.Unsaved, r.Unsaved)
	name := cmp.Or(r.Name, "this level")
	game.Unsaved[name] = r.Level
	r.game = r.checker.open(r.ctx, game)
	r.stage = r.game.Stage(name)
	r.rules = r.stage.Rules()
	r.starts = r.stage.Entrances().Starts
	r.startUsed = r.stage.Entrances().StartUsed
}

func checkGame(r *run) {
	if r.WholeGame {
		r.report.Game = judgeGame(r.game)
	}
}

// try runs one part of a check. Should that panic, it becomes a problem, and the other parts go on.
func (r *run) try(part func(*run)) (ok bool) {
	defer func() {
		if failure := recover(); failure != nil {
			r.report.Problems = append(r.report.Problems, Failure("the checker", fmt.Sprint(failure)))
		}
	}()
	part(r)
	return true
}

// mostOfARule keeps a level with thousands of one fault readable.
const mostOfARule = 100

// add reports a problem, unless its rule is switched off. The result is for adding to, at once.
func (r *run) add(rule *Rule, at level.Point, message string) *Problem {
	if !r.applies(rule) {
		return new(Problem)
	}
	problems := r.report.Problems
	count := 0
	for i := range problems {
		if problems[i].Rule == rule.Name {
			count++
		}
	}
	if count >= mostOfARule {
		r.report.Omitted++
		return new(Problem)
	}
	r.report.Problems = append(problems, Problem{Rule: rule.Name, Severity: rule.Severity, Message: message, At: at, Placed: true, Entity: -1})
	return &r.report.Problems[len(problems)]
}

func (r *run) applies(rule *Rule) bool { return !slices.Contains(r.Level.Ignore, rule.Name) }

// about reports a problem of the level as a whole.
func (r *run) about(rule *Rule, message string) *Problem {
	p := r.add(rule, level.Point{}, message)
	p.Placed = false
	return p
}

// blame reports a problem of an entity. The message goes on from its name.
func (r *run) blame(rule *Rule, entity int, message string) *Problem {
	p := r.add(rule, r.Level.Entities[entity].Pos(), r.name(entity)+" "+message)
	p.Entity = entity
	return p
}

// each yields the entities of a kind, with their indices.
func (r *run) each(kind level.Kind) func(yield func(int, *level.Entity) bool) {
	return func(yield func(int, *level.Entity) bool) {
		for i := range r.Level.Entities {
			if e := &r.Level.Entities[i]; e.Kind == kind && !yield(i, e) {
				return
			}
		}
	}
}
