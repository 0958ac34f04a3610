package phrase

import "slices"

// Group is the phrases of one part of the game.
type Group struct {
	Name    string
	Phrases []string
	// Web marks those of an exported page, which a browser draws in its own fonts.
	Web bool
}

// Groups lists every phrase. Treat it as read-only.
func Groups() []Group { return slices.Clone(groups) }

// Games store these originals, so none may be reworded. Each is listed once, wherever else it shows.
var groups = []Group{
	{Name: "Title", Phrases: []string{
		"Continue", "New game", "Settings", "Credits", "Quit", "Back",
		"Start over?", "A new game replaces the one that you have saved.", "Keep my game", "Start a new game",
		"Difficulty", "Easy", "Normal", "Hard",
		"Enemies are slow to react, and do half the damage.",
		"The game as its designer balanced it.",
		"Enemies are quick and accurate, and do half as much damage again.",
	}},
	{Name: "Messages", Phrases: []string{
		"You found the gold key", "You found the silver key", "You found the red key", "You found the blue key",
		"You need the gold key", "You need the silver key", "You need the red key", "You need the blue key",
		"This door opens from elsewhere", "This door is barred", "You found a secret", "Out of {ammo}",
	}},
	{Name: "Prompts", Phrases: []string{
		"Open", "Use", "Read", "Talk", "Go on", "Tap", "{key}: {action}",
		"Click or press Enter to go on", "Press A to go on", "Tap to go on", "Paused. {prompt}.",
		"Click the game, so that it gets your keys.",
	}},
	{Name: "Things", Phrases: []string{
		"knife", "pistol", "shotgun", "launcher", "bullets", "shells", "grenades", "clip", "ammo box",
		"stimpack", "medkit", "coins", "goblet", "crown", "flashlight", "fuse",
	}},
	{Name: "Pause, death and saves", Phrases: []string{
		"Paused", "Resume", "Save game", "Load game", "Restart level", "Controls", "Leave to title", "You died",
		"Game saved", "Checkpoint", "There is no saved game yet.", "Loading",
		"The game has changed", "The game has changed since you saved it.", "Can't load the save", "The saved game is damaged.",
		"You can start {level} again, with what you brought there.", "Start the level",
		"Can't load the game", "Can't load the level", "Try again",
	}},
	{Name: "Tally and ending", Phrases: []string{
		"Level complete", "Time", "Kills", "Secrets", "Treasure", "Score", "The end", "You have found the way out.",
	}},
	{Name: "Settings", Phrases: []string{
		"Mouse sensitivity", "Look speed", "Invert look", "Field of view", "Render scale", "Lower is faster. Text and gauges stay sharp.",
		"Automatic scale", "The render scale follows how fast the game runs.", "Sound", "Music", "Full screen",
		"Head bob", "Flashing", "Flickering lights, and the flashes of shots and blows.", "Shaking", "Minimap", "On", "Off",
		"Keys", "Choose it, then press a key or a mouse button.", "Press a key, or Escape", "Reset keys",
		"Gamepad", "Choose it, then press a button.", "Press a button, or Start", "Reset gamepad",
		"Dead zone", "Raise it if you drift with the sticks at rest.", "{action} no longer has {key}.", "none",
	}},
	{Name: "Controls", Phrases: []string{
		"Walk", "Look", "Forward", "Backward", "Step left", "Step right", "Turn left", "Turn right", "Run", "Fire", "Jump", "Torch",
		"Weapon", "Next weapon", "Previous weapon", "Map", "Pause", "Open, read, talk",
		"Drag to walk", "Drag to look", "Drag on the left", "Drag further", "Drag on the right",
		"Hold Fire; drag to aim", "Tap Use", "Tap Weapon", "Tap Torch",
	}},
	{Name: "Names of keys", Phrases: []string{
		"Mouse", "Left click", "Right click", "Middle click", "Wheel Up", "Wheel Down", "Up", "Down", "Left", "Right",
		"Space", "Shift", "Control", "Alt", "Tab", "Enter", "Escape", "Backspace", "Comma", "Period",
		"Start", "Left stick", "Right stick", "Left stick click", "Right stick click", "D-pad up", "D-pad down", "D-pad left", "D-pad right",
	}},
	{Name: "Playtests and replays", Phrases: []string{
		"Playtest over", "Play again", "Replay", "Replay over", "Watch again", "It ended just as it was recorded.",
		"It ended differently from the recording. The game's types may have changed.",
	}},
	{Name: "Web page", Web: true, Phrases: []string{
		"Loading…", "Starting…", "Play without saving", "This game needs JavaScript.",
		"This browser does not let the game save, so your progress would be lost when the page closes. Allow cookies and site data for this page.",
		"The game has stopped. What was saved is still there.",
	}},
}
