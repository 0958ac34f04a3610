// Package style is the editor's look: a compact theme, dark or light, and its icons.
package style

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Backdrop is the colour around the map and behind thumbnails.
const Backdrop fyne.ThemeColorName = "backdrop"

// Theme is "dark" or "light". Any other follows the system.
type Theme string

func hex(rgba uint32) color.NRGBA {
	return color.NRGBA{R: uint8(rgba >> 24), G: uint8(rgba >> 16), B: uint8(rgba >> 8), A: uint8(rgba)}
}

var colors = map[fyne.ThemeColorName]struct{ dark, light uint32 }{
	Backdrop:                           {0x15171bff, 0xc5cad3ff},
	theme.ColorNameBackground:          {0x24272dff, 0xe9ebefff},
	theme.ColorNameOverlayBackground:   {0x2b2f36ff, 0xf1f2f5ff},
	theme.ColorNameMenuBackground:      {0x2f333bff, 0xffffffff},
	theme.ColorNameButton:              {0x3a3f49ff, 0xd6dae1ff},
	theme.ColorNameDisabledButton:      {0x2d3138ff, 0xe0e3e8ff},
	theme.ColorNameInputBackground:     {0x1b1d22ff, 0xffffffff},
	theme.ColorNameInputBorder:         {0x434955ff, 0xc1c6cfff},
	theme.ColorNameForeground:          {0xdfe2e8ff, 0x23272eff},
	theme.ColorNamePlaceHolder:         {0x949ba8ff, 0x5a626fff},
	theme.ColorNameDisabled:            {0x666d7aff, 0xa3a9b4ff},
	theme.ColorNamePrimary:             {0x4d9ef5ff, 0x1c6fd1ff},
	theme.ColorNameForegroundOnPrimary: {0x0c1420ff, 0xffffffff},
	theme.ColorNameSelection:           {0x4d9ef555, 0x1c6fd138},
	theme.ColorNameFocus:               {0x4d9ef555, 0x1c6fd138},
	theme.ColorNameHover:               {0xffffff16, 0x00000012},
	theme.ColorNameSeparator:           {0x363a43ff, 0xccd1d8ff},
	theme.ColorNameShadow:              {0x00000060, 0x00000028},
	theme.ColorNameWarning:             {0xf5b04dff, 0xa85d00ff},
	theme.ColorNameError:               {0xf5776bff, 0xc62f22ff},
	theme.ColorNameSuccess:             {0x62cf7eff, 0x1b8540ff},
}

var sizes = map[fyne.ThemeSizeName]float32{
	theme.SizeNameText:            12.5,
	theme.SizeNameCaptionText:     10.5,
	theme.SizeNameSubHeadingText:  15,
	theme.SizeNameInlineIcon:      18,
	theme.SizeNamePadding:         2,
	theme.SizeNameInnerPadding:    5,
	theme.SizeNameLineSpacing:     2,
	theme.SizeNameInputRadius:     3,
	theme.SizeNameSelectionRadius: 3,
	theme.SizeNameScrollBar:       9,
	theme.SizeNameScrollBarSmall:  4,
}

// Color implements fyne.Theme.
func (t Theme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	switch t {
	case "dark":
		variant = theme.VariantDark
	case "light":
		variant = theme.VariantLight
	}
	both, own := colors[name]
	c := hex(both.dark)
	if variant == theme.VariantLight {
		c = hex(both.light)
	}
	switch {
	case !own:
		return theme.DefaultTheme().Color(name, variant)
	case name == theme.ColorNameForeground:
		return forMenus(c)
	}
	return c
}

// forMenus makes a colour all but opaque. A menu draws its keys with the low
// byte of 95% of the text's alpha, which for an opaque one leaves them unreadable.
func forMenus(c color.NRGBA) color.Color {
	const alpha = 0xff96 // gives the keys an alpha of 0xce
	return color.RGBA64{R: 0x101 * uint16(c.R), G: 0x101 * uint16(c.G), B: 0x101 * uint16(c.B), A: alpha}
}

// Size implements fyne.Theme.
func (Theme) Size(name fyne.ThemeSizeName) float32 {
	if size, own := sizes[name]; own {
		return size
	}
	return theme.DefaultTheme().Size(name)
}

// Font implements fyne.Theme.
func (Theme) Font(s fyne.TextStyle) fyne.Resource { return theme.DefaultTheme().Font(s) }

// Icon implements fyne.Theme.
func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

// BackdropColor is the Backdrop of the theme that is in use.
func BackdropColor() color.RGBA { return color.RGBAModel.Convert(theme.Color(Backdrop)).(color.RGBA) }
