package e2e

import (
	"bufio"
	"fmt"
	"image"
	"io"
	"log"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// Desktop is an X server with a window manager, and a user who has never run anything.
type Desktop struct {
	// Config is that user's folder for preferences.
	Config string
	// Env is the environment of the programs that start from now on. A later entry wins.
	Env []string

	t    testing.TB
	x    *xgb.Conn
	root xproto.Window
}

// NewDesktop starts a desktop of 1366×768 pixels, the smallest that the editor must fit.
func NewDesktop(t testing.TB) *Desktop {
	t.Helper()
	return NewDesktopOfSize(t, 1366, 768)
}

// NewDesktopOfSize starts a desktop that ends with the test.
func NewDesktopOfSize(t testing.TB, width, height int) *Desktop {
	t.Helper()
	if testing.Short() || runtime.GOOS != "linux" {
		t.Skip("real windows are tested on Linux, and without -short")
	}
	display, home := startServer(t, width, height), t.TempDir()
	d := &Desktop{t: t, Config: t.TempDir()}
	d.Env = append(os.Environ(), "DISPLAY="+display, "WAYLAND_DISPLAY=", "DBUS_SESSION_BUS_ADDRESS=disabled:", "RAYSMITH_FILE_DIALOG=own",
		"LC_ALL=C.UTF-8", "LANGUAGE=en",
		"HOME="+home, "XDG_CACHE_HOME="+home, "XDG_DATA_HOME="+home, "XDG_CONFIG_HOME="+d.Config, "FYNE_SCALE=1", "FYNE_THEME=dark")

	xgb.Logger = log.New(io.Discard, "", 0) // it remarks on a server that asks for no password
	var err error
	d.x, err = xgb.NewConnDisplay(display)
	must(t, err)
	t.Cleanup(d.x.Close)
	d.root = xproto.Setup(d.x).DefaultScreen(d.x).Root

	// The window manager runs its start-up command once it is ready for windows.
	manager := d.Run("openbox", "--startup", "echo managing")
	Wait(t, "the window manager", func() bool { return strings.Contains(manager.Output(), "managing") })
	return d
}

// startServer lets the server choose a free display, which it names once it takes connections.
func startServer(t testing.TB, width, height int) string {
	t.Helper()
	read, write, err := os.Pipe()
	must(t, err)
	defer read.Close()
	// -r turns off the repeating of keys, which a slow machine would set off.
	cmd := exec.Command("Xvfb", "-displayfd", "3", "-screen", "0", fmt.Sprintf("%dx%dx24", width, height), "-nolisten", "tcp", "-noreset", "-r")
	cmd.ExtraFiles = []*os.File{write}
	server := start(t, cmd)
	must(t, write.Close())
	number, err := bufio.NewReader(read).ReadString('\n')
	must(t, err)
	t.Cleanup(func() { // killed, it would leave its socket behind
		server.Signal(syscall.SIGTERM)
		server.ExitCode()
	})
	return ":" + strings.TrimSpace(number)
}

// Run starts any program on the desktop.
func (d *Desktop) Run(path string, args ...string) *Process {
	d.t.Helper()
	cmd := exec.Command(path, args...)
	cmd.Env, cmd.Dir = d.Env, d.t.TempDir()
	return start(d.t, cmd)
}

// Start runs the "editor", the "game" or "leveltool".
func (d *Desktop) Start(name string, args ...string) *Process {
	d.t.Helper()
	p := d.Run(Program(d.t, name), args...)
	d.t.Cleanup(func() {
		if d.t.Failed() && !p.Ended() {
			d.t.Logf("the screen is in %s", d.keepPicture())
		}
	})
	return p
}

func (d *Desktop) xdotool(args ...string) {
	d.t.Helper()
	cmd := exec.Command("xdotool", args...)
	cmd.Env = d.Env
	if said, err := cmd.CombinedOutput(); err != nil {
		d.t.Fatalf("xdotool %q: %v\n%s", args, err, said)
	}
}

// Key presses and releases keys in turn, spelt as X spells them: "ctrl+s", "F5", "Return".
func (d *Desktop) Key(keys ...string) {
	d.t.Helper()
	d.xdotool(append([]string{"key"}, keys...)...)
}

// SetLayout chooses the keyboard's layout, such as "fr". Key and Hold take a number for the key with that X key code, whatever it types.
func (d *Desktop) SetLayout(name string) {
	d.t.Helper()
	d.Key("shift") // the first key from xdotool would bring its own layout back
	topRow := func() []xproto.Keysym {
		const first, count = 24, 10
		reply, err := xproto.GetKeyboardMapping(d.x, first, count).Reply()
		must(d.t, err)
		return reply.Keysyms
	}
	before := topRow()
	if p := d.Run("setxkbmap", name); p.ExitCode() != 0 {
		d.t.Fatalf("setxkbmap %s: %s", name, p.Output())
	}
	d.Key("shift")
	Wait(d.t, "the layout "+name, func() bool { return !slices.Equal(topRow(), before) })
}

// Type types a text.
func (d *Desktop) Type(text string) {
	d.t.Helper()
	d.xdotool("type", "--delay", "2", "--", text)
}

// Hold keeps a key down while during runs.
func (d *Desktop) Hold(key string, during func()) {
	d.t.Helper()
	d.xdotool("keydown", key)
	during()
	d.xdotool("keyup", key)
}

// Button is one of the pointer's.
type Button int

// The buttons. X counts a notch of the wheel as a click.
const (
	Left       Button = 1
	WheelUp    Button = 4
	WheelDown  Button = 5
	WheelRight Button = 7
)

// Move puts the pointer on a pixel of the screen.
func (d *Desktop) Move(to image.Point) {
	d.t.Helper()
	d.xdotool(append([]string{"mousemove"}, words(to.X, to.Y)...)...)
}

// Press keeps a button down while during runs.
func (d *Desktop) Press(b Button, during func()) {
	d.t.Helper()
	d.xdotool("mousedown", strconv.Itoa(int(b)))
	during()
	d.xdotool("mouseup", strconv.Itoa(int(b)))
}

// Click moves the pointer and clicks.
func (d *Desktop) Click(b Button, at image.Point) {
	d.t.Helper()
	d.xdotool(slices.Concat([]string{"mousemove"}, words(at.X, at.Y), []string{"click"}, words(int(b)))...)
}

// Drag presses a button at the first point, and lets go of it after the others.
func (d *Desktop) Drag(b Button, from image.Point, through ...image.Point) {
	d.t.Helper()
	d.Move(from)
	d.Press(b, func() {
		for _, p := range through {
			d.Move(p)
		}
	})
}
