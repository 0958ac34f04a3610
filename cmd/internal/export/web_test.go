package export

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"testing/fstest"

	"raysmith/pkg/level"
)

// listen runs before the game does. It finds the game's sound on its way to the speakers, and times its frames.
const listen = `
const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (to) {
  connect.call(this, window.ear = this.context.createAnalyser());
  return connect.call(this, to);
};
window.loudness = () => {
  const samples = new Float32Array(ear.fftSize);
  ear.getFloatTimeDomainData(samples);
  return Math.max(...samples);
};
const request = requestAnimationFrame;
window.busy = [];
window.requestAnimationFrame = draw => request(now => {
  const start = performance.now();
  draw(now);
  busy.push(performance.now() - start);
});`

// host exports a game, deletes its folder, and opens the export in an iframe with some permissions, as game sites do.
func host(t testing.TB, files fstest.MapFS, size image.Point, sandbox string) *browser {
	b, site := openBrowser(t), newSite(t)
	site.export("play", t.TempDir(), files)
	outer := fmt.Sprintf(`<!DOCTYPE html><body style="margin: 0"><iframe src="play/" width="%d" height="%d" style="border: 0"
		sandbox="allow-scripts allow-same-origin %s"></iframe>`, size.X, size.Y, sandbox)
	if err := os.WriteFile(filepath.Join(site.dir, "index.html"), []byte(outer), 0o666); err != nil {
		t.Fatal(err)
	}
	b.beforePages(listen)
	b.visit(site.URL)
	return b
}

// start waits for the title screen, and clicks beside its menu.
func (b *browser) start() {
	b.t.Helper()
	b.until(`frames[0].document.getElementById("loading").hidden && frames[0].busy.length > 3`)
	b.click(image.Pt(5, 5))
}

func (b *browser) reload() {
	b.eval("frames[0].busy = undefined")
	b.call("Page.reload", "{}")
}

var (
	small            = image.Pt(480, 300)
	red, green, blue = color.RGBA{255, 0, 0, 255}, color.RGBA{0, 255, 0, 255}, color.RGBA{0, 0, 255, 255}
)

// sees waits for a colour, however shaded, a little above the middle of a small game.
func (b *browser) sees(want color.RGBA) {
	b.t.Helper()
	b.seesAt(image.Pt(small.X/2, small.Y/2-25), want)
}

func (b *browser) seesAt(at image.Point, want color.RGBA) {
	b.t.Helper()
	b.await(fmt.Sprint("the colour ", want), func() bool {
		r, g, blue, _ := b.shot().At(at.X, at.Y).RGBA()
		lit := func(channel uint32) uint8 { return uint8(channel / 0x8000 * 255) }
		return color.RGBA{lit(r), lit(g), lit(blue), 255} == want
	})
}

const title = `</title><script>parent.ran = true</script> & Ñandú`

// painted is a game of two levels with its own pictures and music. The first starts facing a red wall, with the exit behind.
// It names that picture in another letter case, as a game made on Windows may.
func painted() fstest.MapFS {
	files := fstest.MapFS{
		"game.json": {Data: fmt.Appendf(nil, `{"version": 1, "title": %q, "first": "one.json", "tunes": {"title": "hum.wav"}}`, title)},
		"one.json": {Data: []byte(`{"version": 1, "textures": {"1": "Art/Red.PNG", "2": "art/green.png"},
			"walls": [[2, 2, 2, 2], [0, 0, 0, 1], [2, 2, 2, 2]],
			"entities": [{"kind": "player", "x": 2.2, "y": 1.5}, {"kind": "exit", "x": 0.5, "y": 1.5, "to": "two.json"}]}`)},
		"two.json": {Data: []byte(`{"version": 1, "textures": {"1": "art/blue.png"}, "walls": [[0, 0, 1]],
			"entities": [{"kind": "player", "x": 1.2, "y": 0.5}, {"kind": "exit", "x": 0.5, "y": 0.5}]}`)},
	}
	for name, c := range map[string]color.RGBA{"red": red, "green": green, "blue": blue} {
		var file bytes.Buffer
		_ = png.Encode(&file, image.NewPaletted(image.Rect(0, 0, 8, 8), color.Palette{c}))
		files["art/"+name+".png"] = &fstest.MapFile{Data: file.Bytes()}
	}
	const samples = 800 // of one byte, at 8000 a second
	hum := must(binary.Append([]byte("RIFF\xff\xff\xff\xffWAVEfmt "), binary.LittleEndian, []uint32{16, 1<<16 | 1, 8000, 8000, 8<<16 | 1}))
	hum = binary.LittleEndian.AppendUint32(append(hum, "data"...), samples)
	for i := range samples {
		hum = append(hum, byte(128+100*math.Sin(2*math.Pi*float64(i)/20)))
	}
	files["hum.wav"] = &fstest.MapFile{Data: hum}
	return files
}

