package control

import (
	"image"
	"os"
	"sync/atomic"

	"raysmith/pkg/level/picture"
)

// thumbnails reads the pictures of a folder in the background, one at a time, as they come into sight.
type thumbnails struct {
	later func(func())
	// arrived is called after each that has been read.
	arrived func()
	known   map[string]image.Image
	reading chan struct{}
	stopped atomic.Bool
}

func newThumbnails(later func(func()), arrived func()) *thumbnails {
	return &thumbnails{later: later, arrived: arrived, known: map[string]image.Image{}, reading: make(chan struct{}, 1)}
}

// of returns an empty picture until the file has been read, and for one that can't be.
func (t *thumbnails) of(path string) image.Image {
	if _, asked := t.known[path]; !asked {
		t.known[path] = image.NewRGBA(image.Rect(0, 0, 1, 1))
		go t.read(path)
	}
	return t.known[path]
}

func (t *thumbnails) read(path string) {
	t.reading <- struct{}{}
	defer func() { <-t.reading }()
	if t.stopped.Load() {
		return
	}
	file, err := os.Open(path)
	if err != nil {
		return // choosing it says what is wrong
	}
	defer file.Close()
	whole, err := picture.Decode(file)
	if err != nil {
		return
	}
	small := Thumbnail(whole)
	t.later(func() {
		t.known[path] = small
		t.arrived()
	})
}

// stop drops the files that are still waiting.
func (t *thumbnails) stop() { t.stopped.Store(true) }
