package sound

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/hajimehoshi/go-mp3"
	"github.com/jfreymuth/oggvorbis"

	"raysmith/pkg/level"
)

// clip is decoded sound.
type clip struct {
	// samples holds a frame of one sample for each channel after another.
	samples        []int16
	channels, rate int
}

func (c *clip) frames() int { return len(c.samples) / c.channels }

var errTooLong = fmt.Errorf("past the limit of %d MiB for a level's decoded sound", level.MaxMediaBytes>>20)

// decode reads WAV, Ogg Vorbis or MP3, whatever the file is called. It calls grown with the
// sound so far, again and again, and stops at its error. Samples that were given never change.
func decode(data []byte, grown func(clip) error) (err error) {
	defer func() { // the Vorbis and MP3 decoders index out of range on some damaged files
		if fault := recover(); fault != nil {
			err = fmt.Errorf("damaged: %v", fault)
		}
	}()
	open := openMP3
	if bytes.HasPrefix(data, []byte("RIFF")) {
		open = openWAV
	} else if bytes.HasPrefix(data, []byte("OggS")) {
		open = openOgg
	}
	c, more, err := open(data)
	if err != nil {
		return err
	}
	for end := c.channels < 1 || c.rate < 1; !end; {
		c.samples, err = more(c.samples)
		if end = errors.Is(err, io.EOF); err != nil && !end {
			return err
		}
		if err := grown(c); err != nil {
			return err
		}
	}
	if len(c.samples) == 0 || c.frames() == 0 {
		return errors.New("it holds no sound")
	}
	return nil
}

// stream appends about a piece of further samples, and returns io.EOF with the last.
type stream func(samples []int16) ([]int16, error)

const piece = 8192

func openOgg(data []byte) (clip, stream, error) {
	if err := checkOgg(data); err != nil {
		return clip{}, nil, err
	}
	r, err := oggvorbis.NewReader(bytes.NewBuffer(data))
	if err != nil {
		return clip{}, nil, fmt.Errorf("not Ogg Vorbis in mono or stereo: %w", err)
	}
	buffer := make([]float32, piece)
	return clip{channels: r.Channels(), rate: r.SampleRate()}, func(samples []int16) ([]int16, error) {
		n, err := r.Read(buffer)
		for _, sample := range buffer[:n] {
			samples = append(samples, quantise(sample))
		}
		return samples, err
	}, nil
}

func openMP3(data []byte) (clip, stream, error) {
	r, err := mp3.NewDecoder(bytes.NewBuffer(data))
	if err != nil {
		return clip{}, nil, fmt.Errorf("not WAV, Ogg Vorbis or MP3: %w", err)
	}
	buffer := make([]byte, 2*piece)
	return clip{channels: 2, rate: r.SampleRate()}, func(samples []int16) ([]int16, error) {
		n, err := r.Read(buffer)
		for sample := range slices.Chunk(buffer[:n], 2) {
			samples = append(samples, int16(binary.LittleEndian.Uint16(sample)))
		}
		return samples, err
	}, nil
}

func quantise(sample float32) int16 { return int16(max(-1, min(sample, 1)) * 32767) }
