package kernel

// Faces is one opaque upright run for each of Lanes screen columns. Unlike that of
// Strips, its texture repeats, and its light changes evenly from top to bottom.
type Faces struct {
	// A run covers Rows screen rows from Top.
	Top, Rows [Lanes]int32
	// Row y is V + y×Step down the texture's column, in 1/2³² of it. The column starts at Base, and has Height>>16 texels.
	V, Step, Base, Height [Lanes]uint32
	// The Light of the top row is kept in halves, and so is Change, the signed difference to that below the last.
	LightLow, LightHigh, ChangeLow, ChangeHigh [Lanes]uint32
	// Progress is the share of Change that each row adds, in 1/2³¹.
	Progress [Lanes]uint32
	Add      [Lanes]uint32
}

// SetLight gives a lane, whose Rows must be set, the light at its upper and lower ends.
func (f *Faces) SetLight(lane int, upper, lower Light) {
	const signs = 0x8000800080008000
	change := (lower | signs - upper) ^ signs // no lane borrows from the next
	f.LightLow[lane], f.LightHigh[lane] = uint32(upper), uint32(upper>>32)
	f.ChangeLow[lane], f.ChangeHigh[lane] = uint32(change), uint32(change>>32)
	f.Progress[lane] = 0
	if change != 0 {
		f.Progress[lane] = 1 << 31 / uint32(f.Rows[lane])
	}
}

// Draw draws the rows from y0 up to y1 of the first few lanes. dst starts at the first lane's row 0.
func (f *Faces) Draw(dst []uint32, stride int, atlas []uint32, lanes, y0, y1 int) {
	if y0 >= y1 {
		return
	}
	if Vector && lanes == Lanes {
		_ = dst[(y1-1)*stride+Lanes-1]
		drawFaces(&dst[y0*stride], stride, &atlas[0], f, y0, y1-y0)
		return
	}
	for lane := range lanes {
		f.drawLane(dst[lane:], stride, atlas, lane, max(y0, int(f.Top[lane])), min(y1, int(f.Top[lane]+f.Rows[lane])))
	}
}

func (f *Faces) drawLane(dst []uint32, stride int, atlas []uint32, lane, top, bottom int) {
	if top >= bottom {
		return
	}
	column, height, add := atlas[f.Base[lane]:], f.Height[lane]>>16, Spread(f.Add[lane])
	red, blue, green := int32(uint16(f.LightLow[lane])), int32(f.LightLow[lane]>>16), int32(uint16(f.LightHigh[lane]))
	toRed, toBlue, toGreen := int32(int16(f.ChangeLow[lane])), int32(f.ChangeLow[lane])>>16, int32(int16(f.ChangeHigh[lane]))
	v := f.V[lane] + uint32(top)*f.Step[lane]
	progress := uint32(top-int(f.Top[lane])) * f.Progress[lane]
	for at := top * stride; at < bottom*stride; at += stride {
		texel := column[v>>16*height>>16]
		share := int32(progress >> 16)
		lit := Light(texel&0xff*uint32(red+(toRed*share+1<<14)>>15)>>8) |
			Light(texel>>16&0xff*uint32(blue+(toBlue*share+1<<14)>>15)>>8)<<16 |
			Light(texel>>8&0xff*uint32(green+(toGreen*share+1<<14)>>15)>>8)<<32
		dst[at] = (lit + add).Saturate().Gather()
		v += f.Step[lane]
		progress += f.Progress[lane]
	}
}

// Prefetch starts to bring f into the cache, with the few bytes that follow it.
func (f *Faces) Prefetch() {
	if Vector {
		prefetchFaces(f)
	}
}
