package control

import (
	"cmp"
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"golang.org/x/image/draw"

	"raysmith/cmd/editor/internal/ui/style"
)

// Thumbnail returns a picture in the middle of a small square. Pixel art stays sharp.
func Thumbnail(picture image.Image) *image.RGBA {
	const side = 96
	dst, size := image.NewRGBA(image.Rect(0, 0, side, side)), picture.Bounds().Size()
	longer := max(size.X, size.Y, 1)
	fitted := image.Pt(max(1, size.X*side/longer), max(1, size.Y*side/longer))
	scaler := draw.NearestNeighbor
	if longer > side {
		scaler = draw.ApproxBiLinear
	}
	scaler.Scale(dst, image.Rectangle{Max: fitted}.Add(dst.Rect.Max.Sub(fitted).Div(2)), picture, picture.Bounds(), draw.Src, nil)
	return dst
}

// cell shows one Item. It takes taps itself, which keeps its list from taking the focus.
type cell struct {
	widget.BaseWidget
	click
	browser *Browser
	tile    bool
	item    Item
	picture image.Image
	// atCursor marks the item that Enter in the search would take.
	hovering, atCursor bool
}

func newCell(b *Browser, tile bool) *cell {
	c := &cell{browser: b, tile: tile}
	c.target = c
	c.ExtendBaseWidget(c)
	return c
}

func (c *cell) set(item Item, atCursor bool) {
	c.atCursor = atCursor
	if c.item, c.picture = item, nil; item.Picture != nil {
		c.picture = Thumbnail(item.Picture())
	}
	c.Refresh()
}

func (c *cell) Tapped(*fyne.PointEvent) {
	tap := c.item.Tap
	c.browser.Tips.hide()
	if unfocus(); tap != nil {
		tap()
	}
}

func (c *cell) TappedSecondary(e *fyne.PointEvent) {
	menu := c.item.Menu
	c.browser.Tips.hide()
	if unfocus(); menu != nil {
		widget.ShowPopUpMenuAtPosition(fyne.NewMenu("", menu()...), windowCanvas(), e.AbsolutePosition)
	}
}

func (c *cell) MouseMoved(*desktop.MouseEvent) {}

func (c *cell) MouseIn(*desktop.MouseEvent) {
	c.hovering = true
	c.browser.Tips.show(c, c.item.Tip)
	c.Refresh()
}

func (c *cell) MouseOut() {
	c.hovering = false
	c.browser.Tips.hide()
	c.Refresh()
}

// cellParts are what a cell is drawn with.
type cellParts struct {
	back, well, badge *canvas.Rectangle
	picture           *canvas.Image
	label, detail     *canvas.Text
	// wrapped are the lines of a label after its first.
	wrapped []*canvas.Text
}

func (c *cell) CreateRenderer() fyne.WidgetRenderer {
	p := &cellParts{rounded(), new(canvas.Rectangle), new(canvas.Rectangle),
		&canvas.Image{ScaleMode: canvas.ImageScaleFastest}, canvas.NewText("", nil), canvas.NewText("", nil), nil}
	parts, least, arrange := []fyne.CanvasObject{p.back, p.picture, p.label, p.detail}, fyne.NewSize(80, rowHeight), c.arrangeRow
	if c.browser.wrapper != nil {
		for range mostLines - 1 {
			line := canvas.NewText("", nil)
			p.wrapped = append(p.wrapped, line)
			parts = append(parts, line)
		}
	}
	if c.tile {
		parts, least, arrange = []fyne.CanvasObject{p.back, p.well, p.picture, p.label, p.badge, p.detail}, fyne.NewSize(c.browser.tileWidth, c.browser.tileWidth+11), c.arrangeTile
	}
	return &drawing{c, parts, func() fyne.Size { return least }, func(size fyne.Size) {
		p.back.FillColor = shade(c.item.Selected != nil && c.item.Selected(), c.hovering || c.atCursor)
		p.back.Hidden = p.back.FillColor == color.Transparent
		p.back.Resize(size)
		p.picture.Image, p.picture.Resource = c.picture, c.item.Icon.In(cmp.Or(c.item.Ink, theme.ColorNamePlaceHolder))
		p.picture.Hidden = c.picture == nil && c.item.Icon == ""
		arrange(p, size)
	}}
}

func (c *cell) ink() fyne.ThemeColorName {
	if c.item.Faint {
		return theme.ColorNameDisabled
	}
	return theme.ColorNameForeground
}

func (c *cell) arrangeTile(p *cellParts, size fyne.Size) {
	const margin = 4
	side := size.Width - 2*margin
	p.well.FillColor = theme.Color(style.Backdrop)
	put(p.well, margin, margin, side, side)
	put(p.picture, margin, margin, side, side)
	p.label.TextSize, p.label.Alignment = theme.CaptionTextSize(), fyne.TextAlignCenter
	write(p.label, c.item.Label, size.Width, c.ink())
	put(p.label, 0, margin+side, size.Width, size.Height-side-margin)

	p.detail.TextSize, p.detail.TextStyle.Bold = theme.CaptionTextSize(), true
	write(p.detail, c.item.Detail, side-6, c.ink())
	p.detail.Color, p.badge.FillColor, p.badge.Hidden = color.White, color.NRGBA{A: 190}, c.item.Detail == ""
	put(p.badge, margin, margin, p.detail.MinSize().Width+6, 14)
	put(p.detail, margin+3, margin, side, 14)
}

func (c *cell) arrangeRow(p *cellParts, size fyne.Size) {
	const margin, side = rowMargin, iconSide
	lines := c.browser.wrapper.lines(c.item)
	height := size.Height - float32(lineHeight*(len(lines)-1))
	left := float32(margin + side*c.item.Depth)
	put(p.picture, left, (height-side)/2, side, side)
	if !p.picture.Hidden {
		left += side + margin
	}
	room := size.Width - left - 2*margin
	write(p.label, lines[0], room, c.ink())
	put(p.label, left, 0, room, height)
	for i, line := range p.wrapped {
		line.Text = ""
		if i+1 < len(lines) {
			write(line, lines[i+1], room, c.ink())
			put(line, left, float32(lineHeight*(i+1)), room, height)
		}
	}
	p.detail.Alignment = fyne.TextAlignTrailing
	write(p.detail, c.item.Detail, room-p.label.MinSize().Width-margin, theme.ColorNamePlaceHolder)
	put(p.detail, left, 0, room, height)
}
