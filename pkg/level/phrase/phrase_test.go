package phrase

import (
	"slices"
	"testing"
)

func TestOriginalsAreFoundAsPeopleTypeThem(t *testing.T) {
	book := NewBook(map[string]string{
		"new  Game ": "Neu", "Loading...": "Lädt", "Can’t load the save": "Kaputt", "Quit": " ", "Hello": "Hallo", "{key}: {action}": "{action} [{key}]"})
	for original, want := range map[string]string{
		"New game": "Neu", "Loading…": "Lädt", "Loading": "Loading", "Can't load the save": "Kaputt", "Quit": "Quit", "Hello": "Hello"} {
		if got := book.Say(original); got != want {
			t.Errorf("%q is %q, want %q", original, got, want)
		}
	}
	if got := book.Say("{key}: {action}", "{key}", "{action}", "{action}", "Open"); got != "Open [{action}]" {
		t.Errorf("what is filled in must stay text: %q", got)
	}
}

func TestNoPhraseIsListedTwice(t *testing.T) {
	seen := map[string]bool{}
	for _, group := range Groups() {
		for _, original := range group.Phrases {
			if seen[key(original)] {
				t.Errorf("%q is listed twice", original)
			}
			seen[key(original)] = true
		}
	}
}

func TestMismatch(t *testing.T) {
	lost, unknown := Mismatch("{action} no longer has {key}.", "{action} {Taste}")
	if !slices.Equal(lost, []string{"{key}"}) || !slices.Equal(unknown, []string{"{Taste}"}) {
		t.Errorf("lost %q, unknown %q", lost, unknown)
	}
}
