package app

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	"raysmith/cmd/game/internal/input"
	"raysmith/cmd/game/internal/paint"
	"raysmith/pkg/level/phrase"
	"raysmith/pkg/level/typeface/fonttest"
)

// cyrillic spells Latin letters as Cyrillic ones, and leaves placeholders alone.
func cyrillic(text string) string {
	return regexp.MustCompile(`\{\w+\}|[A-Za-z]`).ReplaceAllStringFunc(text, func(part string) string {
		if len(part) > 1 {
			return part
		}
		return string('а' + rune(strings.ToLower(part)[0]-'a'))
	})
}

func TestNoEnglishIsLeftOnceEveryPhraseIsReplaced(t *testing.T) {
	words := map[string]string{}
	for _, group := range phrase.Groups() {
		for _, original := range group.Phrases {
			words[original] = cyrillic(original)
		}
	}
	p := sitDown(t, map[string]string{
		"game.json": `{"version": 2, "title": "Я", "credits": "Я", "jump": true, "start": {"torch": true}, "words": ` + string(must(json.Marshal(words))) + `}`,
		"a.json": corridor("Я", at(1, "pickup", `"type": "shotgun"`), at(1, "pickup", `"type": "ammo-box"`), at(1, "key", `"color": "red"`),
			at(3, "door", `"lock": "red"`), at(5, "exit", "")),
	}).start("", Config{})
	english, gamepadButtons := regexp.MustCompile(`[A-Za-z]{2}`), regexp.MustCompile(`\b[LR][BT]\b`)
	look := func() {
		t.Helper()
		for _, device := range []input.Device{input.TouchDevice, input.PadDevice, input.KeyboardDevice} {
			p.in.Device = device
			if shown := strings.Join(p.words(), " | "); english.MatchString(gamepadButtons.ReplaceAllString(shown, "")) {
				t.Errorf("English is left in %s", shown)
			}
		}
	}
	visit := func(labels ...string) {
		t.Helper()
		for _, label := range labels {
			p.click(cyrillic(label))
			look()
			if page, isMenu := p.screen.(*page); isMenu {
				for page.At = range page.Items { // for the hints
					look()
				}
			}
		}
	}
	look()
	visit("Settings", "Keys…", "Back", "Gamepad…", "Back", "Back", "New game", "Easy")
	p.hold(1, "W")
	p.sees(cyrillic("You found the red key"), cyrillic("ammo box"), cyrillic("Open"))
	look()
	for _, key := range []string{"F9", "F6", "Tab", "Escape", "Escape"} {
		p.press(key)
		look()
	}
	visit("Controls", "Back", "Leave to title", "New game", "Keep my game", "Continue")
	p.screen = away{p.session}
	look()
	p.press("W", "E")
	p.showDeath()
	look()
	p.session.resume()
	p.walk("W")
	look()
	visit("Continue")
	p.sees(cyrillic("You have found the way out."))
}

func TestTheGamesFontIsUsedAndFollowsItsFile(t *testing.T) {
	p := sitDown(t, map[string]string{"game.json": `{"version": 2, "font": "own.ttf"}`, "a.json": corridor("A")}).start("", Config{})
	width := func() float64 { return p.Draw(p.size).Width("鍵", paint.Style{Size: 60}) }
	if width() == 60 || len(p.logged) != 1 || !strings.Contains(p.logged[0], "own.ttf") {
		t.Errorf("without the file a glyph is %v wide, and the log has %q", width(), p.logged)
	}
	p.write("own.ttf", string(fonttest.TTF("鍵")))
	p.reread()
	if width() != 60 {
		t.Errorf("with the file a glyph is %v wide", width())
	}
}
