package check

import "slices"

// Rule is a kind of problem. A level switches one off by naming it in its Ignore.
type Rule struct {
	Name     string
	Severity Severity
	Help     string
}

var rules []Rule

// Rules lists every rule.
func Rules() []Rule { return slices.Clone(rules) }

func rule(name string, severity Severity, help string) *Rule {
	rules = append(rules, Rule{name, severity, help})
	return &Rule{name, severity, help}
}

// about returns a problem that has no place.
func (r *Rule) about(message string) Problem {
	return Problem{Rule: r.Name, Severity: r.Severity, Message: message, Entity: -1}
}

// Failure returns the problem that tells of a panic in a part of Raysmith, such as "the bot".
func Failure(part, cause string) Problem {
	return internalError.about(part + " failed, which is a fault in Raysmith and not in the level: " + cause)
}

var (
	noPlayer        = rule("no-player", Error, "There is no start, although the game begins here or an exit leads to it.")
	manyPlayers     = rule("many-players", Error, "There is more than one start.")
	inWall          = rule("in-wall", Error, "Something is inside a wall or outside the map.")
	exitUnreachable = rule("exit-unreachable", Error, "No play from a start reaches an exit.")
	softLock        = rule("soft-lock", Error, "Some play ends where no exit can be reached any more.")
	noEnding        = rule("no-ending", Error, "No play from the game's first level reaches an exit that ends the game.")
	stranded        = rule("stranded", Error, "An exit leads to where the game can't be finished any more.")
	noExit          = rule("no-exit", Warning, "There is no exit, or only ways back.")
	doorFrame       = rule("door-frame", Warning, "A door lacks a wall at one end, or shares its cell with another.")
	noKey           = rule("no-key", Warning, "Nothing in the level opens a locked door.")
	noLock          = rule("no-lock", Warning, "Something is linked to a door that opens without it.")
	danglingLink    = rule("dangling-link", Warning, "A link or a rule names nothing, or the wrong kind of thing.")
	duplicateID     = rule("duplicate-id", Warning, "Two entities have one id.")
	stuckPushWall   = rule("stuck-pushwall", Warning, "A push wall has no wall, or no way to slide.")
	noWall          = rule("no-wall", Warning, "Something that hangs on a wall has none behind it.")
	missingFile     = rule("missing-file", Warning, "A picture, a sound, the font or the next level is missing.")
	badFile         = rule("bad-file", Warning, "A picture, a sound, the font or the next level can't be read, or passes a limit.")
	missingTexture  = rule("missing-texture", Warning, "A texture id has no entry.")
	unknownKey      = rule("unknown-key", Warning, "The file has a key that this version does not know.")
	unknownKind     = rule("unknown-kind", Warning, "An entity's kind is neither built in nor declared by the game.")
	unknownName     = rule("unknown-name", Warning, "A type, texture, sound or choice has a name that nothing declares.")
	missingGlyph    = rule("missing-glyph", Warning, "A text that players see has a character that the game's font can't draw.")
	unknownWord     = rule("unknown-word", Warning, "The game's `words` replace something that the game never says.")
	lostPlaceholder = rule("lost-placeholder", Warning, "A replacement in `words` lacks a placeholder of its original, or has another.")
	unreachable     = rule("unreachable", Warning, "The player can't get to a pickup, key, switch, secret, NPC or further exit.")
	highStep        = rule("high-step", Warning, "A stair has a step that is too high to climb.")
	lowCeiling      = rule("low-ceiling", Warning, "Too little headroom bars the only way to a place.")
	outOfReach      = rule("out-of-reach", Warning, "A key, a pickup or a switch is too high for a player who gets under or beside it.")
	unknownRule     = rule("unknown-rule", Warning, "A rule has an event or an action that this version does not know.")
	deadRule        = rule("dead-rule", Warning, "A rule can never run.")
	idleCounter     = rule("idle-counter", Warning, "No rule reads a counter, or none raises it.")
	neverShown      = rule("never-shown", Warning, "Something is hidden, and no rule shows it.")
	ambushOutside   = rule("ambush-outside", Warning, "An NPC whose death opens an ambush's doors can be outside them when they close.")
	mortalSpeaker   = rule("mortal-speaker", Warning, "The way depends on talking to an NPC or using a prop, which the player can kill or break first.")
	narrowGap       = rule("narrow-gap", Warning, "A gap is from 0.5 to 0.55 wide, which a body barely passes.")
	lowAmmo         = rule("low-ammo", Warning, "The enemies have more health than the ammunition can take.")
	undecided       = rule("undecided", Warning, "A search ran out of its budget of states, the bot could not confirm a route, or it takes a leap or a race that may not work.")
	unusedLevel     = rule("unused-level", Warning, "No exit of the game leads to a level in its folder.")
	internalError   = rule("internal-error", Warning, "The checker or the bot has a fault of its own, so some problems may be missing.")
)
