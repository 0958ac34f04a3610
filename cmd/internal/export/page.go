package export

import (
	"bytes"
	"crypto/sha256"
	_ "embed" // for the page
	"fmt"
	"html/template"
	"path/filepath"

	"raysmith/cmd/internal/locate"
	"raysmith/cmd/internal/webgame"
	"raysmith/pkg/level"
	"raysmith/pkg/level/bundle"
	"raysmith/pkg/level/phrase"
)

//go:embed index.html
var pageText string

var pageTemplate = template.Must(template.New("index.html").Parse(pageText))

// The files of a web export that index.html knows by name.
const (
	webProgram  = "game.wasm.gz"
	webBuiltins = "builtin.zip"
)

// itchLimit is the most bytes that itch.io takes in one file of a web game.
const itchLimit = 200_000_000

// pageData fills in index.html.
type pageData struct {
	Title, Bundle string
	// Bytes is how many it will fetch, since a host that compresses them does not say.
	Bytes int
	// Files describes each of them, by its name.
	Files map[string]pageFile
	// Program describes the WebAssembly.
	Program webgame.Info
	// ID tells the progress of an Untitled game from that of others on the same host.
	ID       string
	Untitled bool
	// Words are the game's own, for the page's phrases.
	Words phrase.Book
}

// pageFile is a file that the page fetches.
type pageFile struct {
	Hash  string `json:"hash"`
	Bytes int    `json:"bytes"`
}

// page returns the index.html for some other files.
func (r *Request) page(contents *bundle.Contents, files []file) ([]byte, error) {
	data := pageData{Title: contents.Game.Title, Bundle: bundle.DefaultName, Files: map[string]pageFile{},
		ID: r.gameID(contents.Game.First), Untitled: contents.Untitled, Words: phrase.NewBook(contents.Game.Words)}
	for _, f := range files {
		if f.part == locate.Licences {
			continue
		}
		data.Bytes += len(f.data)
		data.Files[f.name] = pageFile{Hash: shortHash(f.data), Bytes: len(f.data)}
		if f.part == locate.WebGame {
			var err error
			if data.Program, err = webgame.Describe(f.data); err != nil {
				return nil, err
			}
			if !data.Program.Vector {
				r.Say(webgame.PlainNote)
			}
		}
		if len(f.data) > itchLimit {
			r.Say(fmt.Sprintf("%s is %d MB, and itch.io takes at most %d MB in one file of a web game",
				f.name, (len(f.data)+999_999)/1_000_000, itchLimit/1_000_000))
		}
	}
	var out bytes.Buffer
	err := pageTemplate.Execute(&out, data)
	return out.Bytes(), err
}

// gameID goes by where the game is kept, which an edit does not change. The page's own
// address would not do: itch.io gives each upload a new one.
func (r *Request) gameID(first string) string {
	home := r.Path
	if folder, ok := r.Folder.(level.Folder); ok && folder != "" {
		home = string(folder)
	}
	if whole, err := filepath.Abs(home); err == nil {
		home = whole
	}
	return shortHash([]byte(home + "\n" + first))
}

func shortHash(data []byte) string { return fmt.Sprintf("%.6x", sha256.Sum256(data)) }
