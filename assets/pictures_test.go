package assets_test

import (
	"image"
	"io/fs"
	"math"
	"slices"
	"testing"

	"raysmith/assets"
	"raysmith/pkg/level"
)

// pixelsPerCell is the scale at which every texture and sprite is drawn.
const pixelsPerCell = 128

func builtinArt() *level.Library { return level.NewLibrary(level.New(1, 1), nil, nil) }

func decodePicture(t *testing.T, lib *level.Library, path string) *image.Paletted {
	t.Helper()
	img, err := lib.Image(path)
	if err != nil {
		t.Fatalf("picture %q: %v", path, err)
	}
	paletted, ok := img.(*image.Paletted)
	if !ok {
		t.Fatalf("%s is a %T, want a picture with a palette", path, img)
	}
	return paletted
}

// cutFrames returns an animation's pictures by frame and view.
func cutFrames(t *testing.T, lib *level.Library, a level.Animation) [][]*image.Paletted {
	t.Helper()
	sheet := decodePicture(t, lib, a.Image)
	var all [][]*image.Paletted
	area := 0
	for _, frame := range a.Cut(func(string) image.Point { return sheet.Rect.Size() }) {
		var views []*image.Paletted
		for _, view := range frame {
			views = append(views, sheet.SubImage(view.Part).(*image.Paletted))
			area += view.Part.Dx() * view.Part.Dy()
		}
		all = append(all, views)
	}
	if area != sheet.Rect.Dx()*sheet.Rect.Dy() {
		t.Errorf("%s does not divide into %d frames of %d views", a.Image, len(all), len(all[0]))
	}
	return all
}

