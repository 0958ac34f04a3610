package level

import (
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"

	"raysmith/pkg/level/internal/codec"
)

// firstNames lists the keys and kinds under s that are declared as those of version 1.
func firstNames(path string, s *codec.Schema) []string {
	if s == nil || s.Since > 1 {
		return nil
	}
	names := slices.Concat([]string{path}, firstNames(path, s.Items), firstNames(path, s.AdditionalProperties))
	for name, property := range s.Properties {
		names = append(names, firstNames(path+"."+name, property)...)
	}
	for _, form := range s.AnyOf {
		names = append(names, firstNames(path, form)...)
	}
	for _, kind := range s.AllOf {
		if kind.Since <= 1 {
			names = append(names, firstNames(path+":"+kind.If.Properties["kind"].Enum[0], kind.Then)...)
		}
	}
	return names
}

func TestWhatVersion1LacksIsDeclaredWithItsVersion(t *testing.T) {
	listed, err := fs.ReadFile(version1, "names.txt")
	if err != nil {
		t.Fatal(err)
	}
	released := strings.Fields(string(listed))
	declared := slices.Concat(firstNames("level", levelValue(new(Level), nil).Schema()), firstNames("game", gameValue(new(Game)).Schema()))
	for _, name := range declared {
		if !slices.Contains(released, name) {
			t.Errorf("version 1 has no %s: declare the version that it came in", name)
		}
	}
	for _, name := range released {
		if !slices.Contains(declared, name) {
			t.Errorf("version 1 has lost %s", name)
		}
	}
}

func TestLaterKindsAndFieldsTakeNoNameFromAGame(t *testing.T) {
	for _, info := range catalogue {
		if strings.HasPrefix(string(info.Kind), builtinPrefix) != (info.Since > 1) {
			t.Errorf("%s must start with %q if it came after version 1, and only then", info.Kind, builtinPrefix)
		}
	}
	for _, f := range sharedFields {
		if f.Since > 1 {
			t.Errorf("%s would take its name from games' own kinds", f.Name)
		}
	}
}

func TestALaterFieldOfAType(t *testing.T) {
	DeclareVersion2(t)
	lamp := func(t *PropType) codec.Value {
		return lookWith(&t.Look, since(2, key("hangs", codec.Number(&t.Radius, 0, 0, 1), "")))
	}
	file := func(g *Game) codec.Value {
		return document(&g.Unknown, key("lamps", codec.Named(&g.Types.Props, codec.Inline, lamp), ""))
	}
	var g Game
	if err := decodeBytes([]byte(`{"lamps": {"a": {"hangs": "low"}, "b": "b.png"}, "version": 1}`), GameFile, file(&g)); err != nil {
		t.Fatal(err)
	}
	const old = "{\n  \"version\": 1,\n  \"lamps\": {\"a\": {\"hangs\": \"low\"}, \"b\": \"b.png\"}\n}\n"
	if saved := string(codec.Write(file(new(g)))); saved != old {
		t.Errorf("saved as:\n%s", saved)
	}
	g.Types.Props["b"] = PropType{Look: NewLook("b.png"), Radius: 1}
	const raised = "{\n  \"version\": 2,\n  \"lamps\": {\"a\": {\"hangs_v1\": \"low\"}, \"b\": {\"image\": \"b.png\", \"hangs\": 1}}\n}\n"
	if saved := string(codec.Write(file(new(g)))); saved != raised {
		t.Errorf("after the edit it is saved as:\n%s", saved)
	}
	if kept := g.Types.Props["a"].Unknown; !maps.Equal(kept, Unknown{"hangs": `"low"`}) {
		t.Errorf("saving changed the type to %v", kept)
	}
}
