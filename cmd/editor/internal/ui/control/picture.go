package control

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// Picture is drawn pixel for pixel by its owner, after each Refresh.
type Picture struct {
	widget.BaseWidget
	// OnDrag, if set, is told how far a drag has gone sideways since the last call.
	OnDrag func(dx float32)
	// OnSpan, if set, is told the pixels where a drag began and where it is, and once more, with final set, when it ends.
	// A click is a drag that has gone nowhere.
	OnSpan func(from, to image.Point, final bool)

	raster *canvas.Raster
	// pixels is the size that was last drawn.
	pixels   image.Point
	dragging bool
	from, to image.Point
}

// NewPicture returns one of at least some size. draw gets an empty image.
func NewPicture(width, height float32, draw func(*image.RGBA)) *Picture {
	p := new(Picture)
	p.raster = canvas.NewRaster(func(width, height int) image.Image {
		p.pixels = image.Pt(max(1, width), max(1, height))
		dst := image.NewRGBA(image.Rectangle{Max: p.pixels})
		draw(dst)
		return dst
	})
	p.raster.ScaleMode = canvas.ImageScalePixels
	p.raster.SetMinSize(fyne.NewSize(width, height))
	p.ExtendBaseWidget(p)
	return p
}

func (p *Picture) pixelAt(at fyne.Position) image.Point {
	scale := float32(p.pixels.X) / max(1, p.Size().Width)
	return image.Pt(int(at.X*scale), int(at.Y*scale))
}

// Tapped implements fyne.Tappable.
func (p *Picture) Tapped(e *fyne.PointEvent) {
	if p.OnSpan != nil {
		unfocus()
		p.OnSpan(p.pixelAt(e.Position), p.pixelAt(e.Position), true)
	}
}

// Dragged implements fyne.Draggable.
func (p *Picture) Dragged(e *fyne.DragEvent) {
	if p.OnDrag != nil {
		p.OnDrag(e.Dragged.DX)
	}
	if p.OnSpan == nil {
		return
	}
	if !p.dragging {
		unfocus()
		p.dragging = true
		p.from = p.pixelAt(e.Position.Subtract(e.Dragged))
	}
	p.to = p.pixelAt(e.Position)
	p.OnSpan(p.from, p.to, false)
}

// DragEnd implements fyne.Draggable.
func (p *Picture) DragEnd() {
	if p.dragging {
		p.dragging = false
		p.OnSpan(p.from, p.to, true)
	}
}

// CreateRenderer implements fyne.Widget.
func (p *Picture) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(p.raster) }
