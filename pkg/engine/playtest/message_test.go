package playtest

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"reflect"
	"testing"

	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

func TestMessagesSurviveThePipe(t *testing.T) {
	l, _ := arena()
	l.Entities[2].Handle = 42
	for y, g := range l.Grids() {
		*g = level.NewGrid(l.Walls.Width, l.Walls.Height)
		g.Cells[0] = y.Info().Cell(y.Info().Min)
		g.Cells[1] = y.Info().Cell(y.Info().Max)
	}
	sent := Message{Level: NewSnapshot("", "é.json", l, &level.Game{Title: "Keep"}), Options: &engine.Options{AllKeys: true}}
	pipe := bytes.NewBufferString("a library's warning\n")
	if err := Send(pipe, sent); err != nil {
		t.Fatal(err)
	}
	pipe.WriteString(`{"player": {"x"`)
	r := bufio.NewReader(pipe)
	if _, err := Receive(r); !errors.Is(err, ErrGarbled) {
		t.Errorf("a stray line gave %v", err)
	}
	got := must(Receive(r))
	if !reflect.DeepEqual(got, sent) {
		t.Errorf("got %+v", got)
	}
	if read, game, err := got.Level.Decode(); err != nil || !reflect.DeepEqual(read, l) || game.Title != "Keep" {
		t.Errorf("the level did not arrive: %v", err)
	}
	got.Level.Grids[0] = got.Level.Grids[0][:9]
	if _, _, err := got.Level.Decode(); err == nil {
		t.Error("half a grid was taken for a level")
	}
	if _, err := Receive(r); !errors.Is(err, io.EOF) {
		t.Errorf("a line that was cut off gave %v", err)
	}
}
