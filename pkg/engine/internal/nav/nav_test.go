package nav

import (
	"image"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/arms"
	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/model"
	"raysmith/pkg/engine/internal/sketch"
	"raysmith/pkg/engine/internal/space"
	"raysmith/pkg/level"
)

func surveyed(t *testing.T, l *level.Level, memo *Memo) *Graph {
	t.Helper()
	library := level.NewLibrary(l, nil, nil)
	rules := logic.Compile(l, library, logic.NewNames(l.Entities, nil))
	start, _ := l.Start()
	request := Request{Level: l, Library: library, Starts: []geom.Vec{geom.At(start.Pos())}, Memo: memo}
	request.Model = model.New(l, library, rules, model.Outside{})
	request.Armory = arms.New(l, library, engine.StartingInventory(library), false, nil)
	g, err := Survey(t.Context(), request)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// walksTo reports whether a walk leads from the start into a cell.
func walksTo(g *Graph, closed []bool, x, y int) bool {
	return NewRouter(g).Path(Query{From: g.Starts[0], Closed: closed, Most: 100, Goal: func(n int32) bool { return g.Nodes[n].Pos.Cell() == image.Pt(x, y) }}) != nil
}

func TestAWalkNeedsTheGatesOnItsWay(t *testing.T) {
	g := surveyed(t, sketch.Draw(">.G.D.", nil), nil)
	if len(g.Gates.All) != 1 || walksTo(g, g.ClosedAtStart(), 3, 0) || !walksTo(g, []bool{false}, 5, 0) {
		t.Errorf("the gates are %v", g.Gates.All)
	}
}

func TestNoWalkLeadsThroughAPortal(t *testing.T) {
	g := surveyed(t, sketch.Draw(">E.", nil), nil)
	enters := slices.ContainsFunc(g.Sites, func(s Site) bool { return s.Event == logic.On(logic.Enter, 1) })
	if walksTo(g, nil, 2, 0) || !enters {
		t.Errorf("it walks through the exit, or has no site for it: %v", g.Sites)
	}
}

func TestAPushWallHasAGateForEachCellThatItCanBeIn(t *testing.T) {
	g := surveyed(t, sketch.Draw(">P.D", nil), nil)
	var cells []image.Point
	for _, gate := range g.Walls[0].Slides[level.East] {
		cells = append(cells, g.Gates.All[gate].Cell)
	}
	if !slices.Equal(cells, []image.Point{{2, 0}}) || g.Walls[0].Slides[level.South] != nil {
		t.Errorf("it slides east through %v, and otherwise %v", cells, g.Walls[0].Slides)
	}
}

func TestASurveyChangesNothingInItsSpace(t *testing.T) {
	g := surveyed(t, sketch.Draw(">gGP..", nil), nil)
	g.Straighten([]Hop{{Node: g.Starts[0]}}, g.ClosedAtStart())
	if d := g.Space.Doors()[0]; d.Open != 0 || g.Space.Wall(3, 0) == 0 {
		t.Errorf("the door is open by %d, and the wall is %d", d.Open, g.Space.Wall(3, 0))
	}
}

// Every claim of a graph must hold in the space, with all the gates closed that it does not list.
func TestABodyFitsAtEveryNodeAndReachesFromEverySite(t *testing.T) {
	for seed := range uint64(40) {
		g := surveyed(t, sketch.Rough(rand.New(rand.NewPCG(seed, 1))), nil)
		only := func(open GateSet) space.View {
			closed := make([]bool, len(g.Gates.All))
			for id := range closed {
				closed[id] = !g.GateSets.Has(open, int32(id))
			}
			return g.Gates.View(closed)
		}
		for _, n := range g.Nodes {
			if !only(n.Gates).Fits(n.Pos) {
				t.Fatalf("seed %d: no body fits at %v", seed, n.Pos.Point())
			}
		}
		for _, s := range g.Sites {
			if cause := s.Event.Cause(); (cause == logic.Use || cause == logic.Take) && !only(s.Gates).Reaches(s.At, s.Aim, space.UseReach) {
				t.Fatalf("seed %d: no hand gets from %v to %v", seed, s.At.Point(), s.Aim.Point())
			}
		}
	}
}

func TestRememberedPatternsGiveTheSameGraph(t *testing.T) {
	memo := new(Memo)
	for seed := range uint64(30) {
		r := rand.New(rand.NewPCG(seed, 2))
		l := sketch.Rough(r)
		l.Entities = slices.DeleteFunc(l.Entities, func(e level.Entity) bool { return e.Kind != level.Prop && e.Kind != level.Player })
		surveyed(t, l, memo)
		l.Walls.Cells[r.IntN(len(l.Walls.Cells))] ^= 1
		fresh, remembered := surveyed(t, l, nil), surveyed(t, l, memo)
		if !reflect.DeepEqual(fresh.Nodes, remembered.Nodes) || !reflect.DeepEqual(fresh.edges, remembered.edges) {
			t.Errorf("seed %d: the graphs differ", seed)
		}
	}
	if len(memo.recent) == 0 {
		t.Error("nothing was remembered")
	}
}
