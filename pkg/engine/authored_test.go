package engine

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"raysmith/pkg/level"
)

// rulesOf reads rules as a file has them.
func rulesOf(t testing.TB, text string) []level.Rule {
	l, err := level.Decode(strings.NewReader(`{"version": 2, "walls": [[0]], "rules": [`+text+`]}`), "rules")
	if err != nil {
		t.Fatal(err)
	}
	return l.Rules
}

var props = legend{
	'G': gate, 'w': {Kind: level.Switch, ID: "switch"}, 'x': {Kind: level.Trigger, ID: "spot"}, 'n': {Kind: level.Prop, Type: "rug", ID: "note"},
	'f': {Kind: level.Pickup, Type: "aid", Group: "fuses", Difficulty: []string{"hard"}}, 'm': {Kind: level.Marker, ID: "far"},
	'h': {Kind: level.NPC, Type: "soldier", Behavior: "stand", Group: "wave", Hidden: true}, 'g': {Kind: level.NPC, Type: "clerk", Behavior: "idle", Group: "wave"},
	'p': {Kind: level.Prop, Type: "post", ID: "post", Hidden: true}, 'l': {Kind: level.Light, ID: "lamp", Hidden: true},
	'X': {Kind: level.Exit, ID: "out", Hidden: true}, 'd': {Kind: level.Door, ID: "door"},
}

func ruled(t testing.TB, rows, rules string, options Options) *scene {
	l := drawn(rows, props)
	l.Rules = rulesOf(t, rules)
	for i := range l.Entities {
		l.Entities[i].Handle = i + 1
	}
	return stage(t, l, options)
}

func (s *scene) counter(name string) int {
	all := s.Counters()
	return all[slices.IndexFunc(all, func(c CounterValue) bool { return c.Name == name })].Value
}

func TestAPanelThatNeedsThreeFuses(t *testing.T) {
	s := ruled(t, `>wfffG`, `{"when": {"take": "fuses"}, "do": [{"add": "fuse"}]},
		{"when": {"use": "switch"}, "if": [{"counter": "fuse", "atLeast": 3}], "once": true,
		 "do": [{"add": "fuse", "amount": -3}, {"open": "gate"}], "else": [{"message": "Empty"}]}`, Options{})
	s.press(Use)
	s.want(s.told("Empty") && !s.Doors()[0].Unlocked() && s.RuleLog()[0] == RuleTest{Tick: 1, Rule: 1}, "%v", s.RuleLog())
	s.hold(forward, 2)
	s.want(s.counter("fuse") == 3, "at full health and on normal, it took %d", s.counter("fuse"))
	s.stand(1.5, 0.5, 0)
	s.press(Use)
	s.press(Use)
	s.want(s.counter("fuse") == 0 && s.Doors()[0].Unlocked() && s.RuleLog()[5].UsedUp && s.count(Switched) == 3, "%v", s.RuleLog())
}

func TestEachRuleIsTestedWhenItsTurnComesAndCountersKeepTheirBounds(t *testing.T) {
	s := ruled(t, `>`, `{"when": {"start": true}, "do": [{"add": "a", "amount": -5}, {"set": "b", "value": 998}, {"add": "b", "amount": 5}]},
		{"when": {"start": true}, "if": [{"counter": "a", "atMost": 0}, {"counter": "b", "atLeast": 999}], "do": [{"add": "a"}]}`, Options{})
	s.hold(idle, 0)
	s.want(s.counter("a") == 1 && s.counter("b") == 999, "%v", s.Counters())
}

const ambush = `{"when": {"enter": "spot"}, "once": true, "do": [{"close": "door"}, {"show": "wave"}]},
	{"when": {"cleared": "wave"}, "do": [{"open": "door"}, {"add": "wins"}]}`

func TestAnAmbush(t *testing.T) {
	s := ruled(t, `>dx..gh`, ambush, Options{Invulnerable: true})
	s.want(len(s.Characters()) == 1 && s.Tally().Kills.Of == 1, "the hidden NPC is in the world, or not counted")
	s.press(Use)
	s.until(forward, 2, func() bool { return s.x() > 2.1 })
	s.hold(Input{Forward: -127}, 0.5)
	s.want(s.x() > 1.75 && len(s.Characters()) == 2, "the door let the player back")
	s.Characters()[0].hurt(99)
	s.want(s.Doors()[0].Barred(), "it opened for the first death")
	s.Characters()[1].hurt(99)
	s.want(s.Doors()[0].Unlocked() && s.counter("wins") == 1, "%v", s.Counters())
}

