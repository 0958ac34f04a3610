package audio

import (
	"encoding/binary"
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

// compressedWAVs names the encodings that sound editors offer besides those.
var compressedWAVs = map[uint16]string{2: "ADPCM", 6: "A-law", 7: "µ-law", 0x11: "IMA ADPCM", 0x31: "GSM", 0x55: "MP3"}

func (f wavFormat) describe() string {
	if name, ok := compressedWAVs[f.Encoding]; ok {
		return "a WAV file compressed as " + name
	}
	return fmt.Sprintf("a WAV file in encoding %d with %d bits", f.Encoding, f.Bits)
}

// openWAV is here because Ebitengine's decoder refuses the 24-bit and
// floating-point files that sound editors save. It trusts no size in the file:
// recorders that write to a pipe leave them wrong.
func openWAV(data []byte) (*Stream, error) {
	if hasAt(data, 8, "WEBP") || hasAt(data, 8, "AVI ") {
		return nil, ErrFormat
	}
	var format wavFormat
	for rest := data[min(12, len(data)):]; len(rest) >= 8; {
		name, size := string(rest[:4]), int(min(uint64(binary.LittleEndian.Uint32(rest[4:])), uint64(len(rest)-8)))
		body := rest[8 : 8+size]
		rest = rest[min(8+size+size%2, len(rest)):]
		switch name {
		case "fmt ":
			if _, err := binary.Decode(body, binary.LittleEndian, &format); err != nil {
				return nil, damaged("it is cut short")
			}
			if format.Encoding == wavExtensible && size >= 26 {
				format.Encoding = binary.LittleEndian.Uint16(body[24:])
			}
		case "data":
			return format.open(body)
		}
	}
	return nil, damaged("it ends before its sound data")
}

func (f wavFormat) open(body []byte) (*Stream, error) {
	width := int(f.Bits) / 8
	var read func([]byte) int16
	switch {
	case f.Encoding == wavIntegers && width == 1:
		read = func(b []byte) int16 { return (int16(b[0]) - 128) << 8 }
	case f.Encoding == wavIntegers && width > 1:
		read = func(b []byte) int16 { return int16(binary.LittleEndian.Uint16(b[width-2:])) }
	case f.Encoding == wavFloats && width == 4:
		read = func(b []byte) int16 { return Quantise(math.Float32frombits(binary.LittleEndian.Uint32(b))) }
	case f.Encoding == wavFloats && width == 8:
		read = func(b []byte) int16 { return Quantise(float32(math.Float64frombits(binary.LittleEndian.Uint64(b)))) }
	default:
		return nil, unsupported(f.describe())
	}
	frames := len(body) / width / max(1, int(f.Channels))
	decode := func() ([]int16, error) {
		samples := make([]int16, min(piece, len(body)/width))
		if len(samples) == 0 {
			return nil, io.EOF
		}
		for i := range samples {
			samples[i] = read(body)
			body = body[width:]
		}
		return samples, nil
	}
	return &Stream{Channels: int(f.Channels), Rate: int(f.Rate), frames: int64(frames), decode: decode}, nil
}
