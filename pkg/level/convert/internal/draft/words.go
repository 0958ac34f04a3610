package draft

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"raysmith/pkg/level"
)

var wordPattern = regexp.MustCompile(`\p{Lu}?\p{Ll}+|\p{Lu}+`)

// Words splits a name such as "playerStart_2" into lower-case words.
func Words(name string) []string {
	words := wordPattern.FindAllString(name, -1)
	for i, word := range words {
		words[i] = strings.ToLower(word)
	}
	return words
}

// Role is the grid of a level that a layer goes to.
type Role int

// The roles.
const (
	NoRole Role = iota
	Walls
	Floors
	Ceilings
)

// RoleOf says which grid a word in a layer's name stands for.
func RoleOf(word string) Role {
	switch strings.TrimSuffix(word, "s") {
	case "wall":
		return Walls
	case "floor", "ground":
		return Floors
	case "ceiling", "ceil", "roof":
		return Ceilings
	}
	return NoRole
}

// kindWords is in order of precedence: a "door key" is a key, and an "enemy spawn" is no start.
var kindWords = []struct {
	kind  level.Kind
	words string
}{
	{level.Marker, "marker waypoint"},
	{level.Trigger, "trigger"},
	{level.Switch, "switch lever button"},
	{level.Key, "key keycard"},
	{level.Door, "door gate"},
	{level.PushWall, "pushwall secret"},
	{level.Exit, "exit goal finish"},
	{level.Teleporter, "teleporter teleport"},
	{level.NPC, "npc enemy monster mob"},
	{level.Pickup, "pickup item health ammo treasure coin"},
	{level.Prop, "prop decoration"},
	{level.Light, "light"},
	{level.Player, "player start spawn spawnpoint playerstart playerspawn"},
}

// typeWords holds the built-in type for words that are not the name of one.
var typeWords = map[string]string{"health": "medkit", "ammo": "clip", "treasure": "coins", "coin": "coins"}

// Builtins is the library of the built-in names alone.
var Builtins = sync.OnceValue(func() *level.Library { return level.NewLibrary(level.New(1, 1), nil, nil) })

// GuessByName guesses from what something is called, its most telling name first.
func GuessByName(names ...string) (Meaning, bool) {
	for _, name := range names {
		if m, err := ParseMeaning(name); err == nil && strings.Contains(name, ":") {
			return m, true
		}
		if kind, ok := kindNamed(name); ok {
			return Meaning{Kind: kind, Detail: detailNamed(kind, names)}, true
		}
	}
	return Meaning{}, false
}

func kindNamed(name string) (level.Kind, bool) {
	words := Words(name)
	for _, k := range kindWords {
		named := slices.ContainsFunc(strings.Fields(k.words), func(w string) bool { return slices.Contains(words, w) })
		if named || len(Builtins().TypeNames(k.kind)) > 0 && detailNamed(k.kind, []string{name}) != "" {
			return k.kind, true
		}
	}
	return "", false
}

func detailNamed(kind level.Kind, names []string) string {
	choices := Builtins().TypeNames(kind)
	if field := DetailField(kind); field != nil {
		choices = slices.Concat(choices, field.Choices)
	}
	for _, name := range names {
		words := Words(name)
		for _, word := range slices.Insert(words, 0, strings.Join(words, "-")) {
			for _, detail := range []string{word, typeWords[word]} {
				if slices.Contains(choices, detail) {
					return detail
				}
			}
		}
	}
	return ""
}
