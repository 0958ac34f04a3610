package tiled

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"raysmith/pkg/level"
	"raysmith/pkg/level/convert/internal/draft"
)

func (l *layer) kind() string   { return cmp.Or(l.XMLName.Local, l.Type) }
func (l *layer) hasTiles() bool { return l.kind() == "layer" || l.kind() == "tilelayer" }

// role goes by the layer's name, or else by that of its group. Of several words the last counts, as in "floor 2 walls".
func (l *layer) role() draft.Role {
	for _, word := range slices.Backward(draft.Words(l.path)) {
		if role := draft.RoleOf(word); role != draft.NoRole {
			return role
		}
	}
	return draft.NoRole
}

func (r *reader) loadLayers() error {
	return r.flatten(&layer{Layers: r.Layers}, draft.Names{}, 0)
}

func (r *reader) flatten(group *layer, names draft.Names, depth int) error {
	const mostLayers = 4096
	for _, l := range present(group.Layers) {
		if depth > deepest || len(r.layers) >= mostLayers {
			return fmt.Errorf("it has more than the limit of %d layers, or of %d groups in one another", mostLayers, deepest)
		}
		l.path = strings.TrimPrefix(fmt.Sprintf("%s/%.100s", group.path, cmp.Or(l.Name, "unnamed")), "/")
		l.OffsetX, l.OffsetY = l.OffsetX+group.OffsetX, l.OffsetY+group.OffsetY
		switch {
		case l.kind() == "group":
			if err := r.flatten(l, names, depth+1); err != nil {
				return err
			}
		case l.kind() == "imagelayer":
			r.src.Note("The image layer %q is left out.", l.path)
		case l.hasTiles() || l.kind() == "objectgroup":
			l.path, l.Objects, r.layers = names.Unique(l.path, " "), present(l.Objects), append(r.layers, l)
		}
		if !l.hasTiles() {
			continue
		}
		if err := r.decode(l); err != nil {
			return fmt.Errorf("layer %q: %w", l.path, err)
		}
	}
	return nil
}

func (r *reader) layerNames() []string {
	var names []string
	for _, l := range r.layers {
		names = append(names, l.path)
	}
	return names
}

func (r *reader) chooseWalls() (err error) {
	r.walls, err = r.wallLayers()
	return err
}

// wallLayers picks the layers that hold the walls.
func (r *reader) wallLayers() ([]*layer, error) {
	where := func(keep func(*layer) bool) []*layer {
		return slices.DeleteFunc(slices.Clone(r.layers), func(l *layer) bool { return !keep(l) })
	}
	if name := r.src.Walls; name != "" {
		i, err := draft.ChooseLayer(r.layerNames(), name)
		if err == nil {
			return r.layers[i : i+1], nil
		}
		if inGroups := where(func(l *layer) bool { return strings.EqualFold(l.Name, name) }); len(inGroups) > 0 {
			return inGroups[:1], nil
		}
		return nil, err
	}
	if named := where(func(l *layer) bool { return l.role() == draft.Walls }); len(named) > 0 {
		return named, nil
	}
	guesses := slices.Concat(where(func(l *layer) bool { return l.hasTiles() && l.role() == draft.NoRole }),
		where(holdsWallObjects), where((*layer).hasTiles))
	if len(guesses) == 0 {
		r.src.Note("No layer has tiles or is named like walls, so there are no walls until one is chosen.")
		return nil, nil
	}
	if len(r.layers) > 1 {
		r.src.Note("No layer is named like walls, so %q is taken for them.", guesses[0].path)
	}
	return guesses[:1], nil
}

func holdsWallObjects(l *layer) bool {
	walls := 0
	for _, o := range l.Objects {
		if slices.Contains(draft.Words(valueOf(o.Name)+" "+o.class()), "wall") {
			walls++
		}
	}
	return 2*walls > len(l.Objects)
}

// place puts every layer into the draft.
func (r *reader) place() error {
	r.d.Layers = r.layerNames()
	walls := r.walls
	var names, others []string
	for _, l := range walls {
		r.d.Walls, names = walls[0].path, append(names, l.path)
	}
	if len(walls) > 1 {
		r.src.Note("The walls are those of %s together.", draft.Quoted(names))
	}
	for _, l := range r.layers {
		switch {
		case !l.hasTiles():
		case slices.Contains(walls, l):
			r.placeWalls(l)
		case l.role() == draft.Floors:
			r.placeSurface(l, &r.d.Level.Floors)
		case l.role() == draft.Ceilings:
			r.placeSurface(l, &r.d.Level.Ceilings)
		case r.offerTiles(l):
			others = append(others, l.path)
		}
	}
	if others != nil {
		r.src.Note("The tiles of %s are left out unless the legend gives them a meaning.", draft.Quoted(others))
	}
	return r.placeObjects(walls)
}

// cellOf gives a tile's cell in the level, and reports whether there is one.
func (r *reader) cellOf(l *layer, cell image.Point, g gid) (image.Point, bool) {
	cell = r.drawnCell(l, cell, g).Sub(r.origin)
	if !cell.In(r.d.Level.Bounds()) {
		r.src.Note("The layer %q reaches beyond the map. Its tiles outside the map are left out.", l.path)
		return cell, false
	}
	return cell, true
}

func (r *reader) placeWalls(l *layer) {
	for at, g := range l.cells() {
		cell, ok := r.cellOf(l, at, g)
		if !ok {
			continue
		}
		t := r.tile(g)
		r.d.Level.Walls.Set(cell.X, cell.Y, r.id(t, g))
		if s := r.d.Put(cell.X, cell.Y, strconv.Itoa(int(g.plain()))); s.Count == 1 {
			s.Guess.Kind, s.Picture = draft.Wall, r.pictureOf(t)
		}
	}
}

func (r *reader) placeSurface(l *layer, grid *level.Grid) {
	if grid.Cells == nil {
		*grid = level.NewGrid(r.d.Level.Walls.Width, r.d.Level.Walls.Height)
	}
	for at, g := range l.cells() {
		if cell, ok := r.cellOf(l, at, g); ok {
			if grid.At(cell.X, cell.Y) != 0 {
				r.src.Note("A cell has one floor and one ceiling, so the tiles of %q replace those under them.", l.path)
			}
			grid.Set(cell.X, cell.Y, r.id(r.tile(g), g))
		}
	}
}

// offerTiles makes the tiles of a layer that has no role symbols of the legend, and reports whether any has no guess.
func (r *reader) offerTiles(l *layer) (unknown bool) {
	for at, g := range l.cells() {
		if len(r.d.Objects) >= level.MaxSize*level.MaxSize/4 {
			r.src.Note("The layer %q has too many tiles for the legend, and the rest of them are left out.", l.path)
			break
		}
		t, centre := r.tile(g), level.Center(r.drawnCell(l, at, g).Sub(r.origin))
		s, first := r.d.Count(fmt.Sprintf("%s/%d", l.path, g.plain()))
		if first {
			s.Guess.Kind, s.Picture = draft.Open, r.pictureOf(t)
			if guess, ok := draft.GuessByName(cmp.Or(t.entry().Class, t.entry().Type)); ok {
				s.Guess = guess
			}
		}
		unknown = unknown || s.Guess.Kind == draft.Open
		r.d.Objects = append(r.d.Objects, draft.Object{Symbol: s, Entity: level.Entity{X: centre.X, Y: centre.Y}, ID: r.id(t, g)})
	}
	return unknown
}

func (r *reader) pictureOf(t tileRef) func() string {
	if t.set == nil {
		return nil
	}
	return func() string { return r.path(tileRef{set: t.set, id: t.id}) }
}
