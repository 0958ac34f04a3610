package export

import (
	"fmt"
	"image"
	"strings"
	"testing"
)

// playing opens an export as the top page, and starts a new game.
func playing(t *testing.T, scripts ...string) *browser {
	b, site := openBrowser(t), newSite(t)
	site.export("play", t.TempDir(), painted())
	b.resize(small)
	for _, script := range scripts {
		b.beforePages(script)
	}
	b.open(site.URL + "/play/")
	b.tap("Enter", "Enter")
	b.sees(red)
	b.until(`document.pointerLockElement`)
	return b
}

// stored is an expression for the file of a kind in the game's storage.
func stored(kind string) string {
	return fmt.Sprintf(`JSON.parse(Object.entries(localStorage).find(([name]) => name.startsWith("raysmith/%s"))[1])`, kind)
}

func TestAHiddenTabIsSilentAndSavedAndF5Reloads(t *testing.T) {
	b := playing(t, listen, `window.addEventListener("keydown", event => window.lastKey = event, true)`)
	b.tap("Escape", "ArrowUp", "Enter") // Leave to title, which has music
	b.until(`loudness() > 0.1`)
	game := b.call("Target.getTargetInfo", "{}").TargetInfo.TargetID
	hide := func() {
		b.call("Target.createTarget", `{"url": "about:blank"}`)
		b.until(`document.hidden`)
	}
	show := func() {
		b.call("Target.activateTarget", fmt.Sprintf(`{"targetId": %q}`, game))
		b.until(`!document.hidden`)
	}
	hide()
	b.until(`loudness() == 0`)
	show()
	b.until(`loudness() > 0.1`)

	b.tap("Enter") // Continue
	b.key("keyDown", "ArrowRight")
	b.sees(green)
	b.key("keyUp", "ArrowRight")
	before := b.eval(stored("progress") + ".moment.ticks")
	hide()
	b.until(stored("progress") + ".moment.ticks > " + before)
	show()

	b.tap("F5")
	if b.eval(`lastKey.code == "F5" && !lastKey.defaultPrevented`) != "true" {
		t.Error("F5 is kept from the browser")
	}
}

func TestAPageKeepsSettingsAtOnceButOpensInItsWindow(t *testing.T) {
	b := playing(t)
	b.tap("F11")
	b.until(`document.fullscreenElement && ` + stored("settings") + ".fullScreen")
	b.open(strings.Trim(b.eval("location.href"), `"`))
	b.tap("ArrowUp", "Enter", "ArrowRight") // Settings, Mouse sensitivity
	if got := b.eval(`Object.values((({sensitivity, fullScreen}) => ({sensitivity, fullScreen}))(` + stored("settings") + `))`); got != "[110,false]" {
		t.Errorf("the sensitivity and full screen are %s", got)
	}

	// Nine small steps on a touch pad are less than a notch, and the tenth makes one: to Invert look.
	for range 11 {
		b.call("Input.dispatchMouseEvent", `{"type": "mouseWheel", "x": 2, "y": 2, "deltaX": 0, "deltaY": 10}`)
		b.frames(2)
	}
	b.tap("Enter")
	b.until(stored("settings") + ".invertLook")
}

// strictLock refuses the pointer while it is set, as a browser does for a moment after Escape.
const strictLock = `const lock = Element.prototype.requestPointerLock;
Element.prototype.requestPointerLock = function () {
  if (!window.strict) return lock.call(this);
  setTimeout(() => { document.dispatchEvent(new Event("pointerlockerror", {bubbles: true})); window.refused = true });
};`

func TestAfterEscapeTwiceAClickBringsTheMouseBackWithoutAShot(t *testing.T) {
	b := playing(t, strictLock)
	b.eval(`window.strict = true, document.exitPointerLock()`) // what the first Escape does
	b.until(`!document.pointerLockElement`)
	b.frames(3)
	b.tap("Escape")
	b.until(`window.refused`)
	b.frames(3)
	b.eval(`window.strict = false`)
	b.click(image.Pt(5, 5))
	b.until(`document.pointerLockElement`)
	b.frames(5)
	b.mouse("mouseMoved", image.Pt(755, 5))
	b.sees(green)
	b.mouse("mouseMoved", image.Pt(5, 5))
	b.sees(red)
	b.key("keyDown", "KeyS")
	b.reachesLevelTwo()
	if got := b.eval(stored("progress") + ".inventory.ammo.bullets"); got != "24" {
		t.Errorf("%s bullets are left", got)
	}
}
