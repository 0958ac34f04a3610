package ui

import (
	"image"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/tool"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/panel"
	"raysmith/pkg/level"
)

const powerRoom = `{"version": 2, "textures": {"1": "stone"},
"walls": [[1,1,1,1,1,1,1,1],[1,0,0,0,1,0,0,1],[1,0,0,0,0,0,0,1],[1,0,0,0,1,0,0,1],[1,1,1,1,1,1,1,1]],
"entities": [
 {"kind": "player", "x": 1.5, "y": 2.5}, {"kind": "door", "x": 4.5, "y": 2.5}, {"kind": "exit", "x": 6.5, "y": 2.5},
 {"kind": "switch", "x": 2.5, "y": 1.5}, {"kind": "trigger", "x": 3.5, "y": 2.5, "id": "mat"}],
"counters": {"fuse": {"label": "Fuse"}},
"rules": [
 {"when": {"start": true}, "do": [{"add": "fuse", "amount": 2}]},
 {"when": {"enter": "mat"}, "if": [{"counter": "fuse", "atLeast": 3}], "do": [{"message": "It hums."}]}]}`

// press taps the last button in sight with a label.
func (r *rig) press(label string) {
	r.t.Helper()
	for _, b := range slices.Backward(find[*control.Button](r.front())) {
		if b.Label == label {
			b.Tapped(nil)
			return
		}
	}
	r.t.Fatalf("no button %q is in sight", label)
}

// rechoose opens the drop-down that shows a text, and takes another.
func (r *rig) rechoose(shown, choice string) {
	r.t.Helper()
	for _, c := range find[*control.Choice](r.front()) {
		if find[*control.Text](c)[0].String() == shown {
			c.Tapped(nil)
			r.take(choice)
			return
		}
	}
	r.t.Fatalf("no drop-down shows %q", shown)
}

// wordsIn returns what a panel shows, with whatever has been shortened to fit.
func (r *rig) wordsIn(title string) string {
	var all []string
	for _, text := range find[*canvas.Text](r.panel(title).Content) {
		all = append(all, text.Text)
	}
	for _, label := range find[*widget.Label](r.panel(title).Content) {
		all = append(all, label.Text)
	}
	return strings.Join(all, "\n")
}

func TestARuleIsWrittenWithDropDownsAndClicks(t *testing.T) {
	r := newRig(t, powerRoom)
	r.selectKind(level.Switch)
	r.press("Rule")
	r.press("Condition")
	r.take("Fuse")
	r.rechoose("is at least", "is at most")
	r.press("Action")
	r.take("open")
	r.click(2, 3) // on nothing, so it goes on waiting
	r.click(4, 2)
	r.press("Otherwise")
	r.take("message")
	r.enter("Too many.")
	wantText(t, r.text(), `"id": "door1", "lock": "switch"`,
		`{"when": {"use": "switch1"}, "if": [{"counter": "fuse", "atMost": 1}], "do": [{"open": "door1"}], "else": [{"message": "Too many."}]}`)

	r.selectKind(level.Door)
	wantText(t, r.wordsIn("Inspector"), "When the switch at 2,1 is used, if Fuse is at most 1, open this.")
	r.doc().GoTo(0)
	if strings.Contains(r.text(), "switch1") {
		t.Errorf("undo leaves:\n%s", r.text())
	}
}

func TestATargetIsPickedInThePreview(t *testing.T) {
	r := newRig(t, powerRoom)
	r.level().Kit.Use(tool.Select)
	r.ask("New Rule")
	r.press("Action")
	r.take("close")
	r.draw()
	size := r.panes.Preview.Size()
	high := &desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(size.Width/2, size.Height*0.42)}, Button: desktop.MouseButtonPrimary}
	r.panes.Preview.MouseDown(high)
	r.panes.Preview.MouseUp(high)
	wantText(t, r.text(), `{"when": {"start": true}, "do": [{"close": "door1"}]}`)
	if !r.panel("Rules").Tab.Selected() {
		t.Error("the click has put the rule out of sight")
	}
}

func TestEveryActionHasItsRow(t *testing.T) {
	r := newRig(t, powerRoom)
	rule := level.Rule{When: level.When{Unknown: level.Unknown{"dawn": "true"}}, Do: []level.Action{{Unknown: level.Unknown{"rain": "1"}}}}
	for _, info := range level.Verbs() {
		rule.Do = append(rule.Do, level.NewAction(info.Verb))
	}
	r.level().Do("Add", func(e *document.Edit) { e.AddRule(rule) })
	r.showRules().OpenRule(2)
	var shown []string
	for _, text := range find[*control.Text](r.panel("Rules").Content) {
		shown = append(shown, text.String())
	}
	for _, info := range level.Verbs() {
		if !slices.Contains(shown, info.Label) {
			t.Errorf("no %q among %q", info.Label, shown)
		}
	}
	wantText(t, strings.Join(shown, "\n"), "(dawn)", "(rain)")
}

func TestTheRulesPanelSearchesAndShowsACountersUses(t *testing.T) {
	r := newRig(t, powerRoom)
	r.ask("All Rules")
	r.rules.Rows.Search.SetText("hums")
	if found := r.rules.Rows.Shown(); len(found) != 1 || !strings.HasPrefix(found[0].Label, "When “mat” is entered") {
		t.Errorf("the search finds %+v", found)
	}
	r.rules.Rows.Search.SetText("")
	r.rules.Rows.Shown()[0].Tap()
	wantText(t, r.wordsIn("Rules"), "When the level starts, add 2 to Fuse.", "if Fuse is at least 3")
	r.fill("Name", "cell")
	r.fill("Label", "Cell")
	wantText(t, r.text(), `"cell": {"label": "Cell"}`, `{"counter": "cell"`)
}

func TestAReplayShowsCountersAndWhyARuleDidNotRun(t *testing.T) {
	r := newRig(t, powerRoom)
	r.ask("Run the Bot")
	r.waitFor("the bot's recording", func() bool { return len(r.level().Scene.Recordings) == 1 })
	r.showPanel("Playtests")
	r.work.Playback.SeekShare(1)
	wantText(t, r.wordsIn("Playtests"), "Fuse: 2", "“mat” is entered: Fuse is 2, not at least 3", "The level starts: add 2 to Fuse")
	r.work.Playback.SeekShare(0)
	wantText(t, r.wordsIn("Playtests"), "Fuse: 0")
}

func TestATriggerIsDraggedOut(t *testing.T) {
	r := newRig(t, powerRoom)
	r.level().TakeEntity(level.Trigger, "")
	r.drag(desktop.MouseButtonPrimary, image.Pt(6, 3), image.Pt(5, 1))
	r.click(1, 3)
	wantText(t, r.text(), `{"kind": "trigger", "x": 5.5, "y": 1.5, "size": [2, 3]}`, `{"kind": "trigger", "x": 1.5, "y": 3.5}`)
}

func TestAProblemLeadsToItsRule(t *testing.T) {
	r := newRig(t, strings.Replace(powerRoom, `{"message": "It hums."}`, `{"open": "gone"}`, 1))
	r.showPanel("Problems")
	r.waitFor("the report", func() bool { return r.level().Findings.Current })
	rows := r.panel("Problems").Panel.(*panel.Problems).Rows.Shown()
	i := slices.IndexFunc(rows, func(item control.Item) bool { return strings.Contains(item.Label, "gone") })
	if i < 0 {
		t.Fatalf("no problem names it among %+v", rows)
	}
	rows[i].Tap()
	r.answer("Edit it")
	wantText(t, r.wordsIn("Rules"), "“gone” (missing)")
}
