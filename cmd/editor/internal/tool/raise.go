package tool

import (
	"fmt"
	"image"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/heights"
	"raysmith/pkg/level"
)

// Raise is one notch of the wheel, or one press of a key.
type Raise struct {
	// By is in eighths of a cell. A negative one lowers.
	By int
	// Joined takes the whole surface that is level with the cell. Snap goes to a neighbour's height, in the direction of By.
	Joined, Snap bool
}

// Raiser raises and lowers what the pointer is on, whichever tool is in hand: a floor or a ceiling, an entity, or the top of a thin wall.
// The notches on one thing make a run, which is one undo step and keeps the cells that it began with.
type Raiser struct {
	kit *Kit
	run *raiseRun
}

// raiseTarget is what a run began on. For cells it has a layer of heights, and else the entity's handle or the thin wall's index.
type raiseTarget struct {
	on     Surface
	index  int
	layer  level.Layer
	cell   image.Point
	joined bool
}

type raiseRun struct {
	raiseTarget
	cells document.Region
	// start is the target's height before the run, and by how far it has come.
	start, by int
	// revision is the document's after the last notch. hasStep is set while the run is the last step of the history.
	revision int
	hasStep  bool
}

// Active reports whether the last change to the level was a notch, so that a run may go on.
func (r *Raiser) Active() bool { return r.run != nil && r.run.revision == r.kit.Doc.Revision() }

// Raising reports whether the active run is on what a pointer is on.
func (r *Raiser) Raising(p Pointer) bool {
	if !r.Active() {
		return false
	}
	target, _ := r.kit.raiseTargetOf(&p)
	target.joined = r.run.joined
	return target == r.run.raiseTarget
}

// End makes the next notch the first of a new run.
func (r *Raiser) End() { r.run = nil }

// Cells returns the cells of the active run, with their layer.
func (r *Raiser) Cells() (document.Region, level.Layer) {
	if !r.Active() {
		return document.Region{}, heights.Floor
	}
	return r.run.cells, r.run.layer
}

// Raise applies a notch to what a pointer is on or, with a nil one, to the selected cells. It reports false where there is nothing to raise.
func (r *Raiser) Raise(p *Pointer, notch Raise) bool {
	k := r.kit
	target, ok := k.raiseTargetOf(p)
	if !ok || k.Doc.Editing() || notch.By == 0 {
		return false
	}
	target.joined = notch.Joined
	if !r.Active() || r.run.raiseTarget != target {
		r.run = &raiseRun{raiseTarget: target, cells: k.cellsToRaise(target), start: k.heightOf(target)}
	}
	now := k.heightOf(target)
	to := now + notch.By
	if notch.Snap {
		to = heights.NextStop(k.Doc.Level(), target.layer, r.run.cells, now, notch.By/abs(notch.By))
	}
	r.commit(heights.Clamp(to) - r.run.start)
	return true
}

func (r *Raiser) commit(by int) {
	doc, run := r.kit.Doc, r.run
	last := run.by
	run.by = by
	_, before := doc.Steps()
	amended := false
	var err error
	if run.hasStep {
		amended, err = doc.Amend(run.name(), run.apply)
	}
	switch {
	case amended:
		before--
	case run.hasStep: // that step has been saved, so the run goes on from there
		run.start += last
		run.by -= last
		fallthrough
	default:
		err = doc.Do(run.name(), run.apply)
	}
	_, after := doc.Steps()
	run.hasStep = after > before
	run.revision = doc.Revision()
	r.kit.report(err)
}

func (run *raiseRun) name() string {
	if run.by < 0 {
		return "Lower " + run.noun()
	}
	return "Raise " + run.noun()
}

func (t raiseTarget) noun() string {
	switch {
	case t.on == OnEntity:
		return "entity"
	case t.on == OnSegment:
		return "thin wall"
	case t.layer == heights.Ceiling:
		return "ceiling"
	default:
		return "floor"
	}
}

func (run *raiseRun) apply(e *document.Edit) {
	height := run.start + run.by
	switch run.on {
	case OnEntity:
		e.ChangeEntity(run.index, func(entity *level.Entity) { entity.Z = height })
	case OnSegment:
		e.ChangeSegment(run.index, func(s *level.Segment) { document.SetSpan(s, s.Bottom, max(height, s.Bottom+1)) })
	default:
		l := e.Document().Level()
		for cell := range heights.Editable(e.Document(), run.cells) {
			heights.Set(e, run.layer, cell, heights.At(l, run.layer, cell)+run.by)
		}
	}
}

func (k *Kit) raiseTargetOf(p *Pointer) (raiseTarget, bool) {
	l := k.Doc.Level()
	if p == nil {
		for cell := range heights.Editable(k.Doc, k.Doc.Selection().Cells) {
			return raiseTarget{layer: k.heightLayerAt(Pointer{}), cell: cell}, true
		}
		return raiseTarget{}, false
	}
	target := raiseTarget{layer: k.heightLayerAt(*p), cell: k.heightCellAt(*p)}
	if !p.InPreview() {
		if k.Doc.Selection().Cells.Has(target.cell) && !heights.IsOpen(l, target.cell) {
			return k.raiseTargetOf(nil)
		}
		return target, heights.IsOpen(l, target.cell)
	}
	if i, ok := k.SegmentAt(*p); ok {
		return raiseTarget{on: OnSegment, index: i}, true
	}
	switch e := k.EntityAt(*p); {
	case e == nil:
	case e.Kind.Info().Field("z") != nil:
		return raiseTarget{on: OnEntity, index: e.Handle}, true
	case e.Kind == level.Door:
		target.layer = heights.Ceiling
	}
	return target, heights.IsOpen(l, target.cell)
}

func (k *Kit) cellsToRaise(t raiseTarget) document.Region {
	selected := k.Doc.Selection().Cells
	switch {
	case t.on != OnMap:
		return document.Region{}
	case t.joined:
		return flood(k.Doc, t.layer, t.cell, true, document.Region{})
	case selected.Has(t.cell) && k.Doc.World().DoorAt(t.cell) == nil:
		return selected
	default:
		return oneCell(t.cell)
	}
}

func (k *Kit) heightOf(t raiseTarget) int {
	l := k.Doc.Level()
	switch t.on {
	case OnEntity:
		i, _ := k.Doc.Index(t.index)
		return l.Entities[i].Z
	case OnSegment:
		_, top := l.Segments[t.index].Span()
		return top
	default:
		return heights.At(l, t.layer, t.cell)
	}
}

// Describe names what a notch would raise, with its height: "floor 3". It is empty where there is nothing.
func (r *Raiser) Describe(p Pointer) string {
	k := r.kit
	target, ok := k.raiseTargetOf(&p)
	if !ok {
		return ""
	}
	text := fmt.Sprintf("%s %d", target.noun(), k.heightOf(target))
	if r.Raising(p) && r.run.by != 0 {
		text += fmt.Sprintf(" (%+d)", r.run.by)
	}
	if target.on == OnMap && heights.TooLow(k.Doc.Level(), target.cell) {
		text += ", no headroom"
	}
	return text
}
