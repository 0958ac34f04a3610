// Package piece is what the packages that draw hand to the program that writes files.
package piece

import "image"

// Piece is one picture file.
type Piece struct {
	// Path is relative to the assets folder.
	Path string
	// Draw gives the same pixels every time, and may run beside any other piece's Draw.
	Draw func() *image.Paletted
}

// Mystery is the folder of the second sample game.
const Mystery = "mystery/game/"

// InMystery moves some pieces into it.
func InMystery(pieces []Piece) []Piece {
	for i := range pieces {
		pieces[i].Path = Mystery + pieces[i].Path
	}
	return pieces
}
