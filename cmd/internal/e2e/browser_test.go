package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"raysmith/cmd/internal/webgame"
)

// defaultBrowser stands in for the desktop's, and only notes the address that it is given.
type defaultBrowser struct {
	t   *testing.T
	log string
}

// newDefaultBrowser holds for the programs that start from now on.
func newDefaultBrowser(t *testing.T, d *Desktop) defaultBrowser {
	opener := WriteFile(t, t.TempDir(), "xdg-open", "#!/bin/sh\necho \"$1\" >\"$0.log\"\n")
	must(t, os.Chmod(opener, 0o777))
	d.Env = append(d.Env, "PATH="+filepath.Dir(opener)+":"+os.Getenv("PATH"))
	return defaultBrowser{t: t, log: opener + ".log"}
}

func (b defaultBrowser) waitForAddress() string {
	var line []byte
	Wait(b.t, "an address for the browser", func() bool {
		line, _ = os.ReadFile(b.log)
		return strings.HasSuffix(string(line), "\n")
	})
	return strings.TrimSpace(string(line))
}

// installWebGame puts the game for browsers where the editor looks for it. It builds it where `make web` does, which is quick the second time.
func installWebGame(t *testing.T) {
	root, err := filepath.Abs(filepath.Join("..", "..", ".."))
	must(t, err)
	built := filepath.Join(root, "bin", "export")
	_, err = webgame.Build(t.Context(), root, built)
	must(t, err)
	share := filepath.Join(filepath.Dir(Program(t, "editor")), "..", "share", "raysmith")
	for _, name := range []string{webgame.Program, webgame.Loader} {
		data, err := os.ReadFile(filepath.Join(built, name))
		must(t, err)
		WriteFile(t, share, name, string(data))
	}
}

// inChromium shows a page in a window while look runs. Without Chromium it only says so.
func inChromium(d *Desktop, address string, look func(Window)) {
	path, err := exec.LookPath("chromium")
	if err != nil {
		d.t.Logf("%s was not opened: there is no chromium on PATH", address)
		return
	}
	args := []string{"--app=" + address, "--user-data-dir=" + d.t.TempDir(), "--window-size=800,600", "--enable-unsafe-swiftshader",
		"--no-first-run", "--disable-dev-shm-usage", "--disable-background-networking", "--disable-component-update", "--disable-sync",
		"--disable-features=MediaRouter", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"}
	if os.Geteuid() == 0 { // it does not start as root otherwise
		args = append(args, "--no-sandbox")
	}
	var chromium *Process
	page := d.NewWindow(func() { chromium = d.Run(path, args...) })
	look(page)
	page.Close()
	chromium.ExitCode() // it writes to its profile until then
}
