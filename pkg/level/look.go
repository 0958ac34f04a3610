package level

import (
	"image"
	"strconv"
	"strings"

	"raysmith/pkg/level/internal/codec"
)

// Animation says how to cut a sprite's frames out of image files. Make one
// with NewAnimation; docs/types.md explains the layouts.
type Animation struct {
	// Image is a path. "{frame}" and "{view}" in it stand for numbered files, counted from First.
	Image string
	First int
	// Frames is how many there are; 0 means 1, or as many as fit when Size is given.
	Frames int
	// Views is 1 or 8. With Mirror, only the first five of eight are stored.
	Views  int
	Mirror bool
	// Size is one frame's, in pixels; zero divides the image evenly. From is where the first one is.
	Size, From image.Point
	// Across is "views" where views run across the sheet and frames down it.
	Across string
	// Rate is in frames a second.
	Rate float64
	Glow bool
	// Sound is a name or a path, played when the animation starts.
	Sound   string
	Unknown Unknown
}

// NewAnimation returns a single picture.
func NewAnimation(path string) Animation {
	a := withDefaults(animationValue)
	a.Image = path
	return a
}

// StoredViews is how many views the files hold.
func (a *Animation) StoredViews() int {
	switch {
	case a.Views < 8:
		return 1
	case a.Mirror:
		return 5
	}
	return 8
}

// File is the path of the image that holds a stored view of a frame, both counted from 0.
func (a *Animation) File(frame, view int) string {
	path := strings.ReplaceAll(a.Image, "{frame}", strconv.Itoa(a.First+frame))
	return strings.ReplaceAll(path, "{view}", strconv.Itoa(a.First+view))
}

// Pose is what a sprite is doing, and so which of its animations shows.
type Pose int

// The poses.
const (
	Standing Pose = iota
	Walking
	Attacking
	Flinching
	Dying
)

// Look is how something appears. Make one with NewLook.
type Look struct {
	Label string
	// Animations is indexed by Pose. One without an Image falls back to the standing one.
	Animations [5]Animation
	// Height is that of a standing frame and Lift its distance from the floor, both in cells.
	Height, Lift float64
	Opacity      float64
	Glow         bool
	Tags         []string
	Unknown      Unknown
	// Hangs puts it under the ceiling: its top touches that, or with a Lift it is as far below as in a room one cell high.
	Hangs bool
	// Light is what it gives to its surroundings. That of a weapon is the flash of a shot.
	Light LightSource
}

// NewLook returns a single picture, one cell high.
func NewLook(path string) Look {
	l := withDefaults(lookValue)
	l.Animations[Standing].Image = path
	return l
}

// withDefaults returns a T as it is read from an empty object.
func withDefaults[T any](of func(*T) codec.Value) T {
	var t T
	of(&t).Reset()
	return t
}

const maxFrames = 256

func animationValue(a *Animation) codec.Value {
	views := codec.Whole(&a.Views, 1, 1, 8)
	views.Read = func(r *codec.Reader) {
		at := r.Offset()
		a.Views = r.Whole(1, 8)
		if a.Views != 1 && a.Views != 8 {
			r.Fail(at, `expected 1 or 8; for five stored views, write 8 and "mirror": true`)
		}
	}
	return codec.Short(&a.Image, codec.Object(codec.Inline, &a.Unknown,
		key("image", codec.Text(&a.Image), "A path; {frame} and {view} stand for numbered files."),
		key("frames", codec.Whole(&a.Frames, 0, 1, maxFrames), "How many frames."),
		key("views", views, "1 or 8."),
		key("mirror", codec.Flag(&a.Mirror), "Views 5 to 7 are views 3 to 1, mirrored."),
		key("size", pixelsValue(&a.Size, 1), "A frame's width and height."),
		key("from", pixelsValue(&a.From, 0), "Where the first frame is."),
		key("across", codec.Choice(&a.Across, "frames", "views"), "What runs across the sheet."),
		key("first", codec.Whole(&a.First, 1, 0, 1_000_000), "The number of the first numbered file."),
		key("rate", codec.Number(&a.Rate, 8, 0.01, 60), "Frames a second."),
		key("glow", codec.Flag(&a.Glow), "As bright in the dark as in the light."),
		key("sound", codec.Text(&a.Sound), "Played when the animation starts."),
	))
}

func pixelsValue(p *image.Point, least int) codec.Value {
	return codec.Pair(codec.Whole(&p.X, 0, least, MaxImageSize), codec.Whole(&p.Y, 0, least, MaxImageSize))
}

func lookValue(l *Look) codec.Value { return lookWith(l) }

// lookWith describes an object that has a look's keys and then its own.
func lookWith(l *Look, own ...codec.Key) codec.Value {
	keys := []codec.Key{key("label", codec.Text(&l.Label), "The name shown to people.")}
	for pose, name := range [...]string{"image", "walk", "attack", "pain", "death"} {
		keys = append(keys, key(name, animationValue(&l.Animations[pose]), ""))
	}
	keys = append(keys,
		key("height", codec.Number(&l.Height, 1, 0.01, 4), "The height of a standing frame, in cells."),
		key("lift", codec.Number(&l.Lift, 0, -1, 4), "Cells above the floor."),
		since(2, key("hangs", codec.Flag(&l.Hangs), "It hangs from the ceiling.")),
		key("opacity", codec.Number(&l.Opacity, 1, 0, 1), "Below 1 it is translucent."),
		key("glow", codec.Flag(&l.Glow), "As bright in the dark as in the light."),
		since(2, key("light", lightSourceValue(&l.Light), "The light that it gives.")),
		key("tags", wordsValue(&l.Tags), "Words for the palette's search."))
	return codec.Short(&l.Animations[Standing].Image, codec.Object(codec.Inline, &l.Unknown, append(keys, own...)...))
}
