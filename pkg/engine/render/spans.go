package render

import (
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render/internal/kernel"
	"raysmith/pkg/engine/render/internal/raster"
)

// This file turns the regions of the columns into spans along the rows. A span shows one plane, so its depth is constant.

// plane is a level surface: a height, and in the lowest bits a planeKind.
type plane int32

type planeKind int32

const (
	floorPlane planeKind = 1 + iota
	ceilingPlane
	skyPlane
	groundPlane // the bare ground beyond the map's edge, and beyond a wall that one looks over

	planeKindBits = 3
)

// noPlane is where an upright face covers the rows.
const noPlane plane = 0

func planeAt(kind planeKind, height engine.Fixed) plane {
	return plane(height)<<planeKindBits | plane(kind)
}

func (p plane) kind() planeKind { return planeKind(p & (1<<planeKindBits - 1)) }

func (p plane) height() float64 { return engine.Fixed(p >> planeKindBits).Float() }

// edge is where a span starts. It ends where the next one in its row starts.
type edge struct {
	x, y  int32
	plane plane
}

// findEdges adds an edge for each row in which a column shows another plane than the one to its left.
func (r *Renderer) findEdges(s *sheet, x int) {
	left := []region{{int32(r.view.size.Y), noPlane}}
	if x > 0 {
		left = r.profiles[x-1].regions
	}
	y := int32(0)
	for _, here := range r.profiles[x].regions {
		for y < here.end {
			if left[0].end <= y {
				left = left[1:]
			}
			end := min(here.end, left[0].end)
			if left[0].plane != here.plane {
				for ; y < end; y++ {
					band := &s.bands[y/bandRows]
					e := appendZero(&band.edges)
					e.x, e.y, e.plane = int32(x), y, here.plane
				}
			}
			y = end
		}
	}
}

// drawSpans draws the planes of a band. Each row is drawn from left to right, so a span may spill over its right end.
func (w *worker) drawSpans(band, y0, y1 int) {
	var started [bandRows]edge
	for i := range started {
		started[i].y = int32(y0 + i)
	}
	for i := range w.sheets {
		for _, e := range w.sheets[i].bands[band].edges {
			open := &started[int(e.y)-y0]
			w.drawSpan(open, int(e.x))
			*open = e
		}
	}
	for i := range y1 - y0 {
		w.drawSpan(&started[i], w.dst.Size.X)
	}
}

func (w *worker) drawSpan(from *edge, x1 int) {
	x0, y := int(from.x), int(from.y)
	switch from.plane.kind() {
	case noPlane.kind(): // a face covers it
	case skyPlane:
		w.sky.draw(w.dst.Row(y)[:x1], y, x0)
	case groundPlane:
		depth, _ := w.view.planeAt(y, from.plane.height())
		fog := w.atmosphere.FogAt(depth)
		kernel.Fill(w.dst.Row(y)[x0:x1], fog.Shading(w.atmosphere.Ambient, 1, 1).Apply(w.sky.backdrop(y, true)))
	default:
		depth, rise := w.view.planeAt(y, from.plane.height())
		var r row
		w.startRow(&r, y, depth, rise, from.plane.kind() == floorPlane)
		r.spills = raster.DivideUp(x1-x0, 1<<r.shift)<<r.shift <= w.dst.Size.X-x0
		w.drawStretch(&r, x0, x1)
	}
}
