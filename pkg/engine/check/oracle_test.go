package check

import (
	"flag"
	"image"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"raysmith/pkg/engine/internal/sketch"
)

// oracle tries every state of a sketch.Puzzle, with a body that moves in small
// steps. It shares no code with the engine: its rules are those of docs/game.md.
type oracle struct {
	rows   []string
	bounds image.Rectangle
	// unclear is set where a teleporter's marker is blocked, so that the rules leave the place of arrival open.
	unclear bool
}

const fine = 7 // steps to a cell

type moment struct {
	at image.Point // in steps
	// opened has a bit for each of G, R and W.
	opened uint8
	// walls holds the cell of each push wall, and moved a bit for each that has slid.
	walls [3]image.Point
	moved uint8
}

type place struct{ x, y float64 }

func middleOf(cell image.Point) place { return place{float64(cell.X) + 0.5, float64(cell.Y) + 0.5} }
func (p place) cell() image.Point     { return image.Pt(int(math.Floor(p.x)), int(math.Floor(p.y))) }
func (m *moment) place() place {
	return place{(float64(m.at.X) + 0.5) / fine, (float64(m.at.Y) + 0.5) / fine}
}

func (o *oracle) symbol(cell image.Point) byte {
	if !cell.In(o.bounds) {
		return '#'
	}
	return o.rows[cell.Y][cell.X]
}

func (o *oracle) find(symbol byte) (cells []image.Point) {
	for y, row := range o.rows {
		for x := range row {
			if row[x] == symbol {
				cells = append(cells, image.Pt(x, y))
			}
		}
	}
	return cells
}

func (o *oracle) wall(m *moment, cell image.Point) bool {
	return o.symbol(cell) == '#' || cell == m.walls[0] || cell == m.walls[1] || cell == m.walls[2]
}

// leaf returns the half sizes of a cell's closed door.
func (o *oracle) leaf(m *moment, cell image.Point) (half place, closed bool) {
	lock := strings.IndexByte("GRW", o.symbol(cell))
	if lock < 0 || m.opened>>lock&1 != 0 {
		return half, false
	}
	frame := func(dx, dy int) int {
		s := string(o.symbol(cell.Add(image.Pt(dx, dy))))
		return 2*strings.Count("#P", s) + strings.Count("DGRW", s)
	}
	if frame(0, -1)+frame(0, 1) > frame(-1, 0)+frame(1, 0) {
		return place{0, 0.5}, true
	}
	return place{0.5, 0}, true
}

// room is the distance to the nearest wall or closed door, and to the nearest pillar if they count.
func (o *oracle) room(m *moment, p place, pillars bool) float64 {
	least := 1.0
	for i := range 9 {
		cell := p.cell().Add(image.Pt(i%3-1, i/3-1))
		toBox := func(half place) float64 {
			c := middleOf(cell)
			return math.Hypot(max(0, math.Abs(p.x-c.x)-half.x), max(0, math.Abs(p.y-c.y)-half.y))
		}
		if o.wall(m, cell) {
			least = min(least, toBox(place{0.5, 0.5}))
		} else if half, closed := o.leaf(m, cell); closed {
			least = min(least, toBox(half))
		} else if pillars && o.symbol(cell) == 'o' {
			least = min(least, toBox(place{})-0.35)
		}
	}
	return least
}

func (o *oracle) reaches(m *moment, to place, reach float64) bool {
	from := m.place()
	left := math.Hypot(to.x-from.x, to.y-from.y)
	if left > reach {
		return false
	}
	for whole := left; left > 0; {
		free := o.room(m, place{to.x + (from.x-to.x)*left/whole, to.y + (from.y-to.y)*left/whole}, false)
		if left -= free; free < 0.001 {
			return false
		}
	}
	return true
}

// next lists what one action leads to, and reports whether one leads out.
func (o *oracle) next(m moment) (after []moment, out bool) {
	for _, step := range []image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
		n := m
		if n.at = m.at.Add(step); o.room(&n, n.place(), true) > 0.25 {
			n, exit := o.walk(n, n.place().cell() != m.place().cell())
			if out = out || exit; !exit {
				after = append(after, n)
			}
		}
		for i := range m.walls {
			if n, ok := o.push(m, i, step); ok {
				after = append(after, n)
			}
		}
	}
	for i := range 9 {
		if cell := m.place().cell().Add(image.Pt(i%3-1, i/3-1)); o.symbol(cell) == 'w' && o.reaches(&m, middleOf(cell), 1) {
			n := m
			n.opened |= 4
			after = append(after, n)
		}
	}
	return after, out
}

