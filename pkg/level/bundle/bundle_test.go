package bundle

import (
	"archive/zip"
	"bytes"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"raysmith/pkg/level"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func text(s string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(s)} }

func room(more string, exits ...string) *fstest.MapFile {
	for i, to := range exits {
		exits[i] = fmt.Sprintf(`{"kind": "exit", "x": 0.5, "y": 0.5, "to": %q}`, to)
	}
	return text(`{"version": 1, "walls": [[0]], ` + more + `"entities": [` + strings.Join(exits, ",") + `]}`)
}

// blip is a WAV file of two 8-bit samples.
const blip = "RIFF\x26\x00\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\x40\x1f\x00\x00\x40\x1f\x00\x00\x01\x00\x08\x00data\x02\x00\x00\x00\xc0\x40"

func folder() fstest.MapFS {
	var picture bytes.Buffer
	if err := png.Encode(&picture, image.NewRGBA(image.Rect(0, 0, 4, 4))); err != nil {
		panic(err)
	}
	files := fstest.MapFS{
		"game.json": text(`{"version": 1, "first": "one.json", "pictures": {"title": "art\\title.png"}, "mine": [1, 2],
			"types": {"npc": {"bat": {"image": {"image": "art/bat{frame}.png", "frames": 2}, "death": "art/fall{frame}.png"}}}}`),
		"one.json":   room(`"name": "Hall", "textures": {"1": "./art/café wall.png", "2": "stone", "3": "gone.png", "4": "diary.txt", "5": "../out.png"},`, "two.json"),
		"two.json":   room(`"music": "tune.wav",`, "./one.json", "unwritten.json"),
		"spare.json": room(`"panorama": "art/spare.png",`),
		"tune.wav":   text(blip),
		"diary.txt":  text("nobody else's business"),
	}
	for _, name := range []string{"title", "bat1", "bat2", "bat3", "fall1", "fall2", "café wall", "spare"} {
		files["art/"+name+".png"] = &fstest.MapFile{Data: picture.Bytes()}
	}
	return files
}

func pack(s Source) []byte {
	var packed bytes.Buffer
	if err := must(Gather(s)).Pack(&packed); err != nil {
		panic(err)
	}
	return packed.Bytes()
}

func read(data []byte) (*Bundle, error) { return Read(bytes.NewReader(data), int64(len(data))) }

func list(files fs.FS) (names []string) {
	_ = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, name)
		}
		return err
	})
	return names
}

func TestPacksExactlyWhatIsReached(t *testing.T) {
	source := Source{Folder: folder(), Level: "two.json"}
	b := must(read(pack(source)))
	want := []string{"art/bat1.png", "art/bat2.png", "art/café wall.png", "art/fall1.png", "art/fall2.png", "art/title.png",
		"game.json", "one.json", "tune.wav", "two.json"}
	if got := list(b); !slices.Equal(got, want) {
		t.Errorf("holds %q", got)
	}
	if game := must(level.LoadGame(b)); game.First != "one.json" || game.Title != "Hall" || game.Unknown["mine"] == "" {
		t.Errorf("game.json is %s", game.Encode())
	}
	said := fmt.Sprint(must(Gather(source)).LeftOut)
	for _, want := range []string{"unwritten.json, which is missing", "gone.png is missing", "diary.txt is neither", "../out.png"} {
		if !strings.Contains(said, want) {
			t.Errorf("%s lacks %q", said, want)
		}
	}
}

func TestFirstLevel(t *testing.T) {
	bare := folder()
	delete(bare, level.GameFile)
	draft := map[string]*level.Level{"new.json": level.New(2, 2)}
	for want, source := range map[string]Source{
		"spare.json": {Folder: folder(), Level: "spare.json"},
		"two.json":   {Folder: bare, Level: "two.json"},
		"one.json":   {Folder: bare},
		"new.json":   {Level: "new.json", Drafts: draft, Game: &level.Game{First: "gone.json"}},
	} {
		if got := must(Gather(source)).Game.First; got != want {
			t.Errorf("starts with %s, want %s", got, want)
		}
	}
	bare["two.json"] = text("{")
	if _, err := Gather(Source{Folder: bare}); err == nil || !strings.Contains(err.Error(), "two.json: line 1") {
		t.Errorf("a damaged level gave %v", err)
	}
}

