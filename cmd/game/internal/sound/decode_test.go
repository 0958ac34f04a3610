package sound

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
)

// The files in testdata hold a quarter of a second at half volume, 440 Hz on the left and 880 Hz on the right:
//
//	sox -n -r 22050 -c 2 -b 16 tone.wav synth 0.25 sine 440 sine 880 vol 0.5
//	sox tone.wav --comment "" -C 0 tone.ogg
//	lame -b 48 -m s --tt Tone --add-id3v2 tone.wav tone.mp3

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// decodeAll refuses more than limit samples.
func decodeAll(data []byte, limit int) (all *clip, err error) {
	err = decode(data, func(c clip) error {
		if all = &c; len(c.samples) > limit {
			return errTooLong
		}
		return nil
	})
	return all, err
}

func chunk(name string, body []byte) []byte {
	head := binary.LittleEndian.AppendUint32([]byte(name), uint32(len(body)))
	return slices.Concat(head, body, make([]byte, len(body)%2))
}

func fmtChunk(format wavFormat, more ...byte) []byte {
	return chunk("fmt ", append(must(binary.Append(nil, binary.LittleEndian, format)), more...))
}

func wav(chunks ...[]byte) []byte {
	return chunk("RIFF", append([]byte("WAVE"), slices.Concat(chunks...)...))
}

func mono(encoding, bits uint16) wavFormat {
	return wavFormat{Encoding: encoding, Channels: 1, Rate: 8000, Bits: bits}
}

func TestWAVAsSoundEditorsSaveIt(t *testing.T) {
	sixteen := []byte{0, 0x40, 0, 0xc0}
	for name, file := range map[string][]byte{
		"8 bits":      wav(fmtChunk(mono(wavIntegers, 8)), chunk("data", []byte{192, 64})),
		"16 bits":     wav(fmtChunk(mono(wavIntegers, 16)), chunk("data", sixteen)),
		"24 bits":     wav(fmtChunk(mono(wavIntegers, 24)), chunk("data", []byte{9, 0, 0x40, 9, 0, 0xc0})),
		"floats":      wav(fmtChunk(mono(wavFloats, 32)), chunk("data", must(binary.Append(nil, binary.LittleEndian, []float32{0.5, -0.5})))),
		"doubles":     wav(fmtChunk(mono(wavFloats, 64)), chunk("data", must(binary.Append(nil, binary.LittleEndian, []float64{0.5, -0.5})))),
		"extensible":  wav(fmtChunk(mono(wavExtensible, 16), 22, 0, 16, 0, 4, 0, 0, 0, wavIntegers, 0), chunk("data", sixteen)),
		"odd tags":    wav(chunk("LIST", []byte("odd")), fmtChunk(mono(wavIntegers, 16)), chunk("data", sixteen), chunk("id3 ", []byte("tag"))),
		"from a pipe": wav(fmtChunk(mono(wavIntegers, 16)), []byte("data\xff\xff\xff\xff"), sixteen),
	} {
		c, err := decodeAll(file, 2)
		if err != nil || c.rate != 8000 || c.frames() != 2 || c.samples[0]/2 < 8191 || c.samples[0] > 16384 || c.samples[1] != -c.samples[0] {
			t.Errorf("%s gave %+v, %v", name, c, err)
		}
	}
}

// strength is the amplitude of a frequency in one channel, taken as lasting a quarter of a second.
func strength(c *clip, channel int, hertz float64) float64 {
	var x, y float64
	for i := range c.frames() {
		sin, cos := math.Sincos(2 * math.Pi * hertz * float64(i) / float64(c.rate))
		sample := float64(c.samples[i*c.channels+channel]) / 32768
		x, y = x+sample*cos, y+sample*sin
	}
	return 2 * math.Hypot(x, y) / (0.25 * float64(c.rate))
}

func TestOggAndMP3KeepPitchVolumeAndSides(t *testing.T) {
	for _, name := range []string{"tone.ogg", "tone.mp3"} {
		data := must(os.ReadFile("testdata/" + name))
		c := must(decodeAll(data, sampleLimit))
		left, right, crossed := strength(c, 0, 440), strength(c, 1, 880), strength(c, 0, 880)+strength(c, 1, 440)
		if math.Abs(left-0.5) > 0.05 || math.Abs(right-0.5) > 0.05 || crossed > 0.03 {
			t.Errorf("%s has %.2f on the left, %.2f on the right and %.2f crossed over", name, left, right, crossed)
		}
		if _, err := decodeAll(data, 1000); !errors.Is(err, errTooLong) {
			t.Errorf("%s past the limit gave %v", name, err)
		}
	}
}

func TestWhatCannotBePlayedSaysWhy(t *testing.T) {
	for want, file := range map[string][]byte{
		"not WAV, Ogg Vorbis or MP3": []byte("fLaC and the rest"),
		"not Ogg Vorbis":             must(os.ReadFile("testdata/tone.ogg"))[:40],
		"without sound data":         wav(fmtChunk(mono(wavIntegers, 16))),
		"save it as PCM":             wav(fmtChunk(mono(2, 4)), chunk("data", []byte{1, 2})),
		"holds no sound":             wav(fmtChunk(wavFormat{Encoding: wavIntegers, Bits: 8}), chunk("data", []byte{1})),
		"past the limit":             wav(fmtChunk(mono(wavIntegers, 8)), chunk("data", make([]byte, 101))),
	} {
		if _, err := decodeAll(file, 100); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAnOggHeaderCannotAskForAllMemory(t *testing.T) {
	good := must(os.ReadFile("testdata/tone.ogg"))
	name, book := bytes.Index(good, []byte("\x03vorbis"))+7, bytes.Index(good, []byte("\x05vorbis"))+11
	for _, c := range []struct {
		at   int
		with string
	}{
		{name + 4 + int(good[name]), "\xff\xff\xff\xff"}, // comments
		{book, "\xff\xff\xff\xff\xff"},                   // dimensions and entries
		{book + 2, "\x00\x00\x00"},                       // no entries, which the decoder counts down from
	} {
		bad := slices.Clone(good)
		copy(bad[c.at:], c.with)
		if _, err := decodeAll(bad, sampleLimit); err == nil || !strings.Contains(err.Error(), "too much memory") {
			t.Errorf("%q at %d gave %v", c.with, c.at, err)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(wav(fmtChunk(mono(wavIntegers, 16)), chunk("data", []byte{1, 2, 3, 4})))
	f.Add(must(os.ReadFile("testdata/tone.ogg")))
	f.Add(must(os.ReadFile("testdata/tone.mp3")))
	f.Fuzz(func(t *testing.T, data []byte) {
		const limit = 30_000
		c, err := decodeAll(data, limit)
		if err != nil {
			return
		}
		if c.frames() == 0 {
			t.Error("it has neither sound nor an error")
		}
		v := voice{track: new(track), left: 1, right: 1, loops: true}
		v.clip.Store(c)
		v.whole.Store(true)
		v.addTo(make([]float32, 512), 1)
	})
}
