package workspace

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/prefs"
	"raysmith/pkg/level"
)

const cellar = `{"version": 1, "name": "Cellar", "textures": {"1": "stone"},
"walls": [[1,1,1,1,1,1],[1,0,0,0,0,1],[1,1,0,1,1,1],[1,1,1,1,1,1]],
"entities": [{"kind": "player", "x": 1.5, "y": 1.5}, {"kind": "exit", "x": 4.5, "y": 1.5}]}`

// fakeHost notes what a window would show. The test's goroutine stands in for the toolkit's.
type fakeHost struct {
	queue     chan func()
	messages  []string
	conflicts []Conflict
	inDialog  bool
	// tick is set while frames are asked for.
	tick func(seconds float64)
}

func (h *fakeHost) Later(f func())              { h.queue <- f }
func (h *fakeHost) Say(text string)             { h.messages = append(h.messages, text) }
func (h *fakeHost) Fail(title string, _ error)  { h.Say(title) }
func (h *fakeHost) AskAboutConflict(c Conflict) { h.conflicts = append(h.conflicts, c) }
func (h *fakeHost) InDialog() bool              { return h.inDialog }
func (h *fakeHost) ClearMessage()               {}
func (h *fakeHost) Sync()                       {}
func (h *fakeHost) FilesChanged()               {}
func (h *fakeHost) Redraw()                     {}
func (h *fakeHost) RedrawMap()                  {}

func (h *fakeHost) Report(err error) {
	if err != nil {
		h.Say(err.Error())
	}
}

func (h *fakeHost) EachFrame(tick func(float64)) func() {
	h.tick = tick
	return func() { h.tick = nil }
}

// rig is a workspace without a window.
type rig struct {
	*Workspace
	t     *testing.T
	host  *fakeHost
	prefs *prefs.Prefs
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, path, text string) string {
	t.Helper()
	must(t, os.WriteFile(path, []byte(text), 0o666))
	return path
}

func wantFile(t *testing.T, path, part string) {
	t.Helper()
	if data, err := os.ReadFile(path); !strings.Contains(string(data), part) {
		t.Errorf("no %s in %s (%v):\n%s", part, path, err, data)
	}
}

// startRig starts a workspace with its preferences in a folder.
func startRig(t *testing.T, config string) *rig {
	t.Helper()
	p, err := prefs.Load(config)
	must(t, err)
	host := &fakeHost{queue: make(chan func(), 1024)}
	r := &rig{Workspace: New(host, p), t: t, host: host, prefs: p}
	r.Start()
	t.Cleanup(r.Files.CloseAll)
	return r
}

// newRig has the cellar open, from a folder that has a yard too.
func newRig(t *testing.T) *rig {
	t.Helper()
	dir := t.TempDir()
	write(t, filepath.Join(dir, "yard.json"), strings.Replace(cellar, "Cellar", "Yard", 1))
	r := startRig(t, t.TempDir())
	r.Files.Open(write(t, filepath.Join(dir, "cellar.json"), cellar))
	return r
}

// waitFor runs what other goroutines send until a condition holds.
func (r *rig) waitFor(what string, holds func() bool) {
	r.t.Helper()
	for end := time.After(time.Minute); !holds(); {
		select {
		case f := <-r.host.queue:
			f()
		case <-time.After(10 * time.Millisecond):
		case <-end:
			r.t.Fatalf("waited in vain for %s; it has said %q", what, r.host.messages)
		}
	}
}

func (r *rig) said(part string) bool {
	return strings.Contains(strings.Join(r.host.messages, "\n"), part)
}

// rename edits the name of the level that is shown.
func (r *rig) rename(name string) {
	r.Levels.Shown().Do("Rename", func(e *document.Edit) { e.ChangeSettings(func(l *level.Level) { l.Name = name }) })
}

func (r *rig) wall(x, y int) {
	r.Levels.Shown().Do("Wall", func(e *document.Edit) { e.SetCell(level.WallLayer, image.Pt(x, y), 1) })
}

func (r *rig) verdict() string {
	r.t.Helper()
	l := r.Levels.Shown()
	r.waitFor("the checker", func() bool { return l.Findings.Current })
	summary, _ := l.Verdict()
	return summary.Text
}
