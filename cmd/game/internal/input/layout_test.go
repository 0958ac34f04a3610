package input

import "testing"

func TestKeysAreNamedAsTheKeyboardNamesThem(t *testing.T) {
	keys := []string{"W", "M", "Semicolon", "Digit0", "ArrowUp", "Mouse1"}
	for want, typed := range map[string]map[string]string{
		"Z,  Comma,  M,  0,  Up,  Left click":     {"W": "z", "M": ",", "Semicolon": "m", "Digit0": "à"}, // French
		"W,  M,  Ö,  0,  Up,  Left click":         {"W": "w", "M": "m", "Semicolon": "ö"},                // German
		"Ц,  Ь,  Ж,  0,  Up,  Left click":         {"W": "ц", "M": "ь", "Semicolon": "ж"},                // Russian
		"W,  M,  Semicolon,  0,  Up,  Left click": {"W": "ص", "M": "ة"},                                  // Arabic
	} {
		layout := Layout(func(key string) string { return typed[key] })
		if got := layout.Label(keys...); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if got := Layout(nil).Label("W", "WheelUp"); got != "W,  Wheel Up" {
		t.Errorf("without a layout it is %q", got)
	}
}
