package export

import (
	"strings"
	"testing"
)

// A phone gets the game from plain http, where a browser withholds some of its functions. It exempts the loopback, but not another name for it.
func TestTheGamePlaysWithSoundFromPlainHTTP(t *testing.T) {
	b, site := openBrowser(t), newSite(t)
	site.export("play", t.TempDir(), painted())
	b.resize(small)
	b.beforePages(listen)
	b.open(strings.Replace(site.URL, "127.0.0.1", "plain.test", 1) + "/play/")
	if b.eval("isSecureContext") != "false" {
		t.Fatal("the browser trusts the page")
	}
	b.tap("ArrowDown") // sound starts with a key, and the title has music
	b.until(`loudness() > 0.1`)
}
