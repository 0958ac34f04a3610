package sound

import (
	"fmt"
	"runtime"
	"sync/atomic"
	"time"

	"raysmith/pkg/level"
	"raysmith/pkg/level/audio"
	"raysmith/pkg/level/filecache"
)

// clip is decoded sound. Its samples never change.
type clip struct {
	// samples holds a frame of one sample for each channel after another.
	samples        []int16
	channels, rate int
}

func (c *clip) frames() int { return len(c.samples) / c.channels }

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
	stream, err := library.OpenSound(path)
	if err != nil {
		b.report(fmt.Errorf("sound: %w", err))
		return
	}
	pace := pacer{time.Now(), time.Now()}
	var samples []int16
	for more := stream.Next(); len(more) > 0; more = stream.Next() {
		samples = append(samples, more...)
		if b.samples.Add(int64(len(more))) > sampleLimit {
			t.clip.Store(nil)
			b.samples.Add(-int64(len(samples)))
			b.report(fmt.Errorf("sound: %s %w", path, audio.ErrTooLong))
			return
		}
		soFar := &clip{samples, stream.Channels, stream.Rate}
		t.clip.Store(soFar)
		if runtime.GOOS == "js" {
			pace.rest(time.Duration(soFar.frames()) * time.Second / time.Duration(soFar.rate))
		}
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
