package workspace

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"raysmith/cmd/internal/kit"
	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

// KitSource says where the player's weapons, rounds and health come from when a level is tested.
type KitSource int

// The sources of a kit.
const (
	// BroughtKit is what the bot has when it has played the levels before, with the marker that it arrives at.
	BroughtKit KitSource = iota
	StartingKit
	ChosenKit
)

// PlayerKit is the user's choice of a kit for playtests, the bot and the checker.
type PlayerKit struct {
	source KitSource
	// chosen is the last kit that the user has put together, or nil. It is never changed.
	chosen  *engine.Inventory
	changed func()
}

// Source returns the choice.
func (k *PlayerKit) Source() KitSource { return k.source }

// Use changes the choice.
func (k *PlayerKit) Use(source KitSource) {
	k.source = source
	k.changed()
}

// Choose uses a kit of the user's own.
func (k *PlayerKit) Choose(inventory *engine.Inventory) {
	k.chosen = inventory.Clone()
	k.Use(ChosenKit)
}

// Chosen returns the user's own kit, without the weapons that a game lacks. At first it is the starting kit.
func (k *PlayerKit) Chosen(library *level.Library) *engine.Inventory {
	if k.chosen == nil {
		return engine.StartingInventory(library)
	}
	inventory := k.chosen.Clone()
	inventory.Weapons = slices.DeleteFunc(inventory.Weapons, func(name string) bool { return library.Weapon(name) == nil })
	return inventory
}

// inventory is nil for what the player brings.
func (k *PlayerKit) inventory(library *level.Library) *engine.Inventory {
	switch k.source {
	case StartingKit:
		return engine.StartingInventory(library)
	case ChosenKit:
		return k.Chosen(library)
	default:
		return nil
	}
}

// entry is how the player comes into a level that is tested. It is for another goroutine.
type entry struct {
	game gameSnapshot
	// inventory is nil for what the player brings.
	inventory *engine.Inventory
}

func (k *PlayerKit) entry(game gameSnapshot) entry { return entry{game, k.inventory(game.library)} }

// needsBot reports whether the levels before have to be played. Without a start, only they tell where the player arrives.
func (e entry) needsBot() bool {
	hasStart := slices.ContainsFunc(e.game.Level.Level.Entities, func(e level.Entity) bool { return e.Kind == level.Player })
	return e.game.library.Game().First != e.game.Name && (e.inventory == nil || !hasStart)
}

// equip fills in the kit and the marker of arrival. The note says what they are, unless that goes without saying.
func (e entry) equip(ctx context.Context, options engine.Options) (equipped engine.Options, note string) {
	options.Inventory = e.inventory
	if e.inventory != nil {
		note = "the player starts with " + kit.Format(e.inventory)
	}
	if !e.needsBot() {
		return options, note
	}
	arrival, err := e.game.checker.Brings(ctx, e.game.whole(), e.game.Name, options.Difficulty)
	switch {
	case err != nil && e.inventory == nil:
		note = fmt.Sprintf("the player has only the starting kit, because %v", err)
	case err != nil:
	case e.inventory != nil:
		options.Arrive = arrival.Arrive
	default:
		options.Arrive = arrival.Arrive
		options.Inventory = arrival.Inventory
		if len(arrival.Through) > 0 {
			note = fmt.Sprintf("from %s the player brings %s", strings.Join(arrival.Through, ", "), kit.Format(arrival.Inventory))
		}
	}
	return options, note
}
