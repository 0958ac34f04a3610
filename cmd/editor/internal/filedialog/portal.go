//go:build !windows && !darwin

package filedialog

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"strings"

	"github.com/godbus/dbus/v5"
)

// This file calls the desktop portal's FileChooser itself. rymdport/portal 0.4.2 reads a + in a path as a space,
// misses an answer that comes quickly, and panics at one without files.

const (
	portalName       = "org.freedesktop.portal.Desktop"
	portalPath       = "/org/freedesktop/portal/desktop"
	chooserInterface = "org.freedesktop.portal.FileChooser"
	requestInterface = "org.freedesktop.portal.Request"
)

// responseChosen is the first value of a request's Response where the user has chosen something.
const responseChosen uint32 = 0

// system uses only the bus that the environment names. It never looks for one, or starts one.
func system(x11Window uintptr) Dialog {
	address := os.Getenv("DBUS_SESSION_BUS_ADDRESS")
	if address == "" || address == "disabled:" {
		return nil
	}
	p := portal{address: address}
	if x11Window != 0 {
		p.parent = fmt.Sprintf("x11:%x", x11Window)
	}
	return p.choose
}

type portal struct{ address, parent string }

// choose has a connection of its own, whose end closes the dialog.
func (p portal) choose(ctx context.Context, r Request) ([]string, error) {
	bus, err := dbus.Connect(p.address, dbus.WithContext(ctx))
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrUnavailable, err)
	}
	defer bus.Close()
	signals := make(chan *dbus.Signal, 8)
	bus.Signal(signals)
	if err := bus.AddMatchSignal(dbus.WithMatchInterface(requestInterface), dbus.WithMatchMember("Response")); err != nil {
		return nil, err
	}
	method := chooserInterface + ".OpenFile"
	if r.Writes {
		method = chooserInterface + ".SaveFile"
	}
	var request dbus.ObjectPath
	if err := bus.Object(portalName, portalPath).CallWithContext(ctx, method, 0, p.parent, r.Title, portalOptions(r)).Store(&request); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrUnavailable, err)
	}
	for signal := range signals {
		if signal.Path == request {
			return readResponse(signal)
		}
	}
	return nil, errors.New("the desktop's file dialog has gone")
}

// filter and pattern have the layout that the portal asks for. A Kind of 0 is a glob.
type (
	filter struct {
		Name     string
		Patterns []pattern
	}
	pattern struct {
		Kind uint32
		Text string
	}
)

func portalOptions(r Request) map[string]dbus.Variant {
	options := map[string]dbus.Variant{
		"accept_label":   dbus.MakeVariant(r.Verb),
		"current_folder": dbus.MakeVariant([]byte(r.Dir + "\x00")),
	}
	if r.Writes {
		options["current_name"] = dbus.MakeVariant(r.Name)
	} else {
		options["multiple"] = dbus.MakeVariant(r.Multiple)
		options["directory"] = dbus.MakeVariant(r.Folder)
	}
	if len(r.Extensions) > 0 {
		wanted := filter{Name: strings.Join(r.Extensions, " ")}
		for _, extension := range r.Extensions {
			wanted.Patterns = append(wanted.Patterns, pattern{Text: "*" + extension}, pattern{Text: "*" + strings.ToUpper(extension)})
		}
		options["filters"] = dbus.MakeVariant([]filter{wanted, {Name: "All files", Patterns: []pattern{{Text: "*"}}}})
	}
	return options
}

func readResponse(signal *dbus.Signal) ([]string, error) {
	var response uint32
	var results map[string]dbus.Variant
	if err := dbus.Store(signal.Body, &response, &results); err != nil {
		return nil, err
	}
	// Some desktops say that the dialog ended "in some other way" when it was closed with Escape.
	if response != responseChosen {
		return nil, nil
	}
	uris, _ := results["uris"].Value().([]string)
	var paths []string
	for _, uri := range uris {
		parsed, err := url.Parse(uri)
		if err != nil || parsed.Scheme != "file" {
			return nil, fmt.Errorf("%s is not a file on this computer", uri)
		}
		paths = append(paths, parsed.Path)
	}
	return paths, nil
}
