//go:build go1.27 && goexperiment.simd

package kernel

import (
	"simd/archsimd"
	"unsafe"
)

// Each turn of these loops does eight pixels or more, since Go compiles a jump backward to a costly dispatch.

var laneNumbers = [4]uint32{0, 1, 2, 3}

// scaled is position, in 1/2³² of a side of a texture, in texels.
func scaled(position, side pixels) pixels {
	return position.ShiftAllRight(16).Mul(side).ShiftAllRight(16)
}

func copyTexel(to, texture unsafe.Pointer, index uint32) { *(*uint32)(to) = texelAt(texture, index) }

func copyTexelTwice(to, texture unsafe.Pointer, index uint32) {
	*(*uint64)(to) = uint64(texelAt(texture, index)) * (1<<32 + 1)
}

func sampleLine(dst *uint32, n int, texture *uint32, l *Line) {
	lanes := archsimd.LoadUint32x4Array(&laneNumbers)
	stepU, stepV := archsimd.BroadcastUint32x4(l.StepU), archsimd.BroadcastUint32x4(l.StepV)
	u := archsimd.BroadcastUint32x4(l.U).Add(lanes.Mul(stepU))
	v := archsimd.BroadcastUint32x4(l.V).Add(lanes.Mul(stepV))
	stepU, stepV = stepU.ShiftAllLeft(2), stepV.ShiftAllLeft(2)
	width, height := archsimd.BroadcastUint32x4(l.Width), archsimd.BroadcastUint32x4(l.Height)
	out, from, twice := unsafe.Pointer(dst), unsafe.Pointer(texture), l.Twice
	for offset := 0; offset < 4*n; {
		a := scaled(u, width).Mul(height).Add(scaled(v, height))
		u, v = u.Add(stepU), v.Add(stepV)
		b := scaled(u, width).Mul(height).Add(scaled(v, height))
		u, v = u.Add(stepU), v.Add(stepV)
		at := unsafe.Add(out, offset)
		if twice {
			copyTexelTwice(at, from, a.GetElem(0))
			copyTexelTwice(unsafe.Add(at, 8), from, a.GetElem(1))
			copyTexelTwice(unsafe.Add(at, 16), from, a.GetElem(2))
			copyTexelTwice(unsafe.Add(at, 24), from, a.GetElem(3))
			copyTexelTwice(unsafe.Add(at, 32), from, b.GetElem(0))
			copyTexelTwice(unsafe.Add(at, 40), from, b.GetElem(1))
			copyTexelTwice(unsafe.Add(at, 48), from, b.GetElem(2))
			copyTexelTwice(unsafe.Add(at, 56), from, b.GetElem(3))
			offset += 64
			continue
		}
		copyTexel(at, from, a.GetElem(0))
		copyTexel(unsafe.Add(at, 4), from, a.GetElem(1))
		copyTexel(unsafe.Add(at, 8), from, a.GetElem(2))
		copyTexel(unsafe.Add(at, 12), from, a.GetElem(3))
		copyTexel(unsafe.Add(at, 16), from, b.GetElem(0))
		copyTexel(unsafe.Add(at, 20), from, b.GetElem(1))
		copyTexel(unsafe.Add(at, 24), from, b.GetElem(2))
		copyTexel(unsafe.Add(at, 28), from, b.GetElem(3))
		offset += 32
	}
}

// lightBits is the fraction bits of the light along a span. That is exact for spans of
// up to 1<<lightBits pixels, and leaves room in a word for lights of less than 4×Unit.
const lightBits = 6

// dimmed is a knot's red, blue and green, times keep/2¹⁶.
func dimmed(knot, keep Light) Light {
	const evenLanes = 0x0000ffff0000ffff
	return knot&evenLanes*keep>>16&evenLanes | knot&0xffff0000*keep>>16&0xffff0000
}

func everyPixel(pair uint32) words { return archsimd.BroadcastUint32x4(pair).ReshapeToUint16s() }

// darken is for light of at most Unit, whose product with a channel fits in a word.
func darken(texels, lightLow, lightHigh, full words) words {
	low := texels.And(full).Mul(lightLow.ShiftAllRight(lightBits))
	return low.ShiftAllRight(8).Or(texels.ShiftAllRight(8).Mul(lightHigh.ShiftAllRight(lightBits)).AndNot(full))
}

func brighten(channels, light, full words) words {
	return times(channels, light.ShiftAllRight(lightBits+8), light.ShiftAllRight(lightBits).And(full))
}

