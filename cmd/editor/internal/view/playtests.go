package view

import (
	"image"
	"image/color"
	"math"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/check"
	"raysmith/pkg/engine/playtest"
	"raysmith/pkg/engine/render"
	"raysmith/pkg/level"
)

// Playtests is what checking and playing a level have left to show.
type Playtests struct {
	// Report is the latest, which may be an edit behind. Steps is the play that is singled out, such as that into a soft lock.
	Report *check.Report
	Steps  []check.Step
	// Recordings are drawn as a trail where there is one, and as Heat where there are several.
	Recordings []*playtest.Recording
	Heat       map[image.Point]float64
	// Running, if set, is shown in the preview in place of the level that stands still.
	Running *engine.World
}

var (
	errorColor   = color.NRGBA{255, 70, 60, 255}
	warningColor = color.NRGBA{255, 180, 40, 255}
	trailColor   = color.NRGBA{120, 220, 255, 235}
	keyColors    = map[string]color.NRGBA{
		"gold": {255, 205, 40, 255}, "silver": {235, 240, 255, 255}, "red": {255, 60, 60, 255}, "blue": {60, 130, 255, 255},
	}
)

// drawRegions tints a cell green where it needs no key, in stripes of the keys that it needs, and dark where it can't be reached.
func (s *Scene) drawRegions(p *pen) {
	if s.Report == nil {
		return
	}
	walls := &s.Kit.Doc.Level().Walls
	p.tint(s.Kit.Doc.Level().Bounds(), func(cell image.Point) (stripes []color.NRGBA) {
		keys, reachable := s.Report.Region(cell)
		switch {
		case !reachable && walls.At(cell.X, cell.Y) == 0:
			return []color.NRGBA{shadow, faded(shadow, 0.6)}
		case reachable && keys == nil:
			return []color.NRGBA{faded(playerColor, 0.2)}
		}
		for _, key := range keys {
			stripes = append(stripes, faded(keyColors[key], 0.42))
		}
		return stripes
	})
}

func (s *Scene) drawHeat(p *pen) {
	if s.Heat == nil {
		return
	}
	p.tint(s.Kit.Doc.Level().Bounds(), func(cell image.Point) []color.NRGBA {
		heat, visited := s.Heat[cell]
		if !visited {
			return nil
		}
		// From blue through red to yellow. The root keeps a corridor visible beside an arena.
		rise := func(from float64) float64 { return max(0, min(2*(math.Sqrt(heat)-from), 1)) }
		return []color.NRGBA{{uint8(40 + 215*rise(0)), uint8(60 + 180*rise(0.5)), uint8(255 - 225*rise(0)), 190}}
	})
}

// drawSenses shows what the one selected NPC sees, and the cells that it hears a shot from.
func (s *Scene) drawSenses(p *pen) {
	doc := s.Kit.Doc
	if len(doc.Selection().Entities) != 1 || doc.Selected()[0].Kind != level.NPC {
		return
	}
	e := doc.Selected()[0]
	kind := doc.Library().NPC(e.TypeName())
	if kind == nil {
		return
	}
	for _, n := range doc.World().Characters() {
		if doc.Level().Entities[n.Entity].Handle == e.Handle && n.Listens() {
			for _, cell := range doc.World().Earshot(n.Pos) {
				p.line(level.Center(cell), level.Center(cell), max(1.5, min(s.Zoom()/5, 5)), faded(trailColor, 0.8))
			}
		}
	}
	p.reach(render.Reach(doc.World(), e.Pos(), kind.Sight, e.Angle, kind.FOV), e.Pos(), kind.Sight, eraseColor)
}

func (s *Scene) drawRoute(p *pen) {
	if s.Report != nil {
		s.drawWalks(p, s.Report.Route, playerColor)
	}
}

func (s *Scene) drawSteps(p *pen) { s.drawWalks(p, s.Steps, warningColor) }

func (s *Scene) drawWalks(p *pen, steps []check.Step, c color.NRGBA) {
	const arrowGap = 46
	for _, step := range steps {
		p.stroke(2, c, step.Path...)
		since := 0.0
		for i := 1; i < len(step.Path); i++ {
			from, to := step.Path[i-1], step.Path[i]
			since += distance(from, to)
			if since > p.cells(arrowGap) {
				since = 0
				p.arrowhead(from, ahead(from, bearing(from, to), distance(from, to)*0.6), 7, c)
			}
		}
	}
	for i, step := range steps {
		if len(step.Path) > 0 {
			p.badge(step.Path[len(step.Path)-1], i+1, c)
		}
	}
}

func (s *Scene) drawProblems(p *pen) {
	if s.Report == nil {
		return
	}
	for _, problem := range s.Report.Problems {
		c := warningColor
		if problem.Severity == check.Error {
			c = errorColor
		}
		if radius := max(0.62, p.cells(7)); problem.Placed {
			p.ring(problem.At, radius, 4, shadow)
			p.ring(problem.At, radius, 2, c)
		}
	}
}

func (s *Scene) drawTrails(p *pen) {
	for _, r := range s.Recordings {
		if s.Heat == nil {
			drawTrail(p, r.Trail)
		}
		for _, m := range r.Marks {
			switch at := (level.Point{X: m.X, Y: m.Y}); {
			case m.Kind == engine.Perished:
				p.cross(at, 7, 2.6, errorColor)
			case s.Heat != nil:
			case m.Kind == engine.Hurt:
				p.dot(at, min(2+float64(m.Amount)/8, 6), errorColor)
			case m.Kind == engine.Killed:
				p.cross(at, 3.5, 1.2, white)
			case m.Kind == engine.PickedUp:
				p.dot(at, 2.5, playerColor)
			case m.Kind == engine.FoundKey:
				p.dot(at, 4, cameraColor)
			}
		}
	}
}

func drawTrail(p *pen, trail []playtest.Sample) {
	var path []level.Point
	for _, sample := range trail {
		if sample.Jump {
			p.stroke(1.6, trailColor, path...)
			path = path[:0]
		}
		path = append(path, sample.Point())
	}
	p.stroke(1.6, trailColor, path...)
}

// drawRunning shows where the living NPCs of the running world have got to.
func (s *Scene) drawRunning(p *pen) {
	if s.Running == nil {
		return
	}
	for _, n := range s.Running.Characters() {
		if at := n.Pos.Point(); n.Health > 0 {
			p.arrowhead(at, ahead(at, n.Angle.Degrees(), p.cells(11)), 5, eraseColor)
			p.dot(at, 4, eraseColor)
		}
	}
}
