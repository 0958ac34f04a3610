package project

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"raysmith/cmd/editor/internal/document"
	"raysmith/pkg/level"
)

func ownFileOf(t *testing.T, name string, data []byte) *OwnFile {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, data, 0o666))
	own, err := ReadOwnFile(path)
	must(t, err)
	return own
}

// threeFrames is a GIF at five frames a second.
func threeFrames(t *testing.T, width int) *OwnFile {
	t.Helper()
	g := &gif.GIF{Delay: []int{20, 20, 20}}
	for i := range 3 {
		g.Image = append(g.Image, image.NewPaletted(image.Rect(0, 0, width, 8), color.Palette{color.Gray{Y: uint8(80 * i)}}))
	}
	var file bytes.Buffer
	must(t, gif.EncodeAll(&file, g))
	return ownFileOf(t, "flame.gif", file.Bytes())
}

func emptyGame(t *testing.T) *File { return Untitled(level.New(3, 3), t.TempDir()) }

func framesOf(f *File, a level.Animation) [][]level.Frame {
	return a.Cut(func(path string) image.Point {
		size, _ := f.Library().ImageSize(path)
		return size
	})
}

func TestAnAnimatedGIFGivesATypeAndATextureItsFrames(t *testing.T) {
	for _, width := range []int{8, 2000} { // the wider one does not fit on a strip
		f, flame := emptyGame(t), threeFrames(t, width)
		must(t, f.Do("Add", func(e *document.Edit) {
			f.AddType(e, document.PropTypes, "flame", flame)
			f.AddTextures(e, flame)
			f.AddTextures(e, flame)
		}))
		a := f.Library().Prop("flame").Animation(level.Standing)
		if frames := framesOf(f, a); len(frames) != 3 || frames[2][0].Part.Size() != image.Pt(width, 8) || a.Rate != 5 {
			t.Errorf("the prop has %v at %v a second", frames, a.Rate)
		}
		texture := f.Game().Textures["flame"]
		if len(f.Game().Textures) != 1 || len(f.ReadFiles(texture.Frames).Data) != 3 || texture.Rate != 5 {
			t.Errorf("the textures are %+v", f.Game().Textures)
		}
	}
}

func TestANewWeaponsStripIsSlicedAndItsPickupShowsOneFrame(t *testing.T) {
	picture := image.NewRGBA(image.Rect(0, 0, 128, 32))
	for i := range 4 {
		draw.Draw(picture, image.Rect(32*i+6, 4, 32*i+26, 32), image.White, image.Point{}, draw.Src)
	}
	var file bytes.Buffer
	must(t, png.Encode(&file, picture))
	f := emptyGame(t)
	must(t, f.Do("Add", func(e *document.Edit) {
		f.AddType(e, document.WeaponTypes, "wand", ownFileOf(t, "wand.png", file.Bytes()))
	}))
	want := func(what string, a level.Animation, count int, first image.Rectangle) {
		t.Helper()
		if frames := framesOf(f, a); len(frames) != count || frames[0][0].Part != first {
			t.Errorf("%s has %v", what, frames)
		}
	}
	want("the hand", f.Library().Weapon("wand").Animation(level.Standing), 1, image.Rect(0, 0, 32, 32))
	want("the attack", f.Library().Weapon("wand").Animation(level.Attacking), 3, image.Rect(32, 0, 64, 32))
	want("the pickup", f.Library().Pickup("wand").Animation(level.Standing), 1, image.Rect(0, 0, 32, 32))

	must(t, f.Do("Slice", func(e *document.Edit) {
		document.WeaponTypes.ChangeLook(e, "wand", func(l *level.Look) {
			l.Animations[level.Standing].Size = image.Point{}
			l.Animations[level.Standing].Frames = 2
		})
	}))
	want("the pickup of the weapon sliced anew", f.Library().Pickup("wand").Animation(level.Standing), 1, image.Rect(0, 0, 64, 32))
}
