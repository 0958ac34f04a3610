package workspace

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"raysmith/cmd/editor/internal/starter"
	"raysmith/cmd/editor/internal/tool"
	"raysmith/pkg/level"
)

func TestANewLevelAndItsBrushesHaveItsTheme(t *testing.T) {
	r := newRig(t)
	made, err := starter.Templates()[0].Make(starter.Themes()[1], image.Pt(9, 9), 1)
	must(t, err)
	r.Files.OpenUntitled(made)
	l := r.Levels.Shown()
	var names []string
	for _, layer := range []level.Layer{level.WallLayer, level.FloorLayer, level.CeilingLayer} {
		names = append(names, l.Kit.Paints[layer][0].Name)
	}
	if !slices.Equal(names, []string{"metal", "tread", "ceiling-panel"}) || made.IsSky(4, 4) || made.Music != "base" {
		t.Errorf("the brushes hold %q, for:\n%s", names, made.Encode())
	}
}

func TestTheBrushesOfAnOpenedLevelHaveTheLookOfItsFirstRoom(t *testing.T) {
	made, err := starter.Templates()[0].Make(starter.Themes()[1], image.Pt(9, 9), 1)
	must(t, err)
	made.Textures[99] = level.Texture{Image: "window"}
	made.Walls.Set(0, 4, 99)
	path := filepath.Join(t.TempDir(), "base.json")
	must(t, os.WriteFile(path, made.Encode(), 0o600))
	r := newRig(t)
	r.Files.Open(path)
	if got := r.Levels.Shown().Kit.Paints[level.WallLayer]; len(got) != 1 || got[0].Name != "metal" {
		t.Errorf("the wall brush holds %v", got)
	}
}

func TestEveryStyleUsesTexturesThatExist(t *testing.T) {
	l := newRig(t).Levels.Shown()
	for _, theme := range starter.Themes() {
		for _, style := range theme.Styles {
			l.UseStyle(style)
			for _, paint := range slices.Concat(l.Kit.Paints[:]...) {
				if _, found := l.Doc.Library().Resolve(l.Kit.Texture(paint)); !found && paint != (tool.Paint{}) {
					t.Errorf("%s %s has no %q", theme.Name, style.Name, paint.Name)
				}
			}
		}
	}
}

func TestALinkedLevelAndItsBrushesHaveTheThemeOfTheOneBefore(t *testing.T) {
	for _, theme := range starter.Themes() {
		r := newRig(t)
		made, err := starter.Templates()[0].Make(theme, image.Pt(9, 9), 1)
		must(t, err)
		r.Files.OpenUntitled(made)
		must(t, r.Files.SaveAs(filepath.Join(t.TempDir(), "first.json")))
		look := func() string {
			l := r.Levels.Shown()
			content := l.Doc.Level()
			return fmt.Sprint(l.Kit.Paints[level.WallLayer][0].Name, l.Kit.Paints[level.FloorLayer][0].Name, l.Kit.Paints[level.CeilingLayer][0].Name,
				l.Kit.Heights, content.IsSky(4, 4), content.Sky, content.Panorama, content.Ambient, content.Fog, content.Music)
		}
		want := look()
		name, err := r.Levels.Shown().File.AddLinked("Next", image.Pt(9, 9))
		must(t, err)
		r.Levels.SwitchTo(name)
		if got := look(); got != want {
			t.Errorf("%s: the linked level has %s, not %s", theme.Name, got, want)
		}
	}
}

func TestOnlySolidRockStartsWithTheCorridorTool(t *testing.T) {
	r := newRig(t)
	for _, template := range starter.Templates() {
		made, err := template.Make(starter.Themes()[0], image.Pt(24, 24), 1)
		must(t, err)
		r.Files.OpenUntitled(made)
		if digs := r.Levels.Shown().Kit.Name() == tool.Corridor; digs != (template.Name == "Solid rock") {
			t.Errorf("%s starts with tool %d", template.Name, r.Levels.Shown().Kit.Name())
		}
	}
}
