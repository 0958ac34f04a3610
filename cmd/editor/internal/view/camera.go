package view

import (
	"raysmith/cmd/editor/internal/document"
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render"
	"raysmith/pkg/level"
)

func (s *Scene) eye() level.Point { return level.Point{X: s.Camera.X, Y: s.Camera.Y} }

// Look turns the camera as a drag of so many pixels in the preview does.
func (s *Scene) Look(dx, dy float64) {
	const degreesPerUnit, maxPitch = 0.3, 58
	s.Camera.Angle = document.Heading(s.Camera.Angle + dx/s.Unit*degreesPerUnit)
	s.Camera.Pitch = max(-maxPitch, min(s.Camera.Pitch-dy/s.Unit*degreesPerUnit, maxPitch))
}

// PlaceCamera puts the camera at the nearest place on the map, and on the floor unless it flies.
func (s *Scene) PlaceCamera(p level.Point) {
	s.moveCamera(p)
	s.Land()
}

func (s *Scene) moveCamera(p level.Point) {
	const margin = 0.05
	size := s.Kit.Doc.Level().Bounds().Max
	s.Camera.X, s.Camera.Y = max(margin, min(p.X, float64(size.X)-margin)), max(margin, min(p.Y, float64(size.Y)-margin))
}

// AimCamera turns the camera towards a place.
func (s *Scene) AimCamera(p level.Point) { s.Camera.Angle = document.Heading(bearing(s.eye(), p)) }

// LookFrom gives the camera an entity's eyes.
func (s *Scene) LookFrom(e *level.Entity) { s.Camera = render.Camera{X: e.X, Y: e.Y, Angle: e.Angle} }

// LookFromStart shows what the player first sees.
func (s *Scene) LookFromStart() {
	doc := s.Kit.Doc
	if start, ok := doc.Level().Start(); ok {
		s.LookFrom(&start)
		return
	}
	free, _ := doc.World().NearestFree(engine.At(level.Center(doc.Level().Bounds().Max.Div(2))), engine.ThroughDoors)
	s.Camera = render.Camera{X: free.X.Float(), Y: free.Y.Float()}
}

// Reveal brings a place into both views. The camera stands back from it as far as
// it can, up to a few cells, and by preference on the side that an angle points to.
func (s *Scene) Reveal(p level.Point, front float64) {
	const standOff, directions = 2.5, 8
	s.bringIntoSight(p)
	world, best, from := s.Kit.Doc.World(), 0.0, p
	for i := range directions {
		angle := front + float64(i)*360/directions
		// The ray starts outside the place's own cell, which may be a wall or a door.
		hit := world.Trace(engine.At(ahead(p, angle, 0.71)), engine.At(ahead(p, angle, standOff+0.3)), engine.Sight)
		if room := distance(p, hit.At.Point()) - 0.3; room > best+0.2 {
			best, from = room, ahead(p, angle, room)
		}
	}
	s.Camera = render.Camera{}
	s.PlaceCamera(from)
	s.AimCamera(p)
}

// CameraPart is where the camera's sign on the map can be taken hold of.
type CameraPart int

// The parts.
const (
	NoPart CameraPart = iota
	Body              // dragging it moves the camera
	Nose              // dragging it turns the camera
)

// The sizes of the camera's sign, in the toolkit's units.
const (
	bodyRadius, noseRadius = 6, 3.5
	noseLength             = 34
)

func (s *Scene) nose() level.Point { return ahead(s.eye(), s.Camera.Angle, noseLength*s.Unit/s.scale) }

// CameraPartAt says which part of the camera's sign is at a place on the map.
func (s *Scene) CameraPartAt(p level.Point) CameraPart {
	unit := s.Unit / s.scale
	switch {
	case !s.shows(Cone):
		return NoPart
	case distance(p, s.eye()) <= (bodyRadius+1)*unit:
		return Body
	case distance(p, s.nose()) <= (noseRadius+1.5)*unit:
		return Nose
	}
	return NoPart
}
