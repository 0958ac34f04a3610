package level

import (
	"bytes"
	"fmt"
	"image"
	"math/rand/v2"
	"reflect"
	"testing"
)

type dice struct{ *rand.Rand }

func pick[T any](d dice, from ...T) T { return from[d.IntN(len(from))] }

func (d dice) text() string {
	return pick(d, "", "a", "Zoë's \"room\"", "back\\slash", "line\nbreak\t", "</script>", "日本語", "\u2028🙂")
}

func (d dice) number(lo, hi float64) float64 { return pick(d, lo, hi, lo+(hi-lo)*d.Float64()) }

func (d dice) id() TextureID { return pick[TextureID](d, 0, 1, 2, MaxTextureID) }

func (d dice) color() Color { return Color{uint8(d.Int()), uint8(d.Int()), uint8(d.Int())} }

func (d dice) point() Point { return Point{d.number(-5, 50), d.number(-1e9, 1e-7)} }

func (d dice) value(f *Field) Value {
	switch f.Type {
	case NumberField:
		return Value{Number: d.number(f.Min, f.Max)}
	case SizeField:
		return Value{Size: image.Pt(2+d.IntN(MaxSize-1), 1+d.IntN(3))}
	case FlagField:
		return Value{Flag: true}
	case ChoiceField:
		return Value{Text: pick(d, f.Choices...)}
	case ChoicesField:
		return Value{List: f.Choices[1:]}
	case LinksField:
		return Value{List: []string{"a", d.text()}}
	case ColorField:
		return Value{Text: d.color().String()}
	case JSONField:
		return Value{Text: pick(d, `{"b": [1.0, null], "a": "é"}`, "[]", "7")}
	case TextureField:
		return Value{Number: float64(d.id())}
	}
	return Value{Text: d.text()}
}

func (d dice) level() *Level {
	l := New(1+d.IntN(6), 1+d.IntN(6))
	l.Name, l.Music, l.Ambient, l.Sky = d.text(), d.text(), d.number(0, 1), []Color{d.color(), d.color()}
	l.Fog, l.Floors = Fog{Color: d.color(), Distance: d.number(1, 99)}, l.Walls.Clone()
	l.Textures = map[TextureID]Texture{1 + d.id()/2: {Image: "art/" + d.text() + ".png"}}
	l.Faces = map[image.Point]Faces{{d.IntN(6), d.IntN(6)}: {IDs: [4]TextureID{1, d.id(), d.id(), d.id()}}}
	for i := range l.Walls.Cells {
		l.Walls.Cells[i], l.Floors.Cells[i] = d.id(), 1+d.id()/2
	}
	for range d.IntN(3) {
		l.Segments = append(l.Segments, Segment{From: d.point(), To: d.point(), Texture: d.id(), SeeThrough: pick(d, true, false),
			Bottom: d.IntN(3), Top: pick(d, 0, 3, MaxHeight)})
	}
	for range 1 + d.IntN(8) {
		info := pick(d, catalogue...)
		e := Entity{Kind: info.Kind, Unknown: pick(d, nil, Unknown{"later": JSON(fmt.Sprint(d.Int()))})}
		for i := range info.Fields {
			if f := &info.Fields[i]; d.IntN(2) == 0 {
				f.Set(&e, d.value(f))
			}
		}
		l.Entities = append(l.Entities, e)
	}
	return l
}

func TestSavingAndLoadingChangesNothing(t *testing.T) {
	for seed := range uint64(500) {
		l := dice{rand.New(rand.NewPCG(seed, 1))}.level()
		saved := l.Encode()
		loaded := parse(t, string(saved))
		if !reflect.DeepEqual(loaded, l) {
			t.Fatalf("seed %d:\n%+v\nis loaded as\n%+v", seed, l, loaded)
		}
		if !bytes.Equal(loaded.Encode(), saved) {
			t.Fatalf("seed %d: saving again changes\n%s", seed, saved)
		}
	}
}
