package sound

import (
	"fmt"
	"io"
	"sync/atomic"

	"raysmith/pkg/level"
)

// track is a sound file that is being decoded, or has been. Its clip is nil where that failed.
type track struct {
	// ready is set once clip may be read.
	ready atomic.Bool
	clip  *clip
	stamp string
}

// bank decodes each file once, in the background, and again when it has changed.
type bank struct {
	tracks map[string]*track
	// samples counts those of the tracks, for the limit.
	samples *atomic.Int64
	report  func(error)
}

func newBank(report func(error)) bank { return bank{map[string]*track{}, new(atomic.Int64), report} }

const sampleLimit = level.MaxMediaBytes / 2

func (b *bank) track(library *level.Library, path string) *track {
	stamp := stampOf(library, path)
	if t := b.tracks[path]; t != nil && t.stamp == stamp {
		return t
	}
	t, samples, report := &track{stamp: stamp}, b.samples, b.report
	b.tracks[path] = t
	go func() {
		defer t.ready.Store(true)
		c, err := load(library, path, int(sampleLimit-samples.Load()))
		if err == nil && samples.Add(int64(len(c.samples))) > sampleLimit { // others were decoded meanwhile
			samples.Add(-int64(len(c.samples)))
			err = errTooLong
		}
		if err != nil {
			report(fmt.Errorf("sound %s: %w", path, err))
			return
		}
		t.clip = c
	}()
	return t
}

func stampOf(library *level.Library, path string) string {
	f, err := library.Open(path)
	if err != nil {
		return ""
	}
	defer f.Close()
	info, err := f.Stat()
	if err != nil {
		return ""
	}
	return fmt.Sprint(info.Size(), info.ModTime())
}

func load(library *level.Library, path string, limit int) (*clip, error) {
	f, err := library.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, level.MaxMediaBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > level.MaxMediaBytes {
		return nil, errTooLong
	}
	return decode(data, limit)
}
