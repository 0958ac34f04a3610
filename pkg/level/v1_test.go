package level

import (
	"bytes"
	"fmt"
	"io/fs"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// version1 holds files as the first release saved them. They are never changed.
const version1 = Folder("testdata/v1")

// unknownIn counts the members that were kept without being understood, anywhere in a value.
func unknownIn(v reflect.Value) (n int) {
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			n += unknownIn(v.Field(i))
		}
	case reflect.Slice, reflect.Array, reflect.Map:
		if v.Type() == reflect.TypeFor[Unknown]() {
			return v.Len()
		}
		for _, item := range v.Seq2() {
			n += unknownIn(item)
		}
	}
	return n
}

func TestVersion1FilesOpenWhole(t *testing.T) {
	l, err := Load(version1, "everything.json")
	if err != nil {
		t.Fatal(err)
	}
	game, err := LoadGame(version1)
	if err != nil {
		t.Fatal(err)
	}
	for name, saved := range map[string][]byte{"everything.json": l.Encode(), GameFile: game.Encode()} {
		if stored, err := fs.ReadFile(version1, name); !bytes.Equal(saved, stored) {
			t.Errorf("%s is now saved as\n%s%v", name, saved, err)
		}
	}
	// The one is the field of the game's own kind.
	if inLevel, inGame := unknownIn(reflect.ValueOf(*l)), unknownIn(reflect.ValueOf(*game)); inLevel != 1 || inGame != 0 {
		t.Errorf("%d keys of the level and %d of the game are not understood", inLevel, inGame)
	}
}

func TestVersion1NamesAndRadiiStay(t *testing.T) {
	lib := NewLibrary(New(1, 1), nil, nil)
	var now []string
	for section, names := range map[string][]string{"texture": lib.TextureNames(), "prop": lib.TypeNames(Prop), "pickup": lib.TypeNames(Pickup),
		"npc": lib.TypeNames(NPC), "weapon": lib.WeaponNames(), "tune": lib.TuneNames()} {
		for _, name := range names {
			if section == "prop" {
				name += fmt.Sprint(" ", lib.Prop(name).Radius)
			}
			now = append(now, section+" "+name+"\n")
		}
	}
	listed, err := fs.ReadFile(version1, "builtins.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(listed)) {
		if !slices.Contains(now, line) {
			t.Errorf("no longer built in: %s", line)
		}
	}
}
