package level

import (
	"cmp"
	"image"
	"slices"
	"strings"
)

// Kind is what an entity is. A kind that the catalogue lacks is kept as it is.
//
// A kind that came after version 1 starts with "builtin:", which files leave out. So it never
// equals a game's own kind of the same name, nor an unknown kind in an older file.
type Kind string

// String returns the kind's name as files spell it.
func (k Kind) String() string {
	if name, cut := strings.CutPrefix(string(k), builtinPrefix); cut && k.Info().Known {
		return name
	}
	return string(k)
}

// The kinds of format version 1.
const (
	Player     Kind = "player"
	Exit       Kind = "exit"
	Door       Kind = "door"
	Key        Kind = "key"
	Switch     Kind = "switch"
	Trigger    Kind = "trigger"
	PushWall   Kind = "pushwall"
	Teleporter Kind = "teleporter"
	Marker     Kind = "marker"
	Prop       Kind = "prop"
	Pickup     Kind = "pickup"
	NPC        Kind = "npc"
	Light      Kind = "light"
)

// Platform is a floor that moves. It came with format version 2.
const Platform Kind = builtinPrefix + "platform"

// SwitchLock is the Lock of a door that no key opens, and of a platform that moves only when told.
const SwitchLock = "switch"

const defaultKey = "gold"

// KeyColors lists the colours of keys and locks.
func KeyColors() []string { return []string{"gold", "silver", "red", "blue"} }

// Difficulties lists the difficulties, easiest first.
func Difficulties() []string { return []string{"easy", "normal", "hard"} }

// Behaviors lists the behaviours that an NPC can be given.
func Behaviors() []string { return []string{"stand", "patrol", "wander", "ambush", "flee", "idle"} }

// KindInfo is the catalogue's entry for a kind. Treat it as read-only.
type KindInfo struct {
	Kind        Kind
	Label, Help string
	// Fields are all the keys but "kind", in the order in which they are saved.
	Fields []Field
	// Since is the format's version that the kind came in; 0 means 1.
	Since int

	Known     bool // the catalogue has it, or the game declares it
	Own       bool // the game declares it, and no rule of play applies to it
	Unique    bool // a level should have exactly one
	Turns     bool // its angle matters
	FillsCell bool // it acts on its whole cell, so an editor puts it in the middle
	OnWall    bool // it belongs on a wall cell
	Opening   bool // it takes the place of a wall cell
	Unseen    bool // play shows no sprite for it: its sprite is an icon for editors

	// sprite names its entry in a game's sprites, where that is not the kind's own name.
	sprite func(*Entity) string
}

// Catalogue lists the kinds.
func Catalogue() []*KindInfo { return slices.Clone(catalogue) }

// Info returns the kind's entry. An unknown kind has one with only the fields that all share.
func (k Kind) Info() *KindInfo {
	for _, info := range catalogue {
		if info.Kind == k {
			return info
		}
	}
	return &KindInfo{Kind: k, Label: string(k), Help: "Not a kind that Raysmith knows. It is kept as it is.", Fields: sharedFields}
}

// Field returns the field with the given JSON name, or nil.
func (k *KindInfo) Field(name string) *Field {
	for i := range k.Fields {
		if k.Fields[i].Name == name {
			return &k.Fields[i]
		}
	}
	return nil
}