func (o *oracle) walk(m moment, enters bool) (_ moment, exit bool) {
	cell := m.place().cell()
	switch symbol := o.symbol(cell); {
	case (symbol == 'g' || symbol == 'r') && o.reaches(&m, middleOf(cell), 0.5):
		m.opened |= 1 << strings.IndexByte("gr", symbol)
	case enters && symbol == 'x':
		m.opened |= 4
	case enters && (symbol == 'T' || symbol == 'U'):
		m.at = o.find(symbol - 'A' + 'a')[0].Mul(fine).Add(image.Pt(fine/2, fine/2))
		o.unclear = o.unclear || o.room(&m, m.place(), true) <= 0.25
	case enters && symbol == 'E':
		return m, true
	}
	return m, false
}

func (o *oracle) push(m moment, wall int, way image.Point) (_ moment, ok bool) {
	c, p, dx, dy := middleOf(m.walls[wall]), m.place(), float64(way.X), float64(way.Y)
	before := (c.x-p.x)*dx + (c.y-p.y)*dy - 0.5
	if m.moved>>wall&1 != 0 || before < 0 {
		return m, false
	}
	for _, aside := range []float64{0, -0.45, 0.45} {
		ok = ok || o.reaches(&m, place{c.x - 0.51*dx + aside*dy, c.y - 0.51*dy + aside*dx}, min(0.99, 8*before))
	}
	home := m.walls[wall]
	for range 2 {
		if ahead := m.walls[wall].Add(way); ok && !o.wall(&m, ahead) && !strings.ContainsRune("DGRWo", rune(o.symbol(ahead))) {
			m.walls[wall] = ahead
		}
	}
	m.moved |= 1 << wall
	return m, m.walls[wall] != home
}

// decide says whether some play gets out, and whether some play ends where none does.
func (o *oracle) decide() (finishable, trap bool) {
	far := image.Pt(-9, -9)
	first := moment{at: o.find('>')[0].Mul(fine).Add(image.Pt(fine/2, fine/2)), walls: [3]image.Point{far, far, far}}
	copy(first.walls[:], o.find('P'))
	moments, ids, sources := []moment{first}, map[moment]int{first: 0}, [][]int{nil}
	var good []int
	for id := 0; id < len(moments); id++ {
		after, out := o.next(moments[id])
		if out {
			good = append(good, id)
		}
		for _, m := range after {
			if _, seen := ids[m]; !seen {
				ids[m], moments, sources = len(moments), append(moments, m), append(sources, nil)
			}
			sources[ids[m]] = append(sources[ids[m]], id)
		}
	}
	leadsOut, count := make([]bool, len(moments)), 0
	for ; len(good) > 0; good = good[1:] {
		if id := good[0]; !leadsOut[id] {
			leadsOut[id], count, good = true, count+1, append(good, sources[id]...)
		}
	}
	return leadsOut[0], leadsOut[0] && count < len(moments)
}

var puzzles = flag.Uint64("puzzles", 300, "how many random levels are searched exhaustively")

func TestAnExhaustiveSearchAgrees(t *testing.T) {
	t.Run("rooms", func(t *testing.T) { agree(t, *puzzles, func(r *rand.Rand) string { return sketch.Puzzle(r, 6, 5) }) })
	t.Run("corridors", func(t *testing.T) { agree(t, 3**puzzles, sketch.Corridors) })
}

func agree(t *testing.T, levels uint64, draw func(*rand.Rand) string) {
	counts := map[[2]bool]uint64{}
	for seed := range levels {
		rows := draw(rand.New(rand.NewPCG(seed, 3)))
		lines := strings.Fields(rows)
		o := oracle{rows: lines, bounds: image.Rect(0, 0, len(lines[0]), len(lines))}
		finishable, trap := o.decide()
		if o.unclear {
			continue
		}
		counts[[2]bool{finishable, trap}]++
		report := checked(t, sketch.Draw(rows, sketch.PuzzleLegend))
		undecided := report.Verdict == Undecided || find(report, "undecided") != nil
		if undecided || (report.Verdict == Finishable) != finishable || (find(report, "soft-lock") != nil) != trap {
			t.Errorf("seed %d: finishable %v and soft lock %v, but the checker says %v and %v\n%s",
				seed, finishable, trap, report.Verdict, find(report, "soft-lock"), rows)
		}
	}
	for _, verdicts := range [][2]bool{{false, false}, {true, false}, {true, true}} {
		if counts[verdicts] < levels/10 {
			t.Errorf("too few levels of one sort: %v", counts)
		}
	}
}
