package project

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"path"
	"path/filepath"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/sheet"
	"raysmith/cmd/internal/media"
	"raysmith/pkg/level"
	"raysmith/pkg/level/picture"
)

// AddType declares a type of the game that has one picture, sliced if it is a sheet or a GIF, and every default.
func (f *File) AddType(e *document.Edit, class document.Class, name string, own *OwnFile) {
	class.Create(e, name, func(look *level.Look) {
		a, animated := f.AddAnimation(e, own)
		switch {
		case a.Frames < 2:
		case class == document.WeaponTypes: // it rests on its first frame, and the others are its attack
			look.Animations[level.Attacking] = withoutFirstFrame(a)
			a.Frames = 1
		case class == document.NPCTypes && !animated: // the others may be any of its poses
			a.Frames = 1
		}
		look.Animations[level.Standing] = a
	})
}

func withoutFirstFrame(a level.Animation) level.Animation {
	a.Frames--
	if a.Size == (image.Point{}) { // numbered files
		a.First++
		return a
	}
	a.Image = ""
	a.From.X += a.Size.X
	return a
}

// AddAnimation copies a picture among the game's sprites. It returns the frames of an animated GIF, and then
// reports true; or else the first row of a sheet, or the whole picture.
func (f *File) AddAnimation(e *document.Edit, own *OwnFile) (a level.Animation, animated bool) {
	const below = "sprites"
	gif := own.animation(e)
	if gif.Frames == nil {
		a = level.NewAnimation(f.AddOwnFile(e, own, below))
		if grid := sheet.Guess(own.Picture); !grid.IsSingle() {
			a.Size = grid.Cell
			a.Frames = sheet.FramesInFirstRow(own.Picture, grid)
		}
		return a, false
	}
	size := gif.Frames[0].Rect.Size()
	if size.X*len(gif.Frames) > level.MaxImageSize {
		a = level.NewAnimation(addNumbered(e, path.Join(below, own.Name()), gif.Frames))
	} else {
		a = level.NewAnimation(e.AddFile(path.Join(below, own.Name()+".png"), encodePNG(e, strip(gif.Frames))))
		a.Size = size
	}
	a.Frames = len(gif.Frames)
	a.Rate = gif.Rate
	return a, true
}

// addTexture copies a picture, or each frame of an animated GIF, among the game's textures.
func (f *File) addTexture(e *document.Edit, own *OwnFile) level.Texture {
	const below = "textures"
	gif := own.animation(e)
	if gif.Frames == nil {
		return level.Texture{Image: f.AddOwnFile(e, own, below)}
	}
	files := level.NewAnimation(addNumbered(e, path.Join(below, own.Name()), gif.Frames))
	texture := level.Texture{Rate: gif.Rate}
	for i := range gif.Frames {
		texture.Frames = append(texture.Frames, files.File(i, 0))
	}
	return texture
}

// animation has no frames unless the file is an animated GIF. One that can't be used refuses the transaction.
func (f *OwnFile) animation(e *document.Edit) picture.Animation {
	a, err := picture.DecodeAnimation(f.data)
	if err != nil {
		e.Refuse(fmt.Errorf("%s %w", filepath.Base(f.source), err))
	}
	return a
}

// addNumbered writes a file for each frame, and returns their pattern.
func addNumbered(e *document.Edit, stem string, frames []*image.RGBA) string {
	files := level.NewAnimation(stem + "-{frame}.png")
	set := media.Set{Paths: []string{files.Image}, Data: map[string][]byte{}}
	for i, frame := range frames {
		set.Data[files.File(i, 0)] = encodePNG(e, frame)
	}
	return e.AddFileSet(set).Of(files.Image)
}

// strip lays frames side by side.
func strip(frames []*image.RGBA) *image.RGBA {
	size := frames[0].Rect.Size()
	all := image.NewRGBA(image.Rect(0, 0, size.X*len(frames), size.Y))
	for i, frame := range frames {
		draw.Draw(all, frame.Rect.Add(image.Pt(i*size.X, 0)), frame, image.Point{}, draw.Src)
	}
	return all
}

func encodePNG(e *document.Edit, img image.Image) []byte {
	var data bytes.Buffer
	e.Refuse(png.Encode(&data, img))
	return data.Bytes()
}