func TestSameGameGivesSameBytesAlsoOnceUnpacked(t *testing.T) {
	files := folder()
	first := pack(Source{Folder: files})
	for f := range maps.Values(files) {
		f.ModTime, f.Mode = time.Now(), 0o700
	}
	if !bytes.Equal(first, pack(Source{Folder: files})) {
		t.Error("times or modes changed the bytes")
	}
	dir := filepath.Join(t.TempDir(), "new")
	must(must(read(first)).Unpack(dir))
	if !bytes.Equal(first, pack(Source{Folder: level.Folder(dir)})) {
		t.Error("unpacking changed the game")
	}
	if _, err := must(read(first)).Unpack(dir); err == nil || len(list(os.DirFS(dir))) != 10 {
		t.Errorf("unpacking over a game gave %v", err)
	}
}

// zipped stores the same small level under each header, with the size that the header declares.
func zipped(headers ...zip.FileHeader) []byte {
	var out bytes.Buffer
	w, data := zip.NewWriter(&out), room("").Data
	for _, h := range headers {
		if h.UncompressedSize64 == 0 {
			must(must(w.CreateHeader(&h)).Write(data))
			continue
		}
		h.CompressedSize64 = uint64(len(data))
		must(must(w.CreateRaw(&h)).Write(data))
	}
	_ = w.Close()
	return out.Bytes()
}

func named(names ...string) (headers []zip.FileHeader) {
	for _, name := range names {
		headers = append(headers, zip.FileHeader{Name: name})
	}
	return headers
}