func TestWithoutEnemiesAnNPCDiesAsItAppears(t *testing.T) {
	s := ruled(t, `>xdhh`, ambush, Options{NoEnemies: true})
	s.hold(idle, 0.1)
	s.want(s.counter("wins") == 0, "they died before they appeared")
	s.hold(forward, 1)
	s.want(s.counter("wins") == 1 && s.Doors()[0].Unlocked(), "%v", s.Counters())
}

func TestClosingPutsABodyOutOnTheNearerSide(t *testing.T) {
	for x, east := range map[float64]bool{1.45: false, 1.55: true} {
		s := ruled(t, `>d.`, `{"when": {"start": true}, "do": [{"open": "door"}, {"wait": 1}, {"close": "door"}]}`, Options{})
		s.hold(idle, 0.9)
		s.stand(x, 0.5, 0)
		s.hold(idle, 0.2)
		s.want((s.x() > 1.5) == east && s.Fits(s.Player.Pos, 0), "from %v", x)
	}
}

func TestARuleThatFiresAgainWhileItWaitsStartsOver(t *testing.T) {
	s := ruled(t, `>w`, `{"when": {"use": "switch"}, "do": [{"wait": 1}, {"add": "rung"}]}`, Options{})
	s.press(Use)
	s.hold(idle, 0.7)
	s.press(Use)
	s.hold(idle, 0.7)
	s.want(s.counter("rung") == 0 && !s.things.byEntity[1].spent, "it rang early, or the switch did not toggle")
	s.hold(idle, 2)
	s.want(s.counter("rung") == 1, "it rang %d times", s.counter("rung"))
}

const talk = `{"when": {"use": "note"}, "do": [{"say": ["One", "Two"], "speaker": "Ida", "choices": [
	{"text": "Rich", "if": [{"counter": "coin", "atLeast": 1}]}, {"text": "Yes", "do": [{"set": "answer", "value": 2}]}, {"text": "No"}]}, {"add": "answer"}]},
	{"when": {"use": "note"}, "if": [{"counter": "answer", "atLeast": 3}], "do": [{"teleport": "far"}]}`

func TestTheWorldWaitsForAnAnswer(t *testing.T) {
	s := ruled(t, `>n..m`, talk, Options{})
	if prompt, _ := s.Prompt(); prompt.Verb != "Use" {
		t.Errorf("the prompt is %q", prompt.Verb)
	}
	s.press(Use)
	s.hold(forward, 1)
	d, _ := s.Dialogue()
	s.want(s.tick == 1 && s.x() == 0.5 && d.Text == "One" && d.Speaker == "Ida" && d.Choices == nil, "%+v", d)
	s.Step(Input{Choice: 1})
	s.Step(Input{Choice: 3})
	d, _ = s.Dialogue()
	s.want(d.Text == "Two" && fmt.Sprint(d.Choices) == "[Yes No]", "%+v", d)
	s.edit(func(l *level.Level) { l.Name = "Edited" })
	d, _ = s.Dialogue()
	s.want(d.Text == "Two", "after an edit: %+v", d)
	s.Step(Input{Choice: 1})
	s.want(s.counter("answer") == 3, "the answer is %d", s.counter("answer"))
	s = ruled(t, `>n..m`, talk, Options{})
	s.press(Use)
	s.hold(Input{Choice: 1}, 2.0/TicksPerSecond)
	s.want(s.x() == 4.5, "the second rule did not see the answer")
}

