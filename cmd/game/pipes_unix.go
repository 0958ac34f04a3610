//go:build unix

package main

import (
	"os/signal"
	"syscall"
)

// ignoreBrokenPipes keeps the game alive when the editor that reads its output has gone.
func ignoreBrokenPipes() { signal.Ignore(syscall.SIGPIPE) }
