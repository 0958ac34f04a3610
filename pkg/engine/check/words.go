package check

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"raysmith/pkg/engine/internal/campaign"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/nav"
	"raysmith/pkg/engine/internal/solve"
	"raysmith/pkg/level"
)

// wording names the things of a level, and what is done to them, as a designer would.
type wording struct {
	level *level.Level
	game  *level.Game
}

func wordingOf(s *campaign.Stage) wording { return wording{s.Level(), s.Library().Game()} }

// name points to an entity: "the gold key at 12,7".
func (w wording) name(entity int) string {
	e := &w.level.Entities[entity]
	text := noun(e)
	// Rules go by ids, so the designer knows a thing by its own, unless that only repeats what it is.
	if len(w.level.Rules) > 0 && e.ID != "" && e.Kind != level.Marker && !strings.Contains(text, strings.TrimRight(e.ID, "-0123456789")) {
		text += " " + strconv.Quote(e.ID)
	}
	return "the " + text + " at " + where(e.Pos())
}

func noun(e *level.Entity) string {
	switch {
	case e.Kind == level.Player:
		return "start"
	case e.Kind == level.PushWall:
		return "push wall"
	case e.Kind == level.Key:
		return e.WithDefaults().Color + " key"
	case e.Kind == level.Platform && e.Lock == "":
		return "lift"
	case e.Kind == level.Door && e.Lock != "":
		return e.Lock + " door"
	case e.Kind == level.Marker && e.ID != "":
		return "marker " + strconv.Quote(e.ID)
	}
	return cmp.Or(e.TypeName(), e.Kind.String())
}

func (w wording) counter(name string) string { return w.level.CounterLabel(name, w.game) }

// needsMore says that too little of a counter can be had.
func (w wording) needsMore(counter string, least, highest int) string {
	if highest == 0 {
		return fmt.Sprintf("needs %d of %s, and none can be reached", least, w.counter(counter))
	}
	return fmt.Sprintf("needs %d of %s, and only %d can be reached", least, w.counter(counter), highest)
}

// where names the cell of a place.
func where(p level.Point) string { return fmt.Sprintf("%d,%d", p.Cell().X, p.Cell().Y) }

var verbs = map[logic.Cause]string{logic.Enter: "enter", logic.Use: "use", logic.Take: "take", logic.Death: "kill"}

var motions = map[nav.Motion]string{nav.Drop: "drop", nav.Dash: "run over the gap", nav.Jump: "jump"}

// describe says what a step does: "take the gold key at 12,7".
func (w wording) describe(s solve.Step) string {
	text := w.action(s)
	for _, answer := range s.Says {
		text += " and answer " + strconv.Quote(answer)
	}
	for _, name := range s.Gains {
		if item, _ := w.level.Counter(name, w.game); item.Label != "" {
			text += " for " + item.Label
		}
	}
	if len(s.Opens) > 0 {
		text += " to open " + w.name(s.Opens[0])
	}
	return text
}

func (w wording) action(s solve.Step) string {
	switch entity := s.Event.Entity(); {
	case s.Waits:
		return fmt.Sprintf("wait for rule %d at %s", s.Rule+1, where(s.At.Point()))
	case s.Event == logic.Start:
		return "begin"
	case s.Event == logic.NoEvent:
		return cmp.Or(motions[s.Motion], "step") + " to " + where(s.At.Point())
	case s.Event.Cause() == logic.Push:
		return "push " + w.name(entity) + " " + s.Toward.String()
	case s.Event.Cause() == logic.Use && w.level.Entities[entity].Kind == level.NPC:
		return "talk to " + w.name(entity)
	case s.ByBlast:
		return "blow up " + w.name(s.Charge) + " to " + w.verbOf(s.Event) + " " + w.name(entity)
	default:
		return w.verbOf(s.Event) + " " + w.name(entity)
	}
}

func (w wording) verbOf(e logic.Event) string {
	if e.Cause() == logic.Death && w.level.Entities[e.Entity()].Kind == level.Prop {
		return "break"
	}
	return verbs[e.Cause()]
}

// isTold reports whether a step is worth telling. The last one always is.
func isTold(plan *solve.Plan, i int) bool {
	if i == len(plan.Steps)-1 || len(plan.Steps[i].Says) > 0 {
		return true
	}
	s, next := &plan.Steps[i], &plan.Steps[i+1]
	waitsOn := s.Waits && next.Waits && s.Rule == next.Rule && s.At == next.At
	return !s.Idle && !waitsOn
}

func (w wording) describeAll(plan *solve.Plan) (texts []string) {
	for i, s := range plan.Steps {
		if isTold(plan, i) {
			texts = append(texts, w.describe(s))
		}
	}
	return texts
}

// whyDoubtful says what only the bot's run can show of a plan.
func whyDoubtful(plan *solve.Plan) string {
	switch {
	case plan.Harm() > 0:
		return fmt.Sprintf("the harmful floors on the way take about %d health", plan.Harm())
	case plan.Races:
		return "it takes a race against time"
	case slices.ContainsFunc(plan.Steps, func(s solve.Step) bool { return s.Event.Cause() == logic.Death }):
		return "it takes a kill that may not work out"
	}
	return "there seems to be a way"
}
