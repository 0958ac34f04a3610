package sketch

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"

	"raysmith/pkg/level"
)

// Features says what a random level may use.
type Features struct {
	Heights, Rules bool
	// Toggles makes most of the rules toggles, with more teleporters among them.
	Toggles bool
}

// A level of Rooms has two rows of three. Each room is as wide as a passage is long.
const roomCount, roomSide = 6, 3

// builder makes a level of Rooms.
type builder struct {
	*level.Level
	r *rand.Rand
	// free holds the cells of each room that have nothing in them, in a random order.
	free [roomCount][]image.Point
	// gates and sources are what rules can act on, and what they can wait for.
	gates   []gate
	sources []level.When
}

// passage joins two rooms, from the one that is nearer to the start.
type passage struct {
	from, to int
	cells    [roomSide]image.Point
}

// Rooms returns a random level of six rooms with narrow passages between them, and a game to play it in.
// The start is in the first room, and the exit in one of the last two.
func Rooms(r *rand.Rand, features Features) (*level.Level, *level.Game) {
	b := buildRooms(r, features)
	return b.Level, knifeGame(features.Heights && b.chance(30))
}

// Sequel returns two levels of Rooms with rules, of which the first leads to the second as b.json.
// The game's counters last, and the second level's exit often asks for what the first has to spare.
func Sequel(r *rand.Rand) ([]*level.Level, *level.Game) {
	first, second := buildRooms(r, Features{Rules: true}), buildRooms(r, Features{Rules: true})
	first.entity("exit").To = "b.json"
	first.addRule(first.source(r.IntN(roomCount), level.OnTake), level.Rule{Do: do(pick(r, add(coins, 1), set(flag, 1)))})
	if second.chance(50) {
		second.entity("exit").Hidden = true
		needs := pick(r, atLeast(coins, 1), atLeast(flag, 1), between(flag, 0, 0))
		second.addRule(second.source(roomCount-1, level.OnUse), level.Rule{If: needs, Do: do(level.Action{Verb: level.Show, Name: "exit"})})
	}
	game := knifeGame(false)
	game.Counters = map[string]level.Counter{coins: {Label: "Coin"}, flag: {}}
	return []*level.Level{first.Level, second.Level}, game
}

func buildRooms(r *rand.Rand, features Features) *builder {
	b := &builder{Level: Draw(strings.Repeat(strings.Repeat("#", 5*roomSide)+" ", 3*roomSide), nil), r: r}
	for room := range roomCount {
		for _, i := range r.Perm(roomSide * roomSide) {
			cell := cornerOf(room).Add(image.Pt(i%roomSide, i/roomSide))
			b.Walls.Set(cell.X, cell.Y, 0)
			b.free[room] = append(b.free[room], cell)
		}
	}
	b.place(level.Entity{Kind: level.Player}, 0)
	b.place(level.Entity{Kind: level.Exit, ID: "exit"}, roomCount-1-r.IntN(2))
	passages := b.digPassages()
	if features.Heights {
		b.raiseRooms()
	}
	for _, p := range passages {
		if features.Heights {
			b.shapePassage(p)
		}
		b.barPassage(p, features)
	}
	if b.chance(25) || features.Toggles && b.chance(50) {
		marker := b.place(level.Entity{Kind: level.Marker}, r.IntN(roomCount))
		b.place(level.Entity{Kind: level.Teleporter, Target: marker}, r.IntN(roomCount))
	}
	for _, g := range b.gates {
		b.addOpener(g, features)
	}
	if features.Rules && (!features.Toggles || b.chance(30)) {
		b.addStrayRules()
		b.widenTrigger(r.IntN(roomCount))
	}
	return b
}

// knifeGame starts with a weapon that reaches into the next cell, and no farther.
func knifeGame(jump bool) *level.Game {
	knife := level.NewWeaponType()
	knife.Range = 1.1
	types := level.Types{Weapons: map[string]level.WeaponType{"own": knife}}
	return &level.Game{Start: level.Loadout{Weapons: []string{"own"}}, Types: types, Jump: jump}
}

