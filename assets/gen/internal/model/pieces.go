package model

import (
	"image"
	"slices"

	"raysmith/assets/gen/internal/flat"
	"raysmith/assets/gen/internal/palette"
	"raysmith/assets/gen/internal/piece"
	"raysmith/assets/gen/internal/solid"
)

// Pieces lists the sprites, weapons and pictures.
func Pieces() []piece.Piece {
	return slices.Concat(props(), pickups(), fixtures(), lamps(), hangings(), characters(), weapons(), dangers(), coast(), badges(), pictures())
}

// sheet is a sprite seen from tilt degrees above. The eye is half a cell up, so lower things get more.
func sheet(name string, tilt float64, frames, views int, build func(r rig, frame int)) piece.Piece {
	return piece.Piece{Path: "sprites/" + name + ".png", Draw: func() *image.Paletted {
		return solid.Camera{Tilt: tilt}.Sheet(frames, views, build)
	}}
}

func still(name string, tilt float64, build func(rig)) piece.Piece {
	return sheet(name, tilt, 1, 1, func(r rig, _ int) { build(r) })
}

func turning(name string, tilt float64, build func(rig)) piece.Piece {
	return sheet(name, tilt, 1, 8, func(r rig, _ int) { build(r) })
}

// loop gives build a phase from 0 up to, but short of, 1.
func loop(name string, tilt float64, frames int, build func(rig, float64)) piece.Piece {
	return sheet(name, tilt, frames, 1, func(r rig, i int) { build(r, float64(i)/float64(frames)) })
}

// once gives build a time from 0 to 1.
func once(name string, tilt float64, frames int, build func(rig, float64)) piece.Piece {
	return sheet(name, tilt, frames, 1, func(r rig, i int) { build(r, float64(i)/float64(frames-1)) })
}

func props() []piece.Piece {
	return []piece.Piece{
		still("props/pillar", 0, pillar), loop("props/torch", 5, 6, torch), loop("props/chandelier", -9, 4, chandelier),
		still("props/barrel", 11, barrel), turning("props/chest", 12, chest), turning("props/table", 11, table),
		turning("props/chair", 11, chair), still("props/plant", 8, plant), still("props/bones", 20, bones),
		still("props/armor", 5, armour), still("props/cage", -3, cage), still("props/well", 10, well),
		still("props/lamp", 4, lamp), still("props/ceiling-lamp", -9, ceilingLamp), turning("props/console", 9, console),
		still("props/crate", 9, crate), still("props/drum", 12, drum), loop("props/tank", 3, 6, tank),
		still("props/cactus", 7, cactus), still("props/rock", 9, rock), still("props/crystal", 9, crystal),
		still("props/obelisk", 4, obelisk), still("props/urn", 11, urn), still("props/mushrooms", 12, mushrooms),
	}
}

func pickups() []piece.Piece {
	return []piece.Piece{
		still("pickups/stimpack", 14, stimpack), still("pickups/medkit", 14, medkit), still("pickups/clip", 14, clip),
		still("pickups/ammo-box", 14, ammoBox), still("pickups/shells", 14, shells),
		still("pickups/pistol", 10, func(r rig) { pistol(r.Scale(0.3).Roll(-6).Yaw(80), 0) }),
		still("pickups/shotgun", 10, func(r rig) { shotgun(r.Scale(0.19).Roll(5).Yaw(84), 0) }),
		still("pickups/coins", 20, coins), still("pickups/goblet", 14, goblet), still("pickups/crown", 14, crown),
	}
}

var keys = map[string]func(rig, float64){
	"gold":   key(palette.Gold, 0.72, flat.GoldEmblem),
	"silver": key(palette.Grey, 0.8, flat.SilverEmblem),
	"red":    key(palette.Red, 0.62, flat.RedEmblem),
	"blue":   key(palette.Blue, 0.62, flat.BlueEmblem),
}

func fixtures() []piece.Piece {
	all := []piece.Piece{
		still("switch-off", 9, lever(false)), still("switch-on", 9, lever(true)),
		loop("teleporter", 10, 6, teleporter), loop("exit", 0, 6, exit),
		once("puff", 0, 5, puff), once("blood", 0, 5, blood), loop("fireball", 0, 4, fireball), once("explosion", 0, 7, explosion),
	}
	for color, build := range keys {
		all = append(all, loop("key-"+color, 0, 8, build))
	}
	return all
}
