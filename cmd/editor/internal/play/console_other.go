//go:build !windows

package play

import "os/exec"

func withoutConsole(*exec.Cmd) {}
