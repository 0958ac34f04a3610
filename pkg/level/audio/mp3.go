package audio

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"

	"github.com/hajimehoshi/go-mp3"
)

// pairBytes is the size of a decoded stereo pair. The decoder gives stereo for a mono file too.
const pairBytes = 4

// decoderDelay is how many samples every MP3 decoder gives before the first that was encoded.
const decoderDelay = 529

// openMP3 hands the decoder nothing but frames, since it takes bytes in a tag for a frame and then fails.
func openMP3(data []byte) (*Stream, error) {
	frames := findFrames(data)
	if len(frames) == 0 {
		if hasAt(data, 0, "ID3") {
			return nil, damaged("there is no MP3 sound after its tag")
		}
		return nil, ErrFormat
	}
	header := headerOf(frames[0])
	if header.version() == mpeg25 {
		return nil, unsupported("an MP3 of less than 16 kHz")
	}
	info, hasInfo := readInfoFrame(frames[0])
	if hasInfo {
		frames = frames[1:]
	}
	if len(frames) > MaxBytes/pairBytes/header.samples() { // before copies of them take the memory
		return nil, ErrTooLong
	}
	if needsRepacking(frames) {
		frames = repack(frames)
	}
	r, err := mp3.NewDecoder(bytes.NewBuffer(bytes.Join(frames, nil)))
	if err != nil {
		return nil, damaged(err.Error())
	}
	d := &mp3Decoder{source: r, start: max(info.delay, decoderDelay), end: len(frames) * header.samples()}
	if info.frames == len(frames) { // otherwise the file was cut or joined, and no longer ends in the padding
		d.end -= info.padding
	}
	return &Stream{Channels: 2, Rate: r.SampleRate(), frames: int64(d.end - d.start), decode: d.decode}, nil
}

// mp3Decoder leaves out the silence that an encoder adds at both ends, which would be a gap in a loop.
type mp3Decoder struct {
	source *mp3.Decoder
	// The sound lies from start to end, and at is how far source has come. All count stereo pairs.
	start, end, at int
	buffer         [2 * piece]byte
}

func (d *mp3Decoder) decode() ([]int16, error) {
	n, err := d.source.Read(d.buffer[:])
	if errors.Is(err, io.EOF) || d.at >= d.end {
		return nil, io.EOF
	}
	// Any other error is one bad frame, which is passed over as players do.
	pairs := n / pairBytes
	from := min(max(d.start-d.at, 0), pairs)
	to := max(from, min(d.end-d.at, pairs))
	d.at += pairs
	samples := make([]int16, 2*(to-from))
	_, err = binary.Decode(d.buffer[from*pairBytes:], binary.LittleEndian, samples)
	return samples, err
}

// infoFrame is the Xing or Info header, which encoders put in place of the first frame's sound.
type infoFrame struct {
	// frames is how many follow it.
	frames int
	// delay and padding are the decoded samples before and after the sound.
	delay, padding int
}

func readInfoFrame(frame []byte) (info infoFrame, ok bool) {
	at := 4 + headerOf(frame).sideInfoSize()
	if len(frame) < at+12 || !hasAt(frame, at, "Xing") && !hasAt(frame, at, "Info") {
		return info, false
	}
	flags := binary.BigEndian.Uint32(frame[at+4:])
	at += 8
	if flags&1 != 0 {
		info.frames = int(binary.BigEndian.Uint32(frame[at:]))
	}
	for bit, size := range []int{4, 4, 100, 4} { // frames, bytes, seek table, quality
		if flags>>bit&1 != 0 {
			at += size
		}
	}
	// LAME's extension starts with the encoder's name. FFmpeg writes it too.
	const gapsAt = 21
	if len(frame) >= at+gapsAt+4 && (hasAt(frame, at, "LAME") || hasAt(frame, at, "Lav")) {
		gaps := int(binary.BigEndian.Uint32(frame[at+gapsAt:]) >> 8)
		info.delay = gaps>>12 + decoderDelay
		info.padding = max(0, gaps&0xfff-decoderDelay)
	}
	return info, true
}
