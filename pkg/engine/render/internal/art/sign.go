package art

import (
	"image"
	"image/color"
	"strings"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"

	"raysmith/pkg/level/typeface"
)

// signs holds the pictures that have text written on them, for one library.
type signs struct {
	fonts typeface.Cache
	made  map[signKey]*sign
	// texels is the sum of theirs, and frame counts the calls of Trim.
	texels, frame int
}

type signKey struct {
	board *Picture
	text  string
}

type sign struct {
	picture  *Picture
	lastUsed int
}

const (
	// signSide is the longer side, in texels, to which a smaller picture is enlarged so that its text is sharp, and a larger one is shrunk.
	signSide = 384
	// maxSignTexels is how many the signs may take before those out of sight are dropped.
	maxSignTexels = 8 << 20
)

// Sign returns a picture with a text written across it, in the game's font. It has the same proportions.
func (s *Set) Sign(board *Picture, text string) *Picture {
	key := signKey{board, text}
	made := s.signs.made[key]
	if made == nil {
		if s.signs.texels > 2*maxSignTexels {
			return board // there are more in sight than could be read
		}
		made = &sign{picture: s.Atlas.add(s.drawSign(board, text))}
		s.signs.made[key] = made
		s.signs.texels += made.picture.texels()
	}
	made.lastUsed = s.signs.frame
	return made.picture
}

// Trim is for the start of a frame. Where the signs take too much room, it drops those that the last frame did not show.
func (s *Set) Trim() {
	if s.signs.texels > maxSignTexels {
		s.signs.dropUnusedSince(&s.Atlas, s.signs.frame)
	}
	s.signs.frame++
}

func (ss *signs) dropUnusedSince(atlas *Atlas, frame int) {
	for key, made := range ss.made {
		if made.lastUsed < frame {
			ss.texels -= made.picture.texels()
			atlas.remove(made.picture)
			delete(ss.made, key)
		}
	}
}

// reset drops them all, since the pictures or the font may have changed.
func (ss *signs) reset(atlas *Atlas) {
	ss.dropUnusedSince(atlas, ss.frame+1)
	ss.made = map[signKey]*sign{}
}

func (s *Set) drawSign(board *Picture, text string) *image.RGBA {
	const margin = 0.16
	longer := max(board.Width, board.Height)
	zoom := float64(signSide) / float64(longer)
	var scaler draw.Scaler = draw.ApproxBiLinear
	if longer <= signSide {
		zoom = float64((signSide + longer - 1) / longer) // whole texels stay square
		scaler = draw.NearestNeighbor
	}
	scaled := func(p image.Point) image.Point { return image.Pt(int(zoom*float64(p.X)), int(zoom*float64(p.Y))) }
	size := scaled(image.Pt(board.Width, board.Height))
	img := image.NewRGBA(image.Rect(0, 0, max(size.X, 1), max(size.Y, 1)))
	plain := s.Atlas.newImage(board)
	scaler.Scale(img, img.Rect, plain, plain.Rect, draw.Src, nil)

	area := img.Rect
	if !board.Drawn.Empty() {
		area = image.Rectangle{scaled(board.Drawn.Min), scaled(board.Drawn.Max)}
	}
	area = area.Inset(int(margin * float64(min(area.Dx(), area.Dy()))))
	own, _ := s.signs.fonts.Load(s.library, s.library.Game().Font) // the checker says why a font can't be read
	writeCentered(img, area, own, text, inkFor(img.RGBAAt((area.Min.X+area.Max.X)/2, (area.Min.Y+area.Max.Y)/2), meanColor(plain)))
	return img
}

// meanColor leaves out what is transparent. Atlas.Mean is too coarse for a picture that is nearly all holes.
func meanColor(img *image.RGBA) color.RGBA {
	var sums [4]int
	for i, value := range img.Pix {
		sums[i%4] += int(value)
	}
	channel := func(i int) uint8 { return uint8(sums[i] * 0xff / max(sums[3], 1)) }
	return color.RGBA{channel(0), channel(1), channel(2), 0xff}
}

// inkFor is dark on a light board and pale on a dark one. Where the middle is a hole, the text is painted on the wall in the picture's own colour.
func inkFor(middle, own color.RGBA) color.RGBA {
	switch {
	case middle.A < 0x80 && own != color.RGBA{A: 0xff}:
		return own
	case middle.A >= 0x80 && color.GrayModel.Convert(own).(color.Gray).Y > 0x70:
		return color.RGBA{0x20, 0x16, 0x14, 0xff}
	}
	return color.RGBA{0xf0, 0xe8, 0xd0, 0xff}
}

// writeCentered writes a text in the middle of an area, as large as fits there.
func writeCentered(img *image.RGBA, area image.Rectangle, t *typeface.Typeface, text string, ink color.Color) {
	const leading = 1.15
	face, lines, pixels := fitText(t, text, area.Size(), leading)
	pen := font.Drawer{Dst: img.SubImage(area.Inset(-area.Dy() / 10)).(*image.RGBA), Src: image.NewUniform(ink), Face: face}
	top := float64(area.Min.Y) + max(0, float64(area.Dy())-leading*pixels*float64(len(lines)))/2
	for i, line := range lines {
		const baseline = 0.92 // puts capitals in the middle of their line
		_, width := typeface.Fit(face, []rune(line), 0, area.Dx())
		pen.Dot = fixed.P(area.Min.X+(area.Dx()-width)/2, int(top+pixels*(leading*float64(i)+baseline)))
		pen.DrawString(line)
	}
}

// fitText finds the largest size at which a text fits with no word broken, or else the smallest that can be read.
func fitText(t *typeface.Typeface, text string, room image.Point, leading float64) (face font.Face, lines []string, pixels float64) {
	const smallest, step = 8, 0.92
	for pixels = max(float64(room.Y)/leading, smallest); ; pixels *= step {
		face = t.Face(pixels, true)
		lines = typeface.Wrap(face, text, 0, room.X)
		if pixels*step < smallest || leading*pixels*float64(len(lines)) <= float64(room.Y)+1 && wordsFit(face, text, room.X) {
			return face, lines, pixels
		}
	}
}

func wordsFit(face font.Face, text string, width int) bool {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ' ' || r == '\n' || typeface.Unspaced(r) }) {
		letters := typeface.Letters(word)
		if fitting, _ := typeface.Fit(face, letters, 0, width); fitting < len(letters) {
			return false
		}
	}
	return true
}
