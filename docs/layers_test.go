package docs_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// layers is the diagram of architecture.md, from the bottom. A package may import from its own layer and those before.
var layers = []string{
	"assets", "pkg/level", "pkg/level/convert", "pkg/level/bundle",
	"pkg/engine", "pkg/engine/render", "pkg/engine/playtest", "pkg/engine/check", "pkg/engine/bot",
	"assets/gen", "cmd/internal", "cmd",
}

// headlessCommands are the packages of the top layer that know no toolkit either.
var headlessCommands = []string{
	"leveltool", "editor/internal/document", "editor/internal/project", "editor/internal/tool", "editor/internal/view",
	"editor/internal/audition", "editor/internal/keys", "editor/internal/manual", "editor/internal/rooms", "editor/internal/rules", "editor/internal/play", "editor/internal/prefs", "editor/internal/starter", "editor/internal/webserver", "editor/internal/words", "editor/internal/workspace",
}

// speaker needs a sound device's library, and so counts as a toolkit itself.
const speaker = "raysmith/cmd/internal/speaker"

func layerOf(pkg string) (found int) {
	for i, layer := range layers {
		if strings.HasPrefix(pkg+"/", "raysmith/"+layer+"/") && (found == 0 || len(layer) > len(layers[found])) {
			found = i
		}
	}
	return found
}

func TestImportsRunDownward(t *testing.T) {
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "raysmith/assets/...", "raysmith/pkg/...", "raysmith/cmd/...").Output()
	must(t, err)
	for line := range strings.Lines(string(listing)) {
		words := strings.Fields(line)
		pkg := words[0]
		headless := layerOf(pkg) < slices.Index(layers, "cmd") || slices.Contains(headlessCommands, strings.TrimPrefix(pkg, "raysmith/cmd/"))
		for _, imported := range words[1:] {
			toolkit := strings.HasPrefix(imported, "fyne.io/") || strings.Contains(imported, "/ebiten") || imported == speaker
			if headless && pkg != speaker && toolkit || layerOf(imported) > layerOf(pkg) {
				t.Errorf("%s imports %s", pkg, imported)
			}
		}
	}
}
