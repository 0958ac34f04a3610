package control

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

const tabHeight, tabMargin = 28, 4

// Tabs shows one of several pages. Titles that don't fit go on in another row, where the toolkit's tabs would hide them.
type Tabs struct {
	widget.BaseWidget
	// OnSelected, if set, is called when another page has come to the front.
	OnSelected func()

	tabs     []*Tab
	selected *Tab
}

// Tab is a page's title, which brings it to the front.
type Tab struct {
	widget.BaseWidget
	title string
	page  fyne.CanvasObject
	owner *Tabs
}

// NewTabs returns tabs without a page.
func NewTabs() *Tabs {
	t := new(Tabs)
	t.ExtendBaseWidget(t)
	return t
}

// Add appends a page, which must be before the tabs are shown. The first is in front.
func (t *Tabs) Add(title string, page fyne.CanvasObject) *Tab {
	tab := &Tab{title: title, page: page, owner: t}
	tab.ExtendBaseWidget(tab)
	if t.tabs = append(t.tabs, tab); t.selected == nil {
		t.selected = tab
	} else {
		page.Hide()
	}
	return tab
}

// CreateRenderer implements fyne.Widget.
func (t *Tabs) CreateRenderer() fyne.WidgetRenderer {
	line := widget.NewSeparator()
	parts := []fyne.CanvasObject{line}
	for _, tab := range t.tabs {
		parts = append(parts, tab, tab.page)
	}
	minSize := func() (least fyne.Size) {
		for _, tab := range t.tabs {
			least = least.Max(tab.page.MinSize())
		}
		return least.AddWidthHeight(0, tabHeight+theme.Padding())
	}
	return &drawing{t, parts, minSize, func(size fyne.Size) {
		var x, y float32
		for _, tab := range t.tabs {
			width := tab.MinSize().Width
			if x > 0 && x+width > size.Width {
				x, y = 0, y+tabHeight
			}
			put(tab, x, y, width, tabHeight)
			x += width
		}
		y += tabHeight
		put(line, 0, y, size.Width, theme.SeparatorThicknessSize())
		y += theme.Padding()
		for _, tab := range t.tabs {
			put(tab.page, 0, y, size.Width, size.Height-y)
		}
	}}
}

// Selected reports whether its page is in front.
func (tab *Tab) Selected() bool { return tab.owner.selected == tab }

// Select brings its page to the front.
func (tab *Tab) Select() {
	t, last := tab.owner, tab.owner.selected
	if last == tab {
		return
	}
	t.selected = tab
	last.page.Hide()
	last.Refresh()
	tab.page.Show()
	tab.page.Refresh()
	tab.Refresh()
	if t.OnSelected != nil {
		t.OnSelected()
	}
}

// Tapped implements fyne.Tappable.
func (tab *Tab) Tapped(*fyne.PointEvent) { tab.Select() }

// CreateRenderer implements fyne.Widget.
func (tab *Tab) CreateRenderer() fyne.WidgetRenderer {
	const thickness = 2
	label, mark := canvas.NewText(tab.title, nil), new(canvas.Rectangle)
	label.TextStyle.Bold, label.Alignment = true, fyne.TextAlignCenter
	minSize := func() fyne.Size { return fyne.NewSize(label.MinSize().Width+2*tabMargin, tabHeight) }
	return &drawing{tab, []fyne.CanvasObject{label, mark}, minSize, func(size fyne.Size) {
		label.Color, mark.FillColor, mark.Hidden = theme.Color(theme.ColorNameForeground), theme.Color(theme.ColorNamePrimary), !tab.Selected()
		if tab.Selected() {
			label.Color = mark.FillColor
		}
		label.Resize(size)
		put(mark, 0, size.Height-thickness, size.Width, thickness)
	}}
}
