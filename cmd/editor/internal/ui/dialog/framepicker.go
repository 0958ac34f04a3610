package dialog

import (
	"image"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/sheet"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/view"
	"raysmith/pkg/level"
)

// framePicker shows an animation's sheet, where a drag chooses its frames.
type framePicker struct {
	specimen func() view.Specimen
	// edit makes a transaction on the animation.
	edit func(func(*document.Edit, *level.Animation))

	picture *control.Picture
	hint    *control.Text
	fit     view.SheetFit
	// dragged is what a drag under way covers.
	dragged image.Rectangle
	// guess is the grid of the picture guessedFrom.
	guess       sheet.Grid
	guessedFrom image.Image
}

func newFramePicker(specimen func() view.Specimen, edit func(func(*document.Edit, *level.Animation))) *framePicker {
	p := &framePicker{specimen: specimen, edit: edit, hint: control.NewText("", "")}
	p.picture = control.NewPicture(400, 240, p.draw)
	p.picture.OnSpan = p.drag
	return p
}

func (p *framePicker) content() fyne.CanvasObject {
	return container.NewBorder(nil, p.hint, nil, nil, p.picture)
}

func (p *framePicker) refresh() {
	hint := ""
	if slices := p.slices(); slices.Grid != (sheet.Grid{}) {
		hint = "Drag over this tab's frames. Shift: outline a frame of another size."
		if slices.Grid.IsSingle() {
			hint = "If this is a sheet, drag round one frame to give it a grid."
		}
	}
	p.hint.Set(hint, theme.ColorNamePlaceHolder)
	p.picture.Refresh()
}

// slices has the grid of the animation's own frames, or a guess while it is the whole picture. Numbered files have none.
func (p *framePicker) slices() view.Slices {
	specimen := p.specimen()
	s := specimen.Slices()
	if s.Sheet == nil || strings.Contains(specimen.Look.Animation(specimen.Pose).Image, "{") {
		return s
	}
	size := s.Sheet.Bounds().Size()
	if first := s.Parts[0]; !first.Empty() && first.In(s.Sheet.Bounds()) && first.Size() != size {
		s.Grid = sheet.Through(size, first)
		return s
	}
	if p.guessedFrom != s.Sheet {
		p.guess = sheet.Guess(s.Sheet)
		p.guessedFrom = s.Sheet
	}
	s.Grid = p.guess
	return s
}

func (p *framePicker) draw(dst *image.RGBA) {
	s := p.slices()
	if !p.dragged.Empty() {
		s.Parts = nil
		s.Chosen = p.dragged
	}
	if s.Sheet != nil {
		p.fit = view.FitSheet(dst.Rect, s.Sheet.Bounds().Size())
	}
	s.Draw(dst)
}

func (p *framePicker) drag(from, to image.Point, final bool) {
	const shortestCrop = 4 // anything less is a click that has slipped
	grid := p.slices().Grid
	if grid == (sheet.Grid{}) {
		return
	}
	moved := image.Rectangle{Min: from, Max: to}.Canon().Size()
	block := grid.Snap(p.fit.PixelAt(from), p.fit.PixelAt(to))
	if grid.IsSingle() || control.Modifiers()&fyne.KeyModifierShift != 0 {
		block = sheet.Block{}
		if min(moved.X, moved.Y) >= shortestCrop {
			block = grid.Crop(p.fit.PixelAt(from), p.fit.PixelAt(to))
		}
	}
	p.dragged = block.Area
	if final && !block.Area.Empty() {
		p.dragged = image.Rectangle{}
		p.edit(func(e *document.Edit, a *level.Animation) { e.Refuse(block.Apply(a)) })
	}
	p.picture.Refresh()
}
