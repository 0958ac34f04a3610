package level

import (
	"bytes"
	"fmt"
	"io/fs"
	"reflect"
	"strings"
	"testing"
)

// version2 holds files as the second release saved them. They are never changed.
const version2 = Folder("testdata/v2")

func TestVersion2FilesOpenWhole(t *testing.T) {
	l, err := Load(version2, "everything.json")
	if err != nil {
		t.Fatal(err)
	}
	game, err := LoadGame(version2)
	if err != nil {
		t.Fatal(err)
	}
	for name, saved := range map[string][]byte{"everything.json": l.Encode(), GameFile: game.Encode()} {
		if stored, err := fs.ReadFile(version2, name); !bytes.Equal(saved, stored) {
			t.Errorf("%s is now saved as\n%s%v", name, saved, err)
		}
	}
	if unknown := unknownIn(reflect.ValueOf(*l)) + unknownIn(reflect.ValueOf(*game)); unknown != 0 {
		t.Errorf("%d keys are not understood", unknown)
	}
	for i := range l.Entities {
		if kind := l.Entities[i].Kind; !kind.Info().Known {
			t.Errorf("the kind %q is not understood", kind)
		}
	}
}

func TestVersion2NamesAndRadiiStay(t *testing.T) {
	lib := NewLibrary(New(1, 1), nil, nil)
	has := map[string]func(name string) bool{
		"texture": func(name string) bool { return lib.textures.find(name) != nil },
		"prop": func(entry string) bool {
			name, radius, _ := strings.Cut(entry, " ")
			return lib.Prop(name) != nil && fmt.Sprint(lib.Prop(name).Radius) == radius
		},
		"pickup":  func(name string) bool { return lib.Pickup(name) != nil },
		"npc":     func(name string) bool { return lib.NPC(name) != nil },
		"weapon":  func(name string) bool { return lib.Weapon(name) != nil },
		"tune":    func(name string) bool { return lib.Tune(name) != "" },
		"sound":   func(name string) bool { return lib.Sound(name) != "" },
		"picture": func(name string) bool { return lib.Picture(name) != "" },
	}
	listed, err := fs.ReadFile(version2, "builtins.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(listed)) {
		if section, entry, _ := strings.Cut(strings.TrimSpace(line), " "); !has[section](entry) {
			t.Errorf("no longer built in: %s", line)
		}
	}
}
