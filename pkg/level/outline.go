package level

import (
	"io/fs"

	"raysmith/pkg/level/filecache"
)

// Outline is how a level joins the other levels of its game.
type Outline struct {
	Name  string
	Exits []Entity
	// Markers holds the ids at which an exit can arrive.
	Markers []string
	// Err says why the level's file can't be read. Nothing else is set then.
	Err error
}

// Outline returns the level's outline.
func (l *Level) Outline() Outline {
	o := Outline{Name: l.Name}
	for i := range l.Entities {
		switch e := &l.Entities[i]; {
		case e.Kind == Exit:
			o.Exits = append(o.Exits, *e)
		case e.Kind == Marker && e.ID != "":
			o.Markers = append(o.Markers, e.ID)
		}
	}
	return o
}

// Outlines remembers the outlines of one folder's files until they change.
// The zero value is ready, for several goroutines too.
type Outlines struct{ cache filecache.Cache[Outline] }

// Load returns the outline of the level with the given file name. Treat it as read-only.
func (o *Outlines) Load(folder fs.FS, name string) Outline {
	name = CleanPath(name)
	return o.cache.Get(folder, name, func() Outline {
		l, err := Load(folder, name)
		if err != nil {
			return Outline{Err: err}
		}
		return l.Outline()
	})
}
