package project

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"raysmith/pkg/level/typeface"
)

// ReadFont is ReadOwnFile for a font.
func ReadFont(source string) (*OwnFile, error) {
	file, err := os.Open(source)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var data bytes.Buffer
	if _, err := typeface.Read(io.TeeReader(file, &data)); err != nil {
		return nil, fmt.Errorf("%s %w", filepath.Base(source), err)
	}
	return &OwnFile{source: source, data: data.Bytes()}, nil
}
