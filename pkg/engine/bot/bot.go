// Package bot plays a level as a player would: through engine.Input alone, with
// a hand that turns at a human speed and a moment's delay before it shoots.
// Like a designer, it knows the map and the way through it.
package bot

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"reflect"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/check"
	"raysmith/pkg/engine/internal/model"
	"raysmith/pkg/engine/internal/pilot"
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

	// survey is kept for as long as attempts have the same setup.
	survey *solve.Survey
	setup  *solve.Setup
}

// New returns a Player. name is the level's file name, for the recordings. The level must not change meanwhile.
func New(l *level.Level, library *level.Library, name string) *Player {
	return &Player{level: l, library: library, name: name}
}

// Play makes one attempt. The same options give the same play. Its only error is that of a context that has ended.
func (p *Player) Play(ctx context.Context, options engine.Options) (*Result, error) {
	return p.play(ctx, options, solve.Goal{})
}

// Follow is Play for one level of a game's route. It leaves by the route's exit, with what later levels need.
func (p *Player) Follow(ctx context.Context, options engine.Options, visit check.Visit) (*Result, error) {
	return p.play(ctx, options, pilot.GoalOf(p.level, visit.Exit, visit.Weapons, visit.Ammo, visit.Counters))
}

func (p *Player) play(ctx context.Context, options engine.Options, goal solve.Goal) (*Result, error) {
	w := engine.New(p.level, p.library, options)
	recorder := playtest.NewRecorder(w, p.name)
	result := new(Result)
	if m, err := p.plan(ctx, w, goal); err != nil {
		result.Reason = err.Error()
	} else {
		m.Collects = goal.Back
		m.Play(ctx, func(in engine.Input) {
			recorder.Step(in)
			result.count(w)
		})
		result.Reason = m.Stuck()
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	result.conclude(w)
	result.Recording = recorder.Recording()
	return result, nil
}

func (p *Player) plan(ctx context.Context, w *engine.World, goal solve.Goal) (*pilot.Pilot, error) {
	setup := solve.Setup{Level: p.level, Library: p.library, Starts: []engine.Vec{w.Player.Pos}, Least: w.Player.Clone(), Carried: goal.Fetch != nil}
	setup.Counters = map[string]model.Demand{}
	for name, bounds := range goal.Counters {
		setup.Counters[name] = model.Demand{Cap: bounds.Least}
		if bounds.Most < level.MaxCount {
			setup.Counters[name] = model.Demand{Cap: bounds.Most + 1, Exact: true}
		}
	}
	if p.survey == nil || !p.hasSurveyed(setup) {
		survey, err := solve.Prepare(ctx, setup)
		if err != nil {
			return nil, err
		}
		p.survey, p.setup = survey, &setup
	}
	return pilot.Plan(ctx, w, p.survey, 0, goal)
}

func (p *Player) hasSurveyed(s solve.Setup) bool {
	return s.Starts[0] == p.setup.Starts[0] && s.Carried == p.setup.Carried && maps.Equal(s.Counters, p.setup.Counters) && reflect.DeepEqual(s.Least, p.setup.Least)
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

// Rate plays some seeds, counting up from that of options. played, if not nil, is called after each attempt.
func (p *Player) Rate(ctx context.Context, options engine.Options, seeds int, played func()) (Rate, error) {
	rate := Rate{Difficulty: cmp.Or(options.Difficulty, "normal")}
	for range seeds {
		result, err := p.Play(ctx, options)
		if err != nil {
			return rate, err
		}
		rate.Results = append(rate.Results, result)
		if result.Finished {
			rate.Finished++
		}
		if played != nil {
			played()
		}
		options.Seed++
	}
	return rate, nil
}

// Rates is Rate at each difficulty. progress, if not nil, is told after each attempt how many of all are done.
func (p *Player) Rates(ctx context.Context, options engine.Options, seeds int, progress func(done, of int)) ([]Rate, error) {
	var rates []Rate
	done := 0
	played := func() {
		done++
		if progress != nil {
			progress(done, len(level.Difficulties())*seeds)
		}
	}
	for _, options.Difficulty = range level.Difficulties() {
		rate, err := p.Rate(ctx, options, seeds, played)
		if err != nil {
			return nil, err
		}
		rates = append(rates, rate)
	}
	return rates, nil
}
