package play

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"io"

	"raysmith/pkg/engine"
)

// Save is a moment of an attempt: how it began, and every input since. It holds none of the
// world's state, since the caches of a world affect play, and playing the inputs again restores those too.
type Save struct {
	// Hash, Rules, Ticks and Digest are as in a playtest.Recording.
	Hash    string         `json:"hash"`
	Rules   int            `json:"rules"`
	Ticks   int            `json:"ticks"`
	Digest  string         `json:"digest"`
	Options engine.Options `json:"options"`
	// Inputs has inputBytes for each tick, and Explored a byte for each cell. Both are deflated, since a browser has little room.
	Inputs   []byte `json:"inputs"`
	Explored []byte `json:"explored"`
}

const (
	inputBytes = 9
	// mostTicks is a day of play.
	mostTicks = 24 * 60 * 60 * engine.TicksPerSecond
)

// The reasons for which a moment can't be saved or restored.
var (
	ErrEdited  = errors.New("the level was edited during play, so this moment can't be saved; restart the level first")
	ErrChanged = errors.New("the game has changed since it was saved")
	ErrDamaged = errors.New("the saved game is damaged")
)

// Save returns the attempt as it stands.
func (a *Attempt) Save() (*Save, error) {
	r := a.Recording()
	if r.Edited {
		return nil, ErrEdited
	}
	inputs := make([]byte, 0, r.Ticks*inputBytes)
	for in := range r.Inputs() {
		inputs = appendInput(inputs, in)
	}
	return &Save{Hash: r.Hash, Rules: r.Rules, Ticks: r.Ticks, Digest: r.Digest, Options: a.World.Options(),
		Inputs: deflate(inputs), Explored: deflate(a.Explored.cells)}, nil
}

func appendInput(to []byte, in engine.Input) []byte {
	to = append(to, byte(in.Forward), byte(in.Strafe), byte(in.Buttons), in.Slot, in.Choice)
	to = binary.LittleEndian.AppendUint16(to, uint16(in.Turn))
	return binary.LittleEndian.AppendUint16(to, uint16(in.Look))
}

func readInput(b []byte) engine.Input {
	return engine.Input{Forward: int8(b[0]), Strafe: int8(b[1]), Buttons: engine.Buttons(b[2]), Slot: b[3], Choice: b[4],
		Turn: int16(binary.LittleEndian.Uint16(b[5:])), Look: int16(binary.LittleEndian.Uint16(b[7:]))}
}

func deflate(data []byte) []byte {
	var packed bytes.Buffer
	w, _ := flate.NewWriter(&packed, flate.BestSpeed) // neither that level nor a Buffer can fail
	_, _ = w.Write(data)
	_ = w.Close()
	return packed.Bytes()
}

func inflate(packed []byte, size int) ([]byte, error) {
	data := make([]byte, size)
	_, err := io.ReadFull(flate.NewReader(bytes.NewReader(packed)), data)
	return data, err
}

// Restoring is an attempt that is catching up with a Save.
type Restoring struct {
	*Attempt
	save *Save
	// inputs holds those that are left.
	inputs []byte
}

// Restore starts to play a Save again. Its error is ErrChanged or ErrDamaged.
func Restore(stage *Stage, save *Save) (*Restoring, error) {
	if save.Rules < 1 || save.Ticks < 0 || save.Ticks > mostTicks {
		return nil, ErrDamaged
	}
	options := save.Options
	options.Rules = save.Rules
	a := Start(stage, options)
	if save.Rules > engine.RulesVersion || a.Recording().Hash != save.Hash {
		return nil, ErrChanged
	}
	inputs, err := inflate(save.Inputs, save.Ticks*inputBytes)
	if err != nil {
		return nil, ErrDamaged
	}
	cells, err := inflate(save.Explored, len(a.Explored.cells))
	if err != nil {
		return nil, ErrDamaged
	}
	a.Explored.restore(cells)
	return &Restoring{a, save, inputs}, nil
}

// Advance plays at most some ticks, and reports whether the attempt has caught up.
// Its error is ErrChanged, where the attempt has not come to the state that was saved.
func (r *Restoring) Advance(ticks int) (done bool, err error) {
	for ; ticks > 0 && len(r.inputs) > 0; ticks-- {
		r.advance(readInput(r.inputs))
		r.inputs = r.inputs[inputBytes:]
	}
	if len(r.inputs) > 0 {
		return false, nil
	}
	if r.World.Digest() != r.save.Digest {
		return false, ErrChanged
	}
	return true, nil
}

// Share is how much has been played, from 0 to 1.
func (r *Restoring) Share() float64 {
	return 1 - float64(len(r.inputs)/inputBytes)/float64(max(1, r.save.Ticks))
}
