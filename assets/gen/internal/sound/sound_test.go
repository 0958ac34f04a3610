package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"raysmith/assets/gen/internal/embedded"
	"raysmith/assets/gen/internal/piece"
	"raysmith/assets/gen/internal/synth"
)

var made = sync.OnceValue(Files)

func TestSynthesisGivesTheEmbeddedFiles(t *testing.T) {
	const header = 44
	files, err := embedded.Files(".wav")
	if err != nil || len(files) != len(made()) {
		t.Fatalf("%d files are embedded and %d made: %v", len(files), len(made()), err)
	}
	for path, want := range files {
		got := made()[path].WAV()
		// A processor that fuses multiplication and addition may round the other way.
		same := len(got) == len(want) && string(got[:header]) == string(want[:header])
		for i := header; same && i < len(got); i += 2 {
			off := int16(binary.LittleEndian.Uint16(got[i:]) - binary.LittleEndian.Uint16(want[i:]))
			same = off >= -2 && off <= 2
		}
		if !same {
			t.Errorf("%s differs; run go generate ./assets", path)
		}
	}
}

func TestLoudnessIsEvenAndNothingClicks(t *testing.T) {
	looping := loops()
	looping["surf"] = surf()
	for path, w := range made() {
		path = strings.TrimPrefix(path, piece.Mystery)
		sum, peak := 0.0, 0.0
		for _, v := range w {
			sum, peak = sum+v, max(peak, math.Abs(v))
		}
		if !(peak < 0.95) || math.Abs(sum/float64(len(w))) > 0.005 {
			t.Errorf("%s peaks at %.2f, and is off centre by %.3f", path, peak, sum/float64(len(w)))
		}
		if strings.HasPrefix(path, "music/") {
			wantSeamless(t, path, w, 25)
			continue
		}
		if _, isLoop := looping[strings.TrimSuffix(strings.TrimPrefix(path, "sounds/"), ".wav")]; isLoop {
			wantSeamless(t, path, w, 2)
			wantEvenAcrossSeam(t, path, w)
			continue
		}
		if got := w.Loudness(0.1); math.Abs(got/loud-1) > 0.1 && math.Abs(got/discreet-1) > 0.1 && math.Abs(got/faint-1) > 0.1 {
			t.Errorf("%s has a loudness of %.3f", path, got)
		}
		if math.Abs(w[0]) > 0.001 || math.Abs(w[len(w)-1]) > 0.001 {
			t.Errorf("%s starts at %.3f and ends at %.3f", path, w[0], w[len(w)-1])
		}
	}
}

// wantSeamless wants the step from a tune's end to its start to be no larger than those just before it.
func wantSeamless(t *testing.T, path string, w synth.Wave, leastSeconds float64) {
	largest := 0.0
	for i := len(w) - 200; i < len(w); i++ {
		largest = max(largest, math.Abs(w[i]-w[i-1]))
	}
	if step := math.Abs(w[0] - w[len(w)-1]); step > largest || w.Seconds() < leastSeconds {
		t.Errorf("%s steps by %.4f at its seam, after %.1f s", path, step, w.Seconds())
	}
}

// wantEvenAcrossSeam wants a loop to be no quieter round its seam than it is somewhere else.
func wantEvenAcrossSeam(t *testing.T, path string, w synth.Wave) {
	const seconds, span = 0.1, synth.Rate / 10
	quietest := 1.0
	for i := span; i+2*span < len(w); i += span / 2 {
		quietest = min(quietest, w[i:i+span].Loudness(seconds))
	}
	if seam := slices.Concat(w[len(w)-span/2:], w[:span/2]).Loudness(seconds); seam < 0.9*quietest {
		t.Errorf("%s dips to %.4f at its seam, and to %.4f elsewhere", path, seam, quietest)
	}
}

func TestPitches(t *testing.T) {
	for name, want := range map[string]float64{"a4": 440, "c4": 261.63, "f#2": 92.5, "b5": 987.77} {
		if got := pitchOf(name); math.Abs(got-want) > 0.01 {
			t.Errorf("%s is %.2f Hz, want %.2f", name, got, want)
		}
	}
}
