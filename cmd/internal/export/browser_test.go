package export

import (
	"bufio"
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// browser is one tab of a headless Chromium, driven by the DevTools protocol over two pipes.
type browser struct {
	t       testing.TB
	to      *os.File
	from    *os.File
	lines   *bufio.Reader
	session string
	calls   int
}

// patience is used up only by a test that fails.
const patience = 90 * time.Second

func openBrowser(t testing.TB) *browser {
	path, err := exec.LookPath("chromium")
	if testing.Short() || err != nil || runtime.GOOS == "windows" {
		t.Skip("needs chromium on PATH, and is not run with -short or on Windows")
	}
	cmd := exec.Command(path, "--headless", "--remote-debugging-pipe", "--user-data-dir="+t.TempDir(), "--window-size=1400,1000",
		"--enable-unsafe-swiftshader", "--autoplay-policy=document-user-activation-required", "--disable-dev-shm-usage",
		"--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic", "--no-proxy-server",
		"--host-resolver-rules=MAP plain.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
	if os.Geteuid() == 0 { // it does not start as root otherwise
		cmd.Args = append(cmd.Args, "--no-sandbox")
	}
	itsIn, to, _ := os.Pipe()
	from, itsOut, _ := os.Pipe()
	// Wait returns once its helpers have let go of the output too, and so of the profile.
	cmd.ExtraFiles, cmd.Stderr, cmd.WaitDelay = []*os.File{itsIn, itsOut}, new(bytes.Buffer), 10*time.Second
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	itsIn.Close()
	itsOut.Close()
	t.Cleanup(func() {
		to.Close() // which tells it to quit
		defer time.AfterFunc(patience, func() { _ = cmd.Process.Kill() }).Stop()
		_ = cmd.Wait()
		from.Close()
	})
	b := &browser{t: t, to: to, from: from, lines: bufio.NewReader(from)}
	tab := b.call("Target.createTarget", `{"url": "about:blank"}`).TargetID
	b.session = b.call("Target.attachToTarget", fmt.Sprintf(`{"targetId": %q, "flatten": true}`, tab)).SessionID
	b.call("Page.enable", "{}")
	return b
}

// answer has the fields of every result that the tests read.
type answer struct {
	TargetID, SessionID string
	Data                []byte
	TargetInfo          struct{ TargetID string }
	Result              struct{ Value jsontext.Value }
}

func (b *browser) call(method, parameters string) answer {
	b.t.Helper()
	b.calls++
	fmt.Fprintf(b.to, `{"id": %d, "sessionId": %q, "method": %q, "params": %s}`+"\x00", b.calls, b.session, method, parameters)
	for _ = b.from.SetReadDeadline(time.Now().Add(patience)); ; {
		var reply struct {
			ID     int
			Result answer
			Error  struct{ Message string }
		}
		line, err := b.lines.ReadBytes(0)
		if err == nil {
			err = json.Unmarshal(line[:len(line)-1], &reply, json.MatchCaseInsensitiveNames(true))
		}
		if err != nil || reply.Error.Message != "" {
			b.t.Fatalf("%s: %v %s", method, err, reply.Error.Message)
		}
		if reply.ID == b.calls {
			return reply.Result
		}
	}
}

func quoted(text string) []byte { return must(json.Marshal(text)) }

// eval returns the JSON of an expression's value in the outer page, or "" where it throws.
func (b *browser) eval(expression string) string {
	b.t.Helper()
	return string(b.call("Runtime.evaluate", fmt.Sprintf(`{"expression": %s, "awaitPromise": true, "returnByValue": true}`, quoted(expression))).Result.Value)
}

func (b *browser) await(what string, holds func() bool) {
	b.t.Helper()
	for start := time.Now(); !holds(); time.Sleep(50 * time.Millisecond) {
		if time.Since(start) > patience {
			file := must(os.CreateTemp("", "raysmith-failure-*.png"))
			defer file.Close()
			b.t.Fatalf("waited in vain for %s; the page is in %s (%v)", what, file.Name(), png.Encode(file, b.shot()))
		}
	}
}

func (b *browser) until(expression string) {
	b.t.Helper()
	b.await(expression, func() bool { return b.eval("!!("+expression+")") == "true" })
}

func (b *browser) shot() image.Image {
	return must(png.Decode(bytes.NewReader(b.call("Page.captureScreenshot", `{"optimizeForSpeed": true}`).Data)))
}

// frames lets the page draw some.
func (b *browser) frames(n int) {
	b.eval(fmt.Sprintf("(async () => { for (let i = 0; i < %d; i++) await new Promise(requestAnimationFrame) })()", n))
}

func (b *browser) key(kind, code string) {
	b.call("Input.dispatchKeyEvent", fmt.Sprintf(`{"type": %q, "code": %q, "key": %q}`, kind, code, strings.TrimPrefix(code, "Key")))
}

// tap lets go of each key at once, as a rule before a frame has seen it down.
func (b *browser) tap(codes ...string) {
	for _, code := range codes {
		b.key("keyDown", code)
		b.key("keyUp", code)
		b.frames(3)
	}
}

func (b *browser) mouse(kind string, at image.Point) {
	button := "left"
	if kind == "mouseMoved" {
		button = "none"
	}
	b.call("Input.dispatchMouseEvent", fmt.Sprintf(`{"type": %q, "x": %d, "y": %d, "button": %q, "clickCount": 1}`, kind, at.X, at.Y, button))
}

func (b *browser) click(at image.Point) {
	b.mouse("mousePressed", at)
	b.mouse("mouseReleased", at)
	b.frames(3)
}
