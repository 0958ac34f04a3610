//go:build linux && !arm64

package kernel

import (
	"bytes"
	"os"
	"os/exec"
	"testing"
)

// The same test for WebAssembly is in cmd/internal/webgame, which knows the toolchain for it.
func TestTheKernelsGiveTheSamePixelsOnARM(t *testing.T) {
	if _, err := exec.LookPath("qemu-aarch64"); err != nil || testing.Short() {
		t.Skip("needs qemu-aarch64, and is not run with -short")
	}
	run := exec.Command("go", "test", "-vet=off", "-exec=qemu-aarch64", "-v", "-run=WithVectors")
	run.Env = append(os.Environ(), "CGO_ENABLED=0", "GOARCH=arm64")
	if out, err := run.CombinedOutput(); err != nil || !bytes.Contains(out, []byte("--- PASS")) || bytes.Contains(out, []byte("--- SKIP")) {
		t.Errorf("%v\n%s", err, out)
	}
}
