package launch

import (
	"bytes"
	"syscall/js"

	"raysmith/cmd/game/internal/play"
	"raysmith/pkg/level/bundle"
)

// ownGame returns the bundle that the page has fetched, or else the built-in game.
func ownGame() (*play.Source, error) {
	fetched := js.Global().Get("raysmithBundle")
	if fetched.IsUndefined() {
		return play.Builtin()
	}
	data := make([]byte, fetched.Length())
	js.CopyBytesToGo(data, fetched)
	b, err := bundle.Read(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	source, err := play.FromBundle(b)
	if export := js.Global().Get("raysmithExport"); err == nil && export.Truthy() {
		source.Identify(export.Get("id").String(), export.Get("untitled").Bool())
	}
	return source, err
}
