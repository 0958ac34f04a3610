package e2e

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// Window is a program's window.
type Window struct {
	*Desktop
	id xproto.Window
	// pid tells windows of one id apart, since X gives a new program the ids of one that has ended.
	pid uint32
}

func (d *Desktop) atom(name string) xproto.Atom {
	d.t.Helper()
	reply, err := xproto.InternAtom(d.x, false, uint16(len(name)), name).Reply()
	must(d.t, err)
	return reply.Atom
}

// property is empty for a window that has gone.
func (d *Desktop) property(w xproto.Window, name string) []byte {
	d.t.Helper()
	reply, err := xproto.GetProperty(d.x, false, w, d.atom(name), xproto.GetPropertyTypeAny, 0, 1<<16).Reply()
	if err != nil {
		return nil
	}
	return reply.Value
}

// Windows lists the windows that are open, oldest first.
func (d *Desktop) Windows() (windows []Window) {
	d.t.Helper()
	for entry := range slices.Chunk(d.property(d.root, "_NET_CLIENT_LIST"), 4) {
		id := xproto.Window(xgb.Get32(entry))
		// The window manager may still list a window that has gone.
		if pid := d.property(id, "_NET_WM_PID"); len(pid) > 0 {
			windows = append(windows, Window{d, id, xgb.Get32(pid)})
		}
	}
	return windows
}

// NewWindow calls open, waits for a window that was not there before, and gives it the keyboard.
func (d *Desktop) NewWindow(open func()) Window {
	d.t.Helper()
	before := d.Windows()
	open()
	var fresh []Window
	Wait(d.t, "a new window", func() bool {
		fresh = slices.DeleteFunc(d.Windows(), func(w Window) bool { return slices.Contains(before, w) })
		return len(fresh) > 0
	})
	fresh[0].Activate()
	return fresh[0]
}

// Activate brings the window to the front, and gives it the keyboard.
func (w Window) Activate() {
	w.t.Helper()
	Wait(w.t, "the window to get the keyboard", func() bool {
		w.xdotool("windowactivate", fmt.Sprint(w.id))
		focus, err := xproto.GetInputFocus(w.x).Reply()
		return err == nil && focus.Focus == w.id
	})
}

// Open reports whether the window is still there.
func (w Window) Open() bool { return slices.Contains(w.Windows(), w) }

// Title returns the window's title.
func (w Window) Title() string { return string(w.property(w.id, "_NET_WM_NAME")) }

// WaitForTitle waits until the title has a text in it.
func (w Window) WaitForTitle(part string) {
	w.t.Helper()
	Wait(w.t, fmt.Sprintf("%q in the title, which was %q", part, w.Title()), func() bool { return strings.Contains(w.Title(), part) })
}

// Bounds is where the window's content is on the screen.
func (w Window) Bounds() image.Rectangle {
	w.t.Helper()
	size, err := xproto.GetGeometry(w.x, xproto.Drawable(w.id)).Reply()
	must(w.t, err)
	at, err := xproto.TranslateCoordinates(w.x, w.id, w.root, 0, 0).Reply()
	must(w.t, err)
	return image.Rect(0, 0, int(size.Width), int(size.Height)).Add(image.Pt(int(at.DstX), int(at.DstY)))
}

// Resize gives the window's content another size, and waits until it has it.
func (w Window) Resize(size image.Point) {
	w.t.Helper()
	w.xdotool(append([]string{"windowsize"}, words(int(w.id), size.X, size.Y)...)...)
	Wait(w.t, "the window's new size", func() bool { return w.Bounds().Size() == size })
}

// KeepAbove keeps the window in sight, whichever has the keyboard.
func (w Window) KeepAbove() {
	w.t.Helper()
	const add = 1
	w.askManager("_NET_WM_STATE", add, uint32(w.atom("_NET_WM_STATE_ABOVE")))
}

// Close does what the button on the window's frame does, and waits until the window has gone.
func (w Window) Close() {
	w.t.Helper()
	w.askManager("_NET_CLOSE_WINDOW", 0, 0)
	Wait(w.t, "the window to close", func() bool { return !w.Open() })
}

func (w Window) askManager(message string, first, second uint32) {
	w.t.Helper()
	request := xproto.ClientMessageEvent{Format: 32, Window: w.id, Type: w.atom(message),
		Data: xproto.ClientMessageDataUnionData32New([]uint32{first, second, 0, 0, 0})}
	must(w.t, xproto.SendEventChecked(w.x, false, w.root, xproto.EventMaskSubstructureRedirect, string(request.Bytes())).Check())
}

// MoveTo puts the window's frame at a place on the screen, and waits until it is there.
func (w Window) MoveTo(at image.Point) {
	w.t.Helper()
	const frame = 60
	w.xdotool(append([]string{"windowmove"}, words(int(w.id), at.X, at.Y)...)...)
	Wait(w.t, "the window to move", func() bool { return w.Bounds().Min.Sub(at).In(image.Rect(0, 0, frame, frame)) })
}
