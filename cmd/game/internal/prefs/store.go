package prefs

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"raysmith/cmd/game/internal/play"
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/playtest"
	"raysmith/pkg/level"
)

const settingsFile = "settings.json"

// errNoStorage is a browser's refusal, of which the name of a file would tell a player nothing.
var errNoStorage = errors.New("nothing can be saved: this browser's storage is full, or closed to the game")

// Progress is the start of a level, and perhaps a later moment in it.
type Progress struct {
	Level      string            `json:"level"`
	Arrive     string            `json:"arrive,omitzero"`
	Difficulty string            `json:"difficulty"`
	Inventory  *engine.Inventory `json:"inventory,omitzero"`
	Moment     *play.Save        `json:"moment,omitzero"`
}

// LoadSettings always returns settings that can be used. The error says that they are not the saved ones.
func (s Store) LoadSettings() (Settings, error) {
	settings := Defaults()
	if err := load(s, settingsFile, &settings, func() error { return nil }); err != nil {
		return Defaults(), err
	}
	settings.clamp()
	return settings, nil
}

// SaveSettings replaces the saved settings.
func (s Store) SaveSettings(settings Settings) error { return save(s, settingsFile, &settings) }

// LoadProgress returns nil where a game has none. game is any text that tells it from other games.
func (s Store) LoadProgress(game string) (*Progress, error) { return s.loadPlace(progressFile(game)) }

// LoadSavedGame is LoadProgress for the game that the player or a checkpoint has saved.
func (s Store) LoadSavedGame(game string) (*Progress, error) { return s.loadPlace(savedGameFile(game)) }

func (s Store) loadPlace(file string) (*Progress, error) {
	var p Progress
	err := load(s, file, &p, func() error {
		if p.Level == "" {
			return errors.New("it names no level")
		}
		if p.Difficulty != "" && !slices.Contains(level.Difficulties(), p.Difficulty) {
			return fmt.Errorf("%q is not a difficulty", p.Difficulty)
		}
		return nil
	})
	if err != nil || p.Level == "" {
		return nil, err
	}
	return &p, nil
}

// SaveProgress replaces a game's progress.
func (s Store) SaveProgress(game string, p Progress) error { return save(s, progressFile(game), &p) }

// SaveGame replaces a game's saved game.
func (s Store) SaveGame(game string, p Progress) error { return save(s, savedGameFile(game), &p) }

// EraseSavedGame leaves a game without one.
func (s Store) EraseSavedGame(game string) error { return s.remove(savedGameFile(game)) }

// SaveRecording keeps a recording that has nowhere else to go, and returns where it is.
func (s Store) SaveRecording(r *playtest.Recording) (string, error) {
	name := s.unusedName(time.Now().Format("playtest-20060102-150405"), ".rec")
	data, err := r.Encode()
	if err == nil {
		err = s.write(name, data)
	}
	if err != nil {
		return "", fmt.Errorf("the recording was not saved: %w", err)
	}
	return s.describe(name), nil
}

func progressFile(game string) string {
	return fmt.Sprintf("progress-%.6x.json", sha256.Sum256([]byte(game)))
}

func savedGameFile(game string) string {
	return fmt.Sprintf("save-%.6x.json", sha256.Sum256([]byte(game)))
}

// load leaves into as it is where there is no file, and sets a damaged file aside.
func load[T Settings | Progress](s Store, name string, into *T, validate func() error) error {
	data, err := s.read(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err == nil {
		err = (*jsontext.Value)(&text).Format(jsontext.CanonicalizeRawFloats(true)) // 90.0 is 90
	}
	if err == nil {
		err = json.Unmarshal(text, into, json.MatchCaseInsensitiveNames(true), json.WithUnmarshalers(json.UnmarshalFromFunc(refuseNull)))
	}
	if err == nil {
		err = validate()
	}
	if err == nil {
		return nil
	}
	aside := s.unusedName(name, ".damaged")
	if failed := s.rename(name, aside); failed != nil {
		return fmt.Errorf("%s is damaged, and could not be set aside: %w", name, failed)
	}
	return fmt.Errorf("%s was damaged, and has been set aside as %s (%w)", name, s.describe(aside), err)
}

// refuseNull keeps a null from being read as 0.
func refuseNull(from *jsontext.Decoder, _ *int) error {
	if from.PeekKind() == 'n' {
		return errors.New("null is not a number")
	}
	return errors.ErrUnsupported // which leaves it to the usual rules
}

func (s Store) unusedName(base, suffix string) string {
	name := base + suffix
	for n := 2; ; n++ {
		if _, err := s.read(name); err != nil {
			return name
		}
		name = fmt.Sprintf("%s-%d%s", base, n, suffix)
	}
}

func save[T Settings | Progress](s Store, name string, v *T) error {
	data, err := json.Marshal(v, json.Deterministic(true), jsontext.WithIndent("  "))
	if err == nil {
		err = s.write(name, append(data, '\n'))
	}
	if errors.Is(err, errNoStorage) {
		return err
	} else if err != nil {
		return fmt.Errorf("%s was not saved: %w", name, err)
	}
	return nil
}
