//go:build go1.27 && goexperiment.simd

package kernel

import (
	"simd/archsimd"
	"unsafe"
)

// Four pixels are worked on as two vectors of words: low has their red and blue, and high their green and alpha.
// The loops go by unsafe pointers, as the assembly does: the callers have checked the bounds.
//
// The helpers are small so that they are inlined. A call costs more than any of them.
type (
	pixels = archsimd.Uint32x4
	words  = archsimd.Uint16x8
)

func load(p unsafe.Pointer) pixels { return archsimd.LoadUint32x4Array((*[4]uint32)(p)) }

func store(p unsafe.Pointer, v pixels) { v.StoreArray((*[4]uint32)(p)) }

// lanesOf loads four values from a lane on.
func lanesOf[T int32 | uint32](field *[Lanes]T, lane int) pixels {
	return load(unsafe.Add(unsafe.Pointer(field), 4*lane))
}

func texelAt(atlas unsafe.Pointer, index uint32) uint32 {
	return *(*uint32)(unsafe.Add(atlas, 4*uintptr(index)))
}

// gatherLow and gatherHigh each replace two of four indices by their texels. WebAssembly has no gather.
func gatherLow(atlas unsafe.Pointer, v pixels) pixels {
	return v.SetElem(0, texelAt(atlas, v.GetElem(0))).SetElem(1, texelAt(atlas, v.GetElem(1)))
}

func gatherHigh(atlas unsafe.Pointer, v pixels) pixels {
	return v.SetElem(2, texelAt(atlas, v.GetElem(2))).SetElem(3, texelAt(atlas, v.GetElem(3)))
}

// times is channels × light / 256. The product has too many bits for a word, so light comes as its high and low bytes.
func times(channels, whole, fraction words) words {
	return channels.Mul(whole).Add(channels.Mul(fraction).ShiftAllRight(8))
}

// join makes pixels of words, limited to full.
func join(low, high, full words) words { return low.Min(full).Or(high.Min(full).ShiftAllLeft(8)) }

func addSaturated(a words, b archsimd.Uint8x16) pixels {
	return a.ReshapeToUint8s().AddSaturated(b).ReshapeToUint32s()
}

// inside has all bits set in the lanes whose row is one of their heights' rows.
func inside(row, heights pixels) pixels { return row.Less(heights).ToInt32x4().ToBits() }

func drawHalfStrips(dst *uint32, stride int, atlas *uint32, s *Strips, lane, y, rows int) {
	full, one := archsimd.BroadcastUint16x8(0xff), archsimd.BroadcastUint32x4(1)
	first := archsimd.BroadcastUint32x4(uint32(y))
	row, heights := first.Sub(lanesOf(&s.Top, lane)), lanesOf(&s.Rows, lane)
	step, base := lanesOf(&s.Step, lane), lanesOf(&s.Base, lane)
	v := lanesOf(&s.V, lane).Add(first.Mul(step))
	lightLow, lightHigh := lanesOf(&s.LightLow, lane).ReshapeToUint16s(), lanesOf(&s.LightHigh, lane).ReshapeToUint16s()
	wholeLow, fractionLow := lightLow.ShiftAllRight(8), lightLow.And(full)
	wholeHigh, fractionHigh := lightHigh.ShiftAllRight(8), lightHigh.And(full)
	add := lanesOf(&s.Add, lane).ReshapeToUint8s()
	out, texture := unsafe.Pointer(dst), unsafe.Pointer(atlas)
	for offset, end := 0, 4*stride*rows; offset < end; offset += 4 * stride {
		at, covered := unsafe.Add(out, offset), inside(row, heights)
		index := v.ShiftAllRight(16).Add(base).And(covered)
		texels := gatherHigh(texture, gatherLow(texture, index)).ReshapeToUint16s()
		low := times(texels.And(full), wholeLow, fractionLow)
		high := times(texels.ShiftAllRight(8), wholeHigh, fractionHigh)
		store(at, addSaturated(join(low, high, full), add).BitSelect(load(at), covered))
		v = v.Add(step)
		row = row.Add(one)
	}
}

