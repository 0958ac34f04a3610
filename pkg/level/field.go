package level

import (
	"fmt"
	"image"
	"math"

	"raysmith/pkg/level/internal/codec"
)

// FieldType says what a Field holds, and so which part of a Value it uses.
type FieldType int

// The types of fields.
const (
	TextField     FieldType = iota // Text
	NumberField                    // Number, from Min to Max
	FlagField                      // Flag
	ChoiceField                    // Text, one of Choices
	ChoicesField                   // List, some of Choices
	ColorField                     // Text, as "#rrggbb"
	TextureField                   // Number, a TextureID
	TypeNameField                  // Text, one of the Library's types for the entity's kind
	LinkField                      // Text, the id of an entity of one of the kinds in Links
	LinksField                     // List, ids of entities of the kinds in Links
	LevelField                     // Text, the file name of a level in the same folder
	JSONField                      // Text, any JSON value
	ArrivalField                   // Text, the id of a marker in the level that the entity's LevelField names
	SizeField                      // Size, in cells
	SoundField                     // Text, the name or the path of a sound
)

// Value is the content of a Field.
type Value struct {
	Text   string
	Number float64
	Flag   bool
	List   []string
	Size   image.Point
}

// IsZero reports whether v is empty.
func (v Value) IsZero() bool {
	return v.Text == "" && v.Number == 0 && !v.Flag && len(v.List) == 0 && v.Size == image.Point{}
}

// Field describes one key of an entity.
type Field struct {
	// Name is the JSON key; Label and Help are for people.
	Name, Label, Help string
	Type              FieldType
	Default           Value
	// Empty says in a word or two what it means to have no value, where "none" would mislead.
	Empty    string
	Min, Max float64
	Choices  []string
	Links    []Kind
	// Since is the format's version in which its kind got the field; 0 means that it has always had it.
	Since int

	required bool
	// own is set for a field of an OwnKind, which has no place of its own in an Entity.
	own bool
	// Otherwise exactly one of these is set, to say where in an Entity the field lives.
	text    func(*Entity) *string
	number  func(*Entity) *float64
	flag    func(*Entity) *bool
	list    func(*Entity) *[]string
	texture func(*Entity) *TextureID
	whole   func(*Entity) *int
	size    func(*Entity) *image.Point
}

// IsWhole reports whether a NumberField holds only whole numbers. Set rounds any other.
func (f *Field) IsWhole() bool { return f.whole != nil }

// Get returns the field's value in e, or its default where e has none.
func (f *Field) Get(e *Entity) Value {
	var v Value
	switch {
	case f.own:
		return f.getOwn(e)
	case f.text != nil:
		v.Text = *f.text(e)
	case f.number != nil:
		v.Number = *f.number(e)
	case f.flag != nil:
		v.Flag = *f.flag(e)
	case f.list != nil:
		v.List = *f.list(e)
	case f.texture != nil:
		v.Number = float64(*f.texture(e))
	case f.whole != nil:
		v.Number = float64(*f.whole(e))
	case f.size != nil:
		v.Size = *f.size(e)
	}
	if v.IsZero() {
		return f.Default
	}
	return v
}

// Set stores v in e as it is. Check says whether that could be saved.
func (f *Field) Set(e *Entity, v Value) {
	switch {
	case f.own:
		f.setOwn(e, v)
	case f.text != nil:
		*f.text(e) = v.Text
	case f.number != nil:
		*f.number(e) = v.Number
	case f.flag != nil:
		*f.flag(e) = v.Flag
	case f.list != nil:
		*f.list(e) = v.List
	case f.texture != nil:
		*f.texture(e) = TextureID(v.Number)
	case f.whole != nil:
		*f.whole(e) = int(math.Round(v.Number))
	case f.size != nil:
		*f.size(e) = v.Size
	}
}

// Check returns v as it would be read back from a file, or says why a file could not hold it.
func (f *Field) Check(v Value) (Value, error) {
	var written, read Entity
	f.Set(&written, v)
	if f.own {
		return f.parse(written.Unknown[f.Name])
	}
	if out := f.codec(&written); !out.Absent() {
		if fault := codec.Read(codec.Write(out), f.codec(&read)); fault != nil {
			return v, fmt.Errorf("%s: %s", f.Label, fault.Cause)
		}
	}
	return f.Get(&read), nil
}

// codec binds the field's JSON form to e.
func (f *Field) codec(e *Entity) codec.Value {
	switch f.Type {
	case NumberField:
		if f.IsWhole() {
			return codec.Whole(f.whole(e), 0, int(f.Min), int(f.Max))
		}
		return codec.Number(f.number(e), 0, f.Min, f.Max)
	case FlagField:
		return codec.Flag(f.flag(e))
	case ChoiceField:
		return codec.Choice(f.text(e), f.Choices...)
	case ChoicesField:
		return codec.List(f.list(e), codec.Inline, maxWords, "choices",
			func(p *string) codec.Value { return codec.Choice(p, f.Choices...) })
	case ColorField:
		return colorTextValue(f.text(e))
	case TextureField:
		return textureIDValue(f.texture(e))
	case LinksField:
		return wordsValue(f.list(e))
	case SizeField:
		return sizeValue(f.size(e))
	case JSONField:
		return codec.Raw(f.text(e))
	default:
		return codec.Text(f.text(e))
	}
}

// colorTextValue is a colour that is kept as "#rrggbb".
func colorTextValue(p *string) codec.Value {
	return codec.Parsed(p, colorPattern, tidyColor, func(s string) string { return s })
}

func tidyColor(s string) (string, error) {
	c, err := ParseColor(s)
	return c.String(), err
}
