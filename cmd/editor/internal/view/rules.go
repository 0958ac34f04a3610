package view

import (
	"image"
	"image/color"
	"slices"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/rules"
	"raysmith/pkg/level"
)

var (
	triggerColor = color.NRGBA{200, 120, 255, 220}
	exitColor    = color.NRGBA{90, 220, 120, 220}
	ghostColor   = color.NRGBA{215, 230, 255, 235}
	// ghostVeil lies over a hidden entity's picture, and leaves only a trace of it.
	ghostVeil = color.NRGBA{58, 64, 78, 130}
)

// ruleMarks is what the map shows of rules. It is found again after a change, when it is next drawn.
type ruleMarks struct {
	current bool
	// areas and hidden are places among the level's entities.
	areas, hidden []int
	arrows        [][2]level.Point
	// shown lists rules whose arrows are drawn although nothing of theirs is selected.
	shown []int
}

func (m *ruleMarks) note(c document.Change) {
	if c.Objects || c.Selection {
		m.current = false
	}
	if c.Selection {
		m.shown = nil
	}
}

// ShowRules draws the arrows of some rules too, until the selection changes.
func (s *Scene) ShowRules(indices ...int) {
	s.marks.shown = indices
	s.marks.current = false
}

func (s *Scene) ruleMarks() *ruleMarks {
	m, doc := &s.marks, s.Kit.Doc
	if m.current {
		return m
	}
	*m = ruleMarks{current: true, shown: m.shown}
	l := doc.Level()
	for i := range l.Entities {
		e := &l.Entities[i]
		if (e.Kind == level.Trigger || e.Kind == level.Exit) && e.Cells().Size() != image.Pt(1, 1) {
			m.areas = append(m.areas, i)
		}
		if e.Hidden {
			m.hidden = append(m.hidden, i)
		}
	}
	if len(l.Rules) > 0 {
		m.arrows = findArrows(l, slices.Concat(m.shown, rules.Related(l, doc.Selected()...)))
	}
	return m
}

// findArrows leads from what each of some rules waits for to what it acts on, and to what it counts for.
func findArrows(l *level.Level, indices []int) (arrows [][2]level.Point) {
	const most, mostRules = 500, 50
	names := l.Names()
	seen := map[[2]int]bool{}
	for _, index := range indices[:min(len(indices), mostRules)] {
		if index >= len(l.Rules) {
			continue
		}
		for from, to := range rules.Links(l, names, index) {
			if len(arrows) == most {
				return arrows
			}
			if from != to && !seen[[2]int{from, to}] {
				seen[[2]int{from, to}] = true
				arrows = append(arrows, [2]level.Point{l.Entities[from].Pos(), l.Entities[to].Pos()})
			}
		}
	}
	return arrows
}

func (s *Scene) drawAreas(p *pen) {
	doc, visible := s.Kit.Doc, p.visible(1)
	for _, i := range s.ruleMarks().areas {
		e, c := &doc.Level().Entities[i], triggerColor
		if e.Kind == level.Exit {
			c = exitColor
		}
		if doc.Selection().HasEntity(e.Handle) {
			c = selectedColor
		}
		if e.Cells().Overlaps(visible) {
			p.region(document.Box(e.Cells()), c, faded(c, 0.13), nil)
		}
	}
}

// drawHidden makes ghosts of the hidden entities: faint, in a broken ring.
func (s *Scene) drawHidden(p *pen) {
	const radius, dashes = 0.47, 10
	if s.Zoom() < minDetailZoom {
		return
	}
	visible := p.visible(1)
	for _, i := range s.ruleMarks().hidden {
		at := s.Kit.Doc.Level().Entities[i].Pos()
		if !at.Cell().In(visible) {
			continue
		}
		p.line(at, at, 2*radius*s.Zoom(), ghostVeil)
		for dash := range dashes {
			angle := float64(dash) * 360 / dashes
			p.line(ahead(at, angle, radius), ahead(at, angle+180/dashes, radius), 1.3, ghostColor)
		}
	}
}

func (s *Scene) drawRuleArrows(p *pen) {
	for _, ends := range s.ruleMarks().arrows {
		p.arrow(ends[0], ends[1], 1.4, linkColor)
	}
}

// drawCandidates rings the entities of which one is to be clicked.
func (s *Scene) drawCandidates(p *pen) {
	kinds := s.Kit.Picking()
	if kinds == nil {
		return
	}
	for t := range s.Kit.Doc.World().ThingsIn(p.visible(1)) {
		if slices.Contains(kinds, t.Kind) {
			p.ring(t.Pos.Point(), max(0.6, p.cells(5)), 2, linkColor)
		}
	}
}

// arrow leads from the edge of one entity to that of another.
func (p *pen) arrow(from, to level.Point, width float64, c color.NRGBA) {
	gap := min(0.3, distance(from, to)/3)
	tail, tip := ahead(from, bearing(from, to), gap), ahead(to, bearing(to, from), gap)
	p.stroke(width, c, tail, tip)
	p.arrowhead(tail, tip, 7, c)
}
