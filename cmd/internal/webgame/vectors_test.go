package webgame

import (
	"bytes"
	"os/exec"
	"path/filepath"
	"testing"

	"raysmith/cmd/internal/tools"
)

func TestTheKernelsGiveTheSamePixelsInWebAssembly(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil || testing.Short() {
		t.Skip("needs node, and is not run with -short")
	}
	toolchain, err := FindToolchain(t.Context(), ".")
	if err != nil {
		t.Fatal(err)
	}
	if !toolchain.Vector {
		t.Skip("needs " + VectorGo)
	}
	binary := filepath.Join(t.TempDir(), "kernel.wasm")
	_, err = tools.Run(t.Context(), ".", toolchain.Environment, "go", "test", "-c", "-trimpath", "-vet=off", "-o", binary, "raysmith/pkg/engine/render/internal/kernel")
	if err != nil {
		t.Fatal(err)
	}
	run := exec.Command("node", "--stack-size=8192", filepath.Join(toolchain.Root, "lib", "wasm", "wasm_exec_node.js"), binary, "-test.v", "-test.run=WithVectors")
	run.Env = []string{} // WebAssembly has little room for it
	if out, err := run.CombinedOutput(); err != nil || !bytes.Contains(out, []byte("--- PASS")) || bytes.Contains(out, []byte("--- SKIP")) {
		t.Errorf("%v\n%s", err, out)
	}
}
