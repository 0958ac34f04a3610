package builtin

import (
	"bytes"
	"encoding/binary"
	"io"
	"io/fs"
)

// deltaSuffix ends the name of a WAV file that is stored as toDeltas makes it.
const deltaSuffix = ".delta"

// toDeltas rewrites 16-bit sound, without loss and at the same length, so that Deflate shrinks it by a third and not by
// a twentieth. Each sample becomes its distance from the line through the two before it, with the sign in the lowest bit.
// All the low bytes come first, and then the high ones, which are mostly zero. A header is treated like samples.
func toDeltas(wav []byte) []byte {
	out, count := bytes.Clone(wav), len(wav)/2
	var last, slope int16
	for i := range count {
		sample := int16(binary.LittleEndian.Uint16(wav[2*i:]))
		delta := sample - last - slope
		folded := uint16(delta<<1 ^ delta>>15)
		out[i], out[count+i] = byte(folded), byte(folded>>8)
		slope += delta
		last = sample
	}
	return out
}

// fromDeltas is the reverse of toDeltas.
func fromDeltas(deltas []byte) []byte {
	out, count := bytes.Clone(deltas), len(deltas)/2
	var sample, slope int16
	for i := range count {
		folded := uint16(deltas[i]) | uint16(deltas[count+i])<<8
		slope += int16(folded>>1) ^ -int16(folded&1)
		sample += slope
		binary.LittleEndian.PutUint16(out[2*i:], uint16(sample))
	}
	return out
}

// deltaFile gives back the WAV file. It waits for the first Read, since a file is often opened only for its size.
type deltaFile struct {
	fs.File
	wav *bytes.Reader
}

func (f *deltaFile) Read(p []byte) (int, error) {
	if f.wav == nil {
		deltas, err := io.ReadAll(f.File)
		if err != nil {
			return 0, err
		}
		f.wav = bytes.NewReader(fromDeltas(deltas))
	}
	return f.wav.Read(p)
}
