package sound

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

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

// decode reads WAV, Ogg Vorbis or MP3, whatever the file is called, into at most limit samples.
func decode(data []byte, limit int) (c *clip, err error) {
	defer func() { // the Vorbis and MP3 decoders index out of range on some damaged files
		if fault := recover(); fault != nil {
			c, err = nil, fmt.Errorf("damaged: %v", fault)
		}
	}()
	switch {
	case bytes.HasPrefix(data, []byte("RIFF")):
		c, err = decodeWAV(data, limit)
	case bytes.HasPrefix(data, []byte("OggS")):
		c, err = decodeOgg(data, limit)
	default:
		c, err = decodeMP3(data, limit)
	}
	if err == nil && (c.channels < 1 || c.rate < 1 || c.frames() == 0) {
		return nil, errors.New("it holds no sound")
	}
	return c, err
}

func decodeOgg(data []byte, limit int) (*clip, error) {
	if err := checkOgg(data); err != nil {
		return nil, err
	}
	r, err := oggvorbis.NewReader(bytes.NewBuffer(data))
	if err != nil {
		return nil, fmt.Errorf("not Ogg Vorbis: %w", err)
	}
	c, buffer := &clip{channels: r.Channels(), rate: r.SampleRate()}, make([]float32, 4096*r.Channels())
	for len(c.samples) <= limit {
		n, err := r.Read(buffer)
		for _, sample := range buffer[:n] {
			c.samples = append(c.samples, quantise(sample))
		}
		if errors.Is(err, io.EOF) && len(c.samples) <= limit {
			return c, nil
		} else if err != nil && !errors.Is(err, io.EOF) {
			return nil, err
		}
	}
	return nil, errTooLong
}

func decodeMP3(data []byte, limit int) (*clip, error) {
	r, err := mp3.NewDecoder(bytes.NewBuffer(data))
	if err != nil {
		return nil, fmt.Errorf("not WAV, Ogg Vorbis or MP3: %w", err)
	}
	pcm, err := io.ReadAll(io.LimitReader(r, 2*int64(limit)+2))
	if err != nil {
		return nil, err
	}
	if len(pcm)/2 > limit {
		return nil, errTooLong
	}
	c := &clip{make([]int16, len(pcm)/2), 2, r.SampleRate()}
	_, err = binary.Decode(pcm, binary.LittleEndian, c.samples)
	return c, err
}

func quantise(sample float32) int16 { return int16(max(-1, min(sample, 1)) * 32767) }
