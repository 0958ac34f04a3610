package convert

import (
	"fmt"
	"path"
	"strings"

	"raysmith/pkg/level"
	"raysmith/pkg/level/convert/internal/writer"
)

// Format is a form in which another raycaster can read a level.
type Format string

// The formats.
const (
	CSV        Format = "csv"
	JavaScript Format = "js"
	C          Format = "c"
)

// File is one file of an export.
type File struct {
	Name string
	Data []byte
}

// Export writes a level's grids, entities and thin walls, and an atlas of its
// textures. The first file has the given name, and the names of the others
// start like it. The legend works in reverse: an entity that has one of its
// meanings is written into the walls as that symbol, which must be a number.
// The notes say what could not be written.
func Export(l *level.Level, library *level.Library, format Format, name string, legend Legend) (files []File, notes []string, err error) {
	m, err := coded(l, legend)
	if err != nil {
		return nil, nil, err
	}
	stem := strings.TrimSuffix(name, path.Ext(name))
	atlas, err := m.MakeAtlas(library, stem+"-atlas.png")
	if err != nil {
		return nil, nil, err
	}
	switch format {
	case CSV:
		files = []File{{name, m.WallsCSV()}}
		for _, table := range m.OtherTables() {
			files = append(files, File{stem + "-" + table.Name + ".csv", table.Data})
		}
	case JavaScript:
		files = []File{{name, m.JavaScript()}}
	case C:
		files = []File{{name, m.C(stem)}}
	default:
		return nil, nil, fmt.Errorf("%q is not a format", format)
	}
	if atlas != nil {
		files = append(files, File{m.Atlas.File, atlas})
	}
	return files, m.Notes, nil
}

// Array returns the walls alone, to paste into a program. The legend works as in Export.
func Array(l *level.Level, format Format, legend Legend) (string, error) {
	m, err := coded(l, legend)
	switch {
	case err != nil:
		return "", err
	case format == CSV:
		return string(m.WallsCSV()), nil
	case format == C:
		return writer.Array(&m.Walls, "{", "}") + "\n", nil
	}
	return writer.Array(&m.Walls, "[", "]") + "\n", nil
}

func coded(l *level.Level, legend Legend) (*writer.Map, error) {
	meanings, err := legend.parse()
	if err != nil {
		return nil, err
	}
	return writer.New(l, meanings)
}
