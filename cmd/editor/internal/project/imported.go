package project

import (
	"path/filepath"

	"raysmith/cmd/internal/importer"
	"raysmith/cmd/internal/media"
	"raysmith/pkg/level"
	"raysmith/pkg/level/convert"
)

// AddImported writes an imported level into the game with its pictures, and returns its file name: one like stem that replaces nothing.
func (p *Project) AddImported(r *convert.Result, stem string) (string, error) {
	name := Stem(stem) + Extension
	for n := 2; name == level.GameFile || p.OpenFile(name) != nil || Exists(filepath.Join(p.dir, name)); n++ {
		name = media.Numbered(Stem(stem), n) + Extension
	}
	return name, importer.Save(r, filepath.Join(p.dir, name))
}
