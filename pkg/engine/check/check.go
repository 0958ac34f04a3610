// Package check finds what is wrong with a level, offers fixes, and decides
// whether it can be finished, by the engine's own rules.
package check

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"slices"
	"strconv"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/solve"
	"raysmith/pkg/level"
	"raysmith/pkg/level/filecache"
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
}

// Checker checks levels. It remembers the files that it has read until they
// change, so use one for each folder. The zero value is ready, for several goroutines too.
type Checker struct {
	pictures filecache.Cache[picture]
	sounds   filecache.Cache[error]
	levels   level.Outlines
}

// Run checks a level. Its only error is that of a context that has ended.
func (c *Checker) Run(ctx context.Context, s Subject) (*Report, error) {
	s.Budget = cmp.Or(s.Budget, solve.DefaultBudget)
	r := &run{Subject: s, ctx: ctx, checker: c, report: &Report{}}
	r.world = engine.New(s.Level, s.Library, engine.Options{Everything: true})
	r.rules = logic.Compile(s.Level, logic.NewNames(s.Level.Entities, nil))
	r.media = media{run: r, seen: map[string]bool{}, heard: map[string]bool{}}
	r.later = level.FindLaterNames(s.Level, s.Library.Game())
	r.findStarts()
	for _, validate := range validators {
		validate(r)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	slices.SortStableFunc(r.report.Problems, func(a, b Problem) int { return cmp.Compare(a.Severity, b.Severity) })
	return r.report, nil
}

// validators run in order. Those after searchPlay use what it found.
var validators = []func(*run){
	checkStart, checkWalls, checkDoors, checkLinks, checkPushWalls, checkExits,
	checkNames, checkTextures, checkFiles,
	searchPlay, checkFinish, checkSoftLocks, checkReach, checkGaps, checkAmmo,
}

// run is one check of one level.
type run struct {
	Subject
	ctx     context.Context
	checker *Checker
	report  *Report
	world   *engine.World
	rules   *logic.Table
	// starts holds the player entity, if there is one, and then the markers that other levels arrive at.
	starts []int
	media  media
	later  level.LaterNames
	play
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

// name is how a designer would point to an entity: "the gold key at 12,7".
func (r *run) name(entity int) string {
	e := &r.Level.Entities[entity]
	return "the " + noun(e) + " at " + where(e.Pos())
}

func noun(e *level.Entity) string {
	switch {
	case e.Kind == level.Player:
		return "start"
	case e.Kind == level.PushWall:
		return "push wall"
	case e.Kind == level.Key:
		return e.WithDefaults().Color + " key"
	case e.Kind == level.Door && e.Lock != "":
		return e.Lock + " door"
	case e.Kind == level.Marker && e.ID != "":
		return "marker " + strconv.Quote(e.ID)
	}
	return cmp.Or(e.TypeName(), e.Kind.String())
}

// where names the cell of a place.
func where(p level.Point) string { return fmt.Sprintf("%d,%d", p.Cell().X, p.Cell().Y) }
