//go:build !unix

package main

// ignoreBrokenPipes has nothing to do where a broken pipe is only an error.
func ignoreBrokenPipes() {}