func TestTheWebExportPlaysInAnIframe(t *testing.T) {
	b := host(t, painted(), small, "allow-pointer-lock")
	b.until(`frames[0].ear`)
	if got := b.eval(`frames[0].document.title === ` + string(quoted(title)) + ` && !window.ran && frames[0].ear.context.state`); got != `"suspended"` {
		t.Errorf("the title is not text, or sound is on before a click: %s", got)
	}
	b.start()
	b.until(`frames[0].loudness() > 0.1`)

	b.tap("Enter", "Enter") // New game, Normal
	b.sees(red)
	b.until(`frames[0].document.pointerLockElement`)
	b.frames(5)
	for _, c := range []struct {
		x    int
		wall color.RGBA
	}{{755, green}, {5, red}} {
		b.mouse("mouseMoved", image.Pt(c.x, 5))
		b.sees(c.wall)
	}
	b.key("keyDown", "KeyS")
	b.reachesLevelTwo()
	b.until(`!frames[0].document.pointerLockElement`)
	b.key("keyUp", "KeyS")

	b.reload()
	b.start()
	b.tap("Enter") // Continue
	b.sees(blue)
}

func TestTheWebExportPlaysWhereTheMouseIsRefused(t *testing.T) {
	b := host(t, painted(), small, "")
	b.start()
	b.tap("Enter", "Enter")
	b.key("keyDown", "KeyS")
	b.reachesLevelTwo()
}

// BenchmarkWebFrame turns round in a lit, furnished hall at 1280×720. cpu-ms is the median time that the
// game takes of a frame. frame-ms has the browser's drawing too, which is slow without a graphics card.
func BenchmarkWebFrame(b *testing.B) {
	l := level.New(24, 24)
	l.Floors, l.Ceilings, l.Ambient = level.NewGrid(24, 24), level.NewGrid(24, 24), 0.4
	l.Textures = map[level.TextureID]level.Texture{1: {Image: "stone"}, 2: {Image: "flagstone"}, 3: {Image: "beams"}}
	l.Entities = []level.Entity{{Kind: level.Player, X: 12.5, Y: 12.5}, {Kind: level.Exit, X: 22.5, Y: 22.5}}
	for i := range 24 * 24 {
		x, y := i%24, i/24
		l.Floors.Set(x, y, 2)
		l.Ceilings.Set(x, y, 3)
		if at := level.Center(image.Pt(x, y)); x%23 == 0 || y%23 == 0 || x%6 == 3 && y%6 == 3 {
			l.Walls.Set(x, y, 1)
		} else if x%6 == 4 && y%6 == 4 {
			l.Entities = append(l.Entities, level.Entity{Kind: level.Light, X: at.X, Y: at.Y}, level.Entity{Kind: level.Prop, Type: "torch", X: at.X, Y: at.Y})
		}
	}
	page := host(b, fstest.MapFS{"hall.json": {Data: l.Encode()}}, image.Pt(1280, 720), "allow-pointer-lock")
	page.start()
	for _, scale := range []int{100, 75, 60, 50, 35} {
		b.Run(strconv.Itoa(scale), func(b *testing.B) {
			page.reload() // which saves the level that is being played
			page.start()
			page.eval(fmt.Sprintf(`localStorage.clear(), localStorage["raysmith/settings.json"] = '{"renderScale": %d, "fixedScale": true}'`, scale))
			page.reload()
			page.start()
			page.tap("Enter", "Enter")
			page.key("keyDown", "ArrowRight")
			page.frames(60)
			page.eval("frames[0].busy.length = 0")
			for b.Loop() {
				page.frames(60)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(60*b.N), "frame-ms")
			b.ReportMetric(must(strconv.ParseFloat(page.eval("frames[0].busy.sort((a, b) => a - b)[frames[0].busy.length >> 1]"), 64)), "cpu-ms")
		})
	}
}
