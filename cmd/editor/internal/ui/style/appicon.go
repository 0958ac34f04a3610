package style

import "fyne.io/fyne/v2"

// AppIcon is the editor's own picture, for its window: a corridor in perspective.
func AppIcon() fyne.Resource {
	return fyne.NewStaticResource("raysmith.svg", []byte(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
<path fill="#24272d" d="M1 1H31V31H1Z"/>
<path fill="#5b626e" d="M1 31L12 20H20L31 31Z"/>
<path fill="#e8903a" d="M1 1L12 12V20L1 31Z"/>
<path fill="#b0611f" d="M31 1L20 12V20L31 31Z"/>
<path fill="#ffe08a" d="M12 12H20V20H12Z"/>
</svg>`))
}
