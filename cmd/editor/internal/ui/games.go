package ui

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"raysmith/assets"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/pkg/level"
	"raysmith/pkg/level/bundle"
)

// This file opens whole games that are not in a folder yet: a bundle, and the sample.

// askCopy has a game written to a new folder, and opens its first level there.
func (ed *Editor) askCopy(request control.FileRequest, write func(dir string) (remark string, err error)) {
	request.Writes = true
	for n, name := 2, request.Name; exists(filepath.Join(request.Dir, request.Name)); n++ {
		request.Name = fmt.Sprint(name, "-", n)
	}
	control.ChooseFile(ed.canvas, request, func(dir string) {
		remark, err := write(dir)
		var game *bundle.Contents
		if err == nil {
			game, err = bundle.Gather(bundle.Source{Folder: level.Folder(dir)})
		}
		if err != nil {
			ed.fail("The game can't be opened", err)
			return
		}
		ed.openFile(filepath.Join(dir, game.Game.First))
		ed.say("The game is in " + dir + "." + remark)
	})
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func (ed *Editor) askUnpack(path string) {
	name := filepath.Base(path)
	b, err := bundle.Open(path)
	if err == nil {
		_, err = bundle.Gather(bundle.Source{Folder: b})
		_ = b.Close() // it was only read
	}
	if err != nil {
		ed.fail(name+" can't be opened as a bundle", err)
		return
	}
	request := control.FileRequest{Title: "Unpack " + name + " into a New Folder", Verb: "Unpack", Dir: filepath.Dir(path), Name: strings.TrimSuffix(name, filepath.Ext(name))}
	ed.askCopy(request, func(dir string) (string, error) {
		b, err := bundle.Open(path)
		if err != nil {
			return "", err
		}
		defer b.Close()
		passedOver, err := b.Unpack(dir)
		if len(passedOver) == 0 {
			return "", err
		}
		return " Not unpacked, being no level, picture or sound: " + strings.Join(passedOver, ", "), err
	})
}

// The sample game's files are tested, so a fault in them is a bug.
var (
	sampleFolder = sync.OnceValue(func() fs.FS {
		folder, err := fs.Sub(assets.FS, "levels")
		if err != nil {
			panic(err)
		}
		return folder
	})
	sampleGame = sync.OnceValue(func() *bundle.Contents {
		game, err := bundle.Gather(bundle.Source{Folder: sampleFolder()})
		if err != nil {
			panic(err)
		}
		return game
	})
)

// sampleLevel returns one of the sample game's levels, as a game of its own.
func sampleLevel(i int) *level.Level {
	l := sampleGame().Levels[i].Clone()
	for i := range l.Entities {
		l.Entities[i].To, l.Entities[i].At = "", ""
	}
	return l
}

func (ed *Editor) sampleCommands() []command {
	commands := []command{{label: "Whole Sample Game…", run: ed.askSampleGame}, separator}
	for i, l := range sampleGame().Levels {
		commands = append(commands, command{label: cmp.Or(l.Name, l.File), run: func() {
			ed.whenSaved(func() { ed.replaceLevel(ed.untitled(sampleLevel(i))) })
		}})
	}
	return commands
}

func (ed *Editor) askSampleGame() {
	request := control.FileRequest{Title: "Copy the Sample Game into a New Folder", Verb: "Copy", Dir: ed.startDir(), Name: stemFor(sampleGame().Game.Title)}
	ed.askCopy(request, func(dir string) (string, error) { return "", os.CopyFS(dir, sampleFolder()) })
}

// stemFor is fileNameFor without the extension.
func stemFor(name string) string { return strings.TrimSuffix(fileNameFor(name), ".json") }
