package ui

import (
	"flag"
	"fmt"
	"regexp"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "write the table of keys in docs/editor.md again")

func TestTheManualListsEveryKey(t *testing.T) {
	const manual, head = "../../../../docs/editor.md", "| Action | Key |\n|---|---|\n"
	var table strings.Builder
	for _, item := range newRig(t, cellar).keySheet() {
		fmt.Fprintf(&table, "| %s | %s |\n", item.Label, item.Detail)
	}
	before, rest, _ := strings.Cut(readFile(t, manual), head)
	listed := regexp.MustCompile(`^(\|.*\n)*`).FindString(rest)
	if *update {
		writeFile(t, manual, before+head+table.String()+rest[len(listed):])
	} else if listed != table.String() {
		t.Error("the table of keys is out of date: run go test ./cmd/editor/internal/ui -run Manual -update")
	}
}

func TestNoTwoCommandsShareAKey(t *testing.T) {
	owners := map[string]string{"W": "walking", "A": "walking", "S": "walking", "D": "walking"}
	for c := range newRig(t, cellar).commands() {
		if other, taken := owners[c.key]; taken && c.key != "" {
			t.Errorf("%s is the key of both %s and %s", c.key, other, c.label)
		}
		owners[c.key] = c.label
	}
}

func TestACommandIsFoundByItsSubmenu(t *testing.T) {
	r := newRig(t, cellar)
	r.ask("Find a Command…")
	if r.enter("sample relay"); r.doc.Level().Name != "Relay Station" {
		t.Errorf("the level is %q", r.doc.Level().Name)
	}
}
