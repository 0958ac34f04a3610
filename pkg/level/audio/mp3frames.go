package audio

import (
	"bytes"
	"encoding/binary"
)

// findFrames returns an MP3's frames, without the ID3, APE and other tags before, between and after them.
func findFrames(data []byte) [][]byte {
	// maxLeadIn keeps a file of another kind, with an MP3 somewhere in it, from counting as a sound.
	const maxLeadIn = 64 << 10
	var frames [][]byte
	data = skipID3(data)
	follows := false // whether data starts where a frame ended
	for skipped := 0; len(data) > 0 && (frames != nil || skipped < maxLeadIn); {
		size := headerOf(data).size()
		if size == 0 || size > len(data) || !follows && !startsRun(data) {
			data = data[1:]
			follows = false
			skipped++
			continue
		}
		frames = append(frames, data[:size])
		data = data[size:]
		follows = true
	}
	return frames
}

// skipID3 passes over the ID3v2 tags at the start, and the zeros that pad them.
func skipID3(data []byte) []byte {
	const sizeAt, headerSize = 6, 10
	for hasAt(data, 0, "ID3") && len(data) >= headerSize {
		size := 0
		for _, b := range data[sizeAt:headerSize] {
			size = size<<7 | int(b&0x7f)
		}
		data = data[min(headerSize+size, len(data)):]
	}
	return bytes.TrimLeft(data, "\x00")
}

// startsRun tells a frame from bytes that look like one: two more of its kind follow it, unless the file ends first.
func startsRun(data []byte) bool {
	first := headerOf(data)
	for range 3 {
		header := headerOf(data)
		if header.size() == 0 || header&streamBits != first&streamBits {
			return false
		}
		if header.size() > len(data) {
			return true
		}
		data = data[header.size():]
		if len(data) == 0 || hasAt(data, 0, "TAG") || hasAt(data, 0, "APETAGEX") {
			return true
		}
	}
	return true
}

// frameHeader is the first four bytes of an MPEG audio frame.
type frameHeader uint32

const (
	// streamBits are those that all frames of a stream share: the sync word, version, layer and sample rate.
	streamBits    frameHeader = 0xfffe0c00
	noChecksumBit frameHeader = 1 << 16
	bitrateBits   frameHeader = 15 << 12
	paddingBit    frameHeader = 1 << 9
)

// The versions of MPEG, as a header numbers them.
const (
	mpeg25 = 0
	mpeg2  = 2
	mpeg1  = 3
)

func headerOf(data []byte) frameHeader {
	if len(data) < 4 {
		return 0
	}
	return frameHeader(binary.BigEndian.Uint32(data))
}

func (h frameHeader) version() int { return int(h >> 19 & 3) }

func (h frameHeader) sampleRate() int { return sampleRates[h.version()][h>>10&3] }

// samples is how many the frame holds for each channel.
func (h frameHeader) samples() int {
	if h.version() == mpeg1 {
		return 1152
	}
	return 576
}

// The tables are by the numbers in a header, with 0 for those that are not allowed.
var (
	sampleRates = [4][4]int{
		mpeg1:  {44100, 48000, 32000},
		mpeg2:  {22050, 24000, 16000},
		mpeg25: {11025, 12000, 8000},
	}
	kilobitRates = [4][16]int{
		mpeg1:  {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320},
		mpeg2:  {0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160},
		mpeg25: {0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160},
	}
)

// size is the frame's, in bytes, or 0 where this is not the header of a Layer III frame.
func (h frameHeader) size() int {
	const syncAndLayer, layerThree = 0xffe60000, 0xffe20000
	rate := h.sampleRate()
	kilobits := kilobitRates[h.version()][h>>12&15]
	if h&syncAndLayer != layerThree || rate == 0 || kilobits == 0 {
		return 0
	}
	padding := int(h >> 9 & 1)
	return h.samples()/8*kilobits*1000/rate + padding
}

// sideInfoAt is where a frame's side information starts, which describes its sound data.
func (h frameHeader) sideInfoAt() int {
	if h&noChecksumBit == 0 {
		return 6
	}
	return 4
}

// dataAt is where a frame's room for sound data starts.
func (h frameHeader) dataAt() int { return h.sideInfoAt() + h.sideInfoSize() }

func (h frameHeader) sideInfoSize() int {
	mono := h>>6&3 == 3
	switch {
	case h.version() == mpeg1 && !mono:
		return 32
	case h.version() == mpeg1 || !mono:
		return 17
	}
	return 9
}
