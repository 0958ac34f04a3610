package rules

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/words"
	"raysmith/pkg/level"
)

// Ambush hides the NPCs of a selection until the player enters their room. Then its doors close,
// and they open again once all are dead. A trigger or doors in the selection are used in place of those that it would find.
func Ambush(e *document.Edit, selected []int) {
	doc := e.Document()
	byKind := map[level.Kind][]level.Entity{}
	for _, entity := range entitiesOf(doc, selected) {
		byKind[entity.Kind] = append(byKind[entity.Kind], entity)
	}
	npcs := byKind[level.NPC]
	if len(npcs) == 0 {
		e.Refuse(errors.New("select the NPCs that are to lie in wait"))
		return
	}
	group := groupOf(e, npcs, "ambush")
	if group == "" {
		e.Refuse(errInOtherGroups)
		return
	}
	hide(e, npcs)

	arena := findRoom(doc.Level(), npcs)
	doors := byKind[level.Door]
	if len(doors) == 0 {
		doors = arena.doors
	}
	triggers := handlesOf(byKind[level.Trigger])
	if len(triggers) == 0 {
		trigger := level.Entity{Kind: level.Trigger}
		document.Cover(&trigger, arena.floor(npcs))
		triggers = []int{e.AddEntity(trigger)}
	}
	spring := level.Rule{When: level.When{Event: level.OnEnter, Name: springName(e, triggers)}, Once: true}
	release := level.Rule{When: level.When{Event: level.OnCleared, Name: group}}
	for _, handle := range slices.Sorted(slices.Values(handlesOf(doors))) {
		spring.Do = append(spring.Do, level.Action{Verb: level.Close, Name: e.Name(handle)})
		release.Do = append(release.Do, level.Action{Verb: level.Open, Name: e.Name(handle)})
	}
	spring.Do = append(spring.Do, level.Action{Verb: level.Show, Name: group}, level.Action{Verb: level.Wake, Name: group})
	e.AddRule(spring)
	note := fmt.Sprintf("The ambush springs when the player enters the trigger: %s", words.Count(len(npcs), "NPC appears", "NPCs appear"))
	if len(doors) > 0 {
		e.AddRule(release)
		note += fmt.Sprintf(", and %s until all are dead", words.Count(len(doors), "door closes", "doors close"))
	}
	e.Note(note + ".")
	e.Select(document.Selection{Entities: slices.Sorted(slices.Values(slices.Concat(handlesOf(npcs), triggers)))})
}

// springName gives several triggers one name, since the ambush must spring only once.
func springName(e *document.Edit, triggers []int) string {
	names := nameAll(e, entitiesOf(e.Document(), triggers))
	if len(names) > 1 {
		e.Refuse(errors.New("some of these triggers share a group with others: select only one"))
	}
	return names[0]
}

// room is the open cells that can be walked to from some NPCs without passing a door.
type room struct {
	cells map[image.Point]bool
	// doors are those without a lock. Opening any other after the fight would give its key or its switch away.
	doors []level.Entity
	// enclosed is false where the room holds the start, or is too large to be one.
	enclosed bool
}

func findRoom(l *level.Level, npcs []level.Entity) room {
	const largest = 1024
	doorAt := map[image.Point]*level.Entity{}
	for i := range l.Entities {
		if e := &l.Entities[i]; e.Kind == level.Door {
			doorAt[e.Cell()] = e
		}
	}
	r := room{cells: map[image.Point]bool{}}
	var queue []image.Point
	for i := range npcs {
		queue = append(queue, npcs[i].Cell())
	}
	seen := map[image.Point]bool{}
	for ; len(queue) > 0 && len(r.cells) < largest; queue = queue[1:] {
		cell := queue[0]
		if seen[cell] || !cell.In(l.Bounds()) || l.Walls.At(cell.X, cell.Y) != 0 || l.IsClosed(cell.X, cell.Y) {
			continue
		}
		seen[cell] = true
		if door := doorAt[cell]; door != nil {
			if door.Lock == "" {
				r.doors = append(r.doors, *door)
			}
			continue
		}
		r.cells[cell] = true
		for side := range level.North + 1 {
			queue = append(queue, cell.Add(side.Step()))
		}
	}
	start, _ := l.Start()
	r.enclosed = len(queue) == 0 && !r.cells[start.Cell()]
	delete(r.cells, start.Cell())
	if !r.enclosed {
		r.doors = nil
	}
	return r
}

// floor returns a rectangle of the room's cells around the NPCs: as large as fits or, in the open, a few cells wider than they stand.
func (r room) floor(npcs []level.Entity) image.Rectangle {
	const margin = 2
	var limit image.Rectangle
	for i := range npcs {
		limit = limit.Union(document.CellRect(npcs[i].Cell()).Inset(-margin))
	}
	fits := func(cells image.Rectangle) bool {
		for cell := range document.Box(cells).Cells() {
			if !r.cells[cell] {
				return false
			}
		}
		return r.enclosed || cells.In(limit)
	}
	floor := document.CellRect(npcs[0].Cell())
	for grown := true; grown; {
		grown = false
		for side := range level.North + 1 {
			if wider := floor.Union(floor.Add(side.Step())); fits(wider) {
				floor = wider
				grown = true
			}
		}
	}
	return floor
}
