package level

import (
	"cmp"
	"image"
	"strings"
)

// Frame is where one view of one frame is stored.
type Frame struct {
	Path string
	// Part is in pixels. In a faulty declaration it is empty or reaches outside the image.
	Part     image.Rectangle
	Mirrored bool
}

// Given reports whether a look declares this animation, if only as a place on the standing one's sheet.
func (a *Animation) Given() bool {
	return a.Image != "" || a.Size != image.Point{} || a.From != image.Point{}
}

// Animation returns what a pose shows, with what it leaves out filled in from the standing one.
func (l *Look) Animation(pose Pose) Animation {
	a, standing := l.Animations[pose], l.Animations[Standing]
	if !a.Given() {
		a = standing
	}
	if a.Image == "" {
		a.Image, a.Size = standing.Image, cmp.Or(a.Size, standing.Size)
	}
	a.Rate = cmp.Or(a.Rate, 8)
	return a
}

// Cut returns every view of every frame: at least one frame, of one view or
// eight. sizeOf gives the size of an image file, or zero where it has none.
func (a *Animation) Cut(sizeOf func(path string) image.Point) [][]Frame {
	framesInFiles, viewsInFiles := strings.Contains(a.Image, "{frame}"), strings.Contains(a.Image, "{view}")
	count := a.frameCount(sizeOf, framesInFiles, viewsInFiles)
	// place is a frame's column and row within its file.
	place := func(frame, view int) image.Point {
		switch {
		case framesInFiles && viewsInFiles:
			return image.Point{}
		case framesInFiles:
			return image.Pt(view, 0)
		case viewsInFiles:
			return image.Pt(frame, 0)
		case a.Across == "views":
			return image.Pt(view, frame)
		}
		return image.Pt(frame, view)
	}
	grid := place(count-1, a.StoredViews()-1).Add(image.Pt(1, 1))
	frames := make([][]Frame, count)
	for frame := range frames {
		for view := range a.StoredViews() {
			path, size, at := a.File(frame, view), a.Size, place(frame, view)
			if size == (image.Point{}) {
				rest := sizeOf(path).Sub(a.From)
				size = image.Pt(rest.X/grid.X, rest.Y/grid.Y)
			}
			corner := a.From.Add(image.Pt(at.X*size.X, at.Y*size.Y))
			frames[frame] = append(frames[frame], Frame{Path: path, Part: image.Rectangle{Min: corner, Max: corner.Add(size)}})
		}
		for view := a.StoredViews(); view < a.Views && a.Mirror; view++ {
			f := frames[frame][8-view]
			f.Mirrored = true
			frames[frame] = append(frames[frame], f)
		}
	}
	return frames
}

// frameCount is Frames, or else as many as there are numbered files, or as fit on the sheet.
func (a *Animation) frameCount(sizeOf func(string) image.Point, framesInFiles, viewsInFiles bool) int {
	count := a.Frames
	switch {
	case count > 0:
	case framesInFiles:
		for count < maxFrames && sizeOf(a.File(count, 0)) != (image.Point{}) {
			count++
		}
	case a.Size.Y > 0 && a.Across == "views" && !viewsInFiles:
		count = (sizeOf(a.File(0, 0)).Y - a.From.Y) / a.Size.Y
	case a.Size.X > 0:
		count = (sizeOf(a.File(0, 0)).X - a.From.X) / a.Size.X
	}
	return max(1, min(count, maxFrames))
}
