package level

import (
	"slices"

	"raysmith/pkg/level/internal/codec"
)

// Feature is a part of the game program that a game can do without.
type Feature string

// The features.
const (
	Crosshair        Feature = "crosshair"
	Minimap          Feature = "minimap"
	Automap          Feature = "map"
	HUD              Feature = "hud"
	Tally            Feature = "tally"
	DifficultyChoice Feature = "difficulty"
	Footsteps        Feature = "footsteps"
)

// FeatureInfo describes a feature for people.
type FeatureInfo struct {
	Feature     Feature
	Label, Help string
}

var features = []FeatureInfo{
	{Crosshair, "Crosshair", "The mark in the middle of the view."},
	{Minimap, "Minimap", "The small map in the corner."},
	{Automap, "Map", "The whole map, with its key and its button."},
	{HUD, "HUD", "Health, ammunition, keys, score and items. Messages and prompts stay."},
	{Tally, "Tally", "The page of time, kills and secrets after a level, and the same line on the map."},
	{DifficultyChoice, "Difficulty", "The choice before a new game. Without it the game is played on normal."},
	{Footsteps, "Footsteps", "The sound of the player's steps."},
}

// Features lists what a game can do without.
func Features() []FeatureInfo { return slices.Clone(features) }

// Has reports whether the game has left a feature on.
func (g *Game) Has(f Feature) bool { return !slices.Contains(g.Without, f) }

func featuresValue(list *[]Feature) codec.Value {
	names := make([]string, len(features))
	for i, info := range features {
		names[i] = string(info.Feature)
	}
	return codec.List(list, codec.Inline, maxWords, "features", func(f *Feature) codec.Value { return codec.Choice(f, names...) })
}
