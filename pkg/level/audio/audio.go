// Package audio decodes the sounds that a game may have: WAV, Ogg Vorbis and MP3.
//
// Every Raysmith program opens sounds through it. All that can be wrong with
// a file is found by Open, without decoding the whole, so what the editor,
// the checker and the export accept is exactly what the game plays.
//
// Its errors are worded to follow the file's name, as in "shot.wav is damaged".
package audio

import (
	"bytes"
	"errors"
	"fmt"
	"io"
)

// MaxBytes is the most that a sound may take, as a file and decoded.
const MaxBytes = 256 << 20

var (
	// ErrFormat is the error for a file that is not recognised as a sound.
	ErrFormat = errors.New("is not a WAV, Ogg Vorbis or MP3 sound")
	// ErrTooLong is the error for a sound above MaxBytes.
	ErrTooLong = fmt.Errorf("passes the limit of %d MiB for a level's decoded sound", MaxBytes>>20)
)

// Stream is a sound that is decoded piece by piece.
type Stream struct {
	// Channels and Rate, in frames a second, are at least 1. A frame is one sample for each channel.
	Channels, Rate int

	// frames is the length that the headers give.
	frames int64
	decode decoder
	// next is the piece that Next returns.
	next  []int16
	ended bool
}

// decoder returns about a piece of further samples, and an error with the last.
type decoder func() ([]int16, error)

const piece = 8192

// Open reads a sound by what it holds, whatever the file is called.
func Open(r io.Reader) (stream *Stream, err error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return nil, fmt.Errorf("can't be read: %w", err)
	}
	if len(data) > MaxBytes {
		return nil, ErrTooLong
	}
	defer catch(&err)
	s, err := openFormat(data)
	switch {
	case err != nil:
		return nil, err
	case s.Channels < 1 || s.Rate < 1:
		return nil, errSilent
	case s.frames > int64(MaxBytes/2/s.Channels):
		return nil, ErrTooLong
	}
	for len(s.next) < s.Channels && !s.ended {
		s.next = append(s.next, s.decodePiece()...)
	}
	if len(s.next) < s.Channels {
		return nil, errSilent
	}
	return s, nil
}

// Next returns further samples, at least a frame the first time, and none at the end.
// Damage that only decoding finds, further on in the file, ends the sound there.
func (s *Stream) Next() []int16 {
	samples := s.next
	s.next = nil
	for len(samples) == 0 && !s.ended {
		samples = s.decodePiece()
	}
	return samples
}

func (s *Stream) decodePiece() []int16 {
	samples, err := func() (_ []int16, err error) {
		defer catch(&err)
		return s.decode()
	}()
	s.ended = err != nil
	return samples
}

// catch turns a panic into an error: the Vorbis and MP3 decoders index out of range on some damaged files.
func catch(err *error) {
	if fault := recover(); fault != nil {
		*err = damaged(fmt.Sprint(fault))
	}
}

// otherFormats names the sound files that people often have and Raysmith does not play.
var otherFormats = []struct {
	at          int
	magic, name string
}{
	{0, "fLaC", "FLAC"},
	{4, "ftyp", "AAC or MP4"},
	{8, "AIFF", "AIFF"},
	{8, "AIFC", "AIFF"},
	{0, "MThd", "MIDI"},
	{0, "\x1a\x45\xdf\xa3", "WebM or Matroska"},
	{0, "\x30\x26\xb2\x75", "Windows Media"},
}

func openFormat(data []byte) (*Stream, error) {
	switch {
	case hasAt(data, 0, "RIFF"):
		return openWAV(data)
	case hasAt(data, 0, "OggS"):
		return openOgg(data)
	}
	for _, other := range otherFormats {
		if hasAt(data, other.at, other.magic) {
			return nil, unsupported(other.name)
		}
	}
	return openMP3(data)
}

func hasAt(data []byte, at int, magic string) bool {
	return at <= len(data) && bytes.HasPrefix(data[at:], []byte(magic))
}

const formatsToUse = "Ogg Vorbis or 16-bit PCM WAV"

var errSilent = damaged("it holds no sound")

func unsupported(encoding string) error {
	return fmt.Errorf("is %s, which the game can't play: convert it to %s", encoding, formatsToUse)
}

func damaged(cause string) error {
	return fmt.Errorf("is damaged (%s): export it again as %s", cause, formatsToUse)
}

// Quantise turns a sample from -1 to 1 into one of 16 bits.
func Quantise(sample float32) int16 { return int16(max(-1, min(sample, 1)) * 32767) }
