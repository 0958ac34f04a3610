package sound

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
)

// wavFormat is the start of a WAV file's "fmt " chunk.
type wavFormat struct {
	Encoding, Channels uint16
	Rate, _            uint32
	_, Bits            uint16
}

const (
	wavIntegers   = 1
	wavFloats     = 3
	wavExtensible = 0xfffe
)

// openWAV is here because Ebitengine's decoder refuses the 24-bit and
// floating-point files that sound editors save. It trusts no size in the file:
// recorders that write to a pipe leave them wrong.
func openWAV(data []byte) (clip, stream, error) {
	var format wavFormat
	for rest := data[min(12, len(data)):]; len(rest) >= 8; {
		name, size := string(rest[:4]), int(min(uint64(binary.LittleEndian.Uint32(rest[4:])), uint64(len(rest)-8)))
		body := rest[8 : 8+size]
		rest = rest[min(8+size+size%2, len(rest)):]
		switch name {
		case "fmt ":
			if _, err := binary.Decode(body, binary.LittleEndian, &format); err != nil {
				return clip{}, nil, fmt.Errorf("damaged WAV: %w", err)
			}
			if format.Encoding == wavExtensible && size >= 26 {
				format.Encoding = binary.LittleEndian.Uint16(body[24:])
			}
		case "data":
			return format.open(body)
		}
	}
	return clip{}, nil, errors.New("a WAV file without sound data")
}

func (f wavFormat) open(body []byte) (clip, stream, error) {
	width := int(f.Bits) / 8
	var read func([]byte) int16
	switch {
	case f.Encoding == wavIntegers && width == 1:
		read = func(b []byte) int16 { return (int16(b[0]) - 128) << 8 }
	case f.Encoding == wavIntegers && width > 1:
		read = func(b []byte) int16 { return int16(binary.LittleEndian.Uint16(b[width-2:])) }
	case f.Encoding == wavFloats && width == 4:
		read = func(b []byte) int16 { return quantise(math.Float32frombits(binary.LittleEndian.Uint32(b))) }
	case f.Encoding == wavFloats && width == 8:
		read = func(b []byte) int16 { return quantise(float32(math.Float64frombits(binary.LittleEndian.Uint64(b)))) }
	default:
		return clip{}, nil, fmt.Errorf("a WAV file in encoding %d with %d bits; save it as PCM", f.Encoding, f.Bits)
	}
	return clip{channels: int(f.Channels), rate: int(f.Rate)}, func(samples []int16) ([]int16, error) {
		for range piece {
			if len(body) < width {
				return samples, io.EOF
			}
			samples, body = append(samples, read(body)), body[width:]
		}
		return samples, nil
	}, nil
}
