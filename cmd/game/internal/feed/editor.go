// Package feed brings changes of a level into the running game from the
// editor's pipes. None of its calls waits for the other side.
package feed

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"sync"
	"time"

	"raysmith/cmd/game/internal/play"
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/playtest"
)

// Edit is the editor's level, ready to play.
type Edit struct {
	Source *play.Source
	Stage  *play.Stage
	// Options is set where the playtest is to start afresh.
	Options *engine.Options
	// Quit is set, alone, where the playtest is to end.
	Quit bool
	// Err is set, alone, where the level could not be read.
	Err error
}

// Editor is the line to the editor that started the game.
type Editor struct {
	// Edits is closed when the editor has gone.
	Edits <-chan Edit

	mu     sync.Mutex
	outbox []playtest.Message
	wake   chan struct{}
	done   chan struct{}
}

// Connect starts to read and to write in the background.
func Connect(in io.Reader, out io.Writer) *Editor {
	edits := make(chan Edit, 4)
	e := &Editor{Edits: edits, wake: make(chan struct{}, 1), done: make(chan struct{})}
	go e.read(bufio.NewReader(in), edits)
	go e.write(out)
	return e
}

func (e *Editor) read(in *bufio.Reader, edits chan<- Edit) {
	defer close(edits)
	for {
		m, err := playtest.Receive(in)
		if err != nil && !errors.Is(err, playtest.ErrGarbled) {
			return
		}
		edit := Edit{Options: m.Options, Quit: m.Quit}
		if m.Level != nil {
			edit.Source, edit.Stage, err = play.FromEditor(m.Level)
		}
		if err != nil {
			e.Send(playtest.Message{Problem: err.Error()})
			edits <- Edit{Err: err}
		} else if edit.Stage != nil || edit.Quit {
			edits <- edit
		}
	}
}

// Send queues a message. Of the player's places, only the latest waits for an editor that is not reading.
func (e *Editor) Send(m playtest.Message) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if last := len(e.outbox) - 1; last >= 0 && e.outbox[last].Player != nil && m.Player != nil {
		m.Rules = cmp.Or(m.Rules, e.outbox[last].Rules)
		e.outbox = e.outbox[:last]
	}
	e.outbox = append(e.outbox, m)
	select {
	case e.wake <- struct{}{}:
	default:
	}
}

func (e *Editor) write(out io.Writer) {
	for range e.wake {
		e.mu.Lock()
		batch := e.outbox
		e.outbox = nil
		e.mu.Unlock()
		for _, m := range batch {
			if m == (playtest.Message{}) {
				close(e.done)
				return
			}
			_ = playtest.Send(out, m) // the game plays on without an editor
		}
	}
}

// Close gives what is queued, such as the last recording, a moment to get through.
func (e *Editor) Close() {
	e.Send(playtest.Message{}) // the empty message ends the queue
	select {
	case <-e.done:
	case <-time.After(2 * time.Second):
	}
}
