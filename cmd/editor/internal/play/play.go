// Package play is the editor's playtests, without their widgets: the game as a
// child process, the world that runs in the preview, the bot, and recordings.
package play

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"maps"
	"os/exec"
	"slices"
	"strings"
	"time"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/playtest"
	"raysmith/pkg/level"
)

// Level is a level to play, which nothing else may change, and where its file is or would be.
type Level struct {
	Folder, Name string
	Level        *level.Level
	Game         *level.Game
	// Drafts are the game's other levels that have unsaved changes, by file name.
	Drafts map[string]*level.Level
}

func (l Level) snapshot() *playtest.Snapshot {
	s := playtest.NewSnapshot(l.Folder, l.Name, l.Level, l.Game)
	for _, name := range slices.Sorted(maps.Keys(l.Drafts)) {
		s.Others = append(s.Others, playtest.NewSnapshot("", name, l.Drafts[name], nil))
	}
	return s
}

// Game is a running playtest. Either side may end at any time without harming the other.
type Game struct {
	cmd *exec.Cmd
	// newest holds the one level that is waiting to be sent.
	newest      chan Level
	quit, ended chan struct{}
}

// Start runs cmd, which is the game with --playtest, on a level. On another
// goroutine it calls heard with each message and then ended, once, with what
// the game said if it failed.
func Start(cmd *exec.Cmd, first Level, options engine.Options, heard func(playtest.Message), ended func(error)) (*Game, error) {
	in, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	out, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	var said tail
	cmd.Stderr = &said
	if err := cmd.Start(); err != nil {
		return nil, fmt.Errorf("start the game: %w", err)
	}
	g := &Game{cmd, make(chan Level, 1), make(chan struct{}), make(chan struct{})}
	g.newest <- first
	go g.feed(in, &options)
	go func() {
		listen(out, heard)
		err := cmd.Wait()
		close(g.ended)
		if err != nil {
			err = fmt.Errorf("the game stopped (%w)\n%s", err, strings.TrimSpace(string(said)))
		}
		ended(err)
	}()
	return g, nil
}

// Update sends the level again, in place of any that has not gone yet. It never
// waits. Only one goroutine may call it.
func (g *Game) Update(l Level) {
	select {
	case <-g.newest:
	default:
	}
	g.newest <- l
}

// Stop ends the game, which first gets a moment to send its last recording. Call it once at most.
func (g *Game) Stop() {
	close(g.quit)
	time.AfterFunc(3*time.Second, func() { _ = g.cmd.Process.Kill() }) // it fails only where the game has ended already
}

func (g *Game) feed(in io.Writer, options *engine.Options) {
	for {
		select {
		case <-g.ended:
			return
		case <-g.quit:
			_ = playtest.Send(in, playtest.Message{Quit: true}) // a game that does not get it is killed
			return
		case l := <-g.newest:
			m := playtest.Message{Level: l.snapshot(), Options: options}
			if playtest.Send(in, m) != nil {
				return // the game has gone, which ended reports
			}
			options = nil
		}
	}
}

func listen(out io.Reader, heard func(playtest.Message)) {
	for lines := bufio.NewReader(out); ; {
		switch m, err := playtest.Receive(lines); {
		case err == nil:
			heard(m)
		case !errors.Is(err, playtest.ErrGarbled):
			return
		}
	}
}

// tail keeps the last of what is written to it.
type tail []byte

func (t *tail) Write(p []byte) (int, error) {
	const kept = 1500
	*t = append(*t, p...)
	*t = (*t)[max(0, len(*t)-kept):]
	return len(p), nil
}
