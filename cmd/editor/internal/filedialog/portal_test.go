//go:build !windows && !darwin

package filedialog

import (
	"bufio"
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/godbus/dbus/v5"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// startBus starts a bus that has no services to activate, so that no real portal can answer, and makes it the session's.
func startBus(t *testing.T) string {
	t.Helper()
	daemon, err := exec.LookPath("dbus-daemon")
	if err != nil {
		t.Skip("needs dbus-daemon")
	}
	dir := t.TempDir()
	config := filepath.Join(dir, "bus.conf")
	must(t, os.WriteFile(config, []byte(`<busconfig><listen>unix:path=`+dir+`/bus</listen><policy context="default">
<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>`), 0o600))
	cmd := exec.CommandContext(t.Context(), daemon, "--config-file", config, "--nofork", "--print-address")
	out, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() }) // the test's context has killed it
	address, err := bufio.NewReader(out).ReadString('\n')
	must(t, err)
	address = strings.TrimSpace(address)
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", address)
	t.Setenv("RAYSMITH_FILE_DIALOG", "")
	return address
}

// mockPortal notes each call's options, and has respond answer it before the call returns.
func mockPortal(t *testing.T, method string, respond func(emit func(response uint32, uris ...string))) <-chan map[string]dbus.Variant {
	t.Helper()
	const request = dbus.ObjectPath(portalPath + "/request/test")
	bus, err := dbus.Connect(startBus(t), dbus.WithContext(t.Context()))
	must(t, err)
	calls := make(chan map[string]dbus.Variant, 1)
	handle := func(_, _ string, options map[string]dbus.Variant) (dbus.ObjectPath, *dbus.Error) {
		calls <- options
		respond(func(response uint32, uris ...string) {
			results := map[string]dbus.Variant{}
			if uris != nil {
				results["uris"] = dbus.MakeVariant(uris)
			}
			if err := bus.Emit(request, requestInterface+".Response", response, results); err != nil {
				t.Error(err)
			}
		})
		return request, nil
	}
	must(t, bus.ExportMethodTable(map[string]any{method: handle}, portalPath, chooserInterface))
	_, err = bus.RequestName(portalName, 0)
	must(t, err)
	return calls
}

func TestThePortalGivesSeveralPaths(t *testing.T) {
	calls := mockPortal(t, "OpenFile", func(emit func(uint32, ...string)) { emit(0, "file:///C++/a%20b.png", "file:///%C3%A9%25.png") })
	paths, err := System(0)(t.Context(), Request{Dir: "/art", Multiple: true, Extensions: []string{".png"}})
	must(t, err)
	options := <-calls
	if !slices.Equal(paths, []string{"/C++/a b.png", "/é%.png"}) || options["multiple"].Value() != true {
		t.Errorf("got %q for %v", paths, options)
	}
	if got := portalOptions(Request{Extensions: []string{".png"}})["filters"].Signature().String(); got != "a(sa(us))" {
		t.Errorf("the filters are sent as %s", got)
	}
}

func TestChoosingAFileToWriteLeavesItWhole(t *testing.T) {
	path := filepath.Join(t.TempDir(), "keep.json")
	must(t, os.WriteFile(path, []byte("work"), 0o600))
	calls := mockPortal(t, "SaveFile", func(emit func(uint32, ...string)) { emit(0, "file://"+path) })
	paths, err := System(0)(t.Context(), Request{Name: "keep.json", Writes: true})
	must(t, err)
	data, err := os.ReadFile(path)
	if !slices.Equal(paths, []string{path}) || string(data) != "work" || (<-calls)["current_name"].Value() != "keep.json" {
		t.Errorf("got %q, which holds %q (%v)", paths, data, err)
	}
}

func TestADialogThatIsClosedGivesNothing(t *testing.T) {
	for _, response := range []uint32{1, 2} {
		mockPortal(t, "OpenFile", func(emit func(uint32, ...string)) { emit(response) })
		if paths, err := System(0)(t.Context(), Request{}); paths != nil || err != nil {
			t.Errorf("response %d gave %q and %v", response, paths, err)
		}
	}
}

func TestWaitingForThePortalCanBeGivenUp(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	mockPortal(t, "OpenFile", func(func(uint32, ...string)) { cancel() })
	if paths, err := System(0)(ctx, Request{}); paths != nil || err == nil {
		t.Errorf("got %q and %v", paths, err)
	}
}

func TestWithoutAPortalThereIsNoDialog(t *testing.T) {
	startBus(t)
	if _, err := System(0)(t.Context(), Request{}); !errors.Is(err, ErrUnavailable) {
		t.Errorf("an empty bus gave %v", err)
	}
	t.Setenv("RAYSMITH_FILE_DIALOG", "own")
	if System(0) != nil {
		t.Error("there is one though it is turned off")
	}
	t.Setenv("RAYSMITH_FILE_DIALOG", "")
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", "")
	if System(0) != nil {
		t.Error("there is one without a bus")
	}
}
