package export

import (
	"context"
	"fmt"
	"image"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"testing/fstest"

	"raysmith/pkg/level"
	"raysmith/pkg/level/bundle"
)

// site is a static host on the loopback, which lets browsers keep its files for a year.
type site struct {
	*httptest.Server
	t   testing.TB
	dir string
	// faults holds an http.HandlerFunc for each path that is not served as it should be.
	faults sync.Map
}

func newSite(t testing.TB) *site {
	s := &site{t: t, dir: t.TempDir()}
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if filepath.Ext(r.URL.Path) != "" {
			w.Header().Set("Cache-Control", "max-age=31536000")
		} else {
			w.Header().Set("Cache-Control", "no-store")
		}
		if fault, ok := s.faults.Load(r.URL.Path); ok {
			fault.(http.HandlerFunc)(w, r)
			return
		}
		http.FileServer(http.Dir(s.dir)).ServeHTTP(w, r)
	}))
	t.Cleanup(func() {
		s.CloseClientConnections()
		s.Close()
	})
	return s
}

// export writes a game into a folder, exports it to a path of the site, and deletes the folder.
func (s *site) export(path, source string, files fstest.MapFS) {
	if err := os.CopyFS(source, files); err != nil {
		s.t.Fatal(err)
	}
	must(Game(context.Background(), Request{Source: bundle.Source{Folder: level.Folder(source)}, Target: Web, Path: filepath.Join(s.dir, path), Force: true}))
	if err := os.RemoveAll(source); err != nil {
		s.t.Fatal(err)
	}
}

// beforePages runs a script in each page before its own.
func (b *browser) beforePages(script string) {
	b.call("Page.addScriptToEvaluateOnNewDocument", fmt.Sprintf(`{"source": %s}`, quoted("{"+script+"}")))
}

func (b *browser) visit(url string) {
	b.eval(`window.old = true`)
	b.call("Page.navigate", fmt.Sprintf(`{"url": %q}`, url))
	b.until(`!window.old`)
}

// open visits an export, and waits for its title screen.
func (b *browser) open(url string) {
	b.t.Helper()
	b.visit(url)
	b.awaitGame()
}

func (b *browser) awaitGame() {
	b.t.Helper()
	b.until(`!window.old && document.getElementById("loading").hidden && document.querySelector("canvas").width > 16`)
	b.frames(5)
}

func (b *browser) resize(size image.Point) {
	b.call("Emulation.setDeviceMetricsOverride", fmt.Sprintf(`{"width": %d, "height": %d, "deviceScaleFactor": 1, "mobile": false}`, size.X, size.Y))
}
