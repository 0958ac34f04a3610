package prefs

import "slices"

const maxExports = 50

// Export is how a level was last exported. It is kept here and not with the
// game, so that no game's file can make the editor write anywhere.
type Export struct {
	// Level and Path are absolute.
	Level  string `json:"level"`
	Target string `json:"target"`
	Path   string `json:"path"`
	Legend string `json:"legend,omitzero"`
	// OnSave repeats it whenever the level, or for a whole game any of its levels, is saved.
	OnSave bool `json:"onSave,omitzero"`
}

// Exported remembers an export in place of the last of its level, and of any to the same path. An untitled level has none.
func (p *Prefs) Exported(e Export) {
	if e.Level == "" {
		return
	}
	p.exported = append(p.exported, e)
	others := slices.DeleteFunc(slices.Clone(p.Exports), func(other Export) bool { return other.Level == e.Level || other.Path == e.Path })
	p.Exports = slices.Insert(others, 0, e)[:min(len(others)+1, maxExports)]
}
