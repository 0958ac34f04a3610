package e2e

import (
	"image"
	"image/color"
	"strings"
	"testing"

	"raysmith/pkg/level"
)

// pumpHouse has its entities in place, and no rule.
var pumpHouse = `{"version": 1, "name": "Pump House", "ambient": 0.55, "textures": {"1": "brick", "2": "tiles", "3": "ceiling-panel"},
"floors": [` + rowsOf("2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2", 9) + `],
"ceilings": [` + rowsOf("3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3", 9) + `],
"walls": [
 [1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1],
 [1,0,0,0,0,0,0,1,0,0,0,0,1,0,0,1],
 [1,0,0,0,0,0,0,1,0,0,0,0,1,0,0,1],
 [1,0,0,0,0,0,0,1,0,0,0,0,1,0,0,1],
 [1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1],
 [1,0,0,0,0,0,0,1,0,0,0,0,1,0,0,1],
 [1,0,0,0,0,0,0,1,0,0,0,0,1,0,0,1],
 [1,0,0,0,0,0,0,1,0,0,0,0,1,0,0,1],
 [1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1]],
"entities": [
 {"kind": "player", "x": 1.5, "y": 4.5}, {"kind": "exit", "x": 14.5, "y": 4.5},
 {"kind": "door", "x": 7.5, "y": 4.5}, {"kind": "door", "x": 12.5, "y": 4.5},
 {"kind": "switch", "x": 2.5, "y": 1.5}, {"kind": "light", "x": 4.5, "y": 3.5},
 {"kind": "pickup", "x": 1.5, "y": 7.5, "type": "fuse"}, {"kind": "pickup", "x": 3.5, "y": 7.5, "type": "fuse"}, {"kind": "pickup", "x": 5.5, "y": 7.5, "type": "fuse"},
 {"kind": "prop", "x": 6.5, "y": 1.5, "type": "console"}, {"kind": "npc", "x": 5.5, "y": 5.5, "angle": 180, "type": "civilian", "behavior": "idle"},
 {"kind": "npc", "x": 10.5, "y": 2.5, "angle": 180}, {"kind": "npc", "x": 10.5, "y": 6.5, "angle": 180}]}`

// wish is one recipe of docs/rules.md. A step is a click, a drag, a key, a choice from a menu, or a text that is typed.
type wish struct {
	name, picture string
	steps         []func()
}

func fiveWishes(ed *Editor) []wish {
	// The inspector's rows are where the next step expects them only once they are drawn.
	settled := func(step func()) func() {
		return func() {
			step()
			ed.Settle()
		}
	}
	key := func(name string) func() { return func() { ed.Key(name) } }
	enter := func(text string) func() { return settled(func() { ed.Enter(text) }) }
	write := func(text string) func() { return settled(func() { ed.Type(text + "\t") }) }
	click := func(x, y int) func() { return settled(func() { ed.Click(Left, ed.Cell(x, y)) }) }
	drag := func(from, to image.Point) func() { return settled(func() { ed.Drag(Left, from, to) }) }
	panel := func(across, down int) func() {
		return func() { ed.Click(Left, ed.Panels.Min.Add(image.Pt(across, down))) }
	}
	secondInMenu := func() { ed.Key("Down", "Down", "Return") }
	return []wish{
		{"a power switch", "", []func(){
			key("k"), drag(ed.Cell(2, 1), ed.Cell(4, 3)),
		}},
		{"a gate that needs three fuses", "rules-gate.png", []func(){
			key("r"), drag(ed.At(1.05, 7.05), ed.At(5.95, 7.95)),
			panel(260, 196), secondInMenu, enter("Fuse"), // Counts as, New item
			click(7, 4), panel(260, 108), secondInMenu, // Needs, Fuse
		}},
		{"a note", "", []func(){
			click(6, 1), panel(260, 122), write("Three fuses power the gate."),
		}},
		{"a conversation", "rules-conversation.png", []func(){
			click(5, 5), panel(260, 122), write("The gate is dead. Need a hand?"),
			panel(76, 225), enter("Yes, please."), // Answer
			panel(130, 249), func() { ed.Enter("give") }, enter("medkit"), // Action on this answer
			panel(76, 281), enter("No, thanks."),
		}},
		{"an ambush", "rules-ambush.png", []func(){
			drag(ed.Cell(9, 1), ed.Cell(11, 7)), panel(146, 194),
		}},
	}
}

func TestManualFiveWishes(t *testing.T) {
	d := NewDesktop(t)
	path := WriteFile(t, t.TempDir(), "pump.json", pumpHouse)
	ed := d.Edit(path)
	for _, w := range fiveWishes(ed) {
		for _, step := range w.steps {
			step()
		}
		t.Logf("%s: %d steps", w.name, len(w.steps))
		ed.WaitForVerdict(true)
		if w.picture != "" {
			pose(t, ed, w.picture)
		}
	}
	wantFiveWishes(t, ed.Save(path))
	if bot := d.Start("leveltool", "bot", path); bot.ExitCode() != 0 {
		t.Errorf("the bot did not finish:\n%s", bot.Output())
	}
	watchTheGateRefuse(t, ed)
}

func wantFiveWishes(t *testing.T, l *level.Level) {
	t.Helper()
	var got []string
	for i := range l.Rules {
		got = append(got, level.Wording{Level: l}.Rule(&l.Rules[i]))
	}
	const want = `When switch1 is used, if power is 0, set power to 1 and show light1. Otherwise set power to 0 and hide light1.
When fuses is taken, add 1 to Fuse.
When trigger1 is entered, if Fuse is at least 3, take 3 from Fuse and open door1 (once). Otherwise show the message “You need: 3 × Fuse”.
When prop1 is used, say “Three fuses power the gate.”
When npc1 is used, say “The gate is dead. Need a hand?” as “Civilian” offering “Yes, please.” (give medkit) or “No, thanks.”
When trigger2 is entered, close door1, close door2, show ambush and wake ambush (once).
When ambush is wiped out, open door1 and open door2.`
	if strings.Join(got, "\n") != want {
		t.Fatalf("the rules are:\n%s", strings.Join(got, "\n"))
	}
}

// watchTheGateRefuse walks up to the gate without a fuse, which the Rules panel then marks in its colour for warnings.
func watchTheGateRefuse(t *testing.T, ed *Editor) {
	ed.Key("Escape")
	ed.KeepAbove()
	game := ed.Play("F5")
	ed.WaitForColor("the player at the start", image.Rectangle{Min: ed.At(1, 4), Max: ed.At(2, 5)}, 0.002, isPlayer)
	firstLine := image.Rect(0, 56, 30, 84).Add(ed.Panels.Min)
	game.Activate()
	game.Hold("w", func() {
		ed.WaitForColor("the rule's turn", firstLine, 0.005, func(c color.RGBA) bool { return int(c.R) > int(c.B)+80 })
	})
	keep(t, "rules-playtest.png", ed.Shot(ed.Bounds()))
}
