package e2e

import (
	"image"
	"net/url"

	"github.com/jezek/xgb/xproto"
)

// Drop lets go of files over the window, as a file manager does by the XDND protocol.
func (w Window) Drop(paths ...string) {
	w.t.Helper()
	w.DropAt(Center(w.Bounds()), paths...)
}

// DropAt is Drop at a pixel of the screen.
func (w Window) DropAt(at image.Point, paths ...string) {
	w.t.Helper()
	const version = 5
	source, err := xproto.NewWindowId(w.x)
	must(w.t, err)
	must(w.t, xproto.CreateWindowChecked(w.x, 0, source, w.root, 0, 0, 1, 1, 0, xproto.WindowClassInputOnly, 0, 0, nil).Check())
	must(w.t, xproto.SetSelectionOwnerChecked(w.x, source, w.atom("XdndSelection"), xproto.TimeCurrentTime).Check())
	tell := func(message string, data ...uint32) {
		event := xproto.ClientMessageEvent{Format: 32, Window: w.id, Type: w.atom(message),
			Data: xproto.ClientMessageDataUnionData32New(append([]uint32{uint32(source)}, data...))}
		must(w.t, xproto.SendEventChecked(w.x, false, w.id, 0, string(event.Bytes())).Check())
	}
	tell("XdndEnter", version<<24, uint32(w.atom("text/uri-list")), 0, 0)
	tell("XdndPosition", 0, uint32(at.X<<16|at.Y), xproto.TimeCurrentTime, uint32(w.atom("XdndActionCopy")))
	tell("XdndDrop", 0, xproto.TimeCurrentTime, 0, 0)

	var request xproto.SelectionRequestEvent
	Wait(w.t, "the window to ask what was dropped", func() (asked bool) {
		event, _ := w.x.PollForEvent() // an error is no request either
		request, asked = event.(xproto.SelectionRequestEvent)
		return asked
	})
	var list []byte
	for _, path := range paths {
		list = append(list, (&url.URL{Scheme: "file", Path: path}).String()+"\r\n"...)
	}
	must(w.t, xproto.ChangePropertyChecked(w.x, xproto.PropModeReplace, request.Requestor, request.Property, request.Target, 8, uint32(len(list)), list).Check())
	answer := xproto.SelectionNotifyEvent{Time: request.Time, Requestor: request.Requestor, Selection: request.Selection, Target: request.Target, Property: request.Property}
	must(w.t, xproto.SendEventChecked(w.x, false, request.Requestor, 0, string(answer.Bytes())).Check())
}
