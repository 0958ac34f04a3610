package art

import (
	"image"

	"raysmith/pkg/level"
)

// Look is a level.Look with its frames cut out.
type Look struct {
	Declared *level.Look
	// Poses has an animation for every level.Pose.
	Poses [len(level.Look{}.Animations)]*Animation
}

// Animation is the frames of one pose.
type Animation struct {
	Views int
	Glow  bool
	// Margin is how many rows under the feet are transparent in every frame.
	Margin int
	// TexelSize is in cells.
	TexelSize float64
	// Squash scales the height. It flattens a corpse that has no picture of its own.
	Squash float64

	// pictures holds every view of the first frame, then of the second, and so on.
	pictures []*Picture
	rate     float64
}

// unknownLook is for entities of unknown kinds and types.
var unknownLook = level.Look{Height: 0.5, Opacity: 1, Glow: true}

// Look returns a look, loading it if need be. nil gives the placeholder.
func (s *Set) Look(declared *level.Look) *Look {
	if declared == nil {
		declared = &unknownLook
	}
	l, ok := s.looks[declared]
	if !ok {
		l = loadLook(s.store, declared)
		s.looks[declared] = l
	}
	return l
}

func loadLook(s *store, declared *level.Look) *Look {
	l := &Look{Declared: declared}
	standing := loadAnimation(s, declared, level.Standing)
	for i := range l.Poses {
		switch pose := level.Pose(i); {
		case pose != level.Standing && declared.Animations[pose].Given():
			own := loadAnimation(s, declared, pose)
			if own.pictures[0] != s.placeholder && standing.pictures[0] != s.placeholder {
				own.TexelSize = standing.TexelSize
			}
			l.Poses[pose] = own
		case pose == level.Dying:
			flat := *standing
			flat.pictures = flat.pictures[:flat.Views]
			flat.Squash = 0.25
			l.Poses[pose] = &flat
		default:
			l.Poses[pose] = standing
		}
	}
	return l
}

// loadAnimation makes the first frame as tall as the look.
func loadAnimation(s *store, l *level.Look, pose level.Pose) *Animation {
	declared := l.Animation(pose)
	frames := declared.Cut(func(path string) image.Point { return s.file(path).size })
	a := &Animation{Views: len(frames[0]), Glow: declared.Glow, Squash: 1, Margin: level.MaxImageSize, rate: declared.Rate}
	for _, views := range frames {
		for _, f := range views {
			p := s.picture(f.Path, cut{f.Part, f.Mirrored}).Keyed
			a.pictures = append(a.pictures, p)
			if !p.Drawn.Empty() {
				a.Margin = min(a.Margin, p.Height-p.Drawn.Max.Y)
			}
		}
	}
	a.TexelSize = l.Height / float64(a.pictures[0].Height)
	return a
}

// Frame loops while standing or walking, and otherwise stops at the last frame.
func (a *Animation) Frame(pose level.Pose, seconds float64, view int) *Picture {
	n := frameAt(seconds, a.rate)
	if pose == level.Standing || pose == level.Walking {
		n %= a.frames()
	}
	return a.pictures[min(n, a.frames()-1)*a.Views+view&(a.Views-1)]
}

// Duration is how many seconds it takes to play once.
func (a *Animation) Duration() float64 { return float64(a.frames()) / a.rate }

func (a *Animation) frames() int { return len(a.pictures) / a.Views }
