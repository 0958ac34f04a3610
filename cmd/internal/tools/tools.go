// Package tools runs the programs that build Raysmith in a checkout.
package tools

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"
)

// Run runs a program in a folder, with some more variables in its environment, and returns
// its trimmed output. The error has what it wrote to standard error.
func Run(ctx context.Context, root string, environment []string, program string, args ...string) (string, error) {
	var said bytes.Buffer
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir, cmd.Env, cmd.Stderr = root, append(os.Environ(), environment...), &said
	cmd.WaitDelay = time.Second // a compiler that outlives a cancelled build holds its pipes open
	output, err := cmd.Output()
	if ctx.Err() != nil {
		return "", ctx.Err()
	}
	if err != nil {
		return "", fmt.Errorf("%s %s in %s: %w\n%s", program, args[0], root, err, &said)
	}
	return strings.TrimSpace(string(output)), nil
}
