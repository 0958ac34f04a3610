// Package playtest holds what a playtest leaves behind, a Recording, and the
// messages between an editor and the game that it has started with --playtest.
package playtest

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/go-json-experiment/json"

	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

// Message is one line on the game's standard input or output. A field that a
// program does not know is ignored.
type Message struct {
	// Level goes to the game. The first one starts the playtest, with Options; later ones are live edits,
	// unless they come with Options again, which starts it afresh.
	Level   *Snapshot       `json:"level,omitzero"`
	Options *engine.Options `json:"options,omitzero"`
	// Quit asks the game to end, after it has sent its last Recording.
	Quit bool `json:"quit,omitzero"`

	// Player comes from the game about 15 times a second, while the editor's level is being played.
	Player *engine.Place `json:"player,omitzero"`
	// Rules comes with Player, whenever a counter has changed or a rule has had its turn.
	Rules *RuleState `json:"rules,omitzero"`
	// Recording comes from the game whenever an attempt at a level ends, in whatever way.
	Recording *Recording `json:"recording,omitzero"`
	// Problem comes from the game when it can't use a level. It keeps the last good one.
	Problem string `json:"problem,omitzero"`
}

// Snapshot is a level as it is in the editor, saved or not.
type Snapshot struct {
	// Folder is the game's folder on disk, or empty for a level that has none yet.
	Folder string `json:"folder,omitzero"`
	// Name is the level's file name within it.
	Name string `json:"name"`
	// Text is the level's saved form, and Handles each entity's Handle, in order.
	Text    string `json:"text"`
	Handles []int  `json:"handles,omitzero"`
	// Grids, where it is given, replaces the walls, floors and ceilings of Text, which a large level would spend
	// most of its time on. Each is its width, its height and its ids, as unsigned varints.
	Grids [3][]byte `json:"grids,omitzero"`
	// MoreGrids holds the level's other grids by name, in the same form. Their cells count from the least that the layer allows.
	MoreGrids map[string][]byte `json:"moreGrids,omitzero"`
	// Game is the text of game.json. Where it is empty, the folder's own is read.
	Game string `json:"game,omitzero"`
	// Others are the game's other levels that have unsaved changes. They have no Folder, Game or Others of their own.
	Others []*Snapshot `json:"others,omitzero"`
}

// NewSnapshot encodes a level, and its game unless that is nil.
func NewSnapshot(folder, name string, l *level.Level, game *level.Game) *Snapshot {
	s := &Snapshot{Folder: folder, Name: name, Text: string(l.WithoutGrids().Encode()), Handles: make([]int, len(l.Entities))}
	s.packGrids(l)
	for i := range l.Entities {
		s.Handles[i] = l.Entities[i].Handle
	}
	if game != nil {
		s.Game = string(game.Encode())
	}
	return s
}

// Files returns the game's folder, or nil.
func (s *Snapshot) Files() fs.FS {
	if s.Folder == "" {
		return nil
	}
	return level.Folder(s.Folder)
}

// Decode reads the level and its game.
func (s *Snapshot) Decode() (*level.Level, *level.Game, error) {
	game, gameErr := s.decodeGame()
	l, err := s.DecodeLevel(game)
	if err != nil {
		return nil, nil, err
	}
	return l, game, gameErr
}

// DecodeLevel reads the level as one of a game that has been read already.
func (s *Snapshot) DecodeLevel(game *level.Game) (*level.Level, error) {
	l, err := game.DecodeLevel(bytes.NewBufferString(s.Text), s.Name)
	if err == nil && len(s.Grids[0]) > 0 {
		err = s.unpackGrids(l)
	}
	if err != nil {
		return nil, err
	}
	if len(s.Handles) == len(l.Entities) {
		for i, handle := range s.Handles {
			l.Entities[i].Handle = handle
		}
	}
	return l, nil
}

func (s *Snapshot) decodeGame() (*level.Game, error) {
	switch {
	case s.Game != "":
		return level.DecodeGame(bytes.NewBufferString(s.Game), level.GameFile)
	case s.Folder != "":
		return level.LoadGame(s.Files())
	}
	return new(level.Game), nil
}

// Send writes a message as one line, in one call of Write. It blocks while the other side does not read.
func Send(w io.Writer, m Message) error {
	line, err := json.Marshal(m, json.Deterministic(true))
	if err != nil {
		return err
	}
	_, err = w.Write(append(line, '\n'))
	return err
}

// ErrGarbled marks a line that is no message. The lines after it can still be read.
var ErrGarbled = errors.New("not a playtest message")

// Receive reads the next message. It returns io.EOF when the other side has gone, also in the middle of a line.
func Receive(r *bufio.Reader) (Message, error) {
	line, err := r.ReadBytes('\n')
	if err != nil {
		return Message{}, err
	}
	var m Message
	if err := json.Unmarshal(line, &m); err != nil {
		return Message{}, fmt.Errorf("%w: %w", ErrGarbled, err)
	}
	return m, nil
}
