package sound

import (
	"fmt"
	"io"
	"runtime"
	"sync/atomic"
	"time"

	"raysmith/pkg/level"
	"raysmith/pkg/level/filecache"
)

// track is a sound file that is being decoded, or has been.
type track struct {
	// clip is as much as has been decoded, so that a long tune starts at once. It is nil where that failed.
	clip atomic.Pointer[clip]
	// whole is set when no more will come.
	whole atomic.Bool
}

// bank decodes each file once, in the background, and again when it has changed.
type bank struct {
	tracks *filecache.Cache[*track]
	// samples counts those of the tracks, for the limit.
	samples *atomic.Int64
	report  func(error)
}

func newBank(report func(error)) bank {
	return bank{new(filecache.Cache[*track]), new(atomic.Int64), report}
}

const sampleLimit = level.MaxMediaBytes / 2

func (b bank) track(library *level.Library, path string) *track {
	return b.tracks.Get(library, path, func() *track {
		t := new(track)
		go b.fill(t, library, path)
		return t
	})
}

func (b bank) fill(t *track, library *level.Library, path string) {
	defer t.whole.Store(true)
	pace, counted := pacer{time.Now(), time.Now()}, 0
	err := load(library, path, func(c clip) error {
		total := b.samples.Add(int64(len(c.samples) - counted))
		if counted = len(c.samples); total > sampleLimit {
			return errTooLong
		}
		t.clip.Store(&c)
		if runtime.GOOS == "js" {
			pace.rest(time.Duration(c.frames()) * time.Second / time.Duration(c.rate))
		}
		return nil
	})
	if err != nil {
		t.clip.Store(nil)
		b.samples.Add(-int64(counted))
		b.report(fmt.Errorf("sound %s: %w", path, err))
	}
}

// pacer shares a browser's only thread between decoding and the frames.
type pacer struct{ started, rested time.Time }

// rest keeps decoding to twice the speed of play, and lets a frame in even where it is slower than that.
func (p *pacer) rest(decoded time.Duration) {
	const lead, longest = time.Second / 4, 30 * time.Millisecond
	if early := decoded/2 - lead - time.Since(p.started); early > 0 || time.Since(p.rested) > longest {
		time.Sleep(max(early, time.Millisecond))
		p.rested = time.Now()
	}
}

func load(library *level.Library, path string, grown func(clip) error) error {
	f, err := library.Open(path)
	if err != nil {
		return err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, level.MaxMediaBytes+1))
	if err != nil {
		return err
	}
	if len(data) > level.MaxMediaBytes {
		return errTooLong
	}
	return decode(data, grown)
}
