package document

import (
	"cmp"
	"errors"
	"path"
	"strings"

	"raysmith/pkg/level"
)

func (d *Document) counterNamer() namer {
	taken := idSet{}
	for _, name := range d.level.CounterNames(d.Game()) {
		taken[name] = 1
	}
	return namer{taken, map[string]int{}}
}

// FreeCounter returns a name that no counter has yet, made of what a person would call it.
func (d *Document) FreeCounter(wanted string) string {
	return d.counterNamer().free(cmp.Or(Slug(wanted), "counter"))
}

// ChangeCounter lets f change a counter's declaration, in the level or the game, wherever it is. One that has none gets one in the level.
func (e *Edit) ChangeCounter(name string, f func(*level.Counter)) {
	counter, lasting := e.doc.level.Counter(name, e.doc.Game())
	f(&counter)
	if lasting {
		e.ChangeGame(func(g *level.Game) { g.Counters = With(g.Counters, name, counter) })
	} else {
		e.ChangeSettings(func(s *level.Level) { s.Counters = With(s.Counters, name, counter) })
	}
}

// SetCounterLasting moves a counter's declaration into the game, or from there into the level.
func (e *Edit) SetCounterLasting(name string, lasting bool) {
	counter, was := e.doc.level.Counter(name, e.doc.Game())
	switch {
	case lasting && !was:
		e.ChangeSettings(func(s *level.Level) { s.Counters = Without(s.Counters, name) })
		e.ChangeGame(func(g *level.Game) { g.Counters = With(g.Counters, name, counter) })
	case was && !lasting:
		e.ChangeGame(func(g *level.Game) { g.Counters = Without(g.Counters, name) })
		e.ChangeSettings(func(s *level.Level) { s.Counters = With(s.Counters, name, counter) })
	}
}

// RenameCounter gives one of the level's own counters another name, which its rules follow.
func (e *Edit) RenameCounter(from, to string) {
	to = strings.TrimSpace(to)
	counter, lasting := e.doc.level.Counter(from, e.doc.Game())
	switch {
	case to == from:
	case lasting:
		e.Refuse(errors.New("other levels may use a counter of the game by its name: change its label instead"))
	case to == "":
		e.Refuse(errors.New("a counter needs a name"))
	case e.doc.counterNamer().taken[to] > 0:
		e.Refuse(errors.New("there is a counter of that name already"))
	default:
		e.ChangeSettings(func(s *level.Level) { s.Counters = With(Without(s.Counters, from), to, counter) })
		e.RenameInRules(level.CounterOperand, from, to)
	}
}

// RemoveCounter takes away the declaration of one of the level's own counters that no rule uses.
func (e *Edit) RemoveCounter(name string) {
	if Mentioned(e.doc.level.Rules, level.CounterOperand)[name] {
		e.Refuse(errors.New("rules still use it"))
	}
	e.ChangeSettings(func(s *level.Level) { s.Counters = Without(s.Counters, name) })
}

// IconOf returns the path of a look's picture in the game's folder, to which a built-in one is copied.
// It is empty where the look has numbered pictures, or the level no folder.
func (e *Edit) IconOf(look *level.Look) string {
	if look == nil || e.doc.home.Files() == nil {
		return ""
	}
	switch picture := look.Animations[level.Standing].Image; {
	case strings.Contains(path.Base(picture), "{"):
		return ""
	case level.IsBuiltin(picture):
		return e.copyOut(picture, "icons")
	default:
		return picture
	}
}