var catalogue = []*KindInfo{
	declare(KindInfo{Kind: Player, Label: "Start", Unique: true, Turns: true, Unseen: true,
		Help: "Where the player starts, and facing which way."}),
	declare(KindInfo{Kind: Exit, Label: "Exit", FillsCell: true,
		Help: "Entering its cell ends the level."},
		Field{Name: "to", Label: "To level", Type: LevelField, Empty: "the game's end", text: func(e *Entity) *string { return &e.To },
			Help: "The next level's file name. Without one the game ends."},
		Field{Name: "at", Label: "Arrive at", Type: ArrivalField, Empty: "its start", text: func(e *Entity) *string { return &e.At },
			Help: "The id of a marker in that level. Without one the player arrives at its start."},
		Field{Name: "back", Label: "Way back", Type: FlagField, flag: func(e *Entity) *bool { return &e.Back },
			Help: "Leaving by it does not count as finishing."},
		sizeField, zField),
	declare(KindInfo{Kind: Door, Label: "Door", FillsCell: true, Opening: true, Unseen: true,
		Help: "Stands in an open cell and lines up with the walls beside it."},
		Field{Name: "lock", Label: "Lock", Type: ChoiceField, Choices: append(KeyColors(), SwitchLock),
			text: func(e *Entity) *string { return &e.Lock },
			Help: "The key that it needs, or `switch` where only a switch, a trigger or a death opens it."},
		Field{Name: "texture", Label: "Texture", Type: TextureField, Empty: "as its lock", texture: func(e *Entity) *TextureID { return &e.Texture },
			Help: "A texture id, in place of the picture that goes with its lock."},
		Field{Name: "seeThrough", Label: "See-through", Type: FlagField, flag: func(e *Entity) *bool { return &e.SeeThrough },
			Help: "Sight and light pass while it is closed."},
		Field{Name: "jamb", Label: "Jambs", Type: TextureField, Empty: "steel", Since: 2, texture: func(e *Entity) *TextureID { return &e.Jamb },
			Help: "A texture id for the walls on either side of it."}),
	declare(KindInfo{Kind: Key, Label: "Key", sprite: func(e *Entity) string { return "key-" + cmp.Or(e.Color, defaultKey) },
		Help: "Opens the doors of its colour. Never used up; kept until the level ends."},
		Field{Name: "color", Label: "Colour", Type: ChoiceField, Choices: KeyColors(), Default: Value{Text: defaultKey},
			text: func(e *Entity) *string { return &e.Color }, Help: "Which locks it opens."},
		zField),
	declare(KindInfo{Kind: Switch, Label: "Switch", sprite: func(e *Entity) string { return SwitchSprite(e, false) },
		Help: "Using it opens a door for good, or moves a platform. It blocks nobody."},
		targetField("Opens", "The id of the door or the platform.", Door, Platform), mountField, switchLiftField, zField),
	declare(KindInfo{Kind: Trigger, Label: "Trigger", FillsCell: true, Unseen: true,
		Help: "Entering its cell shows a text, and opens a door, moves a platform or wakes an NPC."},
		Field{Name: "text", Label: "Text", Type: TextField, text: func(e *Entity) *string { return &e.Text },
			Help: "Shown to the player."},
		targetField("Target", "The id of a door to open, a platform to move, or an NPC to wake.", Door, NPC, Platform), sizeField),
	declare(KindInfo{Kind: PushWall, Label: "Push wall", FillsCell: true, OnWall: true, Unseen: true,
		Help: "Stands on a wall cell, which slides once, up to two cells, when it is pushed."}),
	declare(KindInfo{Kind: Teleporter, Label: "Teleporter", FillsCell: true,
		Help: "Entering its cell moves the player to a marker. One way."},
		targetField("Leads to", "The id of the marker.", Marker), zField),
	declare(KindInfo{Kind: Marker, Label: "Marker", Turns: true, Unseen: true,
		Help: "An invisible place: a destination or a patrol point."}),
	declare(KindInfo{Kind: Prop, Label: "Prop", Turns: true, Help: "Scenery, solid or not."},
		slices.Concat([]Field{typeField("pillar"), signField, mountField}, lookFields)...),
	declare(KindInfo{Kind: Pickup, Label: "Pickup", Help: "Health, ammunition, a weapon or treasure."},
		slices.Concat([]Field{typeField("medkit"), difficultyField}, lookFields)...),
	declare(KindInfo{Kind: NPC, Label: "NPC", Turns: true, Help: "A character. The player can push it aside, so it never blocks a way."},
		slices.Concat(npcFields, lookFields)...),
	declare(KindInfo{Kind: Light, Label: "Light", Unseen: true, Help: "A point light that casts shadows."},
		Field{Name: "color", Label: "Colour", Type: ColorField, Default: Value{Text: "#ffffff"},
			text: func(e *Entity) *string { return &e.Color }, Help: "Its colour."},
		Field{Name: "radius", Label: "Radius", Type: NumberField, Min: 0.1, Max: MaxLightRadius, Default: Value{Number: 6},
			number: func(e *Entity) *float64 { return &e.Radius }, Help: "How far it reaches, in cells."},
		Field{Name: "intensity", Label: "Intensity", Type: NumberField, Min: 0.05, Max: 4, Default: Value{Number: 1},
			number: func(e *Entity) *float64 { return &e.Intensity }, Help: "Its brightness at the centre; 1 is as bright as full ambient light."},
		Field{Name: "effect", Label: "Effect", Type: ChoiceField, Choices: LightEffects(), Empty: "steady", Since: 2,
			text: func(e *Entity) *string { return &e.Effect }, Help: "How it changes by itself."},
		zField),
	declare(KindInfo{Kind: Platform, Label: "Platform", Since: 2, FillsCell: true, Unseen: true,
		Help: "The floor of its cells travels between their own height and another. By itself it is a lift."},
		Field{Name: "height", Label: "Goes to", Type: NumberField, Min: MinHeight, Max: MaxHeight,
			whole: func(e *Entity) *int { return &e.Height }, Help: "The height that it travels to, in eighths of a cell."},
		Field{Name: "lock", Label: "Lock", Type: ChoiceField, Choices: []string{SwitchLock},
			text: func(e *Entity) *string { return &e.Lock },
			Help: "With a lock it moves only when a switch, a trigger or a death tells it to."},
		sizeField),
	soundSourceKind,
}

// declare completes an entry with its own fields and those that every entity has.
func declare(info KindInfo, own ...Field) *KindInfo {
	last := len(sharedFields) - 1
	info.Known = true
	info.Fields = slices.Concat(sharedFields[:last], own, ruleFields(&info), sharedFields[last:])
	return &info
}