// cornerOf returns the first cell of a room. Rooms are numbered down each column, so a low number is near the start.
func cornerOf(room int) image.Point { return image.Pt(room/2, room%2).Mul(2 * roomSide) }

func (b *builder) chance(percent int) bool { return b.r.IntN(100) < percent }

func pick[T any](r *rand.Rand, options ...T) T { return options[r.IntN(len(options))] }

// put adds an entity, and returns its id.
func (b *builder) put(e level.Entity, cell image.Point) string {
	if e.ID == "" {
		e.ID = fmt.Sprint(e.Kind, len(b.Entities))
	}
	e.X, e.Y = float64(cell.X)+0.5, float64(cell.Y)+0.5
	b.Entities = append(b.Entities, e)
	return e.ID
}

// place puts an entity in a free cell of a room or, where that is full, of a later one.
func (b *builder) place(e level.Entity, room int) string {
	for len(b.free[room]) == 0 {
		room = (room + 1) % roomCount
	}
	cell := b.free[room][0]
	b.free[room] = b.free[room][1:]
	return b.put(e, cell)
}

// before returns a room that is most often no farther from the start than another.
func (b *builder) before(room int) int {
	if b.chance(10) {
		return b.r.IntN(roomCount)
	}
	return pick(b.r, room, b.r.IntN(room+1))
}

// digPassages joins every room to an earlier one, and some to two.
func (b *builder) digPassages() (passages []passage) {
	dig := func(from, to int) {
		way := cornerOf(to).Sub(cornerOf(from)).Div(2 * roomSide)
		first := cornerOf(from).Add(way.Mul(roomSide)).Add(image.Pt(way.Y, way.X).Mul(b.r.IntN(roomSide)))
		p := passage{from: from, to: to}
		for i := range p.cells {
			p.cells[i] = first.Add(way.Mul(i))
			b.Walls.Set(p.cells[i].X, p.cells[i].Y, 0)
		}
		passages = append(passages, p)
	}
	for room := 1; room < roomCount; room++ {
		var neighbours []int
		if room >= 2 {
			neighbours = append(neighbours, room-2)
		}
		if room%2 == 1 {
			neighbours = append(neighbours, room-1)
		}
		if len(neighbours) == 2 && b.chance(60) {
			neighbours = []int{pick(b.r, neighbours...)}
		}
		for _, from := range neighbours {
			dig(from, room)
		}
	}
	return passages
}

// barPassage may put a door or a pillar in the middle of a passage that can be walked through.
func (b *builder) barPassage(p passage, features Features) {
	middle := p.cells[1]
	isStep := func(cell image.Point) bool {
		rise := b.FloorHeight(cell.X, cell.Y) - b.FloorHeight(middle.X, middle.Y)
		return max(rise, -rise) <= level.MaxStep
	}
	hasPlatform := slices.ContainsFunc(b.Entities, func(e level.Entity) bool { return middle.In(e.Cells()) })
	if hasPlatform || !isStep(p.cells[0]) || !isStep(p.cells[2]) || b.chance(45) {
		return
	}
	switch {
	case features.Rules && b.chance(20):
		id := b.put(level.Entity{Kind: level.Prop, Type: "pillar"}, middle)
		b.gates = append(b.gates, gate{id, level.Hide, level.Show, p})
	case b.chance(20):
		color := pick(b.r, "gold", "red")
		b.gates = append(b.gates, gate{b.put(level.Entity{Kind: level.Door, Lock: color}, middle), level.Open, level.Close, p})
	default:
		id := b.put(level.Entity{Kind: level.Door, Lock: level.SwitchLock}, middle)
		b.gates = append(b.gates, gate{id, level.Open, level.Close, p})
	}
}

// entity returns the entity that has an id. The pointer is good until the next is added.
func (b *builder) entity(id string) *level.Entity {
	return &b.Entities[slices.IndexFunc(b.Entities, func(e level.Entity) bool { return e.ID == id })]
}
