package docs_test

import (
	"regexp"
	"strings"
	"testing"

	"raysmith/pkg/engine/check"
	"raysmith/pkg/level"
)

// The examples name files that do not exist, which is the only problem that they may have. One with a kind is
// an entity, and any other a game.json.
func TestTheCheckerAcceptsTheJSONExamples(t *testing.T) {
	const room = `{"version": 2, "textures": {"1": "stone"}, "walls": [[1,1,1,1,1,1], [0,0,0,0,0,0], [0,0,0,0,0,0]],
		"entities": [ENTITY {"kind": "player", "x": 0.5, "y": 1.5}, {"kind": "exit", "x": 5.5, "y": 1.5}]}`
	block := regexp.MustCompile("(?s)```json\n(.*?)```")
	for _, page := range []string{"mood.md", "types.md", "art.md"} {
		examples := block.FindAllStringSubmatch(read(t, page), -1)
		if len(examples) == 0 {
			t.Errorf("%s has no examples", page)
		}
		for _, example := range examples {
			entity, settings := "", example[1]
			if strings.HasPrefix(example[1], `{"kind"`) {
				entity, settings = example[1]+",", `{"version": 2}`
			}
			game, err := level.DecodeGame(strings.NewReader(settings), page)
			must(t, err)
			l, err := game.DecodeLevel(strings.NewReader(strings.Replace(room, "ENTITY", entity, 1)), page)
			must(t, err)
			report, err := new(check.Checker).Run(t.Context(), check.Subject{Level: l, Library: level.NewLibrary(l, game, nil)})
			must(t, err)
			for _, problem := range report.Problems {
				// The glyphs would come from the example's font.
				if problem.Rule != "missing-file" && problem.Rule != "missing-glyph" {
					t.Errorf("%s: %s, in %s", page, problem.Message, example[1])
				}
			}
		}
	}
}