func blendHalfStrips(dst *uint32, stride int, atlas *uint32, s *Strips, lane, y, rows int) {
	full, one := archsimd.BroadcastUint16x8(0xff), archsimd.BroadcastUint32x4(1)
	first := archsimd.BroadcastUint32x4(uint32(y))
	row, heights := first.Sub(lanesOf(&s.Top, lane)), lanesOf(&s.Rows, lane)
	step, base := lanesOf(&s.Step, lane), lanesOf(&s.Base, lane)
	v := lanesOf(&s.V, lane).Add(first.Mul(step))
	lightLow, lightHigh := lanesOf(&s.LightLow, lane).ReshapeToUint16s(), lanesOf(&s.LightHigh, lane).ReshapeToUint16s()
	wholeLow, fractionLow := lightLow.ShiftAllRight(8), lightLow.And(full)
	wholeHigh, fractionHigh := lightHigh.ShiftAllRight(8), lightHigh.And(full)
	add := lanesOf(&s.Add, lane).ReshapeToUint16s()
	addLow, addHigh := add.And(full), add.ShiftAllRight(8)
	out, texture := unsafe.Pointer(dst), unsafe.Pointer(atlas)
	for offset, end := 0, 4*stride*rows; offset < end; offset += 4 * stride {
		at, covered := unsafe.Add(out, offset), inside(row, heights)
		index := v.ShiftAllRight(16).Add(base).And(covered)
		texels := gatherHigh(texture, gatherLow(texture, index)).And(covered).ReshapeToUint16s()
		low := times(texels.And(full), wholeLow, fractionLow)
		high := times(texels.ShiftAllRight(8), wholeHigh, fractionHigh)

		// cover is from 0 to 256. What shows through is (256×under + cover×(add-under)) / 256.
		alpha := high.ReshapeToUint32s().ShiftAllRight(16)
		cover := alpha.Or(alpha.ShiftAllLeft(16)).ReshapeToUint16s()
		cover = cover.Add(cover.ShiftAllRight(7))
		under := load(at).ReshapeToUint16s()
		low = low.Add(addLow.Sub(under.And(full)).Mul(cover).Add(under.ShiftAllLeft(8)).ShiftAllRight(8))
		high = high.Add(addHigh.Sub(under.ShiftAllRight(8)).Mul(cover).Add(under.AndNot(full)).ShiftAllRight(8))
		store(at, join(low, high, full).ReshapeToUint32s())
		v = v.Add(step)
		row = row.Add(one)
	}
}

// portion is change × share / 2¹⁵, rounded, for signed words and a share of each pixel's own.
func portion(change, share, half archsimd.Int32x4) pixels {
	return change.Mul(share).Add(half).ShiftAllRight(15).ToBits()
}

func drawHalfFaces(dst *uint32, stride int, atlas *uint32, f *Faces, lane, y, rows int) {
	full, one := archsimd.BroadcastUint16x8(0xff), archsimd.BroadcastUint32x4(1)
	half, first := archsimd.BroadcastInt32x4(1<<14), archsimd.BroadcastUint32x4(uint32(y))
	row, heights := first.Sub(lanesOf(&f.Top, lane)), lanesOf(&f.Rows, lane)
	step, base, texelRows := lanesOf(&f.Step, lane), lanesOf(&f.Base, lane), lanesOf(&f.Height, lane).ShiftAllRight(16)
	v := lanesOf(&f.V, lane).Add(first.Mul(step))
	pace := lanesOf(&f.Progress, lane)
	progress := row.Mul(pace)
	topLow, topHigh := lanesOf(&f.LightLow, lane), lanesOf(&f.LightHigh, lane)
	toRed := lanesOf(&f.ChangeLow, lane).BitsToInt32().ShiftAllLeft(16).ShiftAllRight(16)
	toBlue := lanesOf(&f.ChangeLow, lane).BitsToInt32().ShiftAllRight(16)
	toGreen := lanesOf(&f.ChangeHigh, lane).BitsToInt32().ShiftAllLeft(16).ShiftAllRight(16)
	add := lanesOf(&f.Add, lane).ReshapeToUint8s()
	out, texture := unsafe.Pointer(dst), unsafe.Pointer(atlas)
	for offset, end := 0, 4*stride*rows; offset < end; offset += 4 * stride {
		at, covered := unsafe.Add(out, offset), inside(row, heights)
		index := v.ShiftAllRight(16).Mul(texelRows).ShiftAllRight(16).Add(base).And(covered)
		texels := gatherHigh(texture, gatherLow(texture, index)).ReshapeToUint16s()

		// No light falls below 0, so adding whole lanes borrows nothing from a neighbouring word.
		share := progress.ShiftAllRight(16).BitsToInt32()
		lightLow := topLow.Add(portion(toRed, share, half)).Add(portion(toBlue, share, half).ShiftAllLeft(16)).ReshapeToUint16s()
		lightHigh := topHigh.Add(portion(toGreen, share, half)).ReshapeToUint16s()
		low := times(texels.And(full), lightLow.ShiftAllRight(8), lightLow.And(full))
		high := times(texels.ShiftAllRight(8), lightHigh.ShiftAllRight(8), lightHigh.And(full))
		store(at, addSaturated(join(low, high, full), add).BitSelect(load(at), covered))
		v = v.Add(step)
		progress = progress.Add(pace)
		row = row.Add(one)
	}
}
