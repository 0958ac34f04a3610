package check

import (
	"image"
	"maps"
	"slices"

	"raysmith/pkg/level"
)

// Report is what a check found.
type Report struct {
	Verdict Verdict
	// Problems has the errors first. Omitted counts those past the hundredth of their rule.
	Problems []Problem
	Omitted  int
	// Route leads from a start to an exit, where Verdict is Finishable.
	Route []Step
	// Balance has an entry for each difficulty.
	Balance []Balance
	// Game is the verdict on the whole game, where the Subject asked for it.
	Game *GameReport

	// regions holds, for each cell, a bit for each colour of key that it needs, and reachedBit.
	regions []uint8
	bounds  image.Rectangle
}

// Verdict says whether some play reaches an exit that finishes the level, at every difficulty.
// It takes the player as surviving every fight, but not every harmful floor or blast.
type Verdict int

// The verdicts.
const (
	Undecided Verdict = iota
	Finishable
	Unfinishable
)

// String returns the verdict in words.
func (v Verdict) String() string {
	return [...]string{"undecided", "finishable", "not finishable"}[v]
}

// Errors counts the problems that are errors.
func (r *Report) Errors() (n int) {
	for i := range r.Problems {
		if r.Problems[i].Severity == Error {
			n++
		}
	}
	return n
}

const reachedBit = 1 << 7

// Region returns the colours of the keys without which the player can't get into a cell, and whether they can at all.
func (r *Report) Region(cell image.Point) (keys []string, reachable bool) {
	if !cell.In(r.bounds) {
		return nil, false
	}
	bits := r.regions[cell.Y*r.bounds.Dx()+cell.X]
	if bits&^reachedBit != 0 {
		for bit, color := range level.KeyColors() {
			if bits>>bit&1 != 0 {
				keys = append(keys, color)
			}
		}
	}
	return keys, bits&reachedBit != 0
}

// Severity is how much a problem matters.
type Severity string

// The severities. A level with an error can still be saved and played.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// Problem is one thing that is wrong.
type Problem struct {
	// Rule is the Name of one of Rules.
	Rule     string
	Severity Severity
	Message  string
	// At is where to look, if Placed. Entity is an index in the level's entities, or -1.
	At     level.Point
	Placed bool
	Entity int
	// RuleIndex is the number of the level's rule that is at fault, counting from 1, or 0.
	RuleIndex int
	// Steps is the play that leads into a soft lock.
	Steps []Step
	// Fix is nil where none is obvious.
	Fix *Fix
}

// Step is a walk, and what is done at its end.
type Step struct {
	// Text says what is done: "take the gold key at 12,7".
	Text string
	// Entity is an index in the level's entities, or -1.
	Entity int
	// Path has the walk's corners. After a teleporter, the next step's starts elsewhere.
	Path []level.Point
}

// Fix is a change that mends a problem. Its indices are those of the level that was checked.
type Fix struct {
	Label  string
	Change map[int]level.Entity
	Remove []int
	Add    []level.Entity
	// Open lists the wall cells to clear.
	Open     []image.Point
	Textures map[level.TextureID]level.Texture
	// Floors and Ceilings hold the new heights of some cells, in eighths.
	Floors, Ceilings map[image.Point]int
}

// Apply makes the change.
func (f *Fix) Apply(l *level.Level) {
	for i, e := range f.Change {
		l.Entities[i] = e
	}
	for _, i := range slices.Backward(slices.Sorted(slices.Values(f.Remove))) {
		l.Entities = slices.Delete(l.Entities, i, i+1)
	}
	l.Entities = append(l.Entities, f.Add...)
	for _, cell := range f.Open {
		l.Walls.Set(cell.X, cell.Y, 0)
	}
	for cell, height := range f.Floors {
		l.SetFloorHeight(cell.X, cell.Y, height)
	}
	for cell, height := range f.Ceilings {
		l.SetCeilingHeight(cell.X, cell.Y, height)
	}
	if l.Textures == nil && len(f.Textures) > 0 {
		l.Textures = map[level.TextureID]level.Texture{}
	}
	maps.Copy(l.Textures, f.Textures)
}

func removal(entity int) *Fix { return &Fix{Label: "Remove it", Remove: []int{entity}} }

// change is a fix to one entity.
func (r *run) change(label string, entity int, edit func(*level.Entity)) *Fix {
	e := r.Level.Entities[entity]
	edit(&e)
	return &Fix{Label: label, Change: map[int]level.Entity{entity: e}}
}
