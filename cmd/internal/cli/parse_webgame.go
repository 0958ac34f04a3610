//go:build webgame

package cli

// Common is empty in a browser, which has no command line. That keeps the parser out of the download.
type Common struct{}
