// Package bot plays a level as a player would: through engine.Input alone, with
// a hand that turns at a human speed and a moment's delay before it shoots.
// Like a designer, it knows the map and the way through it.
package bot

import (
	"context"
	"fmt"
	"math/rand/v2"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/nav"
	"raysmith/pkg/engine/internal/solve"
	"raysmith/pkg/engine/playtest"
	"raysmith/pkg/level"
)

// Result is how one attempt went.
type Result struct {
	Finished bool
	// Outcome is engine.Playing where the bot was stuck, and Reason then says on what.
	Outcome engine.Outcome
	Reason  string
	// At is where it ended, and Exit the exit that it left by, or nil.
	At   level.Point
	Exit *level.Entity

	Ticks int
	// Damage is all that it took, and Shots how many rounds it used.
	Damage, Shots int
	Tally         engine.Tally
	Inventory     *engine.Inventory
	Recording     *playtest.Recording
}

// Player plays one level, as often as it is asked to. It serves one goroutine.
type Player struct {
	level   *level.Level
	library *level.Library
	name    string

	// puzzle is surveyed for a start at from.
	puzzle *solve.Puzzle
	from   engine.Vec
}

// New returns a Player. name is the level's file name, for the recordings. The level must not change meanwhile.
func New(l *level.Level, library *level.Library, name string) *Player {
	return &Player{level: l, library: library, name: name}
}

// Play makes one attempt. The same options give the same play. Its only error is that of a context that has ended.
func (p *Player) Play(ctx context.Context, options engine.Options) (*Result, error) {
	w := engine.New(p.level, p.library, options)
	recorder, result := playtest.NewRecorder(w, p.name), new(Result)
	plan, reason := p.plan(ctx, w)
	result.Reason = reason
	if plan != nil {
		m := newMind(w, p.puzzle, plan, rand.New(rand.NewPCG(options.Seed, 1)))
		for w.Outcome() == engine.Playing && m.stuck == "" && (w.Tick()%256 != 0 || ctx.Err() == nil) {
			recorder.Step(m.decide())
			result.count(w)
		}
		result.Reason = m.stuck
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	result.conclude(w)
	result.Recording = recorder.Recording()
	return result, nil
}

func (p *Player) plan(ctx context.Context, w *engine.World) (plan *solve.Plan, reason string) {
	if p.puzzle == nil || p.from != w.Player.Pos {
		graph, err := nav.Survey(ctx, p.level, p.library, []engine.Vec{w.Player.Pos})
		if err != nil {
			return nil, err.Error()
		}
		p.puzzle, p.from = solve.New(graph), w.Player.Pos
	}
	start := solve.Start{Node: p.puzzle.Starts[0]}
	if start.Node < 0 {
		return nil, "there is no room to stand"
	}
	for _, color := range level.KeyColors() {
		if w.Player.HasKey(color) {
			start.Keys = append(start.Keys, color)
		}
	}
	present := map[int]bool{}
	for _, n := range w.Characters() {
		present[n.Entity] = true
	}
	for i := range p.level.Entities {
		if p.level.Entities[i].Kind == level.NPC && !present[i] {
			start.Done = append(start.Done, logic.On(logic.Death, i))
		}
	}
	return p.puzzle.Explore(ctx, start, solve.DefaultBudget, true).Plan, "it finds no way to an exit"
}

// conclude notes how a world has ended.
func (r *Result) conclude(w *engine.World) {
	r.Outcome = w.Outcome()
	r.Finished = r.Outcome == engine.Finished
	r.At = w.Player.Pos.Point()
	r.Exit = w.Exit()
	r.Ticks = w.Tick()
	r.Tally = w.Tally()
	r.Inventory = w.Player.Clone()
	if r.Outcome != engine.Playing {
		r.Reason = ""
	}
}

func (r *Result) count(w *engine.World) {
	for _, e := range w.Events() {
		if e.Kind == engine.Hurt {
			r.Damage += e.Amount
		} else if e.Kind == engine.Fired && w.Library().Weapon(w.Player.Weapon).Ammo != "" {
			r.Shots++
		}
	}
}

// String tells the result in a line.
func (r *Result) String() string {
	cell, how := r.At.Cell(), "finished"
	switch r.Outcome {
	case engine.Died:
		how = fmt.Sprintf("died at %d,%d", cell.X, cell.Y)
	case engine.WentBack:
		how = fmt.Sprintf("went back at %d,%d", cell.X, cell.Y)
	case engine.Playing:
		how = fmt.Sprintf("stuck at %d,%d (%s)", cell.X, cell.Y, r.Reason)
	}
	return fmt.Sprintf("%s after %.1f s: %d damage taken, %d rounds used, %d of %d enemies killed",
		how, float64(r.Ticks)/engine.TicksPerSecond, r.Damage, r.Shots, r.Tally.Kills.Got, r.Tally.Kills.Of)
}

// Rate is how often the bot finished at one difficulty.
type Rate struct {
	Difficulty string
	Finished   int
	Results    []*Result
}

// String tells the rate in a line.
func (r Rate) String() string {
	ticks, damage, died := 0, 0, 0
	for _, result := range r.Results {
		if result.Finished {
			ticks, damage = ticks+result.Ticks, damage+result.Damage
		} else if result.Outcome == engine.Died {
			died++
		}
	}
	text := fmt.Sprintf("%s: finished %d of %d", r.Difficulty, r.Finished, len(r.Results))
	if r.Finished > 0 {
		text += fmt.Sprintf(", in %d s with %d damage on average", ticks/r.Finished/engine.TicksPerSecond, damage/r.Finished)
	}
	if stuck := len(r.Results) - r.Finished - died; died+stuck > 0 {
		text += fmt.Sprintf("; died in %d, stuck in %d", died, stuck)
	}
	return text
}

// Rates plays some seeds, counting up from that of options, at each difficulty.
// progress, if not nil, is told after each attempt how many of all are done.
func (p *Player) Rates(ctx context.Context, options engine.Options, seeds int, progress func(done, of int)) ([]Rate, error) {
	var rates []Rate
	first, difficulties := options.Seed, level.Difficulties()
	for i, difficulty := range difficulties {
		rate := Rate{Difficulty: difficulty}
		for n := range seeds {
			options.Difficulty, options.Seed = difficulty, first+uint64(n)
			result, err := p.Play(ctx, options)
			if err != nil {
				return nil, err
			}
			rate.Results = append(rate.Results, result)
			if result.Finished {
				rate.Finished++
			}
			if progress != nil {
				progress(i*seeds+n+1, len(difficulties)*seeds)
			}
		}
		rates = append(rates, rate)
	}
	return rates, nil
}
