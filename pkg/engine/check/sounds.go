package check

import (
	"fmt"

	"raysmith/pkg/level"
)

// checkSounds goes through the sound entities and the footsteps. It runs before checkFiles, so that a missing file is blamed on a place.
func checkSounds(r *run) {
	for i, e := range r.each(level.SoundSource) {
		switch name := e.WithDefaults().Sound; {
		case r.Library.Sound(name) == "":
			r.blame(unknownName, i, fmt.Sprintf("names %q, which is no sound", name))
		case level.IsPath(name):
			r.media.use(r.name(i), e.Pos(), true).files(nil, []string{name})
		}
	}
	for _, id := range r.Library.TextureIDs() {
		declared, _ := r.Library.Texture(id)
		if t, _ := r.Library.Resolve(declared); t.Footstep != "" && r.Library.Sound(t.Footstep) == "" {
			r.about(unknownName, fmt.Sprintf("texture %d has the footstep %q, which is no sound", id, t.Footstep))
		}
	}
}
