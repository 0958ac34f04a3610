package tool

import (
	"slices"
	"strings"

	"raysmith/pkg/level"
)

// picker waits for a click on one entity, in place of the tool in hand.
type picker struct {
	kit    *Kit
	kinds  []level.Kind
	picked func(handle int)
}

// Pick has the next click on an entity of some kinds, in either view, go to picked. Escape cancels it.
func (k *Kit) Pick(kinds []level.Kind, picked func(handle int)) {
	k.Tool().Cancel()
	k.picker = &picker{k, kinds, picked}
}

// Picking returns the kinds that a click is awaited on, or nil.
func (k *Kit) Picking() []level.Kind {
	if k.picker == nil {
		return nil
	}
	return k.picker.kinds
}

func (pk *picker) at(p Pointer) *level.Entity {
	return pk.kit.entityOrAreaAt(p, func(e *level.Entity) bool { return slices.Contains(pk.kinds, e.Kind) })
}

func (pk *picker) Press(Pointer) {}

func (pk *picker) Move(Pointer) {}

func (pk *picker) Release(p Pointer) {
	if e := pk.at(p); e != nil {
		pk.Cancel()
		pk.picked(e.Handle)
	}
}

func (pk *picker) Cancel() bool {
	pk.kit.picker = nil
	return true
}

func (pk *picker) Ghost(p Pointer) Ghost {
	if e := pk.at(p); e != nil {
		return Ghost{Points: []level.Point{e.Pos()}}
	}
	return Ghost{}
}

func (pk *picker) Hint(bool) string {
	return "Click " + KindsInWords(pk.kinds) + ", on the map or in the preview. Escape cancels."
}

// KindsInWords words a choice of kinds: "a door or a platform".
func KindsInWords(kinds []level.Kind) string {
	const most = 3
	if len(kinds) > most {
		return "an entity"
	}
	var nouns []string
	for _, kind := range kinds {
		switch noun := strings.ToLower(kind.Info().Label); kind {
		case level.NPC:
			nouns = append(nouns, "an NPC")
		case level.Exit:
			nouns = append(nouns, "an "+noun)
		default:
			nouns = append(nouns, "a "+noun)
		}
	}
	return strings.Join(nouns, " or ")
}

func anyEntity(*level.Entity) bool { return true }

// entityOrAreaAt falls back on a trigger, an exit or a platform whose cells the pointer is in.
func (k *Kit) entityOrAreaAt(p Pointer, wanted func(*level.Entity) bool) *level.Entity {
	if e := k.entityAt(p, wanted); e != nil || k.HideObjects {
		return e
	}
	entities := k.Doc.Level().Entities
	for i := range slices.Backward(entities) {
		if e := &entities[i]; e.Kind.Info().FillsCell && p.Cell().In(e.Cells()) && wanted(e) {
			return e
		}
	}
	return nil
}
