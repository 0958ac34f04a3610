package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Process is a running program. It ends with its test at the latest.
type Process struct {
	t     testing.TB
	cmd   *exec.Cmd
	log   string
	ended chan struct{}
}

// start sends the output to a file, since a pipe would stay open for as long as the program's children live.
func start(t testing.TB, cmd *exec.Cmd) *Process {
	t.Helper()
	p := &Process{t, cmd, filepath.Join(t.TempDir(), "output"), make(chan struct{})}
	log, err := os.Create(p.log)
	must(t, err)
	defer log.Close()
	cmd.Stdout, cmd.Stderr = log, log
	if err := cmd.Start(); err != nil {
		t.Fatalf("%v (make test installs what the tests need)", err)
	}
	go func() {
		_ = cmd.Wait() // ExitCode has the outcome
		close(p.ended)
	}()
	t.Cleanup(func() {
		p.Kill()
		if said := p.Output(); t.Failed() && said != "" {
			t.Logf("%s said:\n%s", filepath.Base(cmd.Path), said)
		}
	})
	return p
}

// Output returns what the program has written so far, to standard output and error alike.
func (p *Process) Output() string {
	p.t.Helper()
	said, err := os.ReadFile(p.log)
	must(p.t, err)
	return string(said)
}

// Signal sends the program a signal.
func (p *Process) Signal(s os.Signal) {
	p.t.Helper()
	must(p.t, p.cmd.Process.Signal(s))
}

// Kill ends the program without warning, and waits until it has gone.
func (p *Process) Kill() {
	_ = p.cmd.Process.Kill() // it may have ended already
	<-p.ended
}

// Ended reports whether the program has ended.
func (p *Process) Ended() bool {
	select {
	case <-p.ended:
		return true
	default:
		return false
	}
}

// ExitCode waits for the program to end, and returns its exit status.
func (p *Process) ExitCode() int {
	p.t.Helper()
	Wait(p.t, filepath.Base(p.cmd.Path)+" to end", p.Ended)
	return p.cmd.ProcessState.ExitCode()
}
