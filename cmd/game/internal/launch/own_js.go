package launch

import (
	"bytes"
	"fmt"
	"syscall/js"

	"raysmith/cmd/game/internal/play"
	"raysmith/cmd/internal/builtin"
	"raysmith/pkg/level/bundle"
)

// ownGame returns the bundle that the page has fetched, or else the built-in game.
func ownGame() (*play.Source, error) {
	if packed := fetched("raysmithBuiltins"); packed != nil {
		if err := builtin.Install(packed); err != nil {
			return nil, fmt.Errorf("builtin.zip is damaged: %w", err)
		}
	}
	data := fetched("raysmithBundle")
	if data == nil {
		return play.Builtin()
	}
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

// fetched returns the bytes that the page has left in a global variable, or nil.
func fetched(variable string) []byte {
	array := js.Global().Get(variable)
	if array.IsUndefined() {
		return nil
	}
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}
