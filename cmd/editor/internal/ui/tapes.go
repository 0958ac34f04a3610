package ui

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"raysmith/cmd/editor/internal/play"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/view"
	"raysmith/pkg/engine/bot"
	"raysmith/pkg/engine/playtest"
)

// shelf returns where the recordings of a level in l's folder are kept.
func (ed *Editor) shelf(l *openLevel, name string) play.Shelf {
	return play.ShelfFor(filepath.Join(ed.prefs.Dir(), "recordings"), filepath.Join(l.doc.Dir(), name))
}

// loadTapes adds the level's recordings from earlier days, and those made after an exit led into it.
func (ed *Editor) loadTapes(l *openLevel) {
	const most = 100
	shelf := ed.shelf(l, l.fileName())
	go func() {
		if tapes := shelf.Tapes(most); len(tapes) > 0 {
			ed.later(func() {
				for _, tape := range tapes {
					if !slices.ContainsFunc(l.tapes, func(other *play.Tape) bool { return other.Path == tape.Path }) {
						l.tapes = append(l.tapes, tape)
					}
				}
				ed.sync()
			})
		}
	}()
}

// keepTapes files recordings, and shows those that are of the level.
func (ed *Editor) keepTapes(l *openLevel, by string, recordings ...*playtest.Recording) {
	var own []*playtest.Recording
	for _, r := range recordings {
		tape, err := ed.shelf(l, r.Level).Keep(r, by)
		if err != nil {
			ed.report(fmt.Errorf("the recording was not saved: %w", err))
		}
		if r.Level == l.fileName() {
			l.tapes, own = slices.Insert(l.tapes, 0, tape), append(own, r)
		}
	}
	if len(own) > 0 {
		ed.chooseRecordings(l, own...)
	}
}

// chooseRecordings draws one as a trail, and several as a heat map.
func (ed *Editor) chooseRecordings(l *openLevel, recordings ...*playtest.Recording) {
	if ed.show.replay != nil {
		ed.endShow()
	}
	if l.scene.Recordings, l.scene.Heat = recordings, nil; len(recordings) > 1 {
		l.scene.Heat = play.Heat(recordings)
	}
	ed.options.Hidden &^= view.Trails
	ed.sync()
}

func (ed *Editor) toggleHeat() {
	var all []*playtest.Recording
	for _, tape := range ed.tapes {
		if ed.scene.Heat == nil {
			all = append(all, tape.Recording)
		}
	}
	ed.chooseRecordings(ed.openLevel, all...)
}

func (ed *Editor) askOpenRecording() {
	control.ChooseFile(ed.canvas, control.FileRequest{Title: "Open a recording", Verb: "Open", Dir: ed.startDir()}, ed.openRecording)
}

func (ed *Editor) openRecording(path string) {
	tape, err := play.OpenTape(path)
	if err != nil {
		ed.fail("The recording can't be opened", err)
		return
	}
	ed.tapes = slices.Insert(ed.tapes, 0, tape)
	ed.showPanel("Playtests")
	ed.chooseRecordings(ed.openLevel, tape.Recording)
}

func (ed *Editor) askSaveRecording() {
	r := ed.scene.Recordings[0]
	request := control.FileRequest{Title: "Save the recording", Verb: "Save", Dir: ed.startDir(), Name: "playtest" + play.Extension,
		Extensions: []string{play.Extension}, Writes: true}
	control.ChooseFile(ed.canvas, request, func(path string) {
		if err := r.Save(path); err != nil {
			ed.fail("The recording was not saved", err)
		}
	})
}

// removeTapes takes the chosen recordings off the list. It deletes only the files that the editor has made by itself.
func (ed *Editor) removeTapes() {
	ed.tapes = slices.DeleteFunc(ed.tapes, func(tape *play.Tape) bool {
		chosen := slices.Contains(ed.scene.Recordings, tape.Recording)
		if chosen && ed.shelf(ed.openLevel, tape.Level).Holds(tape) {
			ed.report(os.Remove(tape.Path))
		}
		return chosen
	})
	ed.chooseRecordings(ed.openLevel)
}

// botJob is the bot at work in the background.
type botJob struct {
	// cancel is nil while there is none.
	cancel   context.CancelFunc
	progress float64
}

// runBot has the bot play once, or so many seeds at each difficulty.
func (ed *Editor) runBot(seeds int) {
	l, played, options := ed.openLevel, ed.playable(), ed.playOptions
	player := bot.New(played.Level, l.doc.Library(), played.Name)
	options.Seed, ed.botSeed = ed.botSeed+1, ed.botSeed+uint64(max(seeds, 1))
	ctx, cancel := context.WithCancel(context.Background())
	ed.bot = botJob{cancel: cancel}
	ed.showPanel("Playtests")
	go func() {
		lines, recordings := play.Bot(ctx, player, options, seeds, func(share float64) {
			ed.later(func() {
				ed.bot.progress = share
				ed.sync()
			})
		})
		ed.later(func() {
			cancel()
			ed.bot, l.botSaid = botJob{}, lines
			ed.keepTapes(l, "Bot", recordings...)
			ed.sync()
		})
	}()
}
