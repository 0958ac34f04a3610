package tiled

import (
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// This file declares Tiled's documents. The XML and the JSON form mostly share
// their names; where they differ, a type has a field for each.

type mapFile struct {
	XMLName     xml.Name   `json:"-"`
	Type        string     `xml:"-" json:"type"`
	Orientation string     `xml:"orientation,attr" json:"orientation"`
	Width       int        `xml:"width,attr" json:"width"`
	Height      int        `xml:"height,attr" json:"height"`
	TileWidth   float64    `xml:"tilewidth,attr" json:"tilewidth"`
	TileHeight  float64    `xml:"tileheight,attr" json:"tileheight"`
	Infinite    bool       `xml:"infinite,attr" json:"infinite"`
	Properties  properties `xml:"properties>property" json:"properties"`
	Tilesets    []*tileset `xml:"tileset" json:"tilesets"`
	Layers      []*layer   `xml:",any" json:"layers"`
}

type layer struct {
	XMLName     xml.Name   `json:"-"`
	Type        string     `xml:"-" json:"type"`
	Name        string     `xml:"name,attr" json:"name"`
	Width       int        `xml:"width,attr" json:"width"`
	Height      int        `xml:"height,attr" json:"height"`
	OffsetX     float64    `xml:"offsetx,attr" json:"offsetx"`
	OffsetY     float64    `xml:"offsety,attr" json:"offsety"`
	Properties  properties `xml:"properties>property" json:"properties"`
	Data        data       `xml:"data" json:"data"`
	Chunks      []*chunk   `xml:"-" json:"chunks"`
	Compression string     `xml:"-" json:"compression"`
	Objects     []*object  `xml:"object" json:"objects"`
	Layers      []*layer   `xml:",any" json:"layers"`

	// path is its name after those of its groups, and blocks holds its tiles, decoded.
	path   string
	blocks []block
}

// data is a layer's tiles, or an embedded picture.
type data struct {
	Encoding    string   `xml:"encoding,attr"`
	Compression string   `xml:"compression,attr"`
	Text        string   `xml:",chardata"`
	Tiles       []xmlGID `xml:"tile"`
	Chunks      []*chunk `xml:"chunk"`
}

type xmlGID struct {
	GID gid `xml:"gid,attr"`
}

// UnmarshalJSON gives an array or a string the form that it has in XML.
func (d *data) UnmarshalJSON(text []byte) error {
	if text[0] == '[' {
		d.Encoding, d.Text = "csv", string(text[1:len(text)-1])
		return nil
	}
	d.Encoding = "base64"
	return json.Unmarshal(text, &d.Text)
}

type chunk struct {
	X      int32    `xml:"x,attr" json:"x"`
	Y      int32    `xml:"y,attr" json:"y"`
	Width  int      `xml:"width,attr" json:"width"`
	Height int      `xml:"height,attr" json:"height"`
	Text   string   `xml:",chardata" json:"-"`
	Tiles  []xmlGID `xml:"tile" json:"-"`
	Data   data     `xml:"-" json:"data"`
}

// object has pointers where a template's value stands unless the object has its own.
type object struct {
	ID         int        `xml:"id,attr" json:"id"`
	Name       *string    `xml:"name,attr" json:"name"`
	Type       string     `xml:"type,attr" json:"type"`
	Class      string     `xml:"class,attr" json:"class"`
	X          float64    `xml:"x,attr" json:"x"`
	Y          float64    `xml:"y,attr" json:"y"`
	Width      *float64   `xml:"width,attr" json:"width"`
	Height     *float64   `xml:"height,attr" json:"height"`
	Rotation   *float64   `xml:"rotation,attr" json:"rotation"`
	GID        gid        `xml:"gid,attr" json:"gid"`
	Template   string     `xml:"template,attr" json:"template"`
	Properties properties `xml:"properties>property" json:"properties"`
	Ellipse    flag       `xml:"ellipse" json:"ellipse"`
	Polygon    points     `xml:"polygon" json:"polygon"`
	Polyline   points     `xml:"polyline" json:"polyline"`
	Text       *struct {
		Text string `xml:",chardata" json:"text"`
	} `xml:"text" json:"text"`
}

// flag is true in JSON, and an empty element in XML.
type flag bool

// UnmarshalXML implements xml.Unmarshaler.
func (f *flag) UnmarshalXML(d *xml.Decoder, _ xml.StartElement) error {
	*f = true
	return d.Skip()
}

type points []point

// UnmarshalXML reads an attribute such as points="0,0 16,8".
func (p *points) UnmarshalXML(d *xml.Decoder, start xml.StartElement) error {
	var element struct {
		Points string `xml:"points,attr"`
	}
	if err := d.DecodeElement(&element, &start); err != nil {
		return err
	}
	for pair := range strings.FieldsSeq(element.Points) {
		var at point
		if _, err := fmt.Sscanf(pair, "%g,%g", &at.X, &at.Y); err != nil {
			return fmt.Errorf("%.40q is not a point", pair)
		}
		*p = append(*p, at)
	}
	return nil
}

type templateFile struct {
	Tileset *tileset `xml:"tileset" json:"tileset"`
	Object  object   `xml:"object" json:"object"`
}

// picture is an element in XML, and only a path in JSON.
type picture struct {
	Source      string  `xml:"source,attr"`
	Transparent string  `xml:"trans,attr"`
	Width       float64 `xml:"width,attr"`
	Height      float64 `xml:"height,attr"`
	Data        data    `xml:"data"`
}

// UnmarshalJSON implements json.Unmarshaler.
func (p *picture) UnmarshalJSON(text []byte) error { return json.Unmarshal(text, &p.Source) }

type tile struct {
	ID          gid        `xml:"id,attr" json:"id"`
	Type        string     `xml:"type,attr" json:"type"`
	Class       string     `xml:"class,attr" json:"class"`
	Image       *picture   `xml:"image" json:"image"`
	ImageWidth  float64    `xml:"-" json:"imagewidth"`
	ImageHeight float64    `xml:"-" json:"imageheight"`
	X           int16      `xml:"x,attr" json:"x"`
	Y           int16      `xml:"y,attr" json:"y"`
	Width       int16      `xml:"width,attr" json:"width"`
	Height      int16      `xml:"height,attr" json:"height"`
	Properties  properties `xml:"properties>property" json:"properties"`
	Animation   []frame    `xml:"animation>frame" json:"animation"`
}

type frame struct {
	Tile         gid   `xml:"tileid,attr" json:"tileid"`
	Milliseconds int32 `xml:"duration,attr" json:"duration"`
}

type tiles []tile

// UnmarshalJSON also reads the object, keyed by id, that Tiled wrote before version 1.2.
func (t *tiles) UnmarshalJSON(text []byte) error {
	if text[0] != '{' {
		return json.Unmarshal(text, (*[]tile)(t))
	}
	var byID map[gid]tile
	err := json.Unmarshal(text, &byID)
	for id, entry := range byID {
		entry.ID = id
		*t = append(*t, entry)
	}
	return err
}

// maxParts bounds the memory that a document takes, which is far more for each part than the bytes that spell it.
const maxParts = 2_000_000

// tooManyParts counts XML's elements or JSON's tokens. The tiles of layers are small, and have their own limit.
func tooManyParts(text string, isJSON bool) bool {
	if !isJSON {
		tiles := strings.Count(text, "<tile gid") + strings.Count(text, "<tile/>")
		return tiles > 2*maxParts || strings.Count(text, "<")-strings.Count(text, "</")-tiles > maxParts/2
	}
	d := jsontext.NewDecoder(strings.NewReader(text), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	for range maxParts {
		t, err := d.ReadToken()
		if _, n := d.StackIndex(d.StackDepth()); err == nil && n%2 == 1 && t.Kind() == '"' && t.String() == "data" && d.PeekKind() == '[' {
			err = d.SkipValue()
		}
		if err != nil {
			return false // it has ended, or has a fault that the decoder will name
		}
	}
	return true
}

// unmarshal reads a document in either form, and says on which line a fault is.
func unmarshal[T mapFile | tileset | templateFile](text string, into *T) error {
	isJSON := strings.HasPrefix(strings.TrimSpace(text), "{")
	if tooManyParts(text, isJSON) {
		return fmt.Errorf("it has more than the limit of %d objects, properties and other parts", maxParts)
	}
	if !isJSON {
		d := xml.NewDecoder(strings.NewReader(text))
		d.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil } // it is text already
		err := d.Decode(into)
		if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
			return fmt.Errorf("line %d: broken XML: %s", syntax.Line, syntax.Msg)
		}
		if errors.Is(err, io.EOF) {
			return errors.New("it is neither XML nor JSON")
		}
		if line, _ := d.InputPos(); err != nil {
			return fmt.Errorf("line %d: %s", line, strings.NewReplacer("strconv.ParseInt: parsing ", "a whole number is expected, not ",
				"strconv.ParseUint: parsing ", "a whole number is expected, not ", "strconv.ParseFloat: parsing ", "a number is expected, not ",
				": invalid syntax", "").Replace(err.Error()))
		}
		return nil
	}
	err := json.Unmarshal([]byte(text), into)
	lineAt := func(offset int64) int { return 1 + strings.Count(text[:min(int(offset), len(text))], "\n") }
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d: broken JSON: %w", lineAt(syntax.Offset), err)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("line %d: %q can't be the %s that stands here", lineAt(wrong.Offset), wrong.Field, wrong.Value)
	}
	return err
}
