package docs_test

import (
	"fmt"
	"strings"
	"testing"

	"raysmith/pkg/level"
	"raysmith/pkg/level/phrase"
)

func TestTheListOfWords(t *testing.T) {
	table := "| Part | Originals |\n|---|---|\n"
	for _, group := range phrase.Groups() {
		table += fmt.Sprintf("| %s | `%s` |\n", group.Name, strings.Join(group.Phrases, "` · `"))
	}
	wantSection(t, "words.md", "words", table)
}

func TestTheTableOfFeatures(t *testing.T) {
	table := "| In `without` | Switches off |\n|---|---|\n"
	for _, info := range level.Features() {
		table += fmt.Sprintf("| `%s` | %s |\n", info.Feature, info.Help)
	}
	wantSection(t, "mood.md", "features", table)
}
