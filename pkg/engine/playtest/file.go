package playtest

import (
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

// maxTicks is a day of play. It keeps a small file from asking for a replay without end.
const maxTicks = 24 * 60 * 60 * engine.TicksPerSecond

// Encode returns the recording as JSON.
func (r *Recording) Encode() ([]byte, error) {
	data, err := json.Marshal(r, json.Deterministic(true))
	return append(data, '\n'), err
}

// Save writes the recording to a file, or leaves that file as it was.
func (r *Recording) Save(path string) error {
	data, err := r.Encode()
	if err != nil {
		return err
	}
	return level.WriteFile(path, data)
}

// Decode reads a recording, in UTF-8 or, with a byte-order mark, UTF-16. name is for messages.
func Decode(from io.Reader, name string) (*Recording, error) {
	data, err := io.ReadAll(transform.NewReader(io.LimitReader(from, level.MaxFileBytes+1), unicode.BOMOverride(transform.Nop)))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if len(data) > level.MaxFileBytes {
		return nil, fmt.Errorf("%s: larger than the limit of %d MiB for a file", name, level.MaxFileBytes>>20)
	}
	r, text := new(Recording), jsontext.Value(data)
	if err = text.Format(jsontext.CanonicalizeRawFloats(true)); err == nil { // 1.0 becomes 1
		err = json.Unmarshal(text, r)
	}
	if r.Version > Version {
		return nil, fmt.Errorf("%s: a recording of version %d, and this Raysmith reads up to version %d", name, r.Version, Version)
	}
	if err == nil {
		err = r.validate()
	}
	if err != nil {
		return nil, fmt.Errorf("%s is damaged, or not a recording: %w", name, err)
	}
	r.Options.Rules = r.Rules
	return r, nil
}

func (r *Recording) validate() error {
	total := 0
	for _, run := range r.Runs {
		total += run.Ticks
	}
	switch {
	case r.Version < 1 || r.Hash == "":
		return errors.New(`it has no "version" or no "hash"`)
	case total > maxTicks:
		return errors.New("it is longer than the limit of a day")
	case total != r.Ticks:
		return fmt.Errorf("it is %d ticks long, but has inputs for %d", r.Ticks, total)
	}
	return nil
}

// MarshalJSON writes [ticks, forward, strafe, turn, look, buttons, slot], and then the choice if there is one.
func (r Run) MarshalJSON() ([]byte, error) {
	in := r.Input
	text := fmt.Appendf(nil, "[%d,%d,%d,%d,%d,%d,%d", r.Ticks, in.Forward, in.Strafe, in.Turn, in.Look, in.Buttons, in.Slot)
	if in.Choice != 0 {
		text = fmt.Appendf(text, ",%d", in.Choice)
	}
	return append(text, ']'), nil
}

// UnmarshalJSON reads what MarshalJSON writes.
func (r *Run) UnmarshalJSON(data []byte) error {
	var numbers []int
	if err := json.Unmarshal(data, &numbers); err != nil {
		return err
	}
	var n [8]int
	if copy(n[:], numbers) < len(n)-1 || len(numbers) > len(n) {
		return fmt.Errorf("the input %s is not 7 or 8 numbers long", data)
	}
	in := engine.Input{Forward: int8(n[1]), Strafe: int8(n[2]), Turn: int16(n[3]), Look: int16(n[4]), Buttons: engine.Buttons(n[5]), Slot: uint8(n[6]), Choice: uint8(n[7])}
	kept := [8]int{n[0], int(in.Forward), int(in.Strafe), int(in.Turn), int(in.Look), int(in.Buttons), int(in.Slot), int(in.Choice)}
	if kept != n || n[0] < 1 || n[0] > math.MaxInt32 {
		return fmt.Errorf("the input %s is out of range", data)
	}
	*r = Run{n[0], in}
	return nil
}
