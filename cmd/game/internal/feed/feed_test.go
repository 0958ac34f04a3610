package feed

import (
	"bufio"
	"io"
	"strings"
	"testing"
	"time"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/playtest"
	"raysmith/pkg/level"
)

func next[T any](t *testing.T, from <-chan T) T {
	t.Helper()
	select {
	case v := <-from:
		return v
	case <-time.After(30 * time.Second):
		t.Fatal("nothing came")
		panic("unreachable")
	}
}

func TestBadMessagesAreAnsweredAndGoodOnesGetThrough(t *testing.T) {
	var sent strings.Builder
	sent.WriteString("not a message\n")
	for _, m := range []playtest.Message{
		{Level: &playtest.Snapshot{Name: "cut.json", Text: `{"version": 1, "wal`}},
		{Problem: "no level, and so passed over"},
		{Level: playtest.NewSnapshot("", "good.json", level.New(3, 2), nil), Options: &engine.Options{AllKeys: true}},
	} {
		if err := playtest.Send(&sent, m); err != nil {
			t.Fatal(err)
		}
	}
	var answers strings.Builder
	e := Connect(strings.NewReader(sent.String()+`{"level": {"na`), &answers)
	if first, second := next(t, e.Edits), next(t, e.Edits); first.Err == nil || second.Err == nil {
		t.Errorf("got %+v and %+v", first, second)
	}
	if good := next(t, e.Edits); good.Stage.Level.Walls.Width != 3 || !good.Options.AllKeys || !good.Source.IsDraft(good.Stage) {
		t.Errorf("got %+v", good)
	}
	if last := next(t, e.Edits); last != (Edit{}) {
		t.Errorf("half a line gave %+v", last)
	}
	if e.Close(); strings.Count(answers.String(), `{"problem"`) != 2 || !strings.Contains(answers.String(), "cut.json: line 1") {
		t.Errorf("answered %s", &answers)
	}
}

func TestAnEditorThatStallsMissesPlacesButNoRecording(t *testing.T) {
	from, to := io.Pipe()
	e := Connect(strings.NewReader(""), to)
	for x := range 10_000 {
		e.Send(playtest.Message{Player: &engine.Place{X: float64(x)}})
	}
	e.Send(playtest.Message{Recording: &playtest.Recording{Ticks: 7}})
	defer e.Close()
	var places []float64
	for lines := bufio.NewReader(from); ; {
		m, err := playtest.Receive(lines)
		if err != nil {
			t.Fatal(err)
		}
		if m.Recording != nil {
			break
		}
		places = append(places, m.Player.X)
	}
	if len(places) > 2 || places[len(places)-1] != 9999 {
		t.Errorf("got the places %v", places)
	}
}
