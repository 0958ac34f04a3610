//go:build !windows

package export

// inUse is never so: a running game keeps the files that it has open while their names are given to new ones.
func inUse(string) bool { return false }
