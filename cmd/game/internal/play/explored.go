package play

import (
	"image"

	"raysmith/pkg/engine"
)

const (
	surveyTicks = 6
	surveyRays  = 192
	surveyRange = 24 * engine.One
)

// Explored is the cells that have been in the player's line of sight, and the walls and ledges round them.
type Explored struct {
	// Bounds holds them all.
	Bounds image.Rectangle

	level image.Rectangle
	// cells holds a sighting for each, row by row. Saves hold these bytes.
	cells []byte
}

// The sightings.
const (
	unseen byte = iota
	bordered
	crossed
)

// Has reports whether a cell has been explored.
func (e *Explored) Has(x, y int) bool {
	return image.Pt(x, y).In(e.level) && e.cells[y*e.level.Dx()+x] != unseen
}

// restore takes the cells of a Save of the same level.
func (e *Explored) restore(cells []byte) {
	e.cells = cells
	for i, sighting := range cells {
		if sighting == crossed {
			e.Bounds = e.Bounds.Union(e.around(image.Pt(i%e.level.Dx(), i/e.level.Dx())))
		}
	}
}

func (e *Explored) around(cell image.Point) image.Rectangle {
	return image.Rect(cell.X-1, cell.Y-1, cell.X+2, cell.Y+2).Intersect(e.level)
}

// survey looks all round. The rays shift from one survey to the next, to fill the gaps between them far away.
func (e *Explored) survey(w *engine.World) {
	if bounds := w.Level().Bounds(); bounds != e.level {
		*e = Explored{level: bounds, cells: make([]byte, bounds.Dx()*bounds.Dy())}
	}
	const stride = engine.One / 4
	eye := w.Player.Pos
	for ray := range surveyRays {
		dir := engine.Angle(ray*(1<<16)/surveyRays + w.Tick()*23).Dir()
		hit := w.Trace(eye, eye.Add(dir.Scale(surveyRange)), engine.Sight)
		for d, end := engine.Fixed(0), hit.At.Sub(eye).Len()-stride/4; d < end; d += stride {
			e.cross(w, eye.Add(dir.Scale(d)).Cell())
		}
	}
}

func (e *Explored) cross(w *engine.World, cell image.Point) {
	if !cell.In(e.level) || e.cells[cell.Y*e.level.Dx()+cell.X] == crossed {
		return
	}
	around := e.around(cell)
	e.Bounds = e.Bounds.Union(around)
	for y := around.Min.Y; y < around.Max.Y; y++ {
		for x := around.Min.X; x < around.Max.X; x++ {
			if w.Contents(x, y)&engine.HasWall != 0 || w.Floor(x, y) > w.Floor(cell.X, cell.Y) {
				i := y*e.level.Dx() + x
				e.cells[i] = max(e.cells[i], bordered)
			}
		}
	}
	e.cells[cell.Y*e.level.Dx()+cell.X] = crossed
}
