package space

import (
	"image"

	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/level"
)

// PlatformSpeed is per tick: a cell and a half in a second.
const PlatformSpeed = geom.One / 40

// Platform is some cells whose floors travel between their own heights and one other.
type Platform struct {
	// Entity is its index in the level's entities.
	Entity int
	Cells  image.Rectangle
	// Home is the height of the floor of its own cell as the level has it, and Far the height that it travels to.
	Home, Far geom.Fixed
	// Lift is set where it moves by itself.
	Lift bool
	// Offset is how far it has come from home, up to Travel.
	Offset, Travel geom.Fixed
}

// Platforms returns the platforms, in the level's order.
func (s *Space) Platforms() []*Platform { return s.platforms }

// PlatformAt returns the platform that a cell belongs to, or nil. Where two overlap, it is the first.
func (s *Space) PlatformAt(cell image.Point) *Platform {
	if s.Contents(cell.X, cell.Y)&hasPlatform == 0 {
		return nil
	}
	return s.platformAt[cell]
}

func (s *Space) readPlatforms(l *level.Level) {
	for _, old := range s.platforms {
		s.MovePlatform(old, 0)
	}
	for cell := range s.platformAt {
		s.contents[s.index(cell)] &^= hasPlatform
	}
	s.platforms = nil
	s.platformAt = map[image.Point]*Platform{}
	for i := range l.Entities {
		e := &l.Entities[i]
		if e.Kind != level.Platform {
			continue
		}
		p := &Platform{Entity: i, Cells: e.Cells().Intersect(s.bounds), Far: Eighths(e.Height), Lift: e.Lock == ""}
		p.Home = Eighths(l.FloorHeight(p.Cells.Min.X, p.Cells.Min.Y))
		for cell := range geom.CellsIn(p.Cells) {
			if s.platformAt[cell] == nil && l.Walls.At(cell.X, cell.Y) == 0 {
				s.platformAt[cell] = p
				s.contents[s.index(cell)] |= hasPlatform
				p.Travel = max(p.Travel, geom.Abs(p.Far-Eighths(l.FloorHeight(cell.X, cell.Y))))
			}
		}
		s.platforms = append(s.platforms, p)
	}
}

// PlatformFloor returns the height of one of a platform's cells at an offset.
func (s *Space) PlatformFloor(p *Platform, cell image.Point, offset geom.Fixed) geom.Fixed {
	own := Eighths(s.level.FloorHeight(cell.X, cell.Y))
	return own + max(-offset, min(p.Far-own, offset))
}

// MovePlatform puts a platform at an offset.
func (s *Space) MovePlatform(p *Platform, offset geom.Fixed) {
	if offset == p.Offset {
		return
	}
	p.Offset = offset
	for cell := range geom.CellsIn(p.Cells) {
		if s.platformAt[cell] == p {
			s.setHeights(cell, s.PlatformFloor(p, cell, offset), s.Ceiling(cell.X, cell.Y))
			s.setWall(cell, s.Wall(cell.X, cell.Y), s.faces[cell])
		}
	}
	s.changes.add(p.Cells)
}

// OffsetAt returns the offset of one end of a platform's travel.
func (p *Platform) OffsetAt(far bool) geom.Fixed {
	if far {
		return p.Travel
	}
	return 0
}
