package audio

import (
	"bytes"
	"encoding/binary"
	"math"
	"math/bits"
)

// maxTableCells is many times what an encoder's codebooks take in all.
const maxTableCells = 4 << 20

// vorbisHeadersFit reads the sizes in the headers. The decoder allocates whatever they
// say, so a few bytes could otherwise take all memory, which no recover survives.
func vorbisHeadersFit(headers [][]byte) bool {
	for _, packet := range headers {
		comments, isComments := bytes.CutPrefix(packet, []byte("\x03vorbis"))
		setup, isSetup := bytes.CutPrefix(packet, []byte("\x05vorbis"))
		if isComments && !commentsFit(comments) || isSetup && !codebooksFit(&bitReader{data: setup}) {
			return false
		}
	}
	return true
}

// commentsFit holds the number of comments, which follows the encoder's name, to what the header has room for.
func commentsFit(header []byte) bool {
	if len(header) < 8 || int64(binary.LittleEndian.Uint32(header)) > int64(len(header)-8) {
		return false
	}
	rest := header[4+binary.LittleEndian.Uint32(header):]
	return int64(binary.LittleEndian.Uint32(rest)) <= int64(min(len(rest)/4, maxTableCells))
}

func codebooksFit(r *bitReader) bool {
	cells := 0
	for range r.read(8) + 1 {
		r.read(24) // a fixed pattern, which the decoder checks
		dimensions, entries := r.read(16), r.read(24)
		cells += entries * (dimensions + 2)
		if entries == 0 || dimensions == 0 || cells > maxTableCells || !skipLengths(r, entries) {
			return false
		}
		if lookup := r.read(4); lookup != 0 {
			values := entries * dimensions
			if lookup == 1 {
				values = int(math.Pow(float64(entries), 1/float64(dimensions)))
			}
			r.at += 64 // the least value and the step
			width := r.read(4) + 1
			r.at += 1 + values*width
		}
	}
	return !r.spent()
}

// skipLengths passes over the lengths of a codebook's words, which are listed one by one or in runs.
func skipLengths(r *bitReader, entries int) bool {
	if inRuns := r.read(1) == 1; inRuns {
		for r.read(5); entries > 0 && !r.spent(); {
			entries -= r.read(bits.Len(uint(entries)))
		}
		return entries == 0
	}
	sparse := r.read(1) == 1
	for range entries {
		if !sparse || r.read(1) == 1 {
			r.at += 5
		}
	}
	return true
}

// bitReader reads from the low bit of each byte up, and zeros after the end.
type bitReader struct {
	data []byte
	at   int
}

func (r *bitReader) spent() bool { return r.at >= 8*len(r.data) }

func (r *bitReader) read(width int) (n int) {
	for i := range width {
		if !r.spent() {
			n |= int(r.data[r.at/8]>>(r.at%8)&1) << i
		}
		r.at++
	}
	return n
}
