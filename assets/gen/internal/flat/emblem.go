package flat

// The emblems tell the four locks apart without their colours. A key's bow has
// the shape of the emblem on its door. Each is about 2 across, around the origin.
var (
	GoldEmblem   = Disc(0, 0, 0.92)
	SilverEmblem = Rounded(-0.8, -0.8, 0.8, 0.8, 0.12)
	RedEmblem    = Polygon(-1.05, -0.7, 1.05, -0.7, 0, 1.1)
	BlueEmblem   = Polygon(0, -1.1, 1.05, 0, 0, 1.1, -1.05, 0)
)

// Bolt is a flash of lightning, about 2 high, with y running down.
var Bolt = Polygon(0.35, -1, -0.55, 0.15, -0.08, 0.15, -0.35, 1, 0.55, -0.22, 0.08, -0.22)
