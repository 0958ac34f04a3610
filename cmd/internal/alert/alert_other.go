//go:build !windows

package alert

func show(_, _ string) {}
