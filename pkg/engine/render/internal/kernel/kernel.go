// Package kernel holds the renderer's inner loops. Each is written in plain Go, and in
// vector forms that give the very same pixels: assembly for AVX2 and for arm64, and package
// simd/archsimd for WebAssembly, which takes Go 1.27 with GOEXPERIMENT=simd.
//
// A pixel is premultiplied RGBA with red in the low byte. Textures are stored
// column by column in one slice, the atlas.
package kernel

// Vector is set where the vector forms are in use. Clearing it selects the plain Go loops.
var Vector = hasVector

// Light is four 16-bit factors, for red, blue, green and alpha from the low end up.
type Light uint64

// Unit is the factor that changes nothing.
const Unit = 256

// NewLight packs four factors.
func NewLight(r, g, b, a int) Light { return Light(r) | Light(b)<<16 | Light(g)<<32 | Light(a)<<48 }

// Spread gives each byte of a pixel a lane of its own, in Light's order.
func Spread(pixel uint32) Light { return (Light(pixel) | Light(pixel)<<24&0xffffffff00000000) & Bytes }

// Bytes masks the low byte of every lane.
const Bytes Light = 0x00ff00ff00ff00ff

// Gather is the reverse of Spread. Every lane must fit in a byte.
func (l Light) Gather() uint32 { return uint32(l) | uint32(l>>24) }

// Saturate limits lanes of up to 11 bits to 255.
func (l Light) Saturate() Light {
	over := (l>>8&0x0007000700070007 + 0x00ff00ff00ff00ff) >> 8 & 0x0001000100010001
	return (l | over*0xff) & Bytes
}

// Times multiplies a pixel by l.
func (l Light) Times(pixel uint32) Light {
	return Light(pixel&0xff*uint32(uint16(l))>>8) |
		Light(pixel>>16&0xff*uint32(uint16(l>>16))>>8)<<16 |
		Light(pixel>>8&0xff*uint32(uint16(l>>32))>>8)<<32 |
		Light(pixel>>24*uint32(l>>48)>>8)<<48
}

// Over lays a premultiplied pixel over an opaque one.
func Over(under, pixel uint32) uint32 {
	cover := Light(pixel>>24 + pixel>>31)
	return (Spread(pixel) + Spread(under)*(Unit-cover)>>8&Bytes).Saturate().Gather() | Opaque
}

// Opaque is a pixel's alpha at its fullest.
const Opaque = 0xff000000

// Fill sets every pixel.
func Fill(pixels []uint32, pixel uint32) {
	n := min(len(pixels), 16)
	for i := range n {
		pixels[i] = pixel
	}
	for ; n < len(pixels); n *= 2 {
		copy(pixels[n:], pixels[:n])
	}
}
