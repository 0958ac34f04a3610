package rules

import (
	"errors"
	"fmt"
	"slices"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/words"
	"raysmith/pkg/level"
)

// CanAmbush reports whether the selection has NPCs that are not yet waiting for a rule to show them.
func CanAmbush(doc *document.Document) bool {
	npcs := slices.DeleteFunc(doc.Selected(), func(e *level.Entity) bool { return e.Kind != level.NPC })
	inSight := slices.ContainsFunc(npcs, func(e *level.Entity) bool { return !e.Hidden })
	return inSight || len(npcs) > 0 && len(ActingOn(doc.Level(), npcs...)) == 0
}

// Ambush hides the NPCs of a selection until the player enters their room. Then its doors close,
// and they open again once all are dead, if all can die. A trigger or doors in the selection are used in place of those that it would find.
func Ambush(e *document.Edit, selected []int) {
	doc := e.Document()
	byKind := map[level.Kind][]level.Entity{}
	for _, entity := range entitiesOf(doc, selected) {
		byKind[entity.Kind] = append(byKind[entity.Kind], entity)
	}
	npcs := byKind[level.NPC]
	if len(npcs) == 0 {
		e.Refuse(errors.New("select the NPCs that are to lie in wait"))
		return
	}
	group := groupOf(e, npcs, "ambush")
	if group == "" {
		e.Refuse(errInOtherGroups)
		return
	}
	hide(e, npcs)

	arena := findRoom(doc.Level(), npcs)
	doors := byKind[level.Door]
	if len(doors) == 0 {
		doors = arena.doors
	}
	// A box around a door takes its sensor too, which is no place for the ambush to spring.
	sensors := doc.Sensors(document.Selection{Entities: handlesOf(doors)})
	triggers := slices.DeleteFunc(handlesOf(byKind[level.Trigger]), sensors.HasEntity)
	if len(triggers) == 0 {
		trigger := level.Entity{Kind: level.Trigger}
		document.Cover(&trigger, arena.floor(doc.Level(), npcs))
		triggers = []int{e.AddEntity(trigger)}
	}
	spring := level.Rule{When: level.When{Event: level.OnEnter, Name: springName(e, triggers)}, Once: true}
	release := level.Rule{When: level.When{Event: level.OnCleared, Name: group}}
	for _, handle := range slices.Sorted(slices.Values(handlesOf(doors))) {
		spring.Do = append(spring.Do, level.Action{Verb: level.Close, Name: e.Name(handle)})
		release.Do = append(release.Do, level.Action{Verb: level.Open, Name: e.Name(handle)})
	}
	spring.Do = append(spring.Do, level.Action{Verb: level.Show, Name: group}, level.Action{Verb: level.Wake, Name: group})
	e.AddRule(spring)
	note := fmt.Sprintf("The ambush springs when the player enters the trigger: %s", words.Count(len(npcs), "NPC appears", "NPCs appear"))
	immortal := slices.ContainsFunc(npcs, func(npc level.Entity) bool { return doc.Library().Invulnerable(&npc) })
	switch {
	case len(doors) > 0 && immortal:
		note += fmt.Sprintf(", and %s. Not all can be killed, so link a switch to each door", words.Count(len(doors), "door closes", "doors close"))
	case len(doors) > 0:
		e.AddRule(release)
		note += fmt.Sprintf(", and %s until all are dead", words.Count(len(doors), "door closes", "doors close"))
	case !arena.enclosed:
		note += ". No door closes, since none lies between them and the start"
	}
	e.Note(note + ".")
	e.Select(document.Selection{Entities: slices.Sorted(slices.Values(slices.Concat(handlesOf(npcs), triggers)))})
}

// springName gives several triggers one name, since the ambush must spring only once.
func springName(e *document.Edit, triggers []int) string {
	names := nameAll(e, entitiesOf(e.Document(), triggers))
	if len(names) > 1 {
		e.Refuse(errors.New("some of these triggers share a group with others: select only one"))
	}
	return names[0]
}
