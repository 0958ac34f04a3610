package export

import (
	"image"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"

	"raysmith/assets"
	"raysmith/cmd/internal/locate"
	"raysmith/cmd/internal/webgame"
	"raysmith/pkg/level"
	"raysmith/pkg/level/bundle"
)

// smallGame has the longest tune, a sky, two kinds of enemy, a door and its key, and things to pick up.
const smallGame = `{"version": 1, "music": "desert", "panorama": "sky-day", "textures": {"1": "stone", "2": "brick", "3": "flagstone", "4": "wood"},
	"walls": [[1,1,1,1,2,1,1,1,1], [0,0,0,0,0,0,0,0,0], [1,1,1,1,4,1,1,1,1]], "entities": [
	{"kind": "player", "x": 0.5, "y": 1.5}, {"kind": "key", "x": 1.5, "y": 1.5}, {"kind": "pickup", "type": "shotgun", "x": 2.5, "y": 1.5},
	{"kind": "pickup", "type": "medkit", "x": 3.5, "y": 1.5}, {"kind": "door", "lock": "gold", "x": 4.5, "y": 1.5},
	{"kind": "npc", "type": "guard", "x": 5.5, "y": 1.5}, {"kind": "npc", "type": "creature", "x": 6.5, "y": 1.5},
	{"kind": "prop", "type": "torch", "x": 7.5, "y": 1.2}, {"kind": "exit", "x": 8.5, "y": 1.5}]}`

// downloadBytes exports a game for the web, and adds up what a player fetches.
func downloadBytes(tb testing.TB, game fs.FS) (total int) {
	dir := tb.TempDir()
	must(Game(tb.Context(), Request{Source: bundle.Source{Folder: game}, Target: Web, Path: dir}))
	for _, entry := range must(os.ReadDir(dir)) {
		if entry.Name() != string(locate.Licences) {
			total += int(must(entry.Info()).Size())
		}
	}
	return total
}

func BenchmarkDownload(b *testing.B) {
	for b.Loop() {
		b.ReportMetric(float64(downloadBytes(b, fstest.MapFS{"one.json": {Data: []byte(smallGame)}}))/1e6, "small-MB")
		b.ReportMetric(float64(downloadBytes(b, must(fs.Sub(assets.FS, "levels"))))/1e6, "sample-MB")
	}
}

func TestAProgramWithoutVectorsGetsAWarning(t *testing.T) {
	var said []string
	r := Request{Say: func(text string) { said = append(said, text) }}
	must(r.page(&bundle.Contents{Game: new(level.Game)}, []file{{name: webProgram, part: locate.WebGame, data: must(webgame.Pack(nil, false))}}))
	if !slices.Equal(said, []string{webgame.PlainNote}) {
		t.Errorf("it said %q", said)
	}
}

func TestAHostMayCallTheProgramsGzipAnEncoding(t *testing.T) {
	b, site := openBrowser(t), newSite(t)
	site.export("play", t.TempDir(), painted())
	program := must(os.ReadFile(filepath.Join(site.dir, "play", webProgram)))
	site.faults.Store("/play/"+webProgram, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Encoding", "gzip")
		_, _ = w.Write(program)
	}))
	b.resize(small)
	// This bar has no upper limit, so that it shows what the page counts.
	b.beforePages(`Object.defineProperty(HTMLProgressElement.prototype, "value", {get: () => window.counted, set(n) { window.counted = n }});
		if (location.search === "?no-simd") WebAssembly.validate = () => false;`)
	b.open(site.URL + "/play/")
	if share := b.eval(`Math.round(100 * counted / document.getElementById("bar").max)`); share != "100" {
		t.Errorf("the progress bar ended at %s%%", share)
	}
	b.tap("Enter", "Enter")
	b.seesAt(image.Pt(small.X/2+40, small.Y/2+15), red)

	if must(webgame.Describe(program)).Vector {
		b.visit(site.URL + "/play/?no-simd")
		b.says("needs WebAssembly SIMD")
	}
}