func drawnBounds(img *image.Paletted) image.Rectangle {
	var drawn image.Rectangle
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
			if img.ColorIndexAt(x, y) != 0 {
				drawn = drawn.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return drawn
}

// worldLooks gathers everything that is drawn as a sprite. What is not declared is nil.
func worldLooks(lib *level.Library) map[string]*level.Look {
	looks := map[string]*level.Look{"projectile fireball": &lib.Weapon("fireball").Projectile.Look}
	for _, info := range level.Catalogue() {
		looks["kind "+string(info.Kind)] = lib.Look(&level.Entity{Kind: info.Kind})
		for _, name := range lib.TypeNames(info.Kind) {
			looks[string(info.Kind)+" "+name] = lib.Look(&level.Entity{Kind: info.Kind, Type: name})
		}
	}
	for _, color := range level.KeyColors() {
		looks["key "+color] = lib.Look(&level.Entity{Kind: level.Key, Color: color})
	}
	for _, name := range []string{"switch-on", "puff", "blood"} {
		looks["sprite "+name] = lib.Sprite(name)
	}
	return looks
}

func TestEveryKindAndTypeHasItsSprites(t *testing.T) {
	lib := builtinArt()
	for name, look := range worldLooks(lib) {
		t.Run(name, func(t *testing.T) {
			if look == nil {
				t.Fatal("it has no look")
			}
			standing := cutFrames(t, lib, look.Animation(level.Standing))[0][0]
			if want := float64(standing.Rect.Dy()) / pixelsPerCell; math.Abs(look.Height-want) > 0.001 {
				t.Errorf("height is %v, but its picture is %.4f cells high", look.Height, want)
			}
			for pose := level.Standing; pose <= level.Dying; pose++ {
				a := look.Animation(pose)
				for i, frame := range slices.Concat(cutFrames(t, lib, a)...) {
					// A wrong number of frames or views cuts through the drawing.
					if drawn := drawnBounds(frame); drawn.Empty() || !drawn.In(frame.Rect.Inset(1)) {
						t.Errorf("%s: picture %d covers %v of %v", a.Image, i, drawn, frame.Rect)
					}
				}
			}
		})
	}
}

func TestCharactersHaveEveryPose(t *testing.T) {
	lib := builtinArt()
	for _, name := range lib.TypeNames(level.NPC) {
		npc := lib.NPC(name)
		for pose, a := range npc.Animations {
			if wanted := level.Pose(pose) != level.Attacking || npc.Weapon != level.NoWeapon; wanted && a.Image == "" {
				t.Errorf("%s lacks pose %d", name, pose)
			}
			if level.Pose(pose) <= level.Walking && a.Views != 8 {
				t.Errorf("%s has %d views in pose %d, want 8", name, a.Views, pose)
			}
		}
		fall := cutFrames(t, lib, npc.Animation(level.Dying))
		if body := drawnBounds(fall[len(fall)-1][0]); 2*body.Dy() > body.Dx() {
			t.Errorf("%s ends its fall %d wide and %d high, want it lying down", name, body.Dx(), body.Dy())
		}
	}
}

func TestWeaponsAreHeldFromBelowTheScreen(t *testing.T) {
	lib := builtinArt()
	for _, name := range []string{"knife", "pistol", "shotgun"} {
		weapon := lib.Weapon(name)
		decodePicture(t, lib, weapon.Icon)
		attack := cutFrames(t, lib, weapon.Animation(level.Attacking))
		if len(attack) < 3 {
			t.Errorf("%s attacks in %d frames, want 3 or more", name, len(attack))
		}
		for i, views := range append(cutFrames(t, lib, weapon.Animation(level.Standing)), attack...) {
			frame, drawn := views[0].Rect, drawnBounds(views[0])
			if drawn.Max.Y != frame.Max.Y || drawn.Min.Y == frame.Min.Y || drawn.Min.X == frame.Min.X || drawn.Max.X == frame.Max.X {
				t.Errorf("%s: frame %d covers %v of %v, want it to touch the bottom edge only", name, i, drawn, frame)
			}
		}
	}
}

func TestNamedPicturesHaveTheirSizes(t *testing.T) {
	lib := builtinArt()
	symbol := image.Pt(32, 32)
	sizes := map[string]image.Point{
		"automap": {128, 128}, "icon": {256, 256}, "title": {640, 400}, "hud-health": symbol, "hud-treasure": symbol,
	}
	for _, color := range level.KeyColors() {
		sizes["hud-key-"+color] = symbol
	}
	for _, name := range lib.WeaponNames() {
		if ammo := lib.Weapon(name).Ammo; ammo != "" {
			sizes["hud-ammo-"+ammo] = symbol
		}
	}
	for name, want := range sizes {
		if img := decodePicture(t, lib, lib.Picture(name)); img.Rect.Size() != want || drawnBounds(img).Empty() {
			t.Errorf("%s is %v with %v drawn, want %v", name, img.Rect.Size(), drawnBounds(img), want)
		}
	}
}

func TestAutomapTilesAreBevelledWhereTheWallEnds(t *testing.T) {
	lib := builtinArt()
	img := decodePicture(t, lib, lib.Picture("automap"))
	edges := map[int]image.Point{1: {16, 0}, 2: {16, 31}, 4: {0, 16}, 8: {31, 16}}
	for tile := range 16 {
		for bit, at := range edges {
			r, g, b, _ := img.At(tile%4*32+at.X, tile/4*32+at.Y).RGBA()
			if neutral := r>>8 == 128 && g == r && b == r; neutral != (tile&bit != 0) {
				t.Errorf("tile %d is grey %d on side %d", tile, r>>8, bit)
			}
		}
	}
}

func TestPicturesFitTheirBudget(t *testing.T) {
	const budget = 7_000_000
	total := 0
	for _, folder := range []string{"textures", "sprites", "weapons", "pictures"} {
		err := fs.WalkDir(assets.FS, folder, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			data, err := fs.ReadFile(assets.FS, path)
			total += len(data)
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if total > budget {
		t.Errorf("the pictures take %d bytes, want at most %d", total, budget)
	}
}
