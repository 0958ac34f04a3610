package check

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/campaign"
	"raysmith/pkg/engine/internal/solve"
	"raysmith/pkg/level"
)

// Game is a whole game. None of it may change during a run.
type Game struct {
	// Folder may be nil for a game that is all in Unsaved.
	Folder fs.FS
	// Settings is its game.json, and may be nil. The game begins with the level that it names, or else with the first by name.
	Settings *level.Game
	// Unsaved holds levels, by file name, that replace those in Folder.
	Unsaved map[string]*level.Level
	// Budget is as in Subject.
	Budget int
}

// GameReport is what the check of a whole game found.
type GameReport struct {
	// Verdict says whether an ending can be reached from the first level, at every difficulty.
	Verdict Verdict
	// Problems is those of the way through the game, the errors first. Each level's own Report has the rest.
	Problems []GameProblem
	// Route leads to an ending, where Verdict is Finishable.
	Route []Visit
	// Levels holds the file names of the levels that exits lead to, from the first on. Unused holds the other levels in the folder.
	Levels, Unused []string
}

// GameProblem is a problem of a game. Level is the file that its place and its entity are in, or empty.
type GameProblem struct {
	Level string
	Problem
}

// Visit is one level of a route through a game.
type Visit struct {
	// Level is a file name, and Arrive the id of the marker at which the player appears, or empty for the start.
	Level, Arrive string
	// Exit is the index of the exit that the player leaves by.
	Exit int
	// Weapons and Ammo name what the player picks up here and takes along.
	Weapons, Ammo []string
	// Counters bounds the game's counters as the player leaves, where later levels depend on them.
	Counters map[string]Bounds
	// Steps says what is done, in order.
	Steps []string
}

// Bounds has the Least and the Most that a counter may be.
type Bounds = solve.Bounds

// String tells the visit in a line: "cellar.json: take the gold key at 3,4, then enter the exit at 9,1".
func (v Visit) String() string { return v.Level + ": " + strings.Join(v.Steps, ", then ") }

// Errors counts the problems that are errors.
func (r *GameReport) Errors() (n int) {
	for i := range r.Problems {
		if r.Problems[i].Severity == Error {
			n++
		}
	}
	return n
}

// Strands reports whether some play ends where the game can't be finished any more, although it could at first.
func (r *GameReport) Strands() bool {
	return slices.ContainsFunc(r.Problems, func(p GameProblem) bool { return p.Rule == stranded.Name || p.Rule == softLock.Name })
}

func (c *Checker) open(ctx context.Context, g Game) *campaign.Campaign {
	source := campaign.Source{Folder: g.Folder, Game: cmp.Or(g.Settings, new(level.Game)), Unsaved: g.Unsaved, Budget: cmp.Or(g.Budget, solve.DefaultBudget)}
	return campaign.New(ctx, source, &c.levels)
}

// RunGame follows the exits from a game's first level, with the weapons that the player can bring.
// It says whether an ending can be reached, and whether the player can be stranded on the way.
// Its only error is that of a context that has ended.
func (c *Checker) RunGame(ctx context.Context, g Game) (*GameReport, error) {
	report := judgeGame(c.open(ctx, g))
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return report, nil
}

// Arrival is how a player comes into a level. Its fields are those of engine.Options.
type Arrival struct {
	Arrive    string
	Inventory *engine.Inventory
	// Through lists the levels that the bot has played on the way.
	Through []string
}

// ErrNoWayThere is the error of Brings for a level that no play of the game gets to.
var ErrNoWayThere = errors.New("no way leads there from the game's first level")

// Brings has the bot play a game from its beginning up to a level, and returns how it
// arrives there. For the first level that is with the starting kit.
func (c *Checker) Brings(ctx context.Context, g Game, name, difficulty string) (*Arrival, error) {
	game := c.open(ctx, g)
	arrival, err := brings(game, game.Stage(name), cmp.Or(difficulty, "normal"))
	return arrival, cmp.Or(ctx.Err(), err)
}

func brings(game *campaign.Campaign, stage *campaign.Stage, difficulty string) (*Arrival, error) {
	if stage.Err() != nil {
		return nil, stage.Err()
	}
	if stage == game.First() {
		return &Arrival{Inventory: stage.StartingKit()}, nil
	}
	if !slices.Contains(game.Reached(), stage) {
		return nil, ErrNoWayThere
	}
	entry := game.FirstEntry(stage, difficulty)
	if entry == nil {
		return nil, ErrNoWayThere
	}
	inventory, failure := campaign.Rehearse(entry.WayHere(), difficulty)
	if failure != nil {
		return nil, fmt.Errorf("the bot did not get through %s: %s", failure.Stage.Name, failure.Reason)
	}
	arrival := &Arrival{Arrive: stage.Arrive(entry.Entrance), Inventory: inventory}
	for _, p := range entry.WayHere() {
		arrival.Through = append(arrival.Through, p.From.Stage.Name)
	}
	return arrival, nil
}
