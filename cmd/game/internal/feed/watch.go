package feed

import (
	"io"
	"time"

	"github.com/fsnotify/fsnotify"
)

// settle lets a program that saves in several writes finish.
const settle = 60 * time.Millisecond

// Watch signals after a file in a folder has been saved. It watches the
// folder, since many programs save by putting a new file in place of the old.
func Watch(dir string) (<-chan struct{}, io.Closer, error) {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, nil, err
	}
	if err := watcher.Add(dir); err != nil {
		_ = watcher.Close()
		return nil, nil, err
	}
	saved := make(chan struct{}, 1)
	go relay(watcher, saved)
	return saved, watcher, nil
}

func relay(watcher *fsnotify.Watcher, saved chan<- struct{}) {
	var quiet <-chan time.Time
	for {
		select {
		case event, open := <-watcher.Events:
			if !open {
				return
			}
			if event.Has(fsnotify.Write | fsnotify.Create) {
				quiet = time.After(settle)
			}
		case <-watcher.Errors: // events were lost
			quiet = time.After(settle)
		case <-quiet:
			select {
			case saved <- struct{}{}:
			default:
			}
		}
	}
}
