package view

import (
	"math"

	"raysmith/cmd/editor/internal/document"
	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

// Steering is how the camera is being moved. Each part is from -1 to 1, or more to hurry. Up counts only in flight.
type Steering struct{ Forward, Right, Up, Turn float64 }

// world is the one that the camera moves in, so that it rides the lifts of a world that runs.
func (s *Scene) world() *engine.World {
	if s.Running != nil && !s.Kit.Doc.Editing() {
		return s.Running
	}
	return s.Kit.Doc.World()
}

// Walk moves the camera for some time. Unless it flies, it collides, climbs and falls as the player does, but passes doors.
func (s *Scene) Walk(steer Steering, seconds float64) {
	const cellsPerSecond, degreesPerSecond = 3.5, 130
	s.Camera.Angle = document.Heading(s.Camera.Angle + steer.Turn*degreesPerSecond*seconds)
	step := cellsPerSecond * seconds
	to := ahead(ahead(s.eye(), s.Camera.Angle, steer.Forward*step), s.Camera.Angle+90, steer.Right*step)
	world, from := s.world(), engine.At(s.eye())
	switch {
	case s.ThroughWalls:
		s.fly(to, (steer.Up+steer.Forward*math.Sin(s.Camera.Pitch*math.Pi/180))*step)
	case !world.Fits(from, engine.ThroughDoors): // a camera that has been walled in, or put in a wall, must be able to leave
		s.PlaceCamera(to)
	case world.HasHeights():
		s.climb(engine.At(to).Sub(from), seconds)
	default:
		s.PlaceCamera(world.Move(from, engine.At(to).Sub(from), engine.ThroughDoors).Point())
	}
}

// fly keeps the camera above the floor, and its eye under a roof. In a flat level it stays at the height of the player's.
func (s *Scene) fly(to level.Point, rise float64) {
	const eye, margin = float64(level.EyeHeight) / level.CellHeight, 0.1
	world := s.world()
	feet := s.Camera.Feet(world) + rise
	s.PlaceCamera(to)
	if !world.HasHeights() {
		return
	}
	cell := s.eye().Cell()
	highest := float64(level.MaxHeight) / level.CellHeight
	lowest := -highest
	if world.Contents(cell.X, cell.Y)&engine.HasWall == 0 {
		lowest = world.Floor(cell.X, cell.Y).Float()
		if !world.Level().IsSky(cell.X, cell.Y) {
			highest = world.Ceiling(cell.X, cell.Y).Float() - eye - margin
		}
	}
	s.Camera.Z = max(lowest, min(feet, highest))
	s.Camera.HasZ = true
}

// FlyAt has the camera fly where it is, with its feet as near to a height as the floor and the roof allow.
func (s *Scene) FlyAt(feet float64) {
	s.ThroughWalls = true
	s.fly(s.eye(), feet-s.Camera.Feet(s.world()))
}

// climb moves the camera's body by the engine's own motion. The eye glides after it over a step.
func (s *Scene) climb(delta engine.Vec, seconds float64) {
	const glidePerSecond, near = 14, 0.01
	world, body := s.world(), &s.body
	feet := s.Camera.Feet(world)
	body.Pos = engine.At(s.eye())
	if !body.Airborne {
		body.Z = world.Stand(body.Pos)
	}
	ticks := max(1, math.Round(seconds*engine.TicksPerSecond))
	for range int(ticks) {
		world.Advance(body, delta.Scale(engine.FromFloat(1/ticks)), engine.ThroughDoors)
	}
	s.moveCamera(body.Pos.Point())
	lag := (body.Z.Float() - feet) * max(0, 1-glidePerSecond*seconds)
	if math.Abs(lag) < near {
		lag = 0
	}
	s.Camera.Z = body.Z.Float() - lag
	s.Camera.HasZ = true
	s.settling = body.Airborne || lag != 0
}

// Settling reports whether the camera is in a fall or on a step, so that Walk should go on without any steering.
func (s *Scene) Settling() bool { return s.settling }

// Land puts the camera on the floor, unless it flies.
func (s *Scene) Land() {
	s.body = engine.Body{}
	s.settling = false
	switch world := s.world(); {
	case !world.HasHeights():
		s.Camera.Z, s.Camera.HasZ = 0, false
	case !s.ThroughWalls:
		s.Camera.Z, s.Camera.HasZ = world.Stand(engine.At(s.eye())).Float(), true
	}
}
