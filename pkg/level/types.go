package level

import "raysmith/pkg/level/internal/codec"

// Types holds the types of a level or a game, by name.
type Types struct {
	Props   map[string]PropType
	Pickups map[string]PickupType
	NPCs    map[string]NPCType
	Weapons map[string]WeaponType
	Unknown Unknown
}

// PropType is a kind of scenery.
type PropType struct {
	Look
	// Radius is that of its body. 0 blocks nobody.
	Radius float64
	// Mount is one of Mounts, for entities that name none.
	Mount string
	// Health is the damage that it takes to break. With 0 it never does.
	Health int
	// Drop names the PickupType that it leaves, and Blast is how it explodes, when it breaks.
	Drop  string
	Blast Blast
}

// PickupType is something to collect, and what it gives.
type PickupType struct {
	Look
	Health int
	// Ammo holds rounds by the kind of ammunition.
	Ammo     map[string]int
	Weapon   string
	Treasure int
	Sound    string
	Torch    bool
}

// NPCType is a kind of character.
type NPCType struct {
	Look
	Health int
	// Speed is in cells a second, Sight in cells, FOV in degrees and Reaction in seconds.
	Speed, Sight, FOV, Reaction float64
	// Weapon names a WeaponType, or is NoWeapon. Empty means "bite".
	Weapon string
	// Drop names a PickupType.
	Drop string
	// Behavior is for entities that name none. Empty means "stand".
	Behavior string
	// Alert is the sound that it makes on noticing the player.
	Alert string
	// Invulnerable says that nothing can hurt it.
	Invulnerable bool
}

// NoWeapon is the Weapon of an NPC that never fights.
const NoWeapon = "none"

// WeaponType is a weapon of the player or of an NPC. Its Look is the picture in the hand.
type WeaponType struct {
	Look
	Icon string
	// Damage is done by each of the Pellets, which fan out over Spread degrees.
	Damage, Pellets int
	Spread          float64
	// Rate is in shots a second and Range in cells.
	Rate, Range float64
	// Ammo is the kind of ammunition that each shot uses one of. Empty needs none.
	Ammo              string
	Automatic, Silent bool
	// Slot is the number key that picks it; 0 leaves that to the game.
	Slot       int
	Projectile Projectile
	// Blast goes off where a shot lands.
	Blast Blast
}

// Projectile is a shot that flies. Its Dying animation is the impact.
type Projectile struct {
	Look
	// Speed is in cells a second.
	Speed float64
}

// Flies reports whether the weapon has a projectile. Otherwise its shots hit at once.
func (w *WeaponType) Flies() bool { return w.Projectile.Animations[Standing].Image != "" }

// NewPropType returns a prop with every default.
func NewPropType() PropType { return withDefaults(propValue) }

// NewPickupType returns a pickup with every default.
func NewPickupType() PickupType { return withDefaults(pickupValue) }

// NewNPCType returns an NPC with every default.
func NewNPCType() NPCType { return withDefaults(npcValue) }

// NewWeaponType returns a weapon with every default.
func NewWeaponType() WeaponType { return withDefaults(weaponValue) }

const maxAmount = 1_000_000

func typesValue(t *Types) codec.Value {
	return codec.Object(codec.Block, &t.Unknown,
		key("prop", codec.Named(&t.Props, codec.Block, propValue), "Scenery."),
		key("pickup", codec.Named(&t.Pickups, codec.Block, pickupValue), "Things to collect."),
		key("npc", codec.Named(&t.NPCs, codec.Block, npcValue), "Characters."),
		key("weapon", codec.Named(&t.Weapons, codec.Block, weaponValue), "Weapons."))
}

func propValue(t *PropType) codec.Value {
	return lookWith(&t.Look,
		key("radius", codec.Number(&t.Radius, 0, 0, 0.5), "Above 0 it is solid."),
		since(2, key("mount", codec.Choice(&t.Mount, Mounts()...), "What it lies flat on, for entities that name nothing.")),
		since(2, key("health", amountValue(&t.Health), "Damage that it takes to break; without any it never does.")),
		since(2, key("drop", codec.Text(&t.Drop), "The pickup that it leaves when it breaks.")),
		since(2, key("blast", blastValue(&t.Blast), "How it explodes when it breaks.")))
}

func amountValue(p *int) codec.Value { return codec.Whole(p, 0, 0, maxAmount) }

func pickupValue(t *PickupType) codec.Value {
	return lookWith(&t.Look,
		key("health", amountValue(&t.Health), "Health given."),
		key("ammo", codec.Named(&t.Ammo, codec.Inline, amountValue), "Rounds given, by kind."),
		key("weapon", codec.Text(&t.Weapon), "Weapon given."),
		key("treasure", amountValue(&t.Treasure), "Points given."),
		since(2, key("torch", codec.Flag(&t.Torch), "It gives the player a torch.")),
		key("sound", codec.Text(&t.Sound), "Played when it is taken."))
}

func npcValue(t *NPCType) codec.Value {
	return lookWith(&t.Look,
		key("health", codec.Whole(&t.Health, 30, 1, maxAmount), "Damage that it takes to kill."),
		key("speed", codec.Number(&t.Speed, 1.5, 0, 12), "Cells a second."),
		key("sight", codec.Number(&t.Sight, 12, 0, 64), "How far it sees, in cells."),
		key("fov", codec.Number(&t.FOV, 120, 0, 360), "The width of its view, in degrees."),
		key("reaction", codec.Number(&t.Reaction, 0.5, 0, 60), "Seconds from noticing to acting."),
		key("weapon", codec.Text(&t.Weapon), "A weapon's name, or none."),
		key("drop", codec.Text(&t.Drop), "The pickup that it leaves."),
		key("behavior", codec.Choice(&t.Behavior, Behaviors()...), "For entities that name none."),
		key("alert", codec.Text(&t.Alert), "Played when it notices the player."),
		since(2, key("invulnerable", codec.Flag(&t.Invulnerable), "Nothing can hurt it.")))
}

func weaponValue(t *WeaponType) codec.Value {
	return lookWith(&t.Look,
		key("icon", codec.Text(&t.Icon), "A picture for the HUD."),
		key("damage", codec.Whole(&t.Damage, 10, 0, maxAmount), "For each pellet."),
		key("rate", codec.Number(&t.Rate, 2, 0.05, 60), "Shots a second."),
		key("range", codec.Number(&t.Range, 32, 0.1, 128), "In cells."),
		key("pellets", codec.Whole(&t.Pellets, 1, 1, 64), "Rays in a shot."),
		key("spread", codec.Number(&t.Spread, 0, 0, 360), "The degrees that they fan out over."),
		key("ammo", codec.Text(&t.Ammo), "The kind of ammunition that a shot uses one of."),
		key("automatic", codec.Flag(&t.Automatic), "Fires while the button is held."),
		key("silent", codec.Flag(&t.Silent), "NPCs don't hear it."),
		key("slot", codec.Whole(&t.Slot, 0, 1, 9), "The number key that picks it."),
		key("projectile", lookWith(&t.Projectile.Look,
			key("speed", codec.Number(&t.Projectile.Speed, 6, 0.1, 60), "Cells a second.")), "A shot that flies."),
		since(2, key("blast", blastValue(&t.Blast), "Goes off where a shot lands.")))
}
