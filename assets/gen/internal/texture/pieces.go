package texture

import (
	"fmt"
	"image"

	"raysmith/assets/gen/internal/flat"
	"raysmith/assets/gen/internal/palette"
	"raysmith/assets/gen/internal/piece"
)

var stills = map[string]func() *canvas{
	"stone": stone, "stone-moss": stoneMoss, "stone-banner": stoneBanner, "stone-cell": stoneCell,
	"stone-cracked": stoneCracked, "brick": brick, "wood": wood, "bookshelf": bookshelf,
	"flagstone": flagstone, "cobble": cobble, "planks": planks, "carpet": carpet, "beams": beams, "vault": vault,

	"metal": metal, "metal-panel": metalPanel, "pipes": pipes, "concrete": concrete, "hazard": hazard,
	"tread": tread, "tiles": tiles, "ceiling-panel": ceilingPanel, "ceiling-light": ceilingLight,

	"sandstone": sandstone, "sandstone-glyphs": sandstoneGlyphs, "cliff": cliff, "alien": alien,
	"sand": sand, "sand-cracked": sandCracked, "temple-floor": templeFloor,

	"bars": bars, "fence": fence, "window": window,
	"door": door, "door-switch": doorSwitch, "door-wood": doorWood, "door-temple": doorTemple, "jamb": jamb,
	"door-gold":   lockedDoor(palette.Gold, 0.68, flat.GoldEmblem),
	"door-silver": lockedDoor(palette.Grey, 0.8, flat.SilverEmblem),
	"door-red":    lockedDoor(palette.Red, 0.55, flat.RedEmblem),
	"door-blue":   lockedDoor(palette.Blue, 0.54, flat.BlueEmblem),
}

// loops are drawn for phases from 0 up to 1.
var loops = []struct {
	name   string
	frames int
	draw   func(phase float64) *canvas
}{{"computer", 4, computer}, {"water", 8, water}, {"lava", 8, lava}, {"acid", 6, acid}}

// Draw returns one of the textures that don't move.
func Draw(name string) *image.Paletted { return stills[name]().finish() }

// Pieces lists the textures, and the tiles of the automap.
func Pieces() []piece.Piece {
	all := []piece.Piece{{Path: "pictures/automap.png", Draw: automap}}
	for name := range stills {
		all = append(all, piece.Piece{Path: "textures/" + name + ".png", Draw: func() *image.Paletted { return Draw(name) }})
	}
	for _, loop := range loops {
		for i := range loop.frames {
			all = append(all, piece.Piece{
				Path: fmt.Sprintf("textures/%s-%d.png", loop.name, i+1),
				Draw: func() *image.Paletted { return loop.draw(float64(i) / float64(loop.frames)).finish() },
			})
		}
	}
	return append(all, coast()...)
}
