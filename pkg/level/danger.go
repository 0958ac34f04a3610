package level

import "raysmith/pkg/level/internal/codec"

// maxBlastRadius is how far a blast can reach, in cells.
const maxBlastRadius = 16

// Blast is an explosion. It harms the player, NPCs and breakable props, and stops at walls.
type Blast struct {
	// Radius is in cells. With 0 there is no blast.
	Radius float64
	// Damage is done at the centre, and falls evenly to nothing at the radius.
	Damage  int
	Unknown Unknown
}

// Explodes reports whether there is a blast.
func (b *Blast) Explodes() bool { return b.Radius > 0 && b.Damage > 0 }

func blastValue(b *Blast) codec.Value {
	return codec.Object(codec.Inline, &b.Unknown,
		key("radius", codec.Number(&b.Radius, 0, 0, maxBlastRadius), "How far it reaches, in cells."),
		key("damage", codec.Whole(&b.Damage, 50, 0, maxAmount), "At its centre; it falls to nothing at the radius."))
}

// Breakable returns the type of a prop that shots and blasts can break, or nil for any other entity.
func (lib *Library) Breakable(e *Entity) *PropType {
	if e.Kind != Prop {
		return nil
	}
	if t := lib.Prop(e.TypeName()); t != nil && t.Health > 0 {
		return t
	}
	return nil
}

// Drop returns the pickup type that an NPC leaves when it dies, or a prop when it breaks, or "".
func (lib *Library) Drop(e *Entity) string {
	if t := lib.Breakable(e); t != nil {
		return t.Drop
	}
	if e.Kind != NPC || lib.Invulnerable(e) || lib.NPC(e.TypeName()) == nil {
		return ""
	}
	return lib.NPC(e.TypeName()).Drop
}

// Power is the most that one pellet does: its own damage, and that of its blast.
func (w *WeaponType) Power() int {
	if w.Blast.Explodes() {
		return w.Damage + w.Blast.Damage
	}
	return w.Damage
}

// Invulnerable reports whether an NPC can't be hurt, by its own field or by its type.
func (lib *Library) Invulnerable(npc *Entity) bool {
	t := lib.NPC(npc.TypeName())
	return npc.Invulnerable || t != nil && t.Invulnerable
}

// FloorDamage returns how much health a second a floor with that texture takes.
func (lib *Library) FloorDamage(id TextureID) int {
	t, ok := lib.ids[id]
	if !ok {
		return 0
	}
	t, _ = lib.Resolve(t)
	return t.Damage
}
