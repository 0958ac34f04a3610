// Package alert shows why a program has to end, to a user who started it with a double click.
package alert

// IfUnseen shows a text in a message box on Windows, where standard error leads nowhere, and waits for OK.
func IfUnseen(title, text string) { show(title, text) }
