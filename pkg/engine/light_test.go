package engine_test

import (
	"testing"

	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

// litWorld is an open level in which the player stands at 1.5, 1.5 and faces east. The types "orb" and "wisp" give light.
func litWorld(rules []level.Rule, entities ...level.Entity) *engine.World {
	l := level.New(12, 3)
	orb, wisp := level.NewPickupType(), level.NewNPCType()
	orb.Light.Radius = 3
	wisp.Light.Radius = 2
	wisp.Health = 1
	wisp.Weapon = level.NoWeapon
	wisp.Drop = "orb"
	l.Types.Pickups = map[string]level.PickupType{"orb": orb}
	l.Types.NPCs = map[string]level.NPCType{"wisp": wisp}
	l.Rules = rules
	l.Entities = append(entities, level.Entity{Kind: level.Player, X: 1.5, Y: 1.5})
	return engine.New(l, level.NewLibrary(l, nil, nil), engine.Options{})
}

func TestAPickupTakesItsLightWithIt(t *testing.T) {
	w := litWorld(nil, level.Entity{Kind: level.Pickup, Type: "orb", X: 2.5, Y: 1.5})
	if lights := w.Lights(); len(lights) != 1 || lights[0].Radius != 3*engine.One || lights[0].Intensity != engine.One {
		t.Fatalf("the lights are %v", lights)
	}
	for range engine.TicksPerSecond {
		w.Step(engine.Input{Forward: 127})
	}
	if lights := w.Lights(); len(lights) != 0 {
		t.Errorf("once it is taken the lights are %v", lights)
	}
}

func TestRulesSwitchALampOn(t *testing.T) {
	rules := []level.Rule{{When: level.When{Event: level.OnStart}, Do: []level.Action{{Verb: level.Show, Name: "lamp"}}}}
	w := litWorld(rules, level.Entity{Kind: level.Prop, Type: "standing-lamp", ID: "lamp", Hidden: true, X: 5.5, Y: 1.5})
	before := len(w.Lights())
	w.Step(engine.Input{})
	if before != 0 || len(w.Lights()) != 1 {
		t.Errorf("there are %d lights before and %d after", before, len(w.Lights()))
	}
}

func TestAnNPCCarriesItsLightUntilItDies(t *testing.T) {
	w := litWorld(nil, level.Entity{Kind: level.NPC, Type: "wisp", Behavior: "idle", X: 5.5, Y: 1.5})
	if lights := w.MovingLights(nil); len(lights) != 1 || lights[0].Radius != 2*engine.One || len(w.Lights()) != 0 {
		t.Fatalf("the moving lights are %v", lights)
	}
	for range engine.TicksPerSecond {
		w.Step(engine.Input{Buttons: engine.Fire})
	}
	if lights := w.MovingLights(nil); len(lights) != 1 || lights[0].Radius != 3*engine.One {
		t.Errorf("after its death the moving lights are %v, want that of what it dropped", lights)
	}
}
