package export

import (
	"fmt"
	"image"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"raysmith/pkg/level"
	"raysmith/pkg/level/bundle"
)

func TestAFilePastItchsLimitGetsAWarning(t *testing.T) {
	var said []string
	r := Request{Say: func(text string) { said = append(said, text) }}
	must(r.page(&bundle.Contents{Game: new(level.Game)}, []file{{name: "game.zip", data: make([]byte, itchLimit+1)}, {name: "game.wasm.gz"}}))
	if want := []string{"game.zip is 201 MB, and itch.io takes at most 200 MB in one file of a web game"}; !slices.Equal(said, want) {
		t.Errorf("it said %q", said)
	}
}

func TestThePageHasTheGamesWordsAsText(t *testing.T) {
	game := &level.Game{Words: map[string]string{"Try again": "もう一度", "Loading…": `</script>"`}}
	page := string(must(new(Request).page(&bundle.Contents{Game: game}, nil)))
	if !strings.Contains(page, ">もう一度<") || strings.Contains(page, "Loading…") || strings.Count(page, "</script>") != 1 {
		t.Error(page)
	}
}

// says waits for some words on the loading page, with the offer to try again.
func (b *browser) says(words string) {
	b.t.Helper()
	b.until(fmt.Sprintf(`[%q, "Try again"].every(text => document.body.innerText.includes(text))`, words))
}

func TestThePageSaysPlainlyWhatIsWrongAndTriesAgain(t *testing.T) {
	b, site := openBrowser(t), newSite(t)
	site.export("play", t.TempDir(), painted())
	b.resize(small)
	b.beforePages(`const later = setTimeout, context = HTMLCanvasElement.prototype.getContext;
		if (location.search === "?impatient") window.setTimeout = (f, time) => later(f, time / 10);
		HTMLCanvasElement.prototype.getContext = function (...all) { return location.search === "?no-webgl" ? null : context.apply(this, all) };
		if (location.search === "?old") delete window.DecompressionStream;
		if (location.search === "?no-storage") Object.defineProperty(window, "localStorage", {get() { throw new DOMException("denied", "SecurityError") }});`)
	cutOff := func(w http.ResponseWriter, r *http.Request) {
		data := must(os.ReadFile(filepath.Join(site.dir, r.URL.Path)))
		_, _ = w.Write(data[:len(data)/2])
	}
	webPage := func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "\n<!DOCTYPE html><p>Sign in") }
	stall := func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }
	breakOff := func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Length", "99999999")
		cutOff(w, r)
	}
	for _, c := range []struct {
		file  string
		fault http.HandlerFunc
		query string
		words string
	}{
		{"game.zip", http.NotFound, "", "game.zip is missing from the site"},
		{"game.zip", cutOff, "", "game.zip is cut off"},
		{"game.zip", webPage, "", "a web page in place of the game's file game.zip"},
		{"game.wasm.gz", webPage, "", "a web page in place of the game's file game.wasm.gz"},
		{"game.zip", stall, "?impatient", "The download has stalled"},
		{"game.zip", breakOff, "", "The download broke off"},
		{"builtin.zip", cutOff, "", "builtin.zip is cut off"},
		{"", nil, "?old", "too old for the game"},
		{"", nil, "?no-webgl", "needs WebGL 2"},
		{"game.wasm.gz", cutOff, "", "game.wasm.gz is cut off"},
	} {
		site.faults.Clear()
		site.faults.Store("/play/"+c.file, c.fault)
		site.faults.Delete("/play/")
		b.call("Network.clearBrowserCache", "{}")
		b.visit(site.URL + "/play/" + c.query)
		b.says(c.words)
	}
	site.faults.Clear()
	b.eval(`document.getElementById("again").click()`)
	b.awaitGame()

	b.visit(site.URL + "/play/?no-storage")
	b.says("does not let the game save")
	b.eval(`document.getElementById("anyway").click()`)
	b.awaitGame()
	b.tap("Enter", "Enter")
	b.seesAt(image.Pt(small.X/2+40, small.Y/2+15), red)
}

// untitled is painted without its game.json, and with a first wall of some colour.
func untitled(wall string) fstest.MapFS {
	files := painted()
	delete(files, "game.json")
	files["one.json"].Data = []byte(strings.Replace(string(files["one.json"].Data), "Art/Red.PNG", "art/"+wall+".png", 1))
	return files
}

func TestUntitledGamesOnOneHostKeepTheirOwnProgressAcrossUpdates(t *testing.T) {
	b, site, source := openBrowser(t), newSite(t), t.TempDir()
	site.export("a", source, untitled("red"))
	site.export("b", t.TempDir(), untitled("green"))
	b.resize(small)
	b.open(site.URL + "/a/")
	b.tap("Enter", "Enter")
	b.key("keyDown", "KeyS")
	b.reachesLevelTwo()
	b.key("keyUp", "KeyS")

	b.open(site.URL + "/b/")
	b.tap("Enter", "Enter")
	b.sees(green)

	// The browser has the old game.zip, and has been told to keep it.
	update := untitled("red")
	update["art/blue.png"] = update["art/green.png"]
	update["one.json"].Data = []byte(strings.Replace(string(update["one.json"].Data), "{", `{"name": "Renamed",`, 1))
	site.export("a", source, update)
	b.open(site.URL + "/a/")
	b.tap("Enter") // Continue
	b.sees(green)
	b.until(`document.pointerLockElement`)
}

func TestProgressOfTheFirstReleaseCarriesOverToAnUntitledGame(t *testing.T) {
	b, site := openBrowser(t), newSite(t)
	site.export("play", t.TempDir(), untitled("red"))
	b.resize(small)
	b.beforePages(fmt.Sprintf(`localStorage["raysmith/progress-%s.json"] = '{"level": "two.json", "difficulty": "easy"}'`,
		shortHash([]byte(`bundle "one" "one.json"`))))
	b.open(site.URL + "/play/")
	b.tap("Enter")
	b.sees(blue)
}
