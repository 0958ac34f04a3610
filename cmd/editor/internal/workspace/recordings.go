package workspace

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"raysmith/cmd/editor/internal/play"
	"raysmith/cmd/editor/internal/view"
	"raysmith/pkg/engine/playtest"
)

// Recordings keeps each level's recordings on disk, and chooses those that its map shows.
type Recordings struct {
	host     Host
	playback *Playback
	// dir has an archive for each level.
	dir string
}

// archive returns where the recordings of a level in l's folder are kept.
func (r *Recordings) archive(l *Level, name string) play.Archive {
	return play.ArchiveFor(r.dir, filepath.Join(l.File.Dir(), name))
}

// Load adds, in the background, a level's recordings from earlier days and those made after an exit led into it.
func (r *Recordings) Load(l *Level) {
	const most = 100
	archive := r.archive(l, l.playName())
	go func() {
		latest := archive.Latest(most)
		if len(latest) == 0 {
			return
		}
		r.host.Later(func() {
			for _, file := range latest {
				if !slices.ContainsFunc(l.Recordings, func(listed *play.RecordingFile) bool { return listed.Path == file.Path }) {
					l.Recordings = append(l.Recordings, file)
				}
			}
			r.host.Sync()
		})
	}()
}

// add saves new recordings, and shows those that are of the level.
func (r *Recordings) add(l *Level, by string, recordings ...*playtest.Recording) {
	var own []*playtest.Recording
	for _, recording := range recordings {
		file, err := r.archive(l, recording.Level).Save(recording, by)
		if err != nil {
			r.host.Report(fmt.Errorf("the recording was not saved: %w", err))
		}
		if recording.Level == l.playName() {
			l.Recordings = slices.Insert(l.Recordings, 0, file)
			own = append(own, recording)
		}
	}
	if len(own) > 0 {
		r.Choose(l, own...)
	}
}

// Open adds any recording's file to a level's, and shows it.
func (r *Recordings) Open(l *Level, path string) error {
	file, err := play.OpenRecording(path)
	if err != nil {
		return err
	}
	l.Recordings = slices.Insert(l.Recordings, 0, file)
	r.Choose(l, file.Recording)
	return nil
}

// Choose draws one recording as a trail, and several as a heat map.
func (r *Recordings) Choose(l *Level, recordings ...*playtest.Recording) {
	if r.playback.Replay() != nil {
		r.playback.End()
	}
	l.Scene.Recordings = recordings
	l.Scene.Heat = nil
	if len(recordings) > 1 {
		l.Scene.Heat = play.Heat(recordings)
	}
	l.Scene.Hidden &^= view.Trails
	r.host.Sync()
}

// ToggleHeat chooses all of a level's recordings or, where there is a heat map, none.
func (r *Recordings) ToggleHeat(l *Level) {
	var chosen []*playtest.Recording
	if l.Scene.Heat == nil {
		for _, file := range l.Recordings {
			chosen = append(chosen, file.Recording)
		}
	}
	r.Choose(l, chosen...)
}

// RemoveChosen takes the chosen recordings off the list. It deletes only the files that the editor has made by itself.
func (r *Recordings) RemoveChosen(l *Level) {
	l.Recordings = slices.DeleteFunc(l.Recordings, func(file *play.RecordingFile) bool {
		chosen := slices.Contains(l.Scene.Recordings, file.Recording)
		if chosen && r.archive(l, file.Level).Holds(file) {
			r.host.Report(os.Remove(file.Path))
		}
		return chosen
	})
	r.Choose(l)
}
