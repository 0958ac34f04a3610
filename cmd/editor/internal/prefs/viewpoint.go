package prefs

// Viewpoint is where the two views of a level were looking.
type Viewpoint struct {
	// Level is an absolute path.
	Level  string `json:"level"`
	Map    Map    `json:"map"`
	Camera Camera `json:"camera"`
}

// Map is the place in the middle of the map, and the size of a cell there. A Zoom of 0 fits the whole level.
type Map struct {
	X    float64 `json:"x"`
	Y    float64 `json:"y"`
	Zoom float64 `json:"zoom"`
}

// Camera is the preview's, with its angles in degrees.
type Camera struct {
	X     float64 `json:"x"`
	Y     float64 `json:"y"`
	Angle float64 `json:"angle"`
	Pitch float64 `json:"pitch"`
	// Flying is set where it passes through walls. Z is then the height of its feet, in cells.
	Flying bool    `json:"flying,omitzero"`
	Z      float64 `json:"z,omitzero"`
}
