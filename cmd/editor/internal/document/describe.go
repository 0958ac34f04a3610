package document

import (
	"fmt"
	"strings"

	"raysmith/cmd/editor/internal/words"
)

// Describe names a part of the level for the history, such as "door “gate”", "3 entities" or "5 × 4 cells".
func (d *Document) Describe(s Selection) string {
	entities := d.indices(s.Entities)
	switch size := s.Cells.Bounds().Size(); {
	case size.X*size.Y == 1:
		return "1 cell"
	case !s.Cells.Empty():
		return fmt.Sprintf("%d × %d cells", size.X, size.Y)
	case len(entities) == 0:
		return words.Count(len(s.Segments), "thin wall", "thin walls")
	case len(s.Segments) > 0:
		return words.Count(len(entities)+len(s.Segments), "object", "objects")
	case len(entities) > 1:
		return words.Count(len(entities), "entity", "entities")
	}
	e := &d.level.Entities[entities[0]]
	name := strings.ToLower(Label(d.library, e))
	if e.ID != "" {
		name += " “" + e.ID + "”"
	}
	return name
}
