package hud

import (
	"cmp"
	"strconv"
	"strings"

	"raysmith/cmd/game/internal/paint"
	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

const margin, plateWidth, plateHeight = 22, 250, 76

var (
	figure  = paint.Style{Size: 44, Bold: true, Color: paint.Ivory}
	caption = paint.Style{Size: 13, Spacing: 0.1, Bold: true, Color: paint.Ash}
)

func (f *frame) gauges() {
	screen := f.Canvas.Bounds
	top := screen.H - margin - plateHeight
	f.health(paint.Box(margin, top, plateWidth, plateHeight))
	f.belongings(paint.Box(margin, top-46, 40, 40))
	if held := f.held(); held != nil {
		plate := paint.Box(screen.W-margin-plateWidth, top, plateWidth, plateHeight)
		f.ammunition(plate, held)
		f.slots(paint.Box(plate.Right()-28, top-34, 28, 28))
	}
}

func (f *frame) health(plate paint.Rect) {
	share, ink, bar := float64(f.player.Health)/float64(f.World.MaxHealth()), paint.Ivory, paint.Leaf
	if share <= 0.25 {
		ink, bar = paint.Blood, paint.Blood
	} else if share <= 0.5 {
		bar = paint.Gold
	}
	f.FadeAcross(plate, paint.Night.Fade(0.8), paint.Night.Fade(0.25))
	f.Fill(paint.Box(plate.X, plate.Y, 3, plate.H), bar)
	f.Icon(f.art.Picture("hud-health"), paint.Box(plate.X+12, plate.Y+14, 48, 48), paint.White)
	ink = ink.Mix(paint.Blood, f.fresh(engine.Hurt, 0.4))
	f.Text(strconv.Itoa(f.player.Health), paint.Box(plate.X+72, plate.Y+6, plate.W-76, 48), figure.In(ink))
	track := paint.Box(plate.X+72, plate.Bottom()-18, plate.W-86, 7)
	f.Fill(track, paint.Black.Fade(0.6))
	// What a blow has just taken drains away in white.
	hurt, left := f.Latest(engine.Hurt, 0.6)
	lost := float64(hurt.Amount) * left / float64(f.World.MaxHealth())
	f.Fill(paint.Box(track.X, track.Y, track.W*min(share+lost, 1), track.H), paint.White)
	f.Fill(paint.Box(track.X, track.Y, track.W*min(share, 1), track.H), bar)
}

// belongings shows the keys and the treasure, to the right of a first box.
func (f *frame) belongings(box paint.Rect) {
	for _, color := range level.KeyColors() {
		if f.player.HasKey(color) {
			f.Fill(box, paint.Night.Fade(0.65))
			f.Icon(f.art.Picture("hud-key-"+color), box.Inset(4, 4), paint.White)
			box.X += box.W + 4
		}
	}
	if f.player.Score > 0 {
		score, style := strconv.Itoa(f.player.Score), paint.Style{Size: 20, Bold: true, Color: paint.Gold}
		width := f.Width(score, style) + 12
		f.Fill(paint.Box(box.X, box.Y, box.W+width, box.H), paint.Night.Fade(0.65))
		f.Icon(f.art.Picture("hud-treasure"), box.Inset(4, 4), paint.White)
		f.Text(score, paint.Box(box.Right()+2, box.Y, width, box.H), style)
	}
}

func (f *frame) ammunition(plate paint.Rect, held *level.WeaponType) {
	f.FadeAcross(plate, paint.Night.Fade(0.25), paint.Night.Fade(0.8))
	f.Fill(paint.Box(plate.Right()-3, plate.Y, 3, plate.H), paint.Gold)
	name := strings.ToUpper(cmp.Or(held.Label, strings.ReplaceAll(f.player.Weapon, "-", " ")))
	icon := f.art.Picture(held.Icon)
	if held.Ammo == "" {
		f.Icon(icon, paint.Box(plate.Right()-150, plate.Y+10, 132, 38), paint.White)
		f.Text(name, paint.Box(plate.X+8, plate.Bottom()-26, plate.W-26, 20), caption.At(paint.Right))
		return
	}
	rounds, ink := f.player.Ammo[held.Ammo], paint.Ivory
	if rounds <= 3 {
		ink = paint.Blood
	}
	f.Icon(cmp.Or(f.art.Picture("hud-ammo-"+held.Ammo), icon), paint.Box(plate.Right()-60, plate.Y+14, 48, 48), paint.White)
	f.Text(strconv.Itoa(rounds), paint.Box(plate.X+4, plate.Y+6, plate.W-76, 48), figure.In(ink).At(paint.Right))
	f.Text(name, paint.Box(plate.X+8, plate.Bottom()-26, plate.W-80, 20), caption.At(paint.Right))
}

// slots shows each weapon's number key, to the left of a last box.
func (f *frame) slots(box paint.Rect) {
	for i := len(f.player.Weapons) - 1; i >= 0 && box.X > f.Canvas.Bounds.W/2; i-- {
		name, ink := f.player.Weapons[i], paint.Ivory
		f.Fill(box, paint.Night.Fade(0.65))
		if name == f.player.Weapon {
			ink = paint.Gold
			f.Outline(box.Inset(2, 2), 2, paint.Gold)
		} else if !f.World.Loaded(name) {
			ink = paint.Ash.Fade(0.5)
		}
		f.Text(strconv.Itoa(f.World.Slot(name)), box, paint.Style{Size: 16, Bold: true, Color: ink, Align: paint.Middle})
		box.X -= box.W + 4
	}
}
