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

// dimmed is a knot's red, blue and green, times keep/2¹⁶.
func dimmed(knot Light, keep uint32) (low, high uint32) {
	red, blue := uint32(knot&0xffff)*keep>>16, uint32(knot>>16&0xffff)*keep&0xffff0000
	return red | blue, uint32(knot>>32&0xffff) * keep >> 16
}

func everyPixel(pair uint32) words { return archsimd.BroadcastUint32x4(pair).ReshapeToUint16s() }

// The light at pixel i of a span is from + (change×i + half a span) >> shift. That product has too many bits for a
// word, so change is split: its multiples of a span go into the running light, and the rest into a running remainder.
func shadeSpans(dst, src *uint32, knots *Light, spans int, shift uint, keep, add uint32) {
	bits := uint64(shift & 15)
	full := archsimd.BroadcastUint16x8(0xff)
	added := archsimd.BroadcastUint32x4(add | Opaque).ReshapeToUint8s()
	lanes := archsimd.LoadUint32x4Array(&laneNumbers).Mul(archsimd.BroadcastUint32x4(0x10001)).ReshapeToUint16s()
	rest, half := archsimd.BroadcastUint16x8(1<<bits-1), archsimd.BroadcastUint16x8(1<<bits>>1)
	out, in := unsafe.Pointer(dst), unsafe.Pointer(src)
	toLow, toHigh := dimmed(*knots, keep)
	offset := 0
	for _, knot := range unsafe.Slice(knots, spans+1)[1:] {
		lightLow, lightHigh := everyPixel(toLow), everyPixel(toHigh)
		toLow, toHigh = dimmed(knot, keep)
		changeLow, changeHigh := everyPixel(toLow).Sub(lightLow), everyPixel(toHigh).Sub(lightHigh)
		stepLow, stepHigh := changeLow.BitsToInt16().ShiftAllRight(bits).ToBits(), changeHigh.BitsToInt16().ShiftAllRight(bits).ToBits()
		restLow, restHigh := changeLow.And(rest), changeHigh.And(rest)
		lightLow, lightHigh = lightLow.Add(stepLow.Mul(lanes)), lightHigh.Add(stepHigh.Mul(lanes))
		sumLow, sumHigh := half.Add(restLow.Mul(lanes)), half.Add(restHigh.Mul(lanes))
		stepLow, stepHigh = stepLow.ShiftAllLeft(2), stepHigh.ShiftAllLeft(2)
		restLow, restHigh = restLow.ShiftAllLeft(2), restHigh.ShiftAllLeft(2)
		for end := offset + 4<<bits; offset < end; offset += 16 {
			texels := load(unsafe.Add(in, offset)).ReshapeToUint16s()
			low, high := lightLow.Add(sumLow.ShiftAllRight(bits)), lightHigh.Add(sumHigh.ShiftAllRight(bits))
			low = times(texels.And(full), low.ShiftAllRight(8), low.And(full))
			high = times(texels.ShiftAllRight(8), high.ShiftAllRight(8), high.And(full))
			store(unsafe.Add(out, offset), addSaturated(join(low, high, full), added))
			lightLow, lightHigh = lightLow.Add(stepLow), lightHigh.Add(stepHigh)
			sumLow, sumHigh = sumLow.Add(restLow), sumHigh.Add(restHigh)
		}
	}
}
