package command

// ID names a command for good, whatever its label says.
type ID string

// The commands that a button or a key refers to from outside their menu. The others spell their ids where they are declared.
const (
	New  ID = "file.new"
	Open ID = "file.open"
	Save ID = "file.save"
	Quit ID = "file.quit"

	Undo      ID = "edit.undo"
	Redo      ID = "edit.redo"
	KeepStamp ID = "edit.keep-stamp"

	GameSettings   ID = "game.settings"
	NewLinkedLevel ID = "game.new-linked-level"
	AddTexture     ID = "game.add-texture"
	AddSheet       ID = "game.add-sheet"
	AddSound       ID = "game.add-sound"
	AddMusic       ID = "game.add-music"
	DuplicateType  ID = "game.duplicate-type"
	NewKind        ID = "game.new-kind"
	EditType       ID = "game.edit-type"

	MakeAmbush ID = "rules.ambush"

	FitMap        ID = "view.fit-map"
	ShowGrid      ID = "view.grid"
	ShowRays      ID = "view.rays"
	ShowRoute     ID = "view.route"
	ShowRegions   ID = "view.regions"
	PreviewOnly   ID = "view.preview-only"
	ThroughWalls  ID = "view.through-walls"
	HearPlace     ID = "view.hear-place"
	FullBright    ID = "view.full-bright"
	LookFromStart ID = "view.look-from-start"

	Play             ID = "play.start"
	RunWorld         ID = "play.run-world"
	RunBot           ID = "play.run-bot"
	BotRates         ID = "play.bot-rates"
	CancelBot        ID = "play.cancel-bot"
	Replay           ID = "play.replay"
	EndReplay        ID = "play.end-replay"
	HeatMap          ID = "play.heat-map"
	OpenRecording    ID = "play.open-recording"
	SaveRecording    ID = "play.save-recording"
	RemoveRecordings ID = "play.remove-recordings"
)

// Line stands for a separator in a list of ids.
const Line ID = ""

// The families of commands that have one for each of something. Of gives a member's id.
const (
	PaintLayer ID = "map.paint"     // by the layer's name
	NewType    ID = "game.new-type" // by the class's noun
	ShowPanel  ID = "view.panel"    // by the panel's id
)

// Of returns the id of one member of a family.
func (id ID) Of(member string) ID { return id + "." + ID(member) }
