// Contact draws the embedded textures, sprites and weapons on one sheet, each
// above its name, for docs/art.md.
package main

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/png"
	"os"
	"slices"

	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"raysmith/assets/gen/internal/palette"
	"raysmith/pkg/level"
)

func main() {
	out := flag.String("o", "art.png", "the `file` to write")
	flag.Parse()
	if err := run(*out); err != nil {
		fmt.Fprintln(os.Stderr, "contact:", err)
		os.Exit(1)
	}
}

func run(out string) error {
	s := sheet{lib: level.NewLibrary(level.New(1, 1), nil, nil)}
	s.characters()
	s.weapons()
	s.things()
	s.textures()
	if s.err != nil {
		return s.err
	}
	var data bytes.Buffer
	if err := png.Encode(&data, s.draw()); err != nil {
		return err
	}
	return os.WriteFile(out, data.Bytes(), 0o644)
}

const (
	width, gap = 1232, 8
	// letter and line are the size of a character of a caption.
	letter, line = 7, 14
)

type item struct {
	name    string
	picture *image.Paletted
}

func (i item) width() int { return max(i.picture.Rect.Dx(), letter*len(i.name)) }

// sheet collects pictures in rows. It keeps the first error and adds nothing after it.
type sheet struct {
	lib  *level.Library
	rows [][]item
	// free is how many pixels are left in the last row.
	free int
	err  error
}

func (s *sheet) endRow() { s.free = 0 }

// add appends a part of a picture file, without its transparent margin.
func (s *sheet) add(name, path string, part image.Rectangle) {
	if s.err != nil {
		return
	}
	var img image.Image
	if img, s.err = s.lib.Image(path); s.err != nil {
		return
	}
	whole, ok := img.(*image.Paletted)
	if !ok {
		s.err = fmt.Errorf("%s has no palette", path)
		return
	}
	next := item{name, palette.Trim(whole.SubImage(part).(*image.Paletted))}
	if next.width() > s.free {
		s.rows, s.free = append(s.rows, nil), width-2*gap
	}
	s.rows[len(s.rows)-1] = append(s.rows[len(s.rows)-1], next)
	s.free -= next.width() + gap
}

// addFrame appends one view of a frame. Frame -1 is the last.
func (s *sheet) addFrame(name string, a level.Animation, frame, view int) {
	frames := a.Cut(func(path string) image.Point {
		size, _ := s.lib.ImageSize(path) // add reports a file that can't be read.
		return size
	})
	f := frames[(frame+len(frames))%len(frames)][view]
	s.add(name, f.Path, f.Part)
}

func (s *sheet) characters() {
	for _, name := range s.lib.TypeNames(level.NPC) {
		npc := s.lib.NPC(name)
		s.addFrame(name, npc.Animation(level.Standing), 0, 0)
		for _, view := range []int{1, 2, 4, 7} {
			s.addFrame("", npc.Animation(level.Standing), 0, view)
		}
		s.addFrame("walk", npc.Animation(level.Walking), 1, 6)
		if npc.Weapon != level.NoWeapon {
			s.addFrame("attack", npc.Animation(level.Attacking), 1, 0)
			s.addFrame("", npc.Animation(level.Attacking), 2, 0)
		}
		s.addFrame("pain", npc.Animation(level.Flinching), 0, 0)
		s.addFrame("death", npc.Animation(level.Dying), 3, 0)
		s.addFrame("", npc.Animation(level.Dying), -1, 0)
		s.endRow()
	}
}

func (s *sheet) weapons() {
	for _, name := range s.lib.WeaponNames() {
		switch weapon := s.lib.Weapon(name); {
		case weapon.Icon != "":
			s.addFrame(name, weapon.Animation(level.Standing), 0, 0)
			s.addFrame("", weapon.Animation(level.Attacking), 0, 0)
		case weapon.Flies():
			s.addFrame(name, weapon.Projectile.Animation(level.Standing), 0, 0)
			s.addFrame("", weapon.Projectile.Animation(level.Dying), 2, 0)
		}
	}
}

func (s *sheet) things() {
	for _, kind := range []level.Kind{level.Prop, level.Pickup} {
		for _, name := range s.lib.TypeNames(kind) {
			s.addFrame(name, s.lib.Look(&level.Entity{Kind: kind, Type: name}).Animation(level.Standing), 0, 0)
		}
	}
	for _, name := range []string{"key-gold", "key-silver", "key-red", "key-blue", "switch-off", "switch-on", "wall-switch-off", "wall-switch-on", "teleporter", "exit"} {
		s.addFrame(name, s.lib.Sprite(name).Animation(level.Standing), 0, 0)
	}
	s.endRow()
}

func (s *sheet) textures() {
	for _, theme := range []string{"dungeon", "base", "desert"} {
		for _, name := range s.lib.TextureNames() {
			if t, _ := s.lib.Resolve(level.Texture{Image: name}); slices.Contains(t.Tags, theme) {
				// Of a panorama, this is a piece of the horizon.
				size, _ := s.lib.ImageSize(t.Frames[0])
				s.add(name, t.Frames[0], image.Rect(0, size.Y-128, 128, size.Y))
			}
		}
	}
}

func (s *sheet) draw() *image.Paletted {
	floors, y := make([]int, len(s.rows)), 0
	for i, row := range s.rows {
		tallest := 0
		for _, it := range row {
			tallest = max(tallest, it.picture.Rect.Dy())
		}
		floors[i] = y + gap + tallest
		y = floors[i] + line
	}
	img := palette.NewImage(width, y+gap)
	for i := range img.Pix {
		img.Pix[i] = palette.Stone.Index(0.2)
	}
	pen := font.Drawer{Dst: img, Src: image.White, Face: basicfont.Face7x13}
	for i, row := range s.rows {
		x := gap
		for _, it := range row {
			size := it.picture.Rect.Size()
			palette.Paste(img, it.picture, image.Pt(x+(it.width()-size.X)/2, floors[i]-size.Y))
			pen.Dot = fixed.P(x+(it.width()-letter*len(it.name))/2, floors[i]+line-1)
			pen.DrawString(it.name)
			x += it.width() + gap
		}
	}
	return img
}
