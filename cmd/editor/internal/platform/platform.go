// Package platform asks GLFW, the library beneath the toolkit, for what the toolkit does not pass on.
// Its functions belong to the main goroutine.
package platform

import (
	"errors"
	"fmt"
	"io"
	"log"
	"strings"

	"github.com/go-gl/glfw/v3.3/glfw"

	"raysmith/cmd/editor/internal/keys"
)

var errNoDisplay = errors.New("there is no display to open a window on: start it from a desktop, or set DISPLAY (leveltool needs none)")

// Connect opens the display, before the toolkit does. Windows then have the class by which an X11 desktop groups them.
func Connect(instance, class string) error {
	if err := initialize(); err != nil {
		return err
	}
	glfw.WindowHintString(glfw.X11InstanceName, instance)
	glfw.WindowHintString(glfw.X11ClassName, class)
	return nil
}

// initialize has an error for a missing display. The binding only logs that, and panics at its next call.
func initialize() (err error) {
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard)
	defer func() {
		if recover() != nil {
			err = errNoDisplay
		}
	}()
	if err := glfw.Init(); err != nil {
		return fmt.Errorf("no window can be opened: %w", err)
	}
	glfw.GetMonitors()
	return nil
}

// usKeys are the keys of the main block. GLFW numbers each by the character that it has on a US keyboard.
const usKeys = "`1234567890-=QWERTYUIOP[]\\ASDFGHJKL;'ZXCVBNM,./"

// Keyboard returns the layout, which follows the user's switches from one to another. Connect must have succeeded.
func Keyboard() keys.Layout {
	places := map[int]glfw.Key{}
	for _, key := range usKeys {
		places[glfw.GetKeyScancode(glfw.Key(key))] = glfw.Key(key)
	}
	return func(scanCode int) (place, character string) {
		key, inMainBlock := places[scanCode]
		if !inMainBlock {
			return "", ""
		}
		return string(rune(key)), strings.ToUpper(glfw.GetKeyName(key, scanCode))
	}
}
