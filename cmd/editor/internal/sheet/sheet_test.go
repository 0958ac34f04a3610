package sheet

import (
	"image"
	"image/draw"
	"testing"

	"raysmith/cmd/editor/internal/document"
	"raysmith/pkg/engine/render"
	"raysmith/pkg/level"
)

func builtinArt() (*level.Library, *render.Art) {
	lib := level.NewLibrary(level.New(1, 1), nil, nil)
	return lib, render.New().Art(lib)
}

// A guess can be wrong, so one new picture that fools it is no failure.
func TestTheGridsOfTheBuiltInSpritesAreGuessed(t *testing.T) {
	lib, art := builtinArt()
	sizeOf := func(path string) image.Point { return art.Picture(path).Rect.Size() }
	seen := map[string]bool{}
	wrong := 0
	for _, class := range document.Classes() {
		for _, name := range class.Names(lib) {
			for _, a := range class.Look(lib, name).Animations {
				if a.Image == "" || seen[a.Image] {
					continue
				}
				seen[a.Image] = true
				first := a.Cut(sizeOf)[0][0]
				if got := Guess(art.Picture(first.Path)).Cell; got != first.Part.Size() {
					wrong++
					t.Logf("%s has frames of %v, not %v", first.Path, first.Part.Size(), got)
				}
			}
		}
	}
	t.Logf("%d of %d pictures are guessed wrong", wrong, len(seen))
	if 20*wrong > len(seen) {
		t.Error("that is more than one in twenty")
	}
}

func TestTilesAreFoundByTheirSeams(t *testing.T) {
	const side = 128
	lib, art := builtinArt()
	atlas := image.NewRGBA(image.Rect(0, 0, 3*side, 2*side))
	for i, name := range []string{"stone", "brick", "wood", "metal", "sand", "carpet"} {
		texture, _ := lib.Resolve(level.Texture{Image: name})
		draw.Draw(atlas, image.Rect(0, 0, side, side).Add(image.Pt(i%3*side, i/3*side)), art.Picture(texture.Frames[0]), image.Point{}, draw.Src)
	}
	if got := GuessTile(atlas); got != image.Pt(side, side) {
		t.Errorf("the tiles are guessed to be %v", got)
	}
}

func TestADragBecomesFramesAndViews(t *testing.T) {
	g := Grid{Sheet: image.Pt(100, 200), Cell: image.Pt(10, 20)}
	for name, c := range map[string]struct {
		from, to      image.Point
		across        string
		frames, views int
		corner        image.Point
	}{
		"a row, backwards":     {image.Pt(45, 30), image.Pt(12, 25), "", 4, 1, image.Pt(10, 20)},
		"a column":             {image.Pt(5, 5), image.Pt(5, 45), "", 3, 1, image.Pt(0, 0)},
		"eight rows":           {image.Pt(5, 5), image.Pt(25, 150), "", 3, 8, image.Pt(0, 0)},
		"five columns":         {image.Pt(5, 5), image.Pt(45, 25), "", 2, 5, image.Pt(0, 0)},
		"a row of views":       {image.Pt(5, 5), image.Pt(75, 5), "views", 1, 8, image.Pt(0, 0)},
		"past the sheet's end": {image.Pt(85, 999), image.Pt(999, 999), "", 2, 1, image.Pt(80, 180)},
	} {
		a := level.NewAnimation("a.png")
		a.Across = c.across
		block := g.Snap(c.from, c.to)
		err := block.Apply(&a)
		var covered image.Rectangle
		for _, views := range a.Cut(func(string) image.Point { return g.Sheet }) {
			for _, frame := range views {
				covered = covered.Union(frame.Part)
			}
		}
		if err != nil || a.Frames != c.frames || a.StoredViews() != c.views || a.From != c.corner || covered != block.Area {
			t.Errorf("%s: %+v covers %v, and %v", name, a, covered, err)
		}
	}
	if err := g.Snap(image.Pt(0, 0), image.Pt(25, 25)).Apply(new(level.Animation)); err == nil {
		t.Error("three by two frames were taken")
	}
}