func shadeSpans(dst, src *uint32, knots *Light, spans int, shift uint, keep, add uint32) {
	const everyLane = 0x0001000100010001
	// Adding pastUnit sets the top bit of each lane that is over Unit.
	const topBits, pastUnit = 0x8000 * everyLane, (0x7fff - Unit) * everyLane
	// Dimming at least halves a knot, so one without these bits fits in a word.
	const tooBright = (0x10000 - 8*Unit) * everyLane
	all := unsafe.Slice(knots, spans+1)
	var brightest Light
	for _, knot := range all {
		brightest |= knot
	}
	if shift > lightBits || brightest&tooBright != 0 {
		shadePlainly(unsafe.Slice(dst, spans<<shift), unsafe.Slice(src, spans<<shift), all, shift, keep, add)
		return
	}
	full, half := archsimd.BroadcastUint16x8(0xff), archsimd.BroadcastUint16x8(1<<lightBits/2)
	added := archsimd.BroadcastUint32x4(add | Opaque).ReshapeToUint8s()
	perPixel := archsimd.BroadcastUint16x8(1 << lightBits >> shift)
	firstFour := archsimd.LoadUint32x4Array(&laneNumbers).Mul(archsimd.BroadcastUint32x4(0x10001)).ReshapeToUint16s().Mul(perPixel)
	perFour := perPixel.ShiftAllLeft(2)
	out, in, spanBytes := unsafe.Pointer(dst), unsafe.Pointer(src), 4<<shift
	to, offset := dimmed(all[0], Light(keep)), 0
	for _, knot := range all[1:] {
		from, end := to, offset+spanBytes
		to = dimmed(knot, Light(keep))
		low, high := everyPixel(uint32(from)), everyPixel(uint32(from>>32))
		changeLow, changeHigh := everyPixel(uint32(to)).Sub(low), everyPixel(uint32(to>>32)).Sub(high)
		stepLow, stepHigh := changeLow.Mul(perFour), changeHigh.Mul(perFour)
		low = low.ShiftAllLeft(lightBits).Add(half).Add(changeLow.Mul(firstFour))
		high = high.ShiftAllLeft(lightBits).Add(half).Add(changeHigh.Mul(firstFour))
		if ((from+pastUnit)|(to+pastUnit))&topBits == 0 {
			for ; offset < end; offset += 32 {
				store(unsafe.Add(out, offset), addSaturated(darken(load(unsafe.Add(in, offset)).ReshapeToUint16s(), low, high, full), added))
				low, high = low.Add(stepLow), high.Add(stepHigh)
				store(unsafe.Add(out, offset+16), addSaturated(darken(load(unsafe.Add(in, offset+16)).ReshapeToUint16s(), low, high, full), added))
				low, high = low.Add(stepLow), high.Add(stepHigh)
			}
			continue
		}
		for ; offset < end; offset += 32 {
			texels := load(unsafe.Add(in, offset)).ReshapeToUint16s()
			lit := join(brighten(texels.And(full), low, full), brighten(texels.ShiftAllRight(8), high, full), full)
			store(unsafe.Add(out, offset), addSaturated(lit, added))
			low, high = low.Add(stepLow), high.Add(stepHigh)
			texels = load(unsafe.Add(in, offset+16)).ReshapeToUint16s()
			lit = join(brighten(texels.And(full), low, full), brighten(texels.ShiftAllRight(8), high, full), full)
			store(unsafe.Add(out, offset+16), addSaturated(lit, added))
			low, high = low.Add(stepLow), high.Add(stepHigh)
		}
	}
}

// column is a luxel and the one south of it, with a word for each channel.
func column(luxel unsafe.Pointer) words {
	pair := archsimd.BroadcastUint32x4(*(*uint32)(luxel)).SetElem(1, *(*uint32)(unsafe.Add(luxel, 4*BlockSide)))
	return pair.ReshapeToUint8s().ExtendLo8ToUint16()
}

// blendAlong is Blocks.At for each knot, without the calls.
func blendAlong(knots *Light, n int, grid *Blocks, x, y, dx, dy int64, ambient Light) {
	blocks, width, height := unsafe.Pointer(unsafe.SliceData(grid.Grid)), grid.Width, grid.Height
	for offset := 0; offset < 8*n; offset += 8 {
		light := ambient
		if bx, by := uint64(x)>>blockShift, uint64(y)>>blockShift; bx < width && by < height {
			if block := *(*unsafe.Pointer)(unsafe.Add(blocks, 8*(by*width+bx))); block != nil {
				at := unsafe.Add(block, 4*(y>>PlaceBits&within*BlockSide+x>>PlaceBits&within))
				fx, fy := archsimd.BroadcastUint16x8(uint16(x>>(PlaceBits-8)&0xff)), Light(y>>(PlaceBits-8)&0xff)
				west, east := column(at), column(unsafe.Add(at, 4))
				rows := east.Sub(west).Mul(fx).Add(west.ShiftAllLeft(8)).ShiftAllRight(8).ReshapeToUint64s()
				rgb := (Light(rows.GetElem(0))*(256-fy) + Light(rows.GetElem(1))*fy) >> 6
				light += rgb&0x3ff | rgb>>16&0x3ff0000 | rgb&0x3ff0000<<16
			}
		}
		*(*Light)(unsafe.Add(unsafe.Pointer(knots), offset)) = light
		x, y = x+dx, y+dy
	}
}
