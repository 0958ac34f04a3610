package prefs

import (
	"fmt"
	"testing"
)

func TestJumpTakesSpaceOnlyWhereThePlayerHasNotChosenIt(t *testing.T) {
	for _, c := range []struct {
		jumping       bool
		action        Action
		key           string
		with, without string // the keys of Jump, Fire and Use, in games with jumping and without
	}{
		{false, Map, "M", "[Space] [Mouse1 F] [E Mouse2]", "[] [Mouse1 Space] [E Mouse2]"},
		{false, Use, "Space", "[C] [Mouse1] [Space E]", "[] [Mouse1] [Space E]"},
		{false, Fire, "Space", "[C] [Space Mouse1] [E Mouse2]", "[] [Space Mouse1] [E Mouse2]"},
		{false, Use, "F", "[Space] [Mouse1] [F E]", "[] [Mouse1 Space] [F E]"},
		{true, Jump, "Mouse2", "[Mouse2 Space] [Mouse1 F] [E]", "[] [Mouse1 Space] [E Mouse2]"},
		{true, Fire, "Space", "[] [Space Mouse1] [E Mouse2]", "[] [Space Mouse1] [E Mouse2]"},
	} {
		s, store := Defaults(), Store(t.TempDir())
		s.Jumping = c.jumping
		s.Bind(c.action, c.key)
		if err := store.SaveSettings(s); err != nil {
			t.Fatal(err)
		}
		s, _ = store.LoadSettings()
		for jumping, want := range map[bool]string{true: c.with, false: c.without} {
			s.Jumping = jumping
			if got := fmt.Sprint(s.KeysOf(Jump), s.KeysOf(Fire), s.KeysOf(Use)); got != want {
				t.Errorf("%+v with jumping %v gives %s", c, jumping, got)
			}
		}
	}
}

func TestTheTorchYieldsToWhatAPlayerChoseBeforeItCame(t *testing.T) {
	store := Store(t.TempDir())
	if err := store.write(settingsFile, []byte(`{"keys": {"use": ["T"]}, "gamepad": {"buttons": {"run": ["PadRS"]}}}`)); err != nil {
		t.Fatal(err)
	}
	s, err := store.LoadSettings()
	if err != nil || s.Bound(Torch, []string{"T", "PadRS"}) || !s.Bound(Use, []string{"T"}) || !s.Bound(Run, []string{"PadRS"}) {
		t.Errorf("keys %v, buttons %v: %v", s.Keys, s.Gamepad.ButtonsOf(Torch), err)
	}
}
