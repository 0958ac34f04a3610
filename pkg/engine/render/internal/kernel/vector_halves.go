//go:build arm64 || (wasm && go1.27 && goexperiment.simd)

package kernel

import "unsafe"

const hasVector = true

// halfLanes is how many pixels fit in a vector of 128 bits. Upright runs are drawn that many at a time.
const halfLanes = Lanes / 2

// half is some lanes of a Strips or a Faces, and the rows in which any of them has a pixel.
type half struct {
	dst     *uint32
	y, rows int
}

// halfAt narrows a call for all the lanes to those from one on.
func halfAt(lane int, dst *uint32, stride int, tops, heights *[Lanes]int32, y, rows int) half {
	top, bottom := y+rows, y
	for i := lane; i < lane+halfLanes; i++ {
		if heights[i] > 0 {
			top = min(top, int(tops[i]))
			bottom = max(bottom, int(tops[i]+heights[i]))
		}
	}
	top, bottom = max(top, y), min(bottom, y+rows)
	if top >= bottom {
		return half{}
	}
	return half{dst: (*uint32)(unsafe.Add(unsafe.Pointer(dst), 4*((top-y)*stride+lane))), y: top, rows: bottom - top}
}

func drawStrips(dst *uint32, stride int, atlas *uint32, s *Strips, y, rows int) {
	for lane := 0; lane < Lanes; lane += halfLanes {
		if h := halfAt(lane, dst, stride, &s.Top, &s.Rows, y, rows); h.rows > 0 {
			drawHalfStrips(h.dst, stride, atlas, s, lane, h.y, h.rows)
		}
	}
}

func blendStrips(dst *uint32, stride int, atlas *uint32, s *Strips, y, rows int) {
	for lane := 0; lane < Lanes; lane += halfLanes {
		if h := halfAt(lane, dst, stride, &s.Top, &s.Rows, y, rows); h.rows > 0 {
			blendHalfStrips(h.dst, stride, atlas, s, lane, h.y, h.rows)
		}
	}
}

func drawFaces(dst *uint32, stride int, atlas *uint32, f *Faces, y, rows int) {
	for lane := 0; lane < Lanes; lane += halfLanes {
		if h := halfAt(lane, dst, stride, &f.Top, &f.Rows, y, rows); h.rows > 0 {
			drawHalfFaces(h.dst, stride, atlas, f, lane, h.y, h.rows)
		}
	}
}

func prefetchFaces(*Faces) {}
