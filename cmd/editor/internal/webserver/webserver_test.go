package webserver

import (
	"io"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"testing"
)

var anyLoopbackPort = netip.MustParseAddrPort("127.0.0.1:0")

func serve(t *testing.T, address netip.AddrPort) (*Site, *Server) {
	t.Helper()
	site := new(Site)
	site.Replace(map[string][]byte{"index.html": []byte("page"), "game.zip": []byte("levels")})
	server, err := Start(site, address)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(server.Close)
	return site, server
}

// ask sends a path as it is spelt. An empty host is the server's own.
func ask(t *testing.T, s *Server, method, host, path string) (status int, body string) {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, s.URL(), nil)
	if err != nil {
		t.Fatal(err)
	}
	request.URL.Opaque = path
	request.Host = host
	response, err := new(http.Transport).RoundTrip(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return response.StatusCode, string(data)
}

func TestOnlyTheExportIsServed(t *testing.T) {
	_, server := serve(t, anyLoopbackPort)
	for path, want := range map[string]string{"/": "page", "/index.html": "page", "/game.zip?v=1": "levels"} {
		if status, body := ask(t, server, http.MethodGet, "", path); status != http.StatusOK || body != want {
			t.Errorf("%s gave %d, %q", path, status, body)
		}
	}
	for _, path := range []string{"/webserver.go", "/.", "/../webserver/webserver.go", "/%2e%2e/", "/game.zip/", `/..\networks.go`} {
		if status, body := ask(t, server, http.MethodGet, "", path); status != http.StatusNotFound {
			t.Errorf("%s gave %d, %q", path, status, body)
		}
	}
	if status, _ := ask(t, server, http.MethodPut, "", "/game.zip"); status != http.StatusMethodNotAllowed {
		t.Errorf("PUT gave %d", status)
	}
}

func TestAnotherHostIsRefused(t *testing.T) {
	_, server := serve(t, anyLoopbackPort)
	port := strings.TrimPrefix(server.address.String(), "127.0.0.1")
	for host, want := range map[string]int{
		"localhost" + port: http.StatusOK, "other.test" + port: http.StatusForbidden,
		"localhost.other.test" + port: http.StatusForbidden, "127.0.0.1": http.StatusForbidden,
	} {
		if status, _ := ask(t, server, http.MethodGet, host, "/"); status != want {
			t.Errorf("the host %s gave %d, not %d", host, status, want)
		}
	}
}

func TestReplacedFilesAreGone(t *testing.T) {
	site, server := serve(t, anyLoopbackPort)
	site.Replace(map[string][]byte{"index.html": []byte("newer")})
	_, page := ask(t, server, http.MethodGet, "", "/")
	status, _ := ask(t, server, http.MethodGet, "", "/game.zip")
	if page != "newer" || status != http.StatusNotFound {
		t.Errorf("the page is %q, and the old bundle gave %d", page, status)
	}
}

func TestATakenPortGivesWayToAnotherOnTheSameAddress(t *testing.T) {
	_, first := serve(t, anyLoopbackPort)
	_, second := serve(t, first.address)
	if got := second.listener.Addr().String(); got == first.address.String() || !strings.HasPrefix(got, "127.0.0.1:") {
		t.Errorf("beside %s it listens on %s", first.address, got)
	}
}

func TestOnlyPrivateNetworksAreOffered(t *testing.T) {
	var networks []Network
	for _, address := range []string{"127.0.0.1", "172.17.0.1", "203.0.113.9", "10.0.0.7", "fd00::1", "192.168.1.5", "0.0.0.0"} {
		networks = append(networks, Network{Name: address, Address: netip.MustParseAddr(address)})
	}
	var names []string
	for _, n := range private(networks) {
		names = append(names, n.Name)
	}
	if !slices.Equal(names, []string{"192.168.1.5", "10.0.0.7", "172.17.0.1"}) {
		t.Errorf("it offers %q", names)
	}
}
