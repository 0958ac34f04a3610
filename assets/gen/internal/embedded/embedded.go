// Package embedded reads what the generators have written, for their tests.
package embedded

import (
	"io/fs"
	"path"

	"raysmith/assets"
	"raysmith/assets/gen/internal/piece"
	"raysmith/assets/mystery"
)

// Files returns the files with an extension that the programs carry, by the paths that pieces have.
func Files(extension string) (map[string][]byte, error) {
	files := map[string][]byte{}
	for prefix, folder := range map[string]fs.FS{"": assets.FS, piece.Mystery: mystery.Folder()} {
		err := fs.WalkDir(folder, ".", func(name string, _ fs.DirEntry, err error) error {
			if err != nil || path.Ext(name) != extension {
				return err
			}
			files[prefix+name], err = fs.ReadFile(folder, name)
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}
