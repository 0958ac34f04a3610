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

	raster *canvas.Raster
}

// NewPicture returns one of at least some size. draw gets an empty image.
func NewPicture(width, height float32, draw func(*image.RGBA)) *Picture {
	p := &Picture{raster: canvas.NewRaster(func(width, height int) image.Image {
		dst := image.NewRGBA(image.Rect(0, 0, max(1, width), max(1, height)))
		draw(dst)
		return dst
	})}
	p.raster.ScaleMode = canvas.ImageScalePixels
	p.raster.SetMinSize(fyne.NewSize(width, height))
	p.ExtendBaseWidget(p)
	return p
}

// Dragged implements fyne.Draggable.
func (p *Picture) Dragged(e *fyne.DragEvent) {
	if p.OnDrag != nil {
		p.OnDrag(e.Dragged.DX)
	}
}

// DragEnd implements fyne.Draggable.
func (p *Picture) DragEnd() {}

// CreateRenderer implements fyne.Widget.
func (p *Picture) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(p.raster) }
