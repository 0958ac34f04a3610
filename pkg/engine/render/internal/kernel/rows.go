package kernel

// Line is a straight walk over a texture that repeats. The assembly relies on
// the order of the fields.
type Line struct {
	// U and V are where it starts, and StepU and StepV how far it goes for each
	// sample, in 1/2³² of the texture.
	U, V, StepU, StepV uint32
	Width, Height      uint32
	// Twice makes each sample serve two pixels.
	Twice bool
	// Prefetch is where as many pixels are about to be written. The wait for that memory is spent sampling.
	Prefetch *uint32
}

// Sample fills dst with the texels along a line. texture is the atlas from the
// picture's first texel on. It may overwrite 2×Lanes-1 pixels past the end of
// dst, which must have room for them.
func (l *Line) Sample(dst, texture []uint32) {
	_ = texture[l.Width*l.Height-1]
	if Vector && len(dst) > 0 {
		_ = dst[:len(dst)+2*Lanes-1]
		sampleLine(&dst[0], len(dst), &texture[0], l)
		return
	}
	u, v := l.U, l.V
	dst, stride := dst[:len(dst)+1], 1
	if l.Twice {
		stride = 2
	}
	for i := 1; i < len(dst); i += stride {
		texel := texture[u>>16*l.Width>>16*l.Height+v>>16*l.Height>>16]
		dst[i-1], dst[i], u, v = texel, texel, u+l.StepU, v+l.StepV
	}
}

// Shade writes src to dst, lit by a light that runs evenly from one knot to the
// next, 1<<shift pixels on, and with add added. Knots are scaled so that 2×Unit
// changes nothing, and are dimmed by keep/32768. shift is from 3 to 8.
func Shade(dst, src []uint32, knots []Light, shift uint, keep, add uint32) {
	spans := len(knots) - 1
	if spans < 1 {
		return
	}
	dst, src = dst[:spans<<shift], src[:spans<<shift]
	if Vector {
		shadeSpans(&dst[0], &src[0], &knots[0], spans, shift, keep, add)
		return
	}
	shadePlainly(dst, src, knots, shift, keep, add)
}

func shadePlainly(dst, src []uint32, knots []Light, shift uint, keep, add uint32) {
	added := Spread(add) | 0xff<<48
	dim := func(l Light, lane uint) int32 { return int32(uint32(uint16(l>>lane)) * keep >> 16) }
	for span := range len(knots) - 1 {
		from, to := knots[span], knots[span+1]
		r, b, g := dim(from, 0), dim(from, 16), dim(from, 32)
		dr, db, dg := dim(to, 0)-r, dim(to, 16)-b, dim(to, 32)-g
		dr, db, dg = dr<<(15-shift), db<<(15-shift), dg<<(15-shift)
		r, b, g = r<<15+1<<14, b<<15+1<<14, g<<15+1<<14
		out := dst[span<<shift : (span+1)<<shift]
		for i, texel := range src[span<<shift:][:len(out)] {
			lit := Light(texel&0xff*uint32(r>>15)>>8) | Light(texel>>16&0xff*uint32(b>>15)>>8)<<16 |
				Light(texel>>8&0xff*uint32(g>>15)>>8)<<32
			out[i] = (lit + added).Saturate().Gather()
			r, b, g = r+dr, b+db, g+dg
		}
	}
}
