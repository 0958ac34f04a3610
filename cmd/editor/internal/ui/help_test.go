package ui

import (
	"flag"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"raysmith/cmd/editor/internal/ui/command"
	"raysmith/cmd/editor/internal/ui/menu"
)

var update = flag.Bool("update", false, "write the table of keys in docs/editor.md again")

func TestTheManualListsEveryKey(t *testing.T) {
	const manual, head = "../../../../docs/editor.md", "| Action | Key |\n|---|---|\n"
	var table strings.Builder
	for _, item := range menu.KeySheet(newRig(t, cellar).commands) {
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
	for c := range newRig(t, cellar).commands.All() {
		for _, key := range append([]string{c.Key}, c.OtherKeys...) {
			if other, taken := owners[key]; taken && key != "" {
				t.Errorf("%s is the key of both %s and %s", key, other, c.Label)
			}
			owners[key] = c.Label
		}
	}
}

func TestEveryCommandHasAnIDOfItsOwn(t *testing.T) {
	commands := newRig(t, cellar).commands
	labels := map[command.ID]string{}
	for c := range commands.All() {
		if other, taken := labels[c.ID]; c.Items == nil && (taken || c.ID == "") {
			t.Errorf("%s has the id %q, as has %q", c.Label, c.ID, other)
		}
		labels[c.ID] = c.Label
	}
	if missing := commands.Missing(); len(missing) > 0 {
		t.Errorf("the window refers to %q, which no menu declares", missing)
	}
}

func TestAnUnknownCommandDoesNothing(t *testing.T) {
	r := newRig(t, cellar)
	before := r.text()
	r.commands.Button("no.such").Tapped(nil)
	if missing := r.commands.Missing(); r.text() != before || !slices.Equal(missing, []command.ID{"no.such"}) {
		t.Errorf("missing: %q, and the level:\n%s", missing, r.text())
	}
}

func TestACommandIsFoundByItsSubmenu(t *testing.T) {
	r := newRig(t, cellar)
	r.ask("Find a Command…")
	if r.enter("sample relay"); r.doc().Level().Name != "Relay Station" {
		t.Errorf("the level is %q", r.doc().Level().Name)
	}
}
