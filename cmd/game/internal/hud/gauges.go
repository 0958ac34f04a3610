package hud

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"raysmith/cmd/game/internal/paint"
	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

const margin, plateWidth, plateHeight, tab = 16, 244, 78, 34

var (
	figure  = paint.Style{Size: 44, Bold: true, Bronze: true, Color: paint.Ivory, Align: paint.Right}
	caption = paint.Style{Size: 13, Spacing: 0.1, Bold: true, Color: paint.Ash, Align: paint.Right}
)

func (f *frame) gauges() {
	if !f.has(level.HUD) {
		return
	}
	screen := f.Bounds
	top := screen.H - margin - plateHeight
	f.health(paint.Box(margin, top, plateWidth, plateHeight))
	f.belongings(paint.Box(margin, top-tab-14, tab+8, tab+8))
	itemRow := paint.Box(margin, top-14-tab, screen.W/2-2*margin, itemHeight)
	if f.player.Score > 0 || f.player.HasTorch() || slices.ContainsFunc(level.KeyColors(), f.player.HasKey) {
		itemRow.Y -= itemHeight + itemGap
	}
	f.items(itemRow, 3)
	if held := f.held(); held != nil {
		plate := paint.Box(screen.W-margin-plateWidth, top, plateWidth, plateHeight)
		f.ammunition(plate, held)
		f.slots(paint.Box(plate.Right()-tab, top-tab-6, tab, tab))
	}
}

// tile draws a plate with one hollow, and returns the hollow.
func (f *frame) tile(plate paint.Rect, rim float64) paint.Rect {
	f.Plate(plate)
	f.Well(plate.Inset(rim, rim))
	return plate.Inset(rim, rim)
}

func (f *frame) health(plate paint.Rect) {
	share, ink, bar := float64(f.player.Health)/float64(f.World.MaxHealth()), paint.Ivory, paint.Leaf
	if share <= 0.25 {
		ink, bar = paint.Blood, paint.Blood
	} else if share <= 0.5 {
		bar = paint.Gold
	}
	well := f.tile(plate, 7)
	f.Icon(f.art.Picture("hud-health"), paint.Box(well.X+8, well.Y+8, 48, 48), paint.White)
	ink = ink.Mix(paint.Blood, f.fresh(engine.Hurt, 0.4))
	f.Text(strconv.Itoa(f.player.Health), paint.Box(well.X+60, well.Y, well.W-72, 46), figure.In(ink))
	// What a blow has just taken drains away in white.
	hurt, left := f.Latest(engine.Hurt, 0.6)
	lost := float64(hurt.Amount) * left / float64(f.World.MaxHealth())
	const lamps = 20
	for i := range lamps {
		lamp := paint.White.Fade(0.1)
		if at := float64(i) / lamps; at < share {
			lamp = bar
		} else if at < share+lost {
			lamp = paint.White
		}
		f.Fill(paint.Box(well.X+62+8*float64(i), well.Bottom()-15, 6, 9), lamp)
	}
}

// belongings shows the torch, the keys and the treasure, to the right of a first box.
func (f *frame) belongings(box paint.Rect) {
	if f.player.HasTorch() {
		f.torch(box)
		box.X += box.W + 6
	}
	for _, color := range level.KeyColors() {
		if f.player.HasKey(color) {
			f.Icon(f.art.Picture("hud-key-"+color), f.tile(box, 4).Inset(1, 1), paint.White)
			box.X += box.W + 6
		}
	}
	if f.player.Score > 0 {
		score, style := strconv.Itoa(f.player.Score), paint.Style{Size: 20, Bold: true, Color: paint.Gold}
		width := f.Width(score, style) + 12
		f.tile(paint.Box(box.X, box.Y, box.W+width, box.H), 4)
		f.Icon(f.art.Picture("hud-treasure"), box.Inset(5, 5), paint.White)
		f.Text(score, paint.Box(box.Right(), box.Y, width, box.H), style)
	}
}

// torch is lit up while it shines.
func (f *frame) torch(box paint.Rect) {
	well := f.tile(box, 4)
	tint := paint.Light(0.5, 0.5, 0.55)
	if f.player.TorchOn {
		f.FadeDown(well, paint.Gold.Fade(0.7), paint.Gold.Fade(0.1))
		tint = paint.White
	}
	f.Icon(f.art.Picture("hud-torch"), well.Inset(1, 1), tint)
}

func (f *frame) ammunition(plate paint.Rect, held *level.WeaponType) {
	well := f.tile(plate, 7)
	name := f.Capitals(cmp.Or(held.Label, f.Say(strings.ReplaceAll(f.player.Weapon, "-", " "))))
	icon := f.art.Picture(held.Icon)
	if held.Ammo == "" {
		f.Icon(icon, paint.Box(well.X+12, well.Y+4, well.W-24, 38), paint.White)
		f.Text(name, paint.Box(well.X+8, well.Bottom()-21, well.W-16, 20), caption.At(paint.Middle))
		return
	}
	rounds, ink := f.player.Ammo[held.Ammo], paint.Ivory
	if rounds <= 3 {
		ink = paint.Blood
	}
	f.Icon(cmp.Or(f.art.Picture("hud-ammo-"+held.Ammo), icon), paint.Box(well.X+8, well.Y+8, 48, 48), paint.White)
	f.Text(strconv.Itoa(rounds), paint.Box(well.X+60, well.Y, well.W-72, 46), figure.In(ink))
	f.Text(name, paint.Box(well.X+60, well.Bottom()-21, well.W-72, 20), caption)
}

// slots shows each weapon's number key, to the left of a last box.
func (f *frame) slots(box paint.Rect) {
	for i := len(f.player.Weapons) - 1; i >= 0 && box.X > f.Bounds.W/2; i-- {
		name, ink, well := f.player.Weapons[i], paint.Ivory, f.tile(box, 4)
		if name == f.player.Weapon {
			f.FadeDown(well, paint.Gold.Fade(0.75), paint.Blood.Fade(0.5))
		} else if !f.World.Loaded(name) {
			ink = paint.Ash.Fade(0.4)
		}
		f.Text(strconv.Itoa(f.World.Slot(name)), box, paint.Style{Size: 17, Bold: true, Color: ink, Align: paint.Middle})
		box.X -= box.W + 6
	}
}
