// Package webserver serves a web export from memory, so that no request can reach a file on the disk.
package webserver

import (
	"bytes"
	"cmp"
	"net"
	"net/http"
	"net/netip"
	"strconv"
	"strings"
	"sync/atomic"
	"time"
)

// Site is the files of an export. Its zero value has none. Any goroutine may use it.
type Site struct {
	files atomic.Pointer[map[string][]byte]
}

// Replace serves other files, by their names, from now on. Nothing may change them any more.
func (s *Site) Replace(files map[string][]byte) { s.files.Store(&files) }

// ServeHTTP answers with one of the files.
func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		w.Header().Set("Allow", "GET, HEAD")
		http.Error(w, "This address only gives out a game.", http.StatusMethodNotAllowed)
		return
	}
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
	files := s.files.Load()
	if files == nil || (*files)[name] == nil {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("Cross-Origin-Resource-Policy", "same-origin")
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader((*files)[name]))
}

// Server serves a site on one address.
type Server struct {
	address  netip.AddrPort
	listener net.Listener
	server   *http.Server
}

// Start listens on an address or, where its port is 0 or taken, on any free port of the same IP address.
func Start(site *Site, address netip.AddrPort) (*Server, error) {
	listener, err := net.ListenTCP("tcp", net.TCPAddrFromAddrPort(address))
	if err != nil {
		listener, err = net.ListenTCP("tcp", &net.TCPAddr{IP: address.Addr().AsSlice()})
	}
	if err != nil {
		return nil, err
	}
	port := listener.Addr().(*net.TCPAddr).AddrPort().Port()
	s := &Server{address: netip.AddrPortFrom(address.Addr(), port), listener: listener}
	s.server = &http.Server{Handler: s.refuseOtherHosts(site), ReadHeaderTimeout: 10 * time.Second, IdleTimeout: time.Minute}
	go func() { _ = s.server.Serve(listener) }() // it returns once the server is closed
	return s, nil
}

// refuseOtherHosts keeps a web page from reading the game by pointing a domain of its own at this address.
func (s *Server) refuseOtherHosts(next http.Handler) http.Handler {
	localhost := net.JoinHostPort("localhost", strconv.Itoa(int(s.address.Port())))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		byName := s.address.Addr().IsLoopback() && strings.EqualFold(r.Host, localhost)
		if r.Host != s.address.String() && !byName {
			http.Error(w, "The game is only served at "+s.URL(), http.StatusForbidden)
			return
		}
		next.ServeHTTP(w, r)
	})
}

// URL is the address of the game's page.
func (s *Server) URL() string { return "http://" + s.address.String() + "/" }

// Close stops listening, and ends the downloads under way.
func (s *Server) Close() {
	_ = s.server.Close()   // its only error is that of a listener which is closed already
	_ = s.listener.Close() // in case Serve has not taken it yet
}
