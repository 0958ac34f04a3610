package document

import (
	"image"
	"slices"

	"raysmith/pkg/level"
)

// A door starts no rule by itself. One that needs an item has a sensor: a trigger over its cell
// and those before and behind it, whose rule opens it. The sensor is moved, copied and removed with its door.

// SensorCells returns the cells of the sensor for a door in a cell.
func (d *Document) SensorCells(door image.Point) image.Rectangle {
	walls := &d.level.Walls
	through := image.Pt(1, 0)
	if walls.At(door.X-1, door.Y) != 0 && walls.At(door.X+1, door.Y) != 0 {
		through = image.Pt(0, 1)
	}
	return Span(door.Sub(through), door.Add(through)).Intersect(d.level.Bounds())
}

// Sensor finds a door's sensor among the level's entities, and the rule by which that opens it.
func (d *Document) Sensor(door *level.Entity) (trigger *level.Entity, rule int) {
	if door.Kind != level.Door || door.ID == "" {
		return nil, -1
	}
	opensDoor := func(a level.Action) bool { return a.Verb == level.Open && a.Name == door.ID }
	for i := range d.level.Rules {
		r := &d.level.Rules[i]
		if r.When.Event != level.OnEnter || r.When.Name == "" || len(r.If) == 0 || !slices.ContainsFunc(r.Do, opensDoor) {
			continue
		}
		for n := range d.level.Entities {
			e := &d.level.Entities[n]
			if e.ID == r.When.Name && e.Kind == level.Trigger && door.Cell().In(e.Cells()) && e.Cells().Dx()*e.Cells().Dy() <= 3 {
				return e, i
			}
		}
	}
	return nil, -1
}

// Sensors returns those of a selection's doors.
func (d *Document) Sensors(s Selection) (sensors Selection) {
	for _, i := range d.indices(s.Entities) {
		if trigger, _ := d.Sensor(&d.level.Entities[i]); trigger != nil {
			sensors.Entities = append(sensors.Entities, trigger.Handle)
		}
	}
	slices.Sort(sensors.Entities)
	return sensors
}

// withSensors adds the sensors of a selection's doors to it.
func (d *Document) withSensors(s Selection) Selection {
	sensors := d.Sensors(s)
	if sensors.Empty() {
		return s
	}
	return s.With(sensors)
}

// moveSensors puts the sensor of each door that the transaction has moved around its new cell.
func (e *Edit) moveSensors() {
	if len(e.doc.level.Rules) == 0 {
		return
	}
	for _, s := range e.step.swaps {
		changed, ok := s.(*itemSwap[level.Entity])
		if !ok {
			continue
		}
		before := &changed.item
		i, exists := e.doc.Index(before.Handle)
		if !exists || e.doc.level.Entities[i].Cell() == before.Cell() {
			continue
		}
		door := &e.doc.level.Entities[i]
		left, _ := e.doc.Sensor(before)
		if carried, _ := e.doc.Sensor(door); left != nil && (carried == nil || !e.doc.selection.HasEntity(carried.Handle)) {
			cells := e.doc.SensorCells(door.Cell())
			e.ChangeEntity(left.Handle, func(trigger *level.Entity) { Cover(trigger, cells) })
		}
	}
}

// Cover gives an entity that has a size the place and the size of some cells.
func Cover(e *level.Entity, cells image.Rectangle) {
	corner := level.Center(cells.Min)
	e.X, e.Y = corner.X, corner.Y
	e.Size = cells.Size()
	if e.Size == image.Pt(1, 1) {
		e.Size = image.Point{}
	}
}
