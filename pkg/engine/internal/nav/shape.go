package nav

import (
	"image"

	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/space"
)

const (
	// plainMargin is how near a cell an obstacle can be and leave it plain: a body then fits
	// anywhere in the cell but along its edges, and can walk from its middle to all of that.
	plainMargin = geom.One / 8
	// mostClutter bounds a survey's work: each lattice counts once, and once more for each obstacle near it.
	mostClutter = 150_000
)

// shaper decides which cells are lattices.
type shaper struct {
	*Graph
	work int
}

// shapeCells reports false where too many cells would be lattices.
func (s *surveyor) shapeCells() bool {
	bounds := s.Space.Bounds()
	for at := range geom.CellsIn(bounds) {
		if s.Space.PlatformAt(at) != nil {
			s.cells[s.index(at)].shape = platformCell
		} else if s.Open.Contents(at.X, at.Y)&space.HasWall == 0 && (!s.Space.HasHeights() || s.Open.Headroom(at, at) >= space.BodyHeight) {
			s.cells[s.index(at)].shape = plainCell
			s.openCells++
		}
	}
	sh := shaper{Graph: s.Graph}
	for _, gate := range s.Gates.All {
		if gate.Door != nil {
			sh.addDoor(gate.Door)
		}
	}
	for at := range geom.CellsIn(bounds) {
		if s.Space.Contents(at.X, at.Y)&space.HasSegments != 0 && sh.work <= mostClutter {
			for _, i := range s.Space.SegmentsAt(at.X, at.Y) {
				sh.addSegment(at, s.Space.Segments()[i])
			}
		}
	}
	for prop := range s.Space.AllPropsIn(bounds) {
		sh.addDisc(prop.Pos, prop.Radius+plainMargin)
	}
	if s.Space.HasHeights() {
		sh.addLedges()
	}
	for _, key := range s.takes {
		sh.addDisc(s.place(key), space.PickupReach) // so that walking past a key can be told from walking over it
	}
	return sh.work <= mostClutter
}

func (sh *shaper) add(at image.Point) {
	sh.work++
	if sh.cell(at).shape == plainCell {
		sh.cells[sh.index(at)].shape = latticeCell
		sh.Cluttered = append(sh.Cluttered, at)
		sh.work++
	}
}

func (sh *shaper) addDisc(p geom.Vec, radius geom.Fixed) {
	for at := range geom.CellsIn(geom.Around(p, radius)) {
		if geom.Distance(p, geom.Inside(at, p, 0)) < radius {
			sh.add(at)
		}
	}
}

// addDoor marks a door's cell, and the cells at the ends of its leaf.
func (sh *shaper) addDoor(d *space.Door) {
	along := image.Pt(1, 0)
	if d.NorthSouth {
		along = image.Pt(0, 1)
	}
	sh.add(d.Cell)
	sh.add(d.Cell.Add(along))
	sh.add(d.Cell.Sub(along))
}

// addSegment marks a cell that a segment touches, and those of its neighbours that the segment comes near.
func (sh *shaper) addSegment(at image.Point, segment space.Segment) {
	sh.add(at)
	for next := range geom.CellsIn(geom.CellRect(at).Inset(-1)) {
		if sh.cell(next).shape == plainCell && geom.MeetsCell(segment.From, segment.To, next, plainMargin) {
			sh.add(next)
		}
	}
}

// addLedges marks the cells between which a body can't simply walk, because of their heights, and those beside platforms.
func (sh *shaper) addLedges() {
	for at := range geom.CellsIn(sh.Space.Bounds()) {
		if sh.cell(at).shape == solidCell || sh.work > mostClutter {
			continue
		}
		for _, step := range [...]image.Point{{1, 0}, {-1, 1}, {0, 1}, {1, 1}} {
			next := at.Add(step)
			if sh.cell(next).shape == solidCell {
				continue
			}
			ledge := sh.cell(at).shape == platformCell || sh.cell(next).shape == platformCell ||
				geom.Abs(sh.Space.Floor(at.X, at.Y)-sh.Space.Floor(next.X, next.Y)) > space.MaxStep
			if ledge || sh.Open.Headroom(at, next) < space.BodyHeight {
				sh.addUneven(at, ledge)
				sh.addUneven(next, ledge)
			}
		}
	}
}

func (sh *shaper) addUneven(at image.Point, ledge bool) {
	c := &sh.cells[sh.index(at)]
	c.edge = c.edge || ledge
	if c.shape == plainCell {
		sh.add(at)
	}
}
