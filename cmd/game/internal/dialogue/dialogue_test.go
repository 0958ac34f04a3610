package dialogue

import (
	"slices"
	"testing"

	"raysmith/cmd/game/internal/input"
	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

func TestAPageWithMoreAnswersThanAnInputHoldsCanBeAnswered(t *testing.T) {
	l := level.New(3, 3)
	l.Entities = []level.Entity{{Kind: level.Player, X: 1.5, Y: 1.5}}
	ask := level.Action{Verb: level.Say, Pages: []string{"Which?"}, Choices: slices.Repeat([]level.Choice{{Text: "This"}}, 300)}
	l.Rules = []level.Rule{{When: level.When{Event: level.OnStart}, Do: []level.Action{ask}}}
	w := engine.New(l, level.NewLibrary(l, nil, nil), engine.Options{})
	w.Step(engine.Input{})
	var box Box
	for range 10 {
		box.Follow(w)
		if choice, _ := box.Update(&input.State{Seconds: 0.1}, true); choice == 1 && box.Asks() {
			return
		}
	}
	t.Error("no answer was taken in a second")
}