// ruleFields are those by which rules name and show a kind's entities.
func ruleFields(info *KindInfo) []Field {
	if info.Own || info.Kind == Player {
		return nil
	}
	fields := []Field{{Name: "group", Label: "Group", Type: TextField, Since: 2,
		text: func(e *Entity) *string { return &e.Group }, Help: "A name that entities share, so that a rule can mean them all."}}
	if slices.Contains(hideableKinds, info.Kind) {
		fields = append(fields, Field{Name: "hidden", Label: "Hidden", Type: FlagField, Since: 2,
			flag: func(e *Entity) *bool { return &e.Hidden }, Help: "It is not in the world until a rule shows it."})
	}
	return fields
}

// sharedFields are those of every entity, of a game's own kinds too. They stay as version 1 has them, so that they
// never take a name from a game. A later field goes into the built-in kinds that it applies to.
var sharedFields = []Field{
	{Name: "x", Label: "X", Type: NumberField, Min: -maxCoordinate, Max: maxCoordinate, required: true,
		number: func(e *Entity) *float64 { return &e.X }, Help: "Cells east of the map's left edge."},
	{Name: "y", Label: "Y", Type: NumberField, Min: -maxCoordinate, Max: maxCoordinate, required: true,
		number: func(e *Entity) *float64 { return &e.Y }, Help: "Cells south of the map's top edge."},
	{Name: "angle", Label: "Angle", Type: NumberField, Min: -maxCoordinate, Max: maxCoordinate,
		number: func(e *Entity) *float64 { return &e.Angle }, Help: "Degrees clockwise from east."},
	{Name: "id", Label: "Id", Type: TextField,
		text: func(e *Entity) *string { return &e.ID }, Help: "A unique name for other entities to link to."},
	{Name: "props", Label: "Props", Type: JSONField,
		text: func(e *Entity) *string { return (*string)(&e.Props) }, Help: "The designer's own data, kept exactly."},
}

var npcFields = []Field{
	typeField("guard"),
	{Name: "behavior", Label: "Behaviour", Type: ChoiceField, Choices: Behaviors(), Empty: "as its type",
		text: func(e *Entity) *string { return &e.Behavior }, Help: "What it does. Without one it does what its type says."},
	{Name: "route", Label: "Route", Type: LinksField, Links: []Kind{Marker},
		list: func(e *Entity) *[]string { return &e.Route }, Help: "The ids of the markers that it patrols, in a loop."},
	{Name: "wait", Label: "Wait until seen", Type: FlagField,
		flag: func(e *Entity) *bool { return &e.Wait }, Help: "It starts to move only when the player first sees it."},
	targetField("Death opens", "The id of a door that its death opens, or of a platform that it moves.", Door, Platform),
	difficultyField,
	{Name: "invulnerable", Label: "Can't be killed", Type: FlagField, Since: 2,
		flag: func(e *Entity) *bool { return &e.Invulnerable }, Help: "Nothing can hurt it."},
}

var signField = Field{Name: "text", Label: "Sign text", Type: TextField, Since: 2,
	text: func(e *Entity) *string { return &e.Text }, Help: "Written on its picture, which makes it a sign."}

var difficultyField = Field{Name: "difficulty", Label: "Only on", Type: ChoicesField, Choices: Difficulties(),
	list: func(e *Entity) *[]string { return &e.Difficulty },
	Help: "The difficulties at which it appears; all where absent. An NPC with a target always appears."}

var lookFields = []Field{
	{Name: "scale", Label: "Scale", Type: NumberField, Min: 0.1, Max: 4, Default: Value{Number: 1},
		number: func(e *Entity) *float64 { return &e.Scale }, Help: "Multiplies the size of its picture, not of its body."},
	{Name: "lift", Label: "Lift", Type: NumberField, Min: -1, Max: 1,
		number: func(e *Entity) *float64 { return &e.Lift }, Help: "Raises its picture, in cells."},
	{Name: "opacity", Label: "Opacity", Type: NumberField, Min: 0.05, Max: 1, Default: Value{Number: 1},
		number: func(e *Entity) *float64 { return &e.Opacity }, Help: "Below 1 it is translucent."},
	{Name: "glow", Label: "Glows", Type: FlagField,
		flag: func(e *Entity) *bool { return &e.Glow }, Help: "It is as bright in the dark as in the light."},
	zField,
}

var zField = Field{Name: "z", Label: "Z", Type: NumberField, Min: MinHeight, Max: MaxHeight, Since: 2,
	whole: func(e *Entity) *int { return &e.Z }, Help: "Raises it, in eighths of a cell."}

var sizeField = Field{Name: "size", Label: "Size", Type: SizeField, Empty: "one cell", Since: 2,
	size: func(e *Entity) *image.Point { return &e.Size }, Help: "How many cells it covers to the east and south, its own included."}

func typeField(fallback string) Field {
	return Field{Name: "type", Label: "Type", Type: TypeNameField, Default: Value{Text: fallback},
		text: func(e *Entity) *string { return &e.Type }, Help: "A built-in type, or one of the game's own."}
}

func targetField(label, help string, kinds ...Kind) Field {
	return Field{Name: "target", Label: label, Help: help, Type: LinkField, Links: kinds,
		text: func(e *Entity) *string { return &e.Target }}
}
