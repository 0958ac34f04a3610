package render

import (
	"image"

	"raysmith/pkg/level"
)

// look is a level.Look with its frames cut out. Every pose has an animation.
type look struct {
	*level.Look
	animations [len(level.Look{}.Animations)]*animation
}

type animation struct {
	// pictures holds every view of the first frame, then of the second, and so on.
	pictures []*picture
	views    int
	rate     float64
	glow     bool
	// margin is how many rows under the feet are transparent in every frame.
	margin int
	// texel is a texel's size in cells. squash flattens a corpse that has no picture of its own.
	texel, squash float64
}

// unknownLook is for entities of unknown kinds and types.
var unknownLook = level.Look{Height: 0.5, Opacity: 1, Glow: true}

func (a *Art) look(declared *level.Look) *look {
	if declared == nil {
		declared = &unknownLook
	}
	l, ok := a.looks[declared]
	if ok {
		return l
	}
	l = &look{Look: declared}
	a.looks[declared] = l
	standing := a.cutAnimation(declared, level.Standing)
	standing.texel = declared.Height / float64(standing.pictures[0].height)
	for pose := range l.animations {
		if l.animations[pose] = standing; pose == int(level.Standing) {
			continue
		}
		if declared.Animations[pose].Given() {
			own := a.cutAnimation(declared, level.Pose(pose))
			if own.texel = standing.texel; own.pictures[0] == a.placeholder || standing.pictures[0] == a.placeholder {
				own.texel = declared.Height / float64(own.pictures[0].height)
			}
			l.animations[pose] = own
		} else if pose == int(level.Dying) {
			flat := *standing
			flat.pictures, flat.squash = flat.pictures[:flat.views], 0.25
			l.animations[pose] = &flat
		}
	}
	return l
}

func (a *Art) cutAnimation(l *level.Look, pose level.Pose) *animation {
	declared := l.Animation(pose)
	frames := declared.Cut(func(path string) image.Point {
		if pixels := a.file(path); pixels != nil {
			return pixels.Rect.Size()
		}
		return image.Point{}
	})
	out := &animation{views: len(frames[0]), rate: declared.Rate, glow: declared.Glow, squash: 1, margin: level.MaxImageSize}
	for _, views := range frames {
		for _, f := range views {
			p := a.picture(cut{f.Path, f.Part, f.Mirrored}).keyed
			out.pictures = append(out.pictures, p)
			if !p.drawn.Empty() {
				out.margin = min(out.margin, p.height-p.drawn.Max.Y)
			}
		}
	}
	return out
}

// frame loops while standing or walking, and otherwise stops at the last frame.
func (a *animation) frame(pose level.Pose, seconds float64, view int) *picture {
	frames, n := len(a.pictures)/a.views, frameAt(seconds, a.rate)
	if pose == level.Standing || pose == level.Walking {
		n %= frames
	}
	return a.pictures[min(n, frames-1)*a.views+view&(a.views-1)]
}

// Frame returns a look's picture some seconds into a pose, from one of the
// eight views. The same frame gives the same pointer. A nil look gives the placeholder.
func (a *Art) Frame(l *level.Look, pose level.Pose, seconds float64, view int) *image.RGBA {
	return a.look(l).animations[pose].frame(pose, seconds, view).pixels
}

// Duration is how many seconds a pose's animation takes to play once.
func (a *Art) Duration(l *level.Look, pose level.Pose) float64 {
	an := a.look(l).animations[pose]
	return float64(len(an.pictures)/an.views) / an.rate
}
