package hud

import (
	"slices"
	"strconv"

	"raysmith/cmd/game/internal/paint"
	"raysmith/pkg/engine"
)

const itemHeight, itemGap = tab + 8, 6

// items shows the labelled counters that are above 0, along a row and then in some more rows above it.
// Those that find no room are counted.
func (f *frame) items(row paint.Rect, moreRows int) {
	const namedUpTo, longestLabel, overflowWidth = 6, 170, 56
	held := slices.DeleteFunc(f.World.Counters(), func(c engine.CounterValue) bool { return c.Label == "" || c.Value == 0 })
	name := paint.Style{Size: 18, Color: paint.Ivory}
	count := paint.Style{Size: 20, Bold: true, Color: paint.Gold, Align: paint.Right}
	x := row.X
	for i, item := range held {
		icon, number := f.art.Picture(item.Icon), strconv.Itoa(item.Value)
		lead, labelWidth := 12.0, 0.0
		if icon != nil {
			lead = itemHeight
		}
		if icon == nil || len(held) <= namedUpTo {
			labelWidth = min(f.Width(item.Label, name)+2, longestLabel)
		}
		width := lead + labelWidth + f.Width(number, count) + 20
		if x > row.X && x+width > row.Right()-overflowWidth {
			if moreRows == 0 {
				f.Text("+"+strconv.Itoa(len(held)-i), f.tile(paint.Box(x, row.Y, overflowWidth-itemGap, row.H), 4), count.At(paint.Middle))
				return
			}
			moreRows--
			x = row.X
			row.Y -= itemHeight + itemGap
		}
		well := f.tile(paint.Box(x, row.Y, width, row.H), 4)
		f.Icon(icon, paint.Box(x, row.Y, itemHeight, itemHeight).Inset(6, 6), paint.White)
		if labelWidth > 0 {
			f.Text(item.Label, paint.Box(x+lead, row.Y, labelWidth, row.H), name)
		}
		f.Text(number, well.Inset(6, 0), count)
		x += width + itemGap
	}
}
