// Package export turns a game into something to hand to players. The editor and leveltool share it.
package export

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"
	"unicode"

	"raysmith/cmd/internal/builtin"
	"raysmith/cmd/internal/exportmark"
	"raysmith/cmd/internal/locate"
	"raysmith/pkg/level/bundle"
)

// Target is what an export makes.
type Target string

// The targets. All but Bundle make a folder, or a zip of one where the path ends in .zip.
const (
	Bundle  Target = "bundle"
	Native  Target = "native"
	Windows Target = "windows"
	Web     Target = "web"
)

// Request is one export.
type Request struct {
	bundle.Source
	Target Target
	Path   string
	// Force lets it replace a file, or write into a folder that is not empty. Other files in that folder stay.
	Force bool
	// Say, if set, is given warnings, and word of a long wait.
	Say func(string)
	// Progress, if set, is told of each step as it begins.
	Progress func(Progress)

	// find stands in for locate.Find in tests.
	find  func(context.Context, locate.Part, func()) (string, error)
	steps steps
}

// Building starts what Say is given before a long wait. All else is a warning.
const Building = "building"

// ErrExists marks an export that needs Force.
var ErrExists = errors.New("already exists")

// Game checks a game and exports it, and returns what it holds. Nothing is
// written until every part is ready, or once ctx has ended. It can take minutes in a checkout, where it builds the game.
func Game(ctx context.Context, r Request) (*bundle.Contents, error) {
	if r.Say == nil {
		r.Say = func(string) {}
	}
	if r.find == nil {
		r.find = locate.Find
	}
	contents, err := bundle.Gather(r.Source)
	if err != nil {
		return nil, err
	}
	if err := r.checkPath(contents); err != nil {
		return nil, err
	}
	const checkGame, pack, programs, write = 1, 1, 1, 1
	r.steps = steps{total: len(contents.Levels) + checkGame + pack + write, tell: r.Progress}
	if r.Target != Bundle {
		r.steps.total += programs
	}
	if err := r.check(ctx, contents); err != nil {
		return nil, err
	}
	if err := r.steps.begin(ctx, "packing the levels, pictures and sounds"); err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	if err := contents.Pack(&packed); err != nil {
		return nil, err
	}
	files, err := r.files(ctx, contents, packed.Bytes())
	if err != nil {
		return nil, err
	}
	if err := r.steps.begin(ctx, "writing "+r.Path); err != nil {
		return nil, err
	}
	return contents, r.write(ctx, files)
}

// file is one file of an export. Where part is set, data is read from it.
type file struct {
	name       string
	data       []byte
	part       locate.Part
	executable bool
}

// files returns what the target is made of.
func (r *Request) files(ctx context.Context, contents *bundle.Contents, packed []byte) ([]file, error) {
	title := contents.Game.Title
	files := []file{{name: bundle.DefaultName, data: packed}}
	switch r.Target {
	case Bundle:
		return files, nil
	case Native:
		name := programName(title)
		if runtime.GOOS == "windows" {
			name += ".exe"
		}
		files = append(files, file{name: name, part: locate.NativeGame, executable: true})
	case Windows:
		files = append(files, file{name: programName(title) + ".exe", part: locate.WindowsGame, executable: true})
	case Web:
		files = append(files, file{name: webProgram, part: locate.WebGame}, file{name: "wasm_exec.js", part: locate.WebLoader})
	default:
		return nil, fmt.Errorf("%q is not a target", r.Target)
	}
	if err := r.steps.begin(ctx, "adding the program that plays it"); err != nil {
		return nil, err
	}
	for i, f := range files[1:] {
		var err error
		if files[1+i].data, err = r.read(ctx, f.part); err != nil {
			return nil, err
		}
		if f.executable {
			files[1+i].data = exportmark.Add(files[1+i].data)
		}
	}
	if text, err := r.read(ctx, locate.Licences); err == nil {
		files = append(files, file{name: string(locate.Licences), data: text, part: locate.Licences})
	} else { // the game plays without them
		r.Say("left out the licences of the libraries in the program: " + err.Error())
	}
	if r.Target != Web {
		return files, nil
	}
	builtins, err := builtin.Pack(builtin.Needed(contents))
	if err != nil {
		return nil, err
	}
	files = append(files, file{name: webBuiltins, data: builtins})
	index, err := r.page(contents, files)
	return append(files, file{name: "index.html", data: index}), err
}

func (r *Request) read(ctx context.Context, part locate.Part) ([]byte, error) {
	path, err := r.find(ctx, part, func() { r.Say(fmt.Sprintf("%s %s; the first time takes a few minutes", Building, part)) })
	if err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

// programName makes of a title a file name that every system and shell takes as it is.
func programName(title string) string {
	words := strings.FieldsFunc(strings.ToLower(title), func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) })
	name := fmt.Sprintf("%.40s", strings.Join(words, "-"))
	switch strings.TrimRight(name, "0123456789") {
	case "con", "prn", "aux", "nul", "com", "lpt": // devices, on Windows
		name += "-game"
	}
	return cmp.Or(strings.TrimSuffix(name, "-"), "game")
}
