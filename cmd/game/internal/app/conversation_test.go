package app

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"raysmith/cmd/game/internal/input"
	"raysmith/cmd/game/internal/paint"
	"raysmith/cmd/game/internal/prefs"
)

// ruled is a corridor with some rules.
func ruled(name, rules string, entities ...string) string {
	return strings.Replace(corridor(name, entities...), `"version": 1`, `"version": 2, "rules": [`+rules+`]`, 1)
}

const coinGame = `{"version": 2, "first": "one.json", "counters": {"coin": {"label": "Coin", "icon": "hud-treasure"}}}`

// keeper is a game that starts in front of someone who says something.
func keeper(say string) map[string]string {
	return map[string]string{"game.json": coinGame,
		"one.json": ruled("Gate", `{"when": {"use": "keeper"}, "do": [`+say+`]}`, at(1, "npc", `"type": "civilian", "id": "keeper"`))}
}

const offer = `{"say": ["Halt.", "What do you want?"], "speaker": "Keeper", "portrait": "icon",
	"choices": [{"text": "Nothing"}, {"text": "Money", "do": [{"add": "coin", "amount": 7}]}]}`

func TestAConversationIsAnsweredByKeysOrMouseAndReplays(t *testing.T) {
	for name, answer := range map[string]func(*player){
		"number": func(p *player) { p.press("Digit2") },
		"arrows": func(p *player) { p.press("ArrowDown", "Space") },
		"use":    func(p *player) { p.press("S", "E") },
		"mouse":  func(p *player) { p.click("Money") },
	} {
		p := sitDown(t, keeper(offer))
		p.devices.Captured = true
		p.start("one.json", Config{}).sees("E: Talk")
		p.press("E", input.Click) // which comes too soon to count
		p.hold(1)
		p.sees("Keeper", "Halt.", "1 / 2")
		p.press(input.Click)
		if p.WantsMouse() {
			t.Fatal("the mouse is not let go for the answers")
		}
		p.devices.Captured = false
		p.devices.Motion = paint.Point{X: 40}
		p.hold(1)
		p.devices.Motion = paint.Point{}
		answer(p)
		p.hold(0.5)
		p.sees("Coin | 7")
		if b := p.body(); !p.WantsMouse() || b.FiredAt != 0 || b.Angle != 0 || p.shows("Halt") {
			t.Errorf("%s: it goes on as %+v, showing %q", name, b, p.words())
		}

		p.start("one.json", Config{Replay: p.session.Recording()}).hold(0.5)
		p.sees("Halt.")
		p.hold(1.5)
		p.sees("Money")
		p.walk("Q")
		p.sees("It ended just as it was recorded.")
	}
}

func TestALongSpeechAndEveryAnswerCanBeRead(t *testing.T) {
	var choices []string
	for i := range 14 {
		choices = append(choices, fmt.Sprintf(`{"text": "%sanswer", "do": [{"add": "coin", "amount": %d}]}`, strings.Repeat("long ", 3*i), i))
	}
	say := fmt.Sprintf(`{"say": %q, "speaker": "Keeper", "portrait": "icon", "choices": [%s]}`, strings.Repeat("word ", 400), strings.Join(choices, ","))
	for _, size := range []image.Point{{320, 200}, {400, 700}, {1720, 720}} {
		p := sitDown(t, keeper(say)).start("one.json", Config{})
		p.size = size
		p.press("E")
		words := 0
		for last := false; !last; {
			p.hold(0.5)
			checkLayout(t, p.Draw(size))
			words += strings.Count(strings.Join(p.words(), " "), "word")
			last = p.shows("answer")
			if !last {
				p.press("Enter")
			}
		}
		p.press("ArrowUp")
		checkLayout(t, p.Draw(size))
		p.press("Enter")
		if p.sees("Coin | 13"); words != 400 {
			t.Errorf("at %v it showed %d words", size, words)
		}
	}
}

func TestThePromptHasThePlayersOwnKey(t *testing.T) {
	p := sitDown(t, keeper(offer))
	p.devices.Layout = func(key string) string { return map[string]string{"Q": "a"}[key] }
	p.start("one.json", Config{}).Settings.Bind(prefs.Use, "Q")
	p.sees("A: Talk")
}

func TestTheGamesCountersAreThoseBroughtAfterADeathOrARestart(t *testing.T) {
	earn := `{"when": {"enter": "t"}, "do": [{"add": "coin", "amount": 5}]}`
	p := sitDown(t, map[string]string{"game.json": coinGame,
		"one.json": ruled("One", earn, at(1, "trigger", `"id": "t"`), at(2, "exit", `"to": "two.json"`)),
		"two.json": ruled("Two", earn+`, {"when": {"enter": "pit"}, "do": [{"hurt": 500}]}`, at(1, "trigger", `"id": "t"`), at(4, "trigger", `"id": "pit"`)),
	}).start("one.json", Config{})
	p.walk("W")
	p.start("", Config{}).click("Continue")
	for range 2 {
		p.sees("Coin | 5")
		p.hold(0.5, "W")
		p.sees("Coin | 10")
		p.walk("W")
		p.click("Restart level")
	}
}

func TestSpaceJumpsOnlyInAGameWithJumping(t *testing.T) {
	for _, jumps := range []bool{false, true} {
		p := sitDown(t, map[string]string{"game.json": fmt.Sprintf(`{"version": 2, "jump": %v}`, jumps), "a.json": corridor("A")}).start("a.json", Config{})
		p.press("Space")
		if b := p.body(); b.Airborne() != jumps || (b.FiredAt == 0) != jumps {
			t.Errorf("with jumping %v, Space gave %+v", jumps, b)
		}
		p.press("F")
		made := p.session.Recording()
		p.press(input.Escape)
		p.click("Settings", "Keys…")
		if p.body().FiredAt == 0 || p.shows("Jump | Space") != jumps || p.shows("Left click,  F") != jumps || made.Options.Jump != jumps {
			t.Errorf("with jumping %v, the keys are %q", jumps, p.words())
		}
	}
}

func TestARuleChangesTheMusicTheLightAndTheView(t *testing.T) {
	p := sitDown(t, map[string]string{"a.json": ruled("A", `{"when": {"start": true},
		"do": [{"wait": 1}, {"shake": 1}, {"wait": 2}, {"ambient": 0}, {"music": "missing.ogg"}]}`)}).start("a.json", Config{})
	picture := func(after float64) string {
		p.hold(after)
		return string(p.Draw(p.size).Quads[0].Image.Pix)
	}
	still, shaken, settled, dark := picture(0.5), picture(0.7), picture(1.3), picture(1)
	if still == shaken || still != settled || strings.Count(dark, "\x00") <= strings.Count(still, "\x00") {
		t.Errorf("shaken: %v, settled: %v, darkened: %v", still != shaken, still == settled, dark != still)
	}
	p.await("word of the missing tune", func() bool { return strings.Contains(strings.Join(p.logged, ""), "missing.ogg") })
}
