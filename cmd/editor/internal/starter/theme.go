package starter

import "raysmith/pkg/level"

// Theme is a set of built-in textures and things that go together.
type Theme struct {
	Name   string
	Styles []Style

	// The first of walls, floors and ceilings is for passages. An empty ceiling is the sky.
	walls, floors, ceilings []string
	// accents are walls that are hung here and there.
	accents                []string
	door, pillar, lamp     string
	props, enemies, lights []string

	panorama, music string
	ambient         float64
	fog             level.Fog
}

// Themes lists the themes.
func Themes() []Theme {
	return []Theme{{
		Name: "Dungeon", Styles: dungeonStyles,
		walls: []string{"stone", "brick", "stone-moss", "wood"}, accents: []string{"stone-banner", "stone-cell", "bookshelf"},
		floors: []string{"cobble", "flagstone", "planks", "carpet"}, ceilings: []string{"vault", "beams", "beams", ""},
		door: "door-wood", pillar: "pillar", lamp: "chandelier",
		props: []string{"barrel", "chest", "armor", "table", "plant", "bones"}, enemies: []string{"guard", "guard", "creature"},
		lights:   []string{"#ffc888", "#ffb070", "#ffe0b0"},
		panorama: "sky-night", music: "dungeon", ambient: 0.4, fog: level.Fog{Color: level.Color{R: 8, G: 8, B: 16}, Distance: 26},
	}, {
		Name: "Base", Styles: baseStyles,
		walls: []string{"metal", "concrete", "metal-panel", "pipes"}, accents: []string{"computer", "hazard", "computer"},
		floors: []string{"tread", "tiles"}, ceilings: []string{"ceiling-panel"},
		pillar: "tank", lamp: "ceiling-lamp",
		props: []string{"crate", "drum", "console", "plant", "lamp"}, enemies: []string{"guard"},
		lights: []string{"#d8ecff", "#b8ffe0", "#fff4d8"},
		music:  "base", ambient: 0.45, fog: level.Fog{Color: level.Color{R: 6, G: 12, B: 16}, Distance: 30},
	}, {
		Name: "Desert", Styles: desertStyles,
		walls: []string{"sandstone", "cliff", "sandstone", "alien"}, accents: []string{"sandstone-glyphs"},
		floors: []string{"sand", "temple-floor", "sand-cracked"}, ceilings: []string{""},
		door: "door-temple", pillar: "obelisk",
		props: []string{"cactus", "rock", "urn", "crystal", "bones"}, enemies: []string{"creature", "creature", "guard"},
		lights:   []string{"#ffb060"},
		panorama: "sky-desert", music: "desert", ambient: 0.8, fog: level.Fog{Color: level.Color{R: 216, G: 168, B: 120}, Distance: 48},
	}}
}

// setMood gives the level its theme's sky, light and music.
func (p *plan) setMood() {
	t := p.theme
	p.Panorama, p.Music, p.Ambient, p.Fog = t.panorama, t.music, t.ambient, t.fog
}
