package filename

import (
	"testing"
	"testing/fstest"
)

func TestFind(t *testing.T) {
	index := NewIndex(fstest.MapFS{"art/x.png": {}, "art/mu\u0308r.png": {}, "art/стена.png": {}, "both/A.png": {}, "both/a.png": {}, "Both/b.png": {}})
	for _, c := range []struct {
		name, want string
		found      bool
	}{
		{"Art/X.PNG", "art/x.png", true},
		{"art/M\u00dcr.png", "art/mu\u0308r.png", true},
		{"art/Стена.png", "art/стена.png", true},
		{"both/a.png", "both/a.png", true},
		{"both/A.png", "both/A.png", true},
		{"both/b.png", "Both/b.png", true},
		{"art/mur.png", "art/mur.png", false},
		{"ART/New/y.png", "art/New/y.png", false},
		{"../art/x.png", "../art/x.png", false},
	} {
		if got, found := index.Find(c.name); got != c.want || found != c.found {
			t.Errorf("%q gave %q, %v", c.name, got, found)
		}
	}
}

func TestIsMacMetadata(t *testing.T) {
	for name, want := range map[string]bool{"._a.json": true, "art/._x.png": true, "__MACOSX/": true, "g/__MACOSX/x": true, "_a.json": false, "a._b": false} {
		if IsMacMetadata(name) != want {
			t.Errorf("%q gave %v", name, !want)
		}
	}
}

func TestAmong(t *testing.T) {
	names := []string{"A.json", "a.json", "two.json"}
	for name, want := range map[string]string{"a.json": "a.json", "Two.JSON": "two.json", "Gone.json": "Gone.json"} {
		if got := Among(names, name); got != want {
			t.Errorf("%q gave %q", name, got)
		}
	}
}
