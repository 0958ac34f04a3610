package check

import (
	"cmp"
	"fmt"
	"strconv"

	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/solve"
	"raysmith/pkg/level"
)

// wording names the things of a level, and what is done to them, as a designer would.
type wording struct{ level *level.Level }

// name points to an entity: "the gold key at 12,7".
func (w wording) name(entity int) string {
	e := &w.level.Entities[entity]
	return "the " + noun(e) + " at " + where(e.Pos())
}

func noun(e *level.Entity) string {
	switch {
	case e.Kind == level.Player:
		return "start"
	case e.Kind == level.PushWall:
		return "push wall"
	case e.Kind == level.Key:
		return e.WithDefaults().Color + " key"
	case e.Kind == level.Door && e.Lock != "":
		return e.Lock + " door"
	case e.Kind == level.Marker && e.ID != "":
		return "marker " + strconv.Quote(e.ID)
	}
	return cmp.Or(e.TypeName(), e.Kind.String())
}

// where names the cell of a place.
func where(p level.Point) string { return fmt.Sprintf("%d,%d", p.Cell().X, p.Cell().Y) }

var verbs = map[logic.Cause]string{logic.Enter: "enter", logic.Use: "use", logic.Take: "take", logic.Death: "kill", logic.Push: "push"}

// describe says what a step does: "take the gold key at 12,7".
func (w wording) describe(s solve.Step) string {
	if s.Event == logic.NoEvent {
		return "step to " + where(s.At.Point())
	}
	text := verbs[s.Event.Cause()] + " " + w.name(s.Event.Entity())
	if s.Event.Cause() == logic.Push {
		text += " " + s.Toward.String()
	}
	return text
}

func (w wording) describeAll(plan *solve.Plan) (texts []string) {
	for _, s := range plan.Steps {
		texts = append(texts, w.describe(s))
	}
	return texts
}
