//go:build !js

package launch

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"raysmith/cmd/internal/exportmark"
)

func TestOnlyRaysmithsOwnProgramFallsBackOnTheBuiltInGame(t *testing.T) {
	program := filepath.Join(t.TempDir(), "moss.exe")
	if err := os.WriteFile(program, []byte("a program that is longer than the mark"), 0o777); err != nil {
		t.Fatal(err)
	}
	if source := must(gameBeside(program)); source.ID != "builtin" {
		t.Errorf("Raysmith's own plays %q", source.ID)
	}
	if err := os.WriteFile(program, exportmark.Add([]byte("a program")), 0o777); err != nil {
		t.Fatal(err)
	}
	if _, err := gameBeside(program); err == nil || !strings.Contains(err.Error(), "game.zip is missing") {
		t.Errorf("an exported one gave %v", err)
	}
}
