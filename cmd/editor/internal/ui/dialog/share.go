package dialog

import (
	"errors"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
	"github.com/skip2/go-qrcode"

	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/form"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/webserver"
	"raysmith/cmd/editor/internal/workspace"
)

// Share asks before it opens the game to a local network, and then shows its address. Once shared, it only shows that.
func Share(s *screen.Screen, web *workspace.WebPlay) {
	if url := web.SharedURL(); url != "" {
		showShared(s, url)
		return
	}
	networks, err := web.Networks()
	if err == nil && len(networks) == 0 {
		err = errors.New("this computer is on no local network. Connect it to the same Wi-Fi as the phone")
	}
	if err != nil {
		s.Fail("The game can't be shared", err)
		return
	}
	chosen := networks[0]
	label := func(n webserver.Network) string { return fmt.Sprintf("%s (%s)", n.Name, n.Address) }
	rows := form.NewRows(s)
	rows.Wide(control.Paragraph("Anyone on this network can then play and download the game, with its unsaved edits, " +
		"until you stop sharing or close the editor. Nothing else on this computer is shared."))
	form.Chooser(rows, "Network", networks, label, func(n webserver.Network) { chosen = n }).Set(label(chosen), "")
	share := func() { web.Share(chosen, func(url string) { showShared(s, url) }) }
	control.ShowDialog(s.Canvas, "Share with a Phone", 480, rows.Body(), control.Answer{Label: "Share", Do: share}, control.Cancel)
}

func showShared(s *screen.Screen, url string) {
	code, err := qrcode.New(url, qrcode.Medium)
	if err != nil {
		s.Fail("The game is shared at "+url, err)
		return
	}
	const pixelsPerModule, side = 8, 264
	picture := canvas.NewImageFromImage(code.Image(-pixelsPerModule))
	picture.ScaleMode = canvas.ImageScalePixels
	picture.SetMinSize(fyne.NewSquareSize(side))
	address := &widget.Label{Text: url, Alignment: fyne.TextAlignCenter, TextStyle: fyne.TextStyle{Bold: true}, Selectable: true}
	help := control.Paragraph("Scan it with a phone on the same network. After an edit, choose Play in the Browser, and reload the page on the phone. " +
		"If the phone gets no answer, allow Raysmith through this computer's firewall. Play > Stop Sharing ends it.")
	keep := func() { s.Say("The game is shared at " + url) }
	control.ShowDialog(s.Canvas, "Shared on This Network", 480, container.NewVBox(container.NewCenter(picture), address, help),
		control.Answer{Label: "Close", Do: keep})
}
