package workspace

import (
	"context"
	"net/netip"
	"strings"

	"raysmith/cmd/editor/internal/webserver"
	"raysmith/cmd/internal/export"
	"raysmith/pkg/level/bundle"
)

// WebPlay serves the game as a web export: to this computer's browser, and to a local network only after Share.
type WebPlay struct {
	// Port is tried first. A browser keeps a game's settings and saves by the port, so it should stay the same. 0 takes any.
	Port uint16
	// Networks lists where the game may be shared. It lists none until it is replaced, so that a test can't share by mistake.
	Networks func() ([]webserver.Network, error)
	// Build makes the files of a game's page.
	Build func(ctx context.Context, game bundle.Source, say func(string)) (map[string][]byte, error)

	host   Host
	levels *Levels
	site   webserver.Site
	// local and shared are nil while they do not listen.
	local, shared *webserver.Server
	// cancel, if set, stops the build under way.
	cancel context.CancelFunc
}

func newWebPlay(host Host, levels *Levels) *WebPlay {
	none := func() ([]webserver.Network, error) { return nil, nil }
	return &WebPlay{host: host, levels: levels, Networks: none, Build: export.Site}
}

// Serve serves the game as it is now, saved or not, on 127.0.0.1, and then calls ready with its address.
func (p *WebPlay) Serve(ready func(url string)) {
	p.update(func() (err error) {
		if p.local == nil {
			loopback := netip.AddrFrom4([4]byte{127, 0, 0, 1})
			if p.local, err = webserver.Start(&p.site, netip.AddrPortFrom(loopback, p.Port)); err != nil {
				return err
			}
		}
		ready(p.local.URL())
		return nil
	})
}

// Share is Serve on a network, in place of any other. Each Serve updates the shared game too.
func (p *WebPlay) Share(network webserver.Network, ready func(url string)) {
	p.update(func() (err error) {
		p.StopSharing()
		if p.shared, err = webserver.Start(&p.site, netip.AddrPortFrom(network.Address, p.Port)); err != nil {
			return err
		}
		ready(p.shared.URL())
		return nil
	})
}

// update builds the site in the background, in place of a build under way, and then calls listen.
func (p *WebPlay) update(listen func() error) {
	p.cancelBuild()
	ctx, cancel := context.WithCancel(context.Background())
	p.cancel = cancel
	game := p.levels.source(p.levels.shown)
	build := p.Build
	say := func(text string) {
		if strings.HasPrefix(text, export.Building) {
			p.host.Later(func() { p.host.Say("Building the game for browsers, which takes a few minutes the first time…") })
		}
	}
	p.host.Say("Packing the game for the browser…")
	go func() {
		files, err := build(ctx, game, say)
		p.host.Later(func() {
			if ctx.Err() != nil {
				return
			}
			p.cancelBuild()
			p.host.ClearMessage()
			if err == nil {
				p.site.Replace(files)
				err = listen()
			}
			if err != nil {
				p.host.Fail("The game can't be served", err)
			}
			p.host.Sync()
		})
	}()
}

func (p *WebPlay) cancelBuild() {
	if p.cancel != nil {
		p.cancel()
		p.cancel = nil
	}
}

// SharedURL is the game's address on the network, or "" while it is not shared.
func (p *WebPlay) SharedURL() string {
	if p.shared == nil {
		return ""
	}
	return p.shared.URL()
}

// StopSharing leaves the game to this computer alone.
func (p *WebPlay) StopSharing() {
	if p.shared != nil {
		p.shared.Close()
		p.shared = nil
	}
}

// Stop serves nothing any more.
func (p *WebPlay) Stop() {
	p.cancelBuild()
	p.StopSharing()
	if p.local != nil {
		p.local.Close()
		p.local = nil
	}
	p.site.Replace(nil)
}
