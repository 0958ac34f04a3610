package picture

import (
	"image"
	"io"

	"github.com/jsummers/gobmp"
	"golang.org/x/image/bmp"
)

// BMP needs two libraries. gobmp reads the compressed, 16-bit and OS/2 sorts too,
// but only x/image keeps the alpha channel of a 32-bit file that declares no bit masks.

func bmpConfig(r io.Reader) (image.Config, error) {
	config, r, err := withHeader(r, bmp.DecodeConfig)
	if err != nil {
		return gobmp.DecodeConfig(r)
	}
	return config, nil
}

func decodeBMP(r io.Reader) (image.Image, error) {
	_, r, err := withHeader(r, bmp.DecodeConfig)
	if err != nil {
		return gobmp.Decode(r)
	}
	img, err := bmp.Decode(r)
	if withAlpha, ok := img.(*image.NRGBA); ok {
		dropUnusedAlpha(withAlpha)
	}
	return img, err
}

// dropUnusedAlpha makes a picture opaque whose fourth bytes are all zero, and so are only padding.
// One that is zero throughout is meant to be empty.
func dropUnusedAlpha(img *image.NRGBA) {
	var colours, alpha uint8
	for i := 0; i < len(img.Pix); i += 4 {
		colours |= img.Pix[i] | img.Pix[i+1] | img.Pix[i+2]
		alpha |= img.Pix[i+3]
	}
	if alpha != 0 || colours == 0 {
		return
	}
	for i := 3; i < len(img.Pix); i += 4 {
		img.Pix[i] = 0xff
	}
}
