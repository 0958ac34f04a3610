package control

import (
	"image"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"raysmith/cmd/editor/internal/ui/style"
)

// Item is one entry of a Browser. Its functions may be nil, and are called only while it is in sight.
type Item struct {
	Label string
	// Detail is a tile's badge, or the quiet text at the end of a row.
	Detail string
	// Words are found by the search, as Label and Detail are. Tip is its tool tip.
	Words, Tip string
	Icon       style.Icon
	// Ink, if set, is the icon's colour.
	Ink     fyne.ThemeColorName
	Picture func() image.Image
	// Depth indents a row.
	Depth int
	// Faint shows it as out of use.
	Faint    bool
	Selected func() bool
	Tap      func()
	// Menu is for a right-click.
	Menu func() []*fyne.MenuItem
}

// HasPicture reports whether the item is best shown as a tile.
func (item Item) HasPicture() bool { return item.Picture != nil }

// Pick offers items in a dialog with a search, which closes before the chosen one is tapped.
func Pick(c fyne.Canvas, title string, items []Item) {
	b := NewRows("Nothing matches.")
	if slices.ContainsFunc(items, Item.HasPicture) {
		b = NewTiles("Nothing matches.")
	}
	d := ShowDialog(c, title, 500, Sized(b.WithSearch(), 0, 340), Cancel)
	items = slices.Clone(items)
	for i, item := range items {
		items[i].Tap = func() {
			d.Close()
			item.Tap()
		}
	}
	b.SetItems(items)
	b.Search.Focus(c)
}

// Browser shows any number of items, as tiles or as rows, and searches them.
type Browser struct {
	// Search filters the items, and Enter in it taps the first that is left, or the one that the arrows have gone to. Its owner places it.
	Search *Entry
	// View shows the items.
	View fyne.CanvasObject
	Tips *Tips

	all, shown []Item
	// cursor is the place among those shown of the item that Enter taps.
	cursor    int
	scrollTo  func(int)
	items     fyne.Widget
	empty     fyne.CanvasObject
	tileWidth float32
	// wrapper is nil unless the rows wrap.
	wrapper *rowWrapper
}

// NewTiles returns a Browser of pictures. The text empty shows while it has none.
func NewTiles(empty string) *Browser { return newTiles(empty, 64) }

// NewLargeTiles is NewTiles with room for longer labels.
func NewLargeTiles(empty string) *Browser { return newTiles(empty, 96) }

func newTiles(empty string, width float32) *Browser {
	b := &Browser{tileWidth: width}
	grid := widget.NewGridWrap(b.count, func() fyne.CanvasObject { return newCell(b, true) }, b.fill)
	return b.finish(grid, grid.ScrollTo, empty)
}

// NewRows returns a Browser of lines.
func NewRows(empty string) *Browser {
	b := new(Browser)
	list := widget.NewList(b.count, func() fyne.CanvasObject { return newCell(b, false) }, b.fill)
	list.HideSeparators = true
	return b.finish(list, list.ScrollTo, empty)
}

func (b *Browser) finish(items fyne.Widget, scrollTo func(int), empty string) *Browser {
	b.items, b.scrollTo, b.empty = items, scrollTo, Note(empty)
	b.View, b.Search = container.NewStack(items, b.empty), NewEntry("Search")
	b.Search.OnChanged = func(string) {
		b.cursor = 0
		b.SetItems(b.all)
		b.scrollTo(0)
	}
	b.Search.onArrow = func(by int) {
		b.cursor = max(0, min(b.cursor+by, len(b.shown)-1))
		b.scrollTo(b.cursor)
		b.Refresh()
	}
	b.Search.OnSubmitted = func(string) {
		if unfocus(); b.cursor < len(b.shown) && b.shown[b.cursor].Tap != nil {
			chosen := b.shown[b.cursor]
			b.Search.SetText("")
			b.cursor = 0
			chosen.Tap()
			b.Reselect()
		}
	}
	return b
}

func (b *Browser) count() int { return len(b.shown) }

func (b *Browser) fill(i int, o fyne.CanvasObject) {
	if i < len(b.shown) {
		o.(*cell).set(b.shown[i], i == b.cursor && (i > 0 || b.Search.Text != ""))
	}
}

// WithSearch returns the view below its search field, which has the given objects to its right.
func (b *Browser) WithSearch(beside ...fyne.CanvasObject) fyne.CanvasObject {
	top := container.NewBorder(nil, nil, nil, container.NewHBox(beside...), b.Search)
	return Inset(container.NewBorder(Inset(top, 0, 2), nil, nil, nil, b.View), 4, 2)
}

// SetItems replaces the items.
func (b *Browser) SetItems(items []Item) {
	b.all, b.shown = items, items
	if words := strings.Fields(strings.ToLower(b.Search.Text)); len(words) > 0 {
		b.shown = slices.DeleteFunc(slices.Clone(items), func(item Item) bool {
			return !matches(item.Label+" "+item.Detail+" "+item.Words, words)
		})
		search := strings.Join(words, " ")
		slices.SortStableFunc(b.shown, func(x, y Item) int { return rank(x.Label, search) - rank(y.Label, search) })
	}
	if b.wrapper != nil {
		b.wrapper.fitRows()
	}
	if len(b.shown) == 0 {
		b.empty.Show()
	} else {
		b.empty.Hide()
	}
	b.items.Refresh()
}

// Shown returns the items that the search has left.
func (b *Browser) Shown() []Item { return b.shown }

// Reselect asks the items again whether they are selected, and brings the first that is into sight.
func (b *Browser) Reselect() {
	if i := slices.IndexFunc(b.shown, func(item Item) bool { return item.Selected != nil && item.Selected() }); i >= 0 && b.items.Size().Height > 0 {
		b.scrollTo(i)
	}
	b.items.Refresh()
}

// Refresh draws the items again.
func (b *Browser) Refresh() { b.items.Refresh() }

// rank orders what a search has found, so that Enter takes the likeliest: a label that is typed in full, then those that start so, then the rest.
func rank(label, search string) int {
	switch label = strings.ToLower(label); {
	case label == search:
		return 0
	case strings.HasPrefix(label, search):
		return 1
	}
	return 2
}

// matches reports whether a text has every word of a search, in any letter case.
func matches(text string, words []string) bool {
	text = strings.ToLower(text)
	for _, word := range words {
		if !strings.Contains(text, word) {
			return false
		}
	}
	return true
}
