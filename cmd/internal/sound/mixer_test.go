package sound

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

// hum is a tenth of a second at one quiet, steady level, so that any sample of a mix shows its gain.
var hum = append([]byte(wavHeader), bytes.Repeat([]byte{0, 4}, 800)...)

// wavHeader is for 800 frames of 16-bit mono at 8 kHz.
const wavHeader = "RIFF\x64\x06\x00\x00WAVE" +
	"fmt \x10\x00\x00\x00\x01\x00\x01\x00\x40\x1f\x00\x00\x80\x3e\x00\x00\x02\x00\x10\x00" +
	"data\x40\x06\x00\x00"

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// studio is an open field with one wall, in which the player faces east.
type studio struct {
	*Mixer
	world    *engine.World
	files    fstest.MapFS
	problems chan error
}

func newStudio() *studio {
	s := &studio{files: fstest.MapFS{"hum.wav": {Data: hum}, "bad.wav": {Data: hum[:20]}}, problems: make(chan error, 9)}
	l := level.New(64, 64)
	l.Walls.Set(28, 30, 1)
	s.world = engine.New(l, level.NewLibrary(l, nil, s.files), engine.Options{Start: &engine.Place{X: 30.5, Y: 30.5}})
	s.Mixer = NewMixer(func(err error) { s.problems <- err })
	s.SetVolumes(1, 1)
	return s
}

// hear returns the gain in each ear after some seconds.
func (s *studio) hear(seconds float64) (left, right float64) {
	for _, t := range s.bank.tracks.All() {
		for !t.whole.Load() {
			runtime.Gosched()
		}
	}
	mix := make([]byte, frameBytes*(1+int(seconds*SampleRate)))
	last := mix[must(s.Read(mix))-frameBytes:]
	gain := func(sample []byte) float64 {
		return math.Round(float64(int16(binary.LittleEndian.Uint16(sample)))/1024*100) / 100
	}
	return gain(last), gain(last[2:])
}

func (s *studio) humAt(east, south float64) {
	s.PlayEvent(s.world, engine.Event{Sound: "hum.wav", Pos: engine.At(level.Point{X: 30.5 + east, Y: 30.5 + south})})
}

func TestSoundsArePlacedBySideDistanceAndWalls(t *testing.T) {
	for _, c := range []struct{ east, south, left, right float64 }{
		{0, 0, 1, 1}, {2, 0, 1, 1}, {0, 2, 0.2, 1}, {0, -2, 1, 0.2},
		{15, 0, 0.25, 0.25}, {0, 15, 0.05, 0.25}, {28, 0, 0, 0},
		{-2, 0, 1, 1}, // the wall itself
		{-15, 0, 0.14, 0.14},
	} {
		s := newStudio()
		s.humAt(c.east, c.south)
		if left, right := s.hear(0.01); left != c.left || right != c.right {
			t.Errorf("%+v gave %v and %v", c, left, right)
		}
	}
}

func TestASoundStaysWhereItIsAsThePlayerTurns(t *testing.T) {
	s := newStudio()
	s.humAt(2, 0)
	s.world.Step(engine.Input{Turn: 1 << 14})
	s.Listen(s.world)
	if left, right := s.hear(0); left != 1 || right != 0.2 {
		t.Errorf("after a turn to the right it gave %v and %v", left, right)
	}
}

func TestEffectsEndAndMusicLoopsEachAtItsVolume(t *testing.T) {
	s := newStudio()
	s.SetVolumes(1, 0.5)
	s.Play(s.world.Library(), "hum.wav")
	s.SetMusic(s.world.Library(), "hum.wav")
	both, _ := s.hear(0.09)
	music, _ := s.hear(0.02)
	s.SetMusic(s.world.Library(), "")
	if none, _ := s.hear(0); both != 1.25 || music != 0.25 || none != 0 {
		t.Errorf("got %v, %v and %v", both, music, none)
	}
}

func TestATunePlaysAsFarAsItIsDecodedAndWaitsThere(t *testing.T) {
	tune, sum := []int16{1, 2, 3, 4}, make([]float32, 2*4)
	v := voice{track: new(track), speed: 1, heard: reception{left: 1}, wanted: reception{left: 1}, loops: true}
	v.clip.Store(&clip{tune[:2], 1, SampleRate})
	if v.addTo(sum, 1); !slices.Equal(sum, []float32{1, 0, 2, 0, 0, 0, 0, 0}) {
		t.Errorf("half of it gave %v", sum)
	}
	clear(sum)
	v.clip.Store(&clip{tune, 1, SampleRate})
	v.whole.Store(true)
	if v.addTo(sum, 1); !slices.Equal(sum, []float32{3, 0, 4, 0, 1, 0, 2, 0}) {
		t.Errorf("the rest gave %v", sum)
	}
}

func TestPelletsMakeOneSoundAndVoicesAreLimited(t *testing.T) {
	s := newStudio()
	for _, east := range []float64{15, 1, 15} {
		s.humAt(east, 0)
	}
	if left, _ := s.hear(0); left != 1 {
		t.Errorf("three at once gave %v, not the loudest alone", left)
	}
	for range 100 {
		s.humAt(1, 0)
		s.hear(0)
	}
	if left, _ := s.hear(0); math.Abs(left-32*math.Tanh(maxVoices/32.0)) > 0.01 {
		t.Errorf("a hundred gave %v", left)
	}
}

func TestABadFileIsReportedOnceAndPlayedWhenMended(t *testing.T) {
	s := newStudio()
	for _, name := range []string{"bad.wav", "gone.ogg", "bad.wav", "no-such-name", "gone.ogg"} {
		s.Play(s.world.Library(), name)
		if left, _ := s.hear(0); left != 0 {
			t.Errorf("%s was heard", name)
		}
	}
	said := []string{fmt.Sprint(<-s.problems), fmt.Sprint(<-s.problems)}
	if slices.Sort(said); len(s.problems) > 0 || !strings.HasPrefix(said[0], "sound: bad.wav is damaged") || !strings.HasPrefix(said[1], "sound: open gone.ogg") {
		t.Errorf("said %q and %d more", said, len(s.problems))
	}
	s.files["bad.wav"].Data = hum
	s.Play(s.world.Library(), "bad.wav")
	if left, _ := s.hear(0); left != 1 {
		t.Errorf("the mended file gave %v", left)
	}
}

func TestTheLimitIsForEachLevel(t *testing.T) {
	s := newStudio()
	s.bank.samples.Store(sampleLimit - 799)
	s.humAt(0, 0)
	if left, _ := s.hear(0); left != 0 || !strings.Contains(fmt.Sprint(<-s.problems), "256 MiB") {
		t.Errorf("a sound past the limit gave %v", left)
	}
	s.NextLevel()
	s.humAt(0, 0)
	if left, _ := s.hear(0); left != 1 {
		t.Errorf("in the next level it gave %v", left)
	}
}