func TestWhatIsShownWaitsForRoomAndWhatWasTakenNeverReturns(t *testing.T) {
	s := ruled(t, `fpwl`, `{"when": {"use": "switch"}, "do": [{"show": "post"}, {"show": "lamp"}, {"hide": "fuses"}, {"show": "fuses"}]},
		{"when": {"take": "fuses"}, "do": [{"add": "fuse"}]}`, Options{Start: &Place{X: 0.5, Y: 0.5}})
	s.until(forward, 1, func() bool { return s.x() > 1.6 })
	s.hold(idle, 0.2)
	s.press(Use)
	s.want(!s.Present(1) && len(s.Lights()) == 1 && !s.Present(0), "the post is there: %v", s.Present(1))
	s.hold(forward, 0.5)
	s.hold(Input{Forward: -127}, 1)
	s.want(s.Present(1) && s.x() > 2, "the post does not stand in the way")
}

func TestMoodAndHarmAndTheEnd(t *testing.T) {
	s := ruled(t, `>X`, `{"when": {"start": true}, "do": [{"hurt": 30}, {"give": "coin"}, {"music": "drone"}, {"ambient": 0.5, "seconds": 2},
		{"shake": 2}, {"sound": "boom"}, {"wait": 1}, {"finish": "out"}]}`, Options{EnemiesHarmless: true, Difficulty: "easy"})
	s.hold(forward, 0.9)
	s.want(s.Outcome() == Playing, "a hidden exit worked")
	s.hold(idle, 1)
	s.want(s.Outcome() == Finished && s.Player.Health == 70 && s.Player.Score == 100 && s.heard("boom"), "%+v", s.Player)
	s.want(s.Music() == "drone" && s.Ambient() == 0.75 && s.Shake() == 0.5, "%v, %v, %v", s.Music(), s.Ambient(), s.Shake())
}

func TestOnlyTheGamesCountersLast(t *testing.T) {
	l := drawn(`>`, nil)
	l.Rules = rulesOf(t, `{"when": {"start": true}, "do": [{"add": "trust"}, {"add": "own"}]}`)
	game := &level.Game{Counters: map[string]level.Counter{"trust": {}, "gold": {Label: "Gold"}}}
	w := New(l, level.NewLibrary(l, game, nil), Options{Inventory: &Inventory{Counters: map[string]int{"trust": 2, "gold": 7}}})
	w.Step(idle)
	if got := fmt.Sprint(w.Player.Clone().Counters); got != "map[gold:7 trust:3]" || len(w.Counters()) != 3 {
		t.Errorf("it leaves with %s, and has %v", got, w.Counters())
	}
}

func TestALiveEditKeepsWhatRulesHaveDone(t *testing.T) {
	s := ruled(t, `>xd.h`, ambush+`, {"when": {"start": true}, "do": [{"add": "starts"}, {"wait": 2}, {"add": "late"}]}`, Options{Invulnerable: true})
	s.hold(forward, 0.5)
	s.edit(func(l *level.Level) {
		l.Rules = slices.Concat(l.Rules[2:], l.Rules[:2])
		l.Entities[2].X++
	})
	s.want(s.Doors()[0].Barred() && len(s.Characters()) == 1, "the ambush is undone")
	s.Characters()[0].hurt(99)
	s.edit(func(*level.Level) {})
	s.stand(0.5, 0.5, 0)
	s.hold(forward, 2)
	s.want(s.Doors()[0].Unlocked() && s.counter("starts") == 1 && s.counter("late") == 1 && s.counter("wins") == 1, "%v", s.Counters())
}

// BenchmarkIdleRules is a tick of walking among rules that never fire.
func BenchmarkIdleRules(b *testing.B) {
	for _, rules := range []int{0, level.MaxRules} {
		b.Run(fmt.Sprint(rules), func(b *testing.B) {
			l := battlefield(50)
			for i := range rules {
				l.Entities = append(l.Entities, level.Entity{Kind: level.Trigger, ID: fmt.Sprint("t", i), X: float64(i%60) + 0.5, Y: float64(i/60%60) + 0.5})
				l.Rules = append(l.Rules, level.Rule{When: level.When{Event: level.OnEnter, Name: fmt.Sprint("t", i)}, Do: []level.Action{{Verb: level.Add, Name: "n", Amount: 1}}})
			}
			s := stage(b, l, Options{Unnoticed: true})
			for b.Loop() {
				s.Step(Input{Forward: 127, Turn: 400})
			}
		})
	}
}
