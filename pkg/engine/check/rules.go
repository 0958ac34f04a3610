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

var (
	noPlayer        = rule("no-player", Error, "There is no start, and no other level arrives at a marker.")
	manyPlayers     = rule("many-players", Error, "There is more than one start.")
	inWall          = rule("in-wall", Error, "Something is inside a wall or outside the map.")
	exitUnreachable = rule("exit-unreachable", Error, "No play from a start reaches an exit.")
	softLock        = rule("soft-lock", Error, "Some play ends where no exit can be reached any more.")
	noExit          = rule("no-exit", Warning, "There is no exit, or only ways back.")
	doorFrame       = rule("door-frame", Warning, "A door lacks a wall at one end, or shares its cell with another.")
	noKey           = rule("no-key", Warning, "Nothing in the level opens a locked door.")
	danglingLink    = rule("dangling-link", Warning, "A link names nothing, or the wrong kind of thing.")
	duplicateID     = rule("duplicate-id", Warning, "Two entities have one id.")
	stuckPushWall   = rule("stuck-pushwall", Warning, "A push wall has no wall, or no way to slide.")
	missingFile     = rule("missing-file", Warning, "A picture, a sound or the next level is missing.")
	badFile         = rule("bad-file", Warning, "A picture, a sound or the next level can't be read, or passes a limit.")
	missingTexture  = rule("missing-texture", Warning, "A texture id has no entry.")
	unknownKey      = rule("unknown-key", Warning, "The file has a key that this version does not know.")
	unknownKind     = rule("unknown-kind", Warning, "An entity's kind is neither built in nor declared by the game.")
	unknownName     = rule("unknown-name", Warning, "A type, texture, sound or choice has a name that nothing declares.")
	unreachable     = rule("unreachable", Warning, "The player can't get to a pickup, key, switch, secret, NPC or further exit.")
	narrowGap       = rule("narrow-gap", Warning, "A gap is from 0.5 to 0.55 wide, which a body barely passes.")
	lowAmmo         = rule("low-ammo", Warning, "The enemies have more health than the ammunition can take.")
	undecided       = rule("undecided", Warning, "A search ran out of its budget of states.")
)
