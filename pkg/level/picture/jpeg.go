package picture

import (
	"bytes"
	"image"
	"image/draw"
	"image/jpeg"
	"io"

	"github.com/bep/imagemeta"
)

// orientation says how to get from the stored pixels to the picture that is meant:
// first mirror them, and then swap rows with columns.
type orientation struct{ mirrorX, mirrorY, transpose bool }

// exifOrientations is by the value of EXIF's Orientation tag.
var exifOrientations = map[uint16]orientation{
	2: {mirrorX: true},
	3: {mirrorX: true, mirrorY: true},
	4: {mirrorY: true},
	5: {transpose: true},
	6: {transpose: true, mirrorY: true},
	7: {transpose: true, mirrorX: true, mirrorY: true},
	8: {transpose: true, mirrorX: true},
}

func jpegConfig(r io.Reader) (image.Config, error) {
	var header bytes.Buffer
	config, err := jpeg.DecodeConfig(io.TeeReader(r, &header))
	if err == nil && readOrientation(header.Bytes()).transpose {
		config.Width, config.Height = config.Height, config.Width
	}
	return config, err
}

func decodeJPEG(r io.Reader) (image.Image, error) {
	var header bytes.Buffer
	if _, err := jpeg.DecodeConfig(io.TeeReader(r, &header)); err != nil {
		return nil, err
	}
	turn := readOrientation(header.Bytes())
	img, err := jpeg.Decode(io.MultiReader(&header, r))
	if err != nil || turn == (orientation{}) {
		return img, err
	}
	return turn.apply(img), nil
}

func readOrientation(header []byte) orientation {
	var found orientation
	// Damaged EXIF data leaves the picture as it is stored.
	_, _ = imagemeta.Decode(imagemeta.Options{
		R:               bytes.NewReader(header),
		ImageFormat:     imagemeta.JPEG,
		Sources:         imagemeta.EXIF,
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool { return tag.Namespace == "IFD0" && tag.Tag == "Orientation" },
		HandleTag: func(tag imagemeta.TagInfo) error {
			if value, ok := tag.Value.(uint16); ok {
				found = exifOrientations[value]
			}
			return imagemeta.ErrStopWalking
		},
	})
	return found
}

// apply converts one row at a time, so that a large photo is not held three times.
func (o orientation) apply(stored image.Image) *image.RGBA {
	width, height := stored.Bounds().Dx(), stored.Bounds().Dy()
	bounds := image.Rect(0, 0, width, height)
	if o.transpose {
		bounds = image.Rect(0, 0, height, width)
	}
	turned := image.NewRGBA(bounds)
	row := image.NewRGBA(image.Rect(0, 0, width, 1))
	for y := range height {
		draw.Draw(row, row.Rect, stored, image.Pt(0, y), draw.Src)
		for x := range width {
			to := image.Pt(x, y)
			if o.mirrorX {
				to.X = width - 1 - x
			}
			if o.mirrorY {
				to.Y = height - 1 - y
			}
			if o.transpose {
				to.X, to.Y = to.Y, to.X
			}
			turned.SetRGBA(to.X, to.Y, row.RGBAAt(x, 0))
		}
	}
	return turned
}
