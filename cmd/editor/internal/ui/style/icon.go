package style

import (
	"fmt"
	"hash/crc32"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Icon is the data of an SVG path, which is stroked on a square of 18 units.
type Icon string

// The icons of commands.
const (
	Blank     Icon = "M0 0" // keeps a label in line with those that have icons
	New       Icon = "M4 2h6l4 4v10H4z M10 2v4h4"
	Open      Icon = "M2 14.5V3.5h4.5l1.5 2h6V8 M2 14.5L4.5 8H17l-2.5 6.5z"
	Folder    Icon = "M2 14.5V3.5h5l1.5 2H16v9z"
	Save      Icon = "M3 3h10l2 2v10H3z M6 3v3.5h5.5V3 M6 15v-5h6v5"
	Undo      Icon = "M6.5 3.5L3 7l3.5 3.5 M3 7h8c5.3 0 5.3 8 0 8H8"
	Redo      Icon = "M11.5 3.5L15 7l-3.5 3.5 M15 7H7c-5.3 0-5.3 8 0 8h3"
	Cut       Icon = "M5 2l6.5 10 M13 2L6.5 12 M5 11.5c-3 0-3 4.5 0 4.5s3-4.5 0-4.5z M13 11.5c-3 0-3 4.5 0 4.5s3-4.5 0-4.5z"
	Copy      Icon = "M6.5 6.5h9v9h-9z M3.5 11.5h-1v-9h9v1"
	Paste     Icon = "M6.5 3.5h-3V16h11V3.5h-3 M6.5 2h5v3.5h-5z"
	Delete    Icon = "M3 5h12 M7 5V2.5h4V5 M4.5 5l.7 10.5h7.6L13.5 5 M7.5 8v4.5 M10.5 8v4.5"
	FlipX     Icon = "M9 2v14 M6.5 5v8h-5z M11.5 5v8h5z"
	FlipY     Icon = "M2 9h14 M5 6.5h8v-5z M5 11.5h8v5z"
	Rotate    Icon = "M15 2.5v4h-4 M14.7 6.5C12.5 1.5 3 2 3 9c0 7 10 8 12 2.5"
	Fit       Icon = "M2.5 6V2.5H6 M12 2.5h3.5V6 M15.5 12v3.5H12 M6 15.5H2.5V12 M6.5 6.5h5v5h-5z"
	Grid      Icon = "M2.5 2.5h13v13h-13z M6.8 2.5v13 M11.2 2.5v13 M2.5 6.8h13 M2.5 11.2h13"
	Rays      Icon = "M9 16L2 5 M9 16L6.5 2.5 M9 16l2.5-13.5 M9 16l7-11"
	Expand    Icon = "M10.5 2.5h5v5 M15.5 2.5l-5 5 M7.5 15.5h-5v-5 M2.5 15.5l5-5"
	Ghost     Icon = "M3.5 16V8c0-7.5 11-7.5 11 0v8l-2.75-2L9 16l-2.75-2z M7 7.5V9 M11 7.5V9"
	Eye       Icon = "M1.5 9C5 2.5 13 2.5 16.5 9 13 15.5 5 15.5 1.5 9z M9 7c-2.7 0-2.7 4 0 4s2.7-4 0-4z"
	Start     Icon = "M4.5 16V2.5 M4.5 3h10L12 6.25l2.5 3.25h-10"
	Play      Icon = "M5 2.5L15 9 5 15.5z"
	Pause     Icon = "M6 3.5v11 M12 3.5v11"
	Stop      Icon = "M4 4h10v10H4z"
	Add       Icon = "M9 3.5v11 M3.5 9h11"
	Remove    Icon = "M5 5l8 8 M13 5l-8 8"
	Up        Icon = "M9 15V3.5 M4 8.5l5-5 5 5"
	Back      Icon = "M15 9H3.5 M8.5 4l-5 5 5 5"
	More      Icon = "M3.5 8.5h1v1h-1z M8.5 8.5h1v1h-1z M13.5 8.5h1v1h-1z"
	Edit      Icon = "M3 15l.8-3.5L12.5 2.8l2.7 2.7-8.7 8.7z M10.5 4.8l2.7 2.7"
	Counter   Icon = "M7 2.5l-2 13 M13 2.5l-2 13 M3 6.5h12.5 M2.5 11.5H15"
	Chevron   Icon = "M5.5 7.5L9 11l3.5-3.5"
	Keyboard  Icon = "M1.5 4.5h15v9h-15z M4.5 7.5h.5 M7.3 7.5h.5 M10.2 7.5h.5 M13 7.5h.5 M5.5 10.8h7"
	Search    Icon = "M7.5 2.5c-6.7 0-6.7 10 0 10s6.7-10 0-10z M11.2 11.2l4.6 4.6"
	Resize    Icon = "M5 1.5V13h11.5 M1.5 5H13v11.5"
	Stamp     Icon = "M3 10.5h12v3H3z M4 16h10 M7.5 10.5V7C4 1 14 1 10.5 7v3.5"
	Picture   Icon = "M2 3h14v12H2z M2 13l4.5-5 4 4.5 2-2L16 14 M12 6.5h.5"
	Sliders   Icon = "M2 4.5h14 M2 9h14 M2 13.5h14 M6 2.5v4 M12 7v4 M7.5 11.5v4"
	Sound     Icon = "M2.5 7h3L9.5 3.5v11L5.5 11h-3z M12 6.5c1.5 1.5 1.5 3.5 0 5 M14 4.5c2.7 2.7 2.7 6.3 0 9"
	Music     Icon = "M7 13.5V4l8-1.5V12 M7 13.5c0-2.7-4-2.7-4 0s4 2.7 4 0z M15 12c0-2.7-4-2.7-4 0s4 2.7 4 0z"
	Onward    Icon = "M4 3v7h11 M11.5 6.5L15 10l-3.5 3.5"
	Tick      Icon = "M3 9.5l4 4 8-9"
	Warning   Icon = "M9 2.5L16.5 15.5h-15z M9 7v4 M9 13.2v.1"
	Error     Icon = "M6.2 2h5.6L16 6.2v5.6L11.8 16H6.2L2 11.8V6.2z M9 5.5V10 M9 12.5v.1"
	Key       Icon = "M5 6c-4 0-4 6 0 6s4-6 0-6z M8 9h8.5v3 M13.5 9v2.5"
	Bot       Icon = "M3 6h12v9H3z M9 6V3 M8.5 2.5h1 M6.5 9.5v1 M11.5 9.5v1 M7 13h4"
	Bars      Icon = "M3 15.5V10h3v5.5z M7.5 15.5V6.5h3v9z M12 15.5v-13h3v13z"
	Flame     Icon = "M9 2c0 4 5 5 5 9.5 0 6-10 6-10 0 0-2 1-3.5 2.2-4.5.3 1.3.8 2 1.5 2.2C8.3 7 7.5 4.5 9 2z"
	Clock     Icon = "M9 2c-9.3 0-9.3 14 0 14s9.3-14 0-14z M9 5v4l3 2"
	Select    Icon = "M4 2v12l3.3-3 2.2 5 2.3-1-2.2-4.8H14z"
	Brush     Icon = "M15.8 2.2c-2 .3-6 4.3-8 7l1.5 1.5c2.7-2 6.2-6.5 6.5-8.5z M6.5 10.5C3 10.5 4.5 14 2 15.5c4 1 7-.5 6-3.5z"
	Eraser    Icon = "M10.5 2.5L16 8l-7.5 7.5H5L2 12.5V11z M6 7l5.5 5.5 M8.5 15.5H16"
	Fill      Icon = "M7.5 3L13.5 9l-6 6-6-6z M7.5 3L6 1.5 M2 9.5h11 M15.3 12c-3 4.7 3 4.7 0 0z"
	Line      Icon = "M4.5 13.5l9-9 M2 13.5h2.5V16H2z M13.5 2H16v2.5h-2.5z"
	Rectangle Icon = "M2.5 4h13v10h-13z"
	Ellipse   Icon = "M2 9c0-7 14-7 14 0s-14 7-14 0z"
	Room      Icon = "M7 16H2V2h14v14h-5v-3h2V5H5v8h2z"
	Corridor  Icon = "M2 3h9.5v8H16 M2 7h5.5v8H16"
	Roller    Icon = "M2.5 2.5h11v4h-11z M13.5 4.5H16V9H8.5v2.5 M7.5 11.5h2V16h-2z"
	Sun       Icon = "M9 6c-4 0-4 6 0 6s4-6 0-6z M9 1.5v2 M9 14.5v2 M1.5 9h2 M14.5 9h2 M3.7 3.7l1.4 1.4 M12.9 12.9l1.4 1.4 M3.7 14.3l1.4-1.4 M12.9 5.1l1.4-1.4"
	ThinWall  Icon = "M2.5 14.5L7 5.5l4 7 4.5-9 M2 14h1v1H2z M6.5 5h1v1h-1z M10.5 12h1v1h-1z M15 3h1v1h-1z"
	Place     Icon = "M9 2.2c-3.6 0-3.6 5.4 0 5.4s3.6-5.4 0-5.4z M3.5 16c0-8 11-8 11 0z"
	Link      Icon = "M7 11l4-4 M8.2 4.8l1.5-1.5c3.3-3.3 8.3 1.7 5 5l-1.5 1.5 M9.8 13.2l-1.5 1.5c-3.3 3.3-8.3-1.7-5-5l1.5-1.5"
	Route     Icon = "M2 13.5h3v3H2z M5 15h7c4 0 4-5.5 0-5.5H6C2 9.5 2 4 6 4h9 M12.5 1.5L15 4l-2.5 2.5"
	Floor     Icon = "M2 15.5h14 M9 12.5V3.5 M5.5 7L9 3.5 12.5 7"
	Ceiling   Icon = "M2 2.5h14 M9 5.5v9 M5.5 11L9 14.5l3.5-3.5"
	Stairs    Icon = "M2 15.5V12h4.5V8H11V3.5h5v12z"
	Window    Icon = "M2 2.5h14v13H2z M5.5 5.5h7v5h-7z"
	Lift      Icon = "M3 2v14 M15 2v14 M3 13h12 M9 10.5v-7 M6.5 6L9 3.5 11.5 6"
	Filled    Icon = "M2.5 3.5h13v11h-13z M2.5 8.5l5-5 M2.5 13.5l10-10 M6.5 14.5l9-9 M11.5 14.5l4-4"
	Snap      Icon = "M3 2.5h4V9c0 3.3 4 3.3 4 0V2.5h4V9c0 8.7-12 8.7-12 0z M3 6h4 M11 6h4"
)

// In returns the icon in one of the theme's colours, whichever theme is in use when it is drawn.
func (i Icon) In(ink fyne.ThemeColorName) fyne.Resource {
	if i == "" {
		return nil
	}
	return inked{i, ink}
}

// Plain returns the icon in the colour of text.
func (i Icon) Plain() fyne.Resource { return i.In(theme.ColorNameForeground) }

// inked stands in for the toolkit's themed resources, which colour fills but not strokes.
type inked struct {
	icon Icon
	ink  fyne.ThemeColorName
}

// Name differs wherever the content does, since it is the key of the toolkit's cache.
func (i inked) Name() string { return fmt.Sprintf("%x.svg", crc32.ChecksumIEEE(i.Content())) }

func (i inked) Content() []byte {
	c := color.NRGBAModel.Convert(theme.Color(i.ink)).(color.NRGBA)
	return fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 18 18"><path d="%s" fill="none" `+
		`stroke="#%02x%02x%02x" stroke-width="1.3" stroke-linecap="round" stroke-linejoin="round"/></svg>`, i.icon, c.R, c.G, c.B)
}
