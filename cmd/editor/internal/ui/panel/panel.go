// Package panel holds the tabs beside the map. Each panel is a type with its own state. It is
// given the level to show at each update, and what it makes then acts on that level alone.
package panel

import (
	"fyne.io/fyne/v2"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/ui/command"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/workspace"
)

// Panel is the content of a tab.
type Panel interface {
	// Content returns the panel's widgets. It is called once.
	Content() fyne.CanvasObject
	// Update shows what has changed since the last call; for another level that is everything. It is
	// called only while the panel is in sight and no transaction is open, so a stroke costs a panel nothing.
	Update(l *workspace.Level, c document.Change)
}

// Syncer is a Panel that also shows what is no part of a document, such as the tool in hand.
type Syncer interface {
	// Sync is called while the panel is in sight, after anything may have changed. It should cost little where nothing has.
	Sync(l *workspace.Level)
}

// Searcher is a Panel with a field that View > Search the Palette leads to.
type Searcher interface{ SearchField() *control.Entry }

// Raiser is a Panel that comes to the front by itself.
type Raiser interface {
	// WantsFront is asked at each sync, whether the panel is in sight or not.
	WantsFront(l *workspace.Level) bool
}

// ID names a panel, whatever its title says.
type ID string

// The panels that something else brings to the front.
const (
	TexturesID  ID = "textures"
	EntitiesID  ID = "entities"
	StampsID    ID = "stamps"
	InspectorID ID = "inspector"
	GameID      ID = "game"
	RulesID     ID = "rules"
	ProblemsID  ID = "problems"
	PlaytestsID ID = "playtests"
)

// Command returns the id of the command that shows the panel.
func (id ID) Command() command.ID { return command.ShowPanel.Of(string(id)) }
