package docs_test

import (
	"regexp"
	"strings"
	"testing"

	"raysmith/pkg/level"
)

func TestTheExampleOfAGameIsInItsSavedForm(t *testing.T) {
	example := regexp.MustCompile("(?s)## game.json\n\n```json\n(.*?)```").FindStringSubmatch(read(t, "own-game.md"))[1]
	game, err := level.DecodeGame(strings.NewReader(example), level.GameFile)
	must(t, err)
	if saved := string(game.Encode()); saved != example {
		t.Errorf("it is saved as:\n%s", saved)
	}
}
