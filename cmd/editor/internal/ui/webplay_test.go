package ui

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"net/http"
	"net/netip"
	"net/url"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/webserver"
	"raysmith/pkg/level"
	"raysmith/pkg/level/bundle"
)

// browserApp notes the addresses that a browser would be given.
type browserApp struct {
	fyne.App
	opened []string
}

func (a *browserApp) OpenURL(u *url.URL) error {
	a.opened = append(a.opened, u.String())
	return nil
}

// newWebRig serves the real bundle, without the program that plays it. Its one network is the loopback.
func newWebRig(t *testing.T) (*rig, *browserApp) {
	r := newRig(t, cellar)
	app := &browserApp{App: r.app}
	r.app = app
	r.commands.Menus = r.menus()
	web := r.work.WebPlay
	t.Cleanup(web.Stop)
	web.Networks = func() ([]webserver.Network, error) {
		return []webserver.Network{{Name: "Wi-Fi", Address: netip.MustParseAddr("127.0.0.1")}}, nil
	}
	web.Build = func(_ context.Context, game bundle.Source, _ func(string)) (map[string][]byte, error) {
		contents, err := bundle.Gather(game)
		if err != nil {
			return nil, err
		}
		var packed bytes.Buffer
		err = contents.Pack(&packed)
		return map[string][]byte{"game.zip": packed.Bytes()}, err
	}
	return r, app
}

func playInBrowser(r *rig, app *browserApp) (address string) {
	before := len(app.opened)
	r.ask("Play in the Browser")
	r.waitFor("the browser", func() bool { return len(app.opened) > before })
	return app.opened[before]
}

// servedLevel returns the cellar as it is served at an address, or "" where nothing answers.
func servedLevel(t *testing.T, address string) string {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, address+"game.zip", nil)
	must(t, err)
	response, err := new(http.Transport).RoundTrip(request)
	if err != nil {
		return ""
	}
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	must(t, err)
	files, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	must(t, err)
	text, err := fs.ReadFile(files, "cellar.json")
	must(t, err)
	return string(text)
}

func nameLevel(r *rig, name string) {
	r.level().Do("Rename", func(e *document.Edit) { e.ChangeSettings(func(l *level.Level) { l.Name = name }) })
}

func TestTheBrowserGetsUnsavedEditsUntilTheEditorCloses(t *testing.T) {
	r, app := newWebRig(t)
	nameLevel(r, "First draft")
	address := playInBrowser(r, app)
	wantText(t, address, "http://127.0.0.1:")
	wantText(t, servedLevel(t, address), "First draft")

	nameLevel(r, "Second draft")
	if again := playInBrowser(r, app); again != address {
		t.Errorf("the game has moved from %s to %s", address, again)
	}
	wantText(t, servedLevel(t, address), "Second draft")
	if shared := r.work.WebPlay.SharedURL(); shared != "" {
		t.Errorf("unasked, it is shared at %s", shared)
	}

	must(t, r.shutDown())
	if servedLevel(t, address) != "" {
		t.Error("the game is served after the editor has closed")
	}
}

func TestSharingIsAskedForAndCanBeStoppedAlone(t *testing.T) {
	r, app := newWebRig(t)
	web := r.work.WebPlay
	local := playInBrowser(r, app)
	r.ask("Share with a Phone…")
	wantText(t, r.dialog(), "Anyone on this network")
	r.key(fyne.KeyEscape)
	playInBrowser(r, app)
	if web.SharedURL() != "" {
		t.Fatal("it is shared after Cancel")
	}

	r.ask("Share with a Phone…")
	r.answer("Share")
	r.waitFor("the QR code", func() bool { return r.dialog() != "" })
	shared := web.SharedURL()
	wantText(t, r.dialog(), shared, "http://127.0.0.1:")
	if len(find[*canvas.Image](r.front())) == 0 {
		t.Error("the dialog has no picture")
	}
	r.key(fyne.KeyEscape)
	nameLevel(r, "For the phone")
	playInBrowser(r, app)
	wantText(t, servedLevel(t, shared), "For the phone")

	r.ask("Stop Sharing")
	if servedLevel(t, shared) != "" || servedLevel(t, local) == "" {
		t.Error("Stop Sharing did not stop the shared address, and only that")
	}
}

func TestWithoutANetworkSharingSaysSo(t *testing.T) {
	r := newRig(t, cellar)
	r.ask("Share with a Phone…")
	wantText(t, r.dialog(), "no local network")
}

func TestAGameThatFailsToPackLeavesTheLastOneServed(t *testing.T) {
	r, app := newWebRig(t)
	address := playInBrowser(r, app)
	r.work.WebPlay.Build = func(context.Context, bundle.Source, func(string)) (map[string][]byte, error) {
		return nil, errors.New("yard.json is cut off")
	}
	r.ask("Play in the Browser")
	r.waitFor("the message", func() bool { return r.dialog() != "" })
	wantText(t, r.dialog(), "is cut off")
	wantText(t, servedLevel(t, address), "Cellar")
}
