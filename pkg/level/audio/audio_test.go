package audio

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math"
	"math/rand/v2"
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
//	lame -b 80 -m s tone.wav tone-22k.mp3
//	lame -b 64 --resample 44.1 tone.wav tone-44k.mp3
//	lame -b 16 --resample 8 tone.wav tone-8k.mp3
//	opusenc --bitrate 12 --padding 0 tone.wav opus.ogg

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

type clip struct {
	samples        []int16
	channels, rate int
}

func (c *clip) frames() int { return len(c.samples) / c.channels }

func decodeAll(data []byte) (*clip, error) {
	s, err := Open(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	c := &clip{channels: s.Channels, rate: s.Rate}
	for more := s.Next(); len(more) > 0 && len(c.samples) < 1<<20; more = s.Next() {
		c.samples = append(c.samples, more...)
	}
	return c, nil
}

func testFile(name string) []byte { return must(os.ReadFile("testdata/" + name)) }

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
		c, err := decodeAll(file)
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
		data := testFile(name)
		c := must(decodeAll(data))
		left, right, crossed := strength(c, 0, 440), strength(c, 1, 880), strength(c, 0, 880)+strength(c, 1, 440)
		if math.Abs(left-0.5) > 0.05 || math.Abs(right-0.5) > 0.05 || crossed > 0.03 {
			t.Errorf("%s has %.2f on the left, %.2f on the right and %.2f crossed over", name, left, right, crossed)
		}
	}
}

func TestAnMP3LoopsWithoutAGap(t *testing.T) {
	for _, name := range []string{"tone-22k.mp3", "tone-44k.mp3"} {
		c := must(decodeAll(testFile(name)))
		if seconds := float64(c.frames()) / float64(c.rate); math.Abs(seconds-0.25) > 0.0001 {
			t.Errorf("%s lasts %.4f s", name, seconds)
		}
		// Each sample is where it was in the original, and so none was dropped in place of the silence.
		worst := 0.0
		for i := 100; i < c.frames()-100; i++ {
			want := 0.5 * math.Sin(2*math.Pi*440*float64(i)/float64(c.rate))
			worst = max(worst, math.Abs(float64(c.samples[2*i])/32768-want))
		}
		if worst > 0.06 {
			t.Errorf("%s is off by up to %.2f", name, worst)
		}
	}
}

func TestTagsDoNotChangeAnMP3(t *testing.T) {
	plain := testFile("tone-44k.mp3")
	cover := make([]byte, 20_000)
	must(rand.NewChaCha8([32]byte{}).Read(cover))
	copy(cover, "\xff\xd8\xff\xe0\x00\x10JFIF") // as every JPEG starts, and much like a frame
	ape := slices.Concat([]byte("APETAGEX"), cover, []byte("APETAGEX"))
	id3 := slices.Concat([]byte("ID3\x03\x00\x00\x00\x00\x00\x0a"), cover[:10])
	want := must(decodeAll(plain))
	for name, file := range map[string][]byte{
		"APE at the end":   slices.Concat(plain, ape),
		"APE at the start": slices.Concat(ape, plain),
		"APE and ID3v1":    slices.Concat(plain, ape, []byte("TAG"), cover[:125]),
		"two padded ID3v2": slices.Concat(id3, id3, make([]byte, 100_000), plain),
	} {
		got, err := decodeAll(file)
		if err != nil || !slices.Equal(got.samples, want.samples) {
			t.Errorf("%s gave other samples, or %v", name, err)
		}
	}
}

func TestAnMP3ThatIsCutOrJoinedPlaysWhatItHas(t *testing.T) {
	plain := testFile("tone-44k.mp3")
	whole := must(decodeAll(plain))
	cut := must(decodeAll(plain[:len(plain)*2/3]))
	if cut.frames() < whole.frames()/2 || !slices.Equal(cut.samples, whole.samples[:len(cut.samples)]) {
		t.Errorf("two thirds of it gave %d frames of %d, or other ones", cut.frames(), whole.frames())
	}
	if joined := must(decodeAll(slices.Concat(plain, plain))); joined.frames() < 2*whole.frames() {
		t.Errorf("twice %d frames gave %d", whole.frames(), joined.frames())
	}
}

func TestWhatCannotBePlayedSaysWhy(t *testing.T) {
	ogg := testFile("tone.ogg")
	scratched := slices.Clone(ogg)
	scratched[len(ogg)-9]++
	for _, c := range []struct {
		want string
		file []byte
	}{
		{"is not a WAV, Ogg Vorbis or MP3", []byte("some text")},
		{"is FLAC, which the game can't play: convert it to Ogg Vorbis or 16-bit PCM WAV", []byte("fLaC and the rest")},
		{"is Opus in an Ogg file, which", testFile("opus.ogg")},
		{"compressed as ADPCM, which", testFile("adpcm.wav")},
		{"an MP3 of less than 16 kHz, which", testFile("tone-8k.mp3")},
		{"is damaged (it is cut short): export it again", testFile("cut.wav")},
		{"cut short", ogg[:40]},
		{"cut short", ogg[:len(ogg)-9]},
		{"checksum", scratched},
		{"no MP3 sound", []byte("ID3\x03\x00\x00\x00\x00\x00\x00")},
		{"before its sound data", wav(fmtChunk(mono(wavIntegers, 16)))},
		{"holds no sound", wav(fmtChunk(wavFormat{Encoding: wavIntegers, Bits: 8}), chunk("data", []byte{1}))},
		{"holds no sound", wav(fmtChunk(mono(wavIntegers, 16)), chunk("data", nil))},
	} {
		if _, err := decodeAll(c.file); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestASoundPastTheLimitIsRefusedUndecoded(t *testing.T) {
	// The smallest frame there is, of 24 bytes, gives 576 stereo pairs.
	frame := append([]byte{0xff, 0xf3, 0x14, 0xc0}, make([]byte, 20)...)
	if _, err := decodeAll(bytes.Repeat(frame, MaxBytes/(576*4)+1)); !errors.Is(err, ErrTooLong) {
		t.Errorf("got %v", err)
	}
}

// withChecksums corrects those of an Ogg file's pages, so that a change to it reaches the decoder.
func withChecksums(data []byte) []byte {
	data = slices.Clone(data)
	for page := data; len(page) > 27 && hasAt(page, 0, "OggS"); {
		end := 27 + int(page[26])
		for _, size := range page[27:min(end, len(page))] {
			end += int(size)
		}
		end = min(end, len(page))
		clear(page[22:26])
		binary.LittleEndian.PutUint32(page[22:], oggChecksum(page[:end]))
		page = page[end:]
	}
	return data
}

func TestAnOggHeaderCannotAskForAllMemory(t *testing.T) {
	good := testFile("tone.ogg")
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
		if _, err := decodeAll(withChecksums(bad)); err == nil || !strings.Contains(err.Error(), "too much memory") {
			t.Errorf("%q at %d gave %v", c.with, c.at, err)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(wav(fmtChunk(mono(wavIntegers, 16)), chunk("data", []byte{1, 2, 3, 4})))
	for _, name := range []string{"tone.ogg", "tone.mp3", "tone-22k.mp3", "tone-44k.mp3"} {
		f.Add(testFile(name))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		c, err := decodeAll(withChecksums(data))
		if err == nil && (c.frames() == 0 || c.rate < 1) {
			t.Error("it has neither sound nor an error")
		}
	})
}