func TestRefusesWhatLeadsOutOrIsTooLarge(t *testing.T) {
	link := zip.FileHeader{Name: "a.json"}
	link.SetMode(fs.ModeSymlink)
	var many, wordy []zip.FileHeader
	for i := range MaxFiles + 1 {
		many = append(many, zip.FileHeader{Name: fmt.Sprint(i)})
	}
	for i := range 200 {
		wordy = append(wordy, zip.FileHeader{Name: fmt.Sprint(i), Comment: strings.Repeat("x", 60_000)})
	}
	for _, c := range []struct {
		want string
		data []byte
	}{
		{"not a path inside", zipped(named("../a.json")...)},
		{"not a path inside", zipped(named(`art\..\..\a.json`)...)},
		{"not a path inside", zipped(named("/a.json")...)},
		{"not a path inside", zipped(named("c:/a.json")...)},
		{"twice", zipped(named("a.json", "./a.json")...)},
		{"twice", zipped(named("a.json", "a.json/b.json")...)},
		{"longer than", zipped(named(strings.Repeat("a/", 200) + "a.json")...)},
		{"link", zipped(link)},
		{"512 MiB", zipped(zip.FileHeader{Name: "a.json", UncompressedSize64: 300 << 20}, zip.FileHeader{Name: "b.json", UncompressedSize64: 300 << 20})},
		{"512 MiB", zipped(zip.FileHeader{Name: "a.json"}, zip.FileHeader{Name: "b.json", UncompressedSize64: 1<<64 - 1})},
		{"20000 files", zipped(many...)},
		{"20000 files", zipped(wordy...)},
		{"no level", zipped(named("a.txt")...)},
		{"damaged", zipped(named("a.json")...)[:60]},
	} {
		if _, err := read(c.data); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestAFileLargerThanItDeclaresLeavesNothingBehind(t *testing.T) {
	parent := t.TempDir()
	b := must(read(zipped(zip.FileHeader{Name: "a.json"}, zip.FileHeader{Name: "b.json", UncompressedSize64: 5})))
	if _, err := b.Unpack(filepath.Join(parent, "new")); err == nil || len(must(os.ReadDir(parent))) > 0 {
		t.Errorf("got %v, and left %q", err, list(os.DirFS(parent)))
	}
}

func TestOpensAFolderZippedByHand(t *testing.T) {
	files := fstest.MapFS{"Jam/a.json": room(""), "Jam/run.sh": text("echo"), "Jam/.tool/tasks.json": text("{}"), "__MACOSX/Jam/._a.json": text("")}
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	if err := w.AddFS(files); err != nil || w.Close() != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	passedOver := must(must(read(out.Bytes())).Unpack(dir))
	if got := list(os.DirFS(dir)); !slices.Equal(got, []string{"a.json"}) || len(passedOver) != 2 {
		t.Errorf("unpacked %q and passed over %q", got, passedOver)
	}
}

func TestZipsFromOtherSystemsPlayWithTheirPictures(t *testing.T) {
	zips := must(filepath.Glob("testdata/zips/*.zip"))
	if len(zips) == 0 {
		t.Fatal("there are no zips")
	}
	for _, file := range zips {
		b := must(read(must(os.ReadFile(file))))
		dir := t.TempDir()
		must(b.Unpack(dir))
		exported := must(read(pack(Source{Folder: level.Folder(dir)})))
		for where, files := range map[string]fs.FS{"in place": b, "unpacked": level.Folder(dir), "exported again": exported} {
			c := must(Gather(Source{Folder: files}))
			first := c.Levels[0]
			_, err := c.Library(first).Image(first.Textures[1].Image)
			if err != nil || c.Game.Title != "Z" || first.File != "a.json" || len(list(os.DirFS(dir))) != 3 {
				t.Errorf("%s, %s: the game %q starts with %s, and its picture gave %v", file, where, c.Game.Title, first.File, err)
			}
		}
	}
}

func TestTheGameIsFoundAtAnyDepthAndPastHiddenFolders(t *testing.T) {
	b := must(read(zipped(named(".vscode/settings.json", "__MACOSX/._Jam.json", "Jam/final/old/a.json", "Jam/final/b.json")...)))
	if got := level.FileNames(b); !slices.Equal(got, []string{"b.json"}) {
		t.Errorf("the levels are %q", got)
	}
}

func TestAFileThatIsSpeltTwoWaysIsPackedOnceAndFoundByBoth(t *testing.T) {
	dir := t.TempDir()
	files := folder()
	files["one.json"] = room(`"textures": {"1": "ART/Title.png"},`, "Two.json", "two.json")
	if err := os.CopyFS(dir, files); err != nil {
		t.Fatal(err)
	}
	draft := must(level.Decode(bytes.NewReader(room(`"name": "Unsaved",`, "ONE.json").Data), "two.json"))
	b := must(read(pack(Source{Folder: level.Folder(dir), Level: "two.json", Drafts: map[string]*level.Level{"two.json": draft}})))
	if got := list(b); len(got) != 8 {
		t.Errorf("holds %q", got)
	}
	for _, name := range []string{"ART/Title.png", "art/title.png", "art/bat1.png"} {
		must(fs.Stat(b, name))
	}
	if l := must(level.Load(b, "two.json")); l.Name != "Unsaved" {
		t.Errorf("the second level is %q", l.Name)
	}
}

func TestASoundThatCannotBePlayedIsLeftOutButUnpacked(t *testing.T) {
	files := folder()
	files["tune.wav"] = text(strings.Replace(blip, "\x01\x00", "\x02\x00", 1))
	if said := fmt.Sprint(must(Gather(Source{Folder: files})).LeftOut); !strings.Contains(said, "tune.wav is a WAV file compressed as ADPCM") {
		t.Errorf("left out %s", said)
	}
	if !(&Bundle{FS: files}).belongs("tune.wav") {
		t.Error("it would not be unpacked")
	}
}

func FuzzRead(f *testing.F) {
	f.Add(pack(Source{Folder: folder()}))
	f.Add(zipped(named("a.json", "../b.json")...))
	f.Add(zipped(named(`top\a.json`, "top/art/b.json")...))
	f.Add(must(os.ReadFile("testdata/zips/cp437.zip")))
	f.Fuzz(func(t *testing.T, data []byte) {
		b, err := read(data)
		if err != nil {
			return
		}
		_, _ = Gather(Source{Folder: b})
		parent := t.TempDir()
		_, err = b.Unpack(filepath.Join(parent, "in"))
		for _, name := range list(os.DirFS(parent)) {
			if err != nil || !strings.HasPrefix(name, "in/") {
				t.Errorf("left %s after %v", name, err)
			}
		}
	})
}
