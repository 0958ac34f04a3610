//go:build webgame

package early

import "raysmith/cmd/game/internal/launch"

// Flags holds the defaults, since a browser has no command line.
var Flags = launch.Flags{Difficulty: "normal"}
