package convert

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"raysmith/pkg/level"
)

// The tileset has 2×2 tiles, two across, with a margin of 1 and a spacing of 1.
const (
	tilesetXML  = `<tileset firstgid="1" name="set" tilewidth="2" tileheight="2" margin="1" spacing="1"><image source="set.png"/></tileset>`
	tilesetJSON = `{"firstgid": 1, "name": "set", "tilewidth": 2, "tileheight": 2, "margin": 1, "spacing": 1, "image": "set.png"}`
)

func tmx(attributes, body string) string {
	return `<?xml version="1.0" encoding="UTF-8"?>` + "\n" + `<map orientation="orthogonal" tilewidth="16" tileheight="16" ` + attributes + ">\n" + body + "</map>"
}

func tmj(members string) string {
	return `{"type": "map", "orientation": "orthogonal", "tilewidth": 16, "tileheight": 16, "tilesets": [` + tilesetJSON + "],\n" + members + "}"
}

func csvLayer(name, gids string) string {
	return `<layer name="` + name + `"><data encoding="csv">` + gids + "</data></layer>"
}

func packed(compression string, gids ...uint32) string {
	var out bytes.Buffer
	var w io.WriteCloser
	switch compression {
	case "gzip":
		w = gzip.NewWriter(&out)
	case "zlib":
		w = zlib.NewWriter(&out)
	case "zstd":
		w, _ = zstd.NewWriter(&out)
	default:
		_ = binary.Write(&out, binary.LittleEndian, gids)
	}
	if w != nil {
		_ = binary.Write(w, binary.LittleEndian, gids)
		w.Close()
	}
	return base64.StdEncoding.EncodeToString(out.Bytes())
}

func withSheet(text string) folder { return folder{"m": text, "set.png": sheet(7, 7)} }

func encodings() []string {
	const size = `width="3" height="1"`
	all := []string{
		tmx(size, tilesetXML+csvLayer("a", "\n1,0,\n4\n")),
		tmx(size, tilesetXML+`<layer name="a"><data><tile gid="1"/><tile/><tile gid="4"/></data></layer>`),
		tmj(`"width": 3, "height": 1, "layers": [{"type": "tilelayer", "name": "a", "data": [1, 0, 4]}]`),
		utf16(strings.Replace(tmx(size, tilesetXML+csvLayer("a", "1,0,4")), "UTF-8", "UTF-16", 1)),
	}
	for _, c := range []string{"", "gzip", "zlib", "zstd"} {
		all = append(all,
			tmx(size, tilesetXML+`<layer name="a"><data encoding="base64" compression="`+c+`">`+"\n "+packed(c, 1, 0, 4)+"\n</data></layer>"),
			tmj(`"width": 3, "height": 1, "layers": [{"type": "tilelayer", "encoding": "base64", "compression": "`+c+`", "data": "`+packed(c, 1, 0, 4)+`"}]`),
			tmx(`infinite="1"`, tilesetXML+`<layer><data encoding="base64" compression="`+c+`"><chunk x="-2" y="4" width="2" height="2">`+
				packed(c, 0, 0, 0, 1)+`</chunk><chunk x="0" y="4" width="2" height="2">`+packed(c, 0, 0, 0, 4)+"</chunk></data></layer>"),
			tmj(`"infinite": true, "layers": [{"type": "tilelayer", "compression": "`+c+`", "chunks": [{"x": -2, "y": 0, "width": 2, "height": 1, "data": "`+
				packed(c, 0, 1)+`"}, {"x": 0, "y": 0, "width": 2, "height": 1, "data": [0, 4]}]}]`))
	}
	return all
}

func TestTiledEncodings(t *testing.T) {
	for _, text := range encodings() {
		r := withSheet(text).read(t, "m", Options{})
		equal(t, text, rows(r.Level.Walls), "1 0 4")
		equal(t, "tile 1", pixels(t, r.Files[r.Level.Textures[1].Image]), "1,1 2,1 1,2 2,2")
		equal(t, "tile 4", pixels(t, r.Files[r.Level.Textures[4].Image]), "4,4 5,4 4,5 5,5")
	}
}

func TestTiledFlips(t *testing.T) {
	const h, v, d, hexagonal = 1 << 31, 1 << 30, 1 << 29, 1 << 28
	r := withSheet(tmx(`width="5" height="1"`, tilesetXML+csvLayer("a", fmt.Sprintf("%d,%d,%d,%d,%d", h|1, v|1, d|1, uint32(d|h|1), hexagonal|1)))).read(t, "m", Options{})
	for x, want := range []string{"2,1 1,1 2,2 1,2", "1,2 2,2 1,1 2,1", "1,1 1,2 2,1 2,2", "1,2 1,1 2,2 2,1", "1,1 2,1 1,2 2,2"} {
		equal(t, fmt.Sprint("cell ", x), pixels(t, r.Files[r.Level.Textures[r.Level.Walls.At(x, 0)].Image]), want)
	}
	equal(t, "symbols", fmt.Sprint(r.Symbols), "[{1 5 (4,0) wall wall}]")
}

func TestTiledTilesets(t *testing.T) {
	r := folder{
		"maps/m.tmx": tmx(`width="6" height="1"`, `<tileset firstgid="1" source="../sets/a.tsx"/><tileset firstgid="10" source="..\sets\b.tsj"/>
			<tileset firstgid="20" source="gone.tsx"/><tileset firstgid="30" name="in"><tile id="0"><image format="png"><data encoding="base64">`+
			base64.StdEncoding.EncodeToString([]byte(sheet(1, 2)))+`</data></image></tile></tileset>`+csvLayer("a", "1,2,10,15,20,30")),
		"sets/a.tsx": `<tileset name="../a" tilewidth="2" tileheight="1" columns="2"><image source="a.png" trans="010000"/>
			<tile id="1"><animation><frame tileid="1" duration="250"/><frame tileid="0" duration="250"/></animation></tile></tileset>`,
		"sets/b.tsj": `{"name": "b", "tiles": [{"id": 0, "image": "one.png"}, {"id": 5, "image": "a.png", "x": 3, "y": 0, "width": 1, "height": 1}]}`,
		"sets/a.png": sheet(4, 1), "sets/one.png": sheet(1, 1),
	}.read(t, "maps/m.tmx", Options{})
	textures := r.Level.Textures
	for id, want := range map[level.TextureID]string{1: "0,0 -", 10: "0,0", 15: "3,0", 30: "0,0 0,1"} {
		equal(t, fmt.Sprint("tile ", id), pixels(t, r.Files[textures[id].Image]), want)
	}
	equal(t, "animation", fmt.Sprint(textures[2].Frames, textures[2].Rate), "[m-art/a-1.png m-art/a-0.png] 4")
	equal(t, "missing", textures[20].Image+string(r.Files[textures[20].Image]), "m-art/gone-0.png")
	wantNote(t, r.Notes, `"gone.tsx" is missing`)
}

func TestTiledLayers(t *testing.T) {
	files := withSheet(tmx(`width="2" height="1"`, tilesetXML+csvLayer("Background", "4,4")+csvLayer("Floor", "2,2")+`<imagelayer name="sky"/>
		<group name="inside"><group name="up">`+csvLayer("ceilingTiles", "0,3")+"</group>"+csvLayer("Walls", "1,0")+"</group>"))
	r := files.read(t, "m", Options{})
	equal(t, "grids", rows(r.Level.Walls)+", "+rows(r.Level.Floors)+", "+rows(r.Level.Ceilings), "1 0, 2 2, 0 3")
	equal(t, "layers", fmt.Sprint(r.Layers, r.Walls), "[Background Floor inside/up/ceilingTiles inside/Walls]inside/Walls")
	wantNote(t, r.Notes, `"Background" are left out`)
	wantNote(t, r.Notes, `image layer "sky"`)

	r = files.read(t, "m", Options{Walls: "ceilingtiles", Legend: Legend{"Background/4": "prop"}})
	equal(t, "chosen", rows(r.Level.Walls)+", "+rows(r.Level.Ceilings), "0 3, ")
	equal(t, "own picture", pixels(t, r.Files[r.Level.Types.Props[r.Level.Entities[0].Type].Animations[level.Standing].Image]), "4,4 5,4 4,5 5,5")
	files.refuses(t, "m", Options{Walls: "roof"}, `no layer "roof", only "Background"`)
}

var objectsXML = tmx(`width="8" height="8"`, tilesetXML+`<group offsetx="16"><objectgroup name="things" offsety="16">
	<object id="1" name="PlayerStart" x="8" y="8" rotation="90"><point/></object>
	<object id="2" name="vault" type="Door" x="17" y="0" width="16" height="16"><properties><property name="lock" value="Gold"/></properties></object>
	<object id="3" name="Gold key" gid="1" x="32" y="16" width="16" height="16"/>
	<object id="4" class="lever" x="0" y="32"><properties><property name="target" type="object" value="2"/></properties></object>
	<object id="5" template="sub/guard.tx" x="48" y="48"><properties><property name="hp" type="int" value="9"/></properties></object>
	<object id="6" name="fountain" x="64" y="64"><properties><property name="depth" type="float" value="1.5"/>
	<property name="rhyme">one
two</property><property name="flow" type="class"><properties><property name="on" type="bool" value="true"/></properties></property></properties></object>
	</objectgroup></group>`)

var objectsJSON = tmj(`"width": 8, "height": 8, "layers": [{"type": "group", "offsetx": 16, "layers": [{"type": "objectgroup", "name": "things", "offsety": 16, "objects": [
	{"id": 1, "name": "PlayerStart", "x": 8, "y": 8, "rotation": 90, "point": true},
	{"id": 2, "name": "vault", "type": "Door", "x": 17, "y": 0, "width": 16, "height": 16, "properties": {"lock": "Gold"}},
	{"id": 3, "name": "Gold key", "gid": 1, "x": 32, "y": 16, "width": 16, "height": 16},
	{"id": 4, "class": "lever", "x": 0, "y": 32, "properties": [{"name": "target", "type": "object", "value": 2}]},
	{"id": 5, "template": "sub/guard.tj", "x": 48, "y": 48, "properties": [{"name": "hp", "type": "int", "value": 9}]},
	{"id": 6, "name": "fountain", "x": 64, "y": 64, "properties": [{"name": "depth", "value": 1.5}, {"name": "rhyme", "value": "one\ntwo"},
		{"name": "flow", "type": "class", "value": {"on":true}}]}]}]}]`)

var templates = folder{
	"sub/guard.tx": `<template><tileset firstgid="1" source="who.tsx"/><object gid="1" width="16" height="16"><properties>
		<property name="hp" type="int" value="1"/><property name="behavior" value="wander"/></properties></object></template>`,
	"sub/guard.tj": `{"tileset": {"firstgid": 1, "source": "who.tsx"}, "object": {"gid": 1, "width": 16, "height": 16,
		"properties": [{"name": "hp", "value": 1}, {"name": "behavior", "value": "wander"}]}}`,
	"sub/who.tsx": `<tileset objectalignment="center"><tile id="0" type="guard"/></tileset>`,
}

func TestTiledObjects(t *testing.T) {
	for _, text := range []string{objectsXML, objectsJSON} {
		files := withSheet(text)
		for name, text := range templates {
			files[name] = text
		}
		l := files.read(t, "m", Options{}).Level
		equal(t, "entities", entities(l), "player 1.5,1.5 90; door:gold 2.5,1.5 0; key:gold 3.5,1.5 0; switch 1,3 0; npc:guard 4,4 0; marker 5,5 0")
		equal(t, "link", l.Entities[3].Target+" "+l.Entities[1].ID, "vault vault")
		equal(t, "template", l.Entities[4].Behavior+string(l.Entities[4].Props), `wander{"hp": 9, "behavior": "wander"}`)
		equal(t, "marker", l.Entities[5].ID+string(l.Entities[5].Props), `fountain{"depth": 1.5, "rhyme": "one\ntwo", "flow": {"on": true}}`)
	}
}

func TestTiledObjectsAsWalls(t *testing.T) {
	l := withSheet(tmx(`width="4" height="3"`, tilesetXML+csvLayer("floor", strings.Repeat("2,", 12))+`<objectgroup name="solid">
		<object x="0" y="0" width="64" height="16"/><object x="16" y="16" width="32" height="16" rotation="90"/>
		<object gid="4" x="48" y="48" width="16" height="16"/><object x="16" y="32"><polyline points="0,0 16,8"/></object>
		<object name="door" x="48" y="16" width="16" height="16"/></objectgroup>`)).read(t, "m", Options{Walls: "solid"}).Level
	equal(t, "walls", rows(l.Walls), "1 1 1 1/1 0 0 0/1 0 0 4")
	equal(t, "thin wall", fmt.Sprint(l.Segments[0].From, l.Segments[0].To), "{1 2} {2 2.5}")
	equal(t, "door", l.Entities[0].Kind, level.Door)
}

// hall is a room of 3×3 open cells, whose first is 1,1, in a map of 8×6. Its layers are in a group.
func hall(group, tilesets, layers string) folder {
	const walls = "1,1,1,1,1,0,0,0, 1,0,0,0,1,0,0,0, 1,0,0,0,1,0,0,0, 1,0,0,0,1,0,0,0, 1,1,1,1,1,0,0,0, 0,0,0,0,0,0,0,0"
	return withSheet(tmx(`width="8" height="6"`, tilesetXML+tilesets+"<group "+group+">"+csvLayer("walls", walls)+layers+"</group>"))
}

// things is a layer with a start at 1,1 and some more objects.
func things(objects string) string {
	return `<objectgroup name="things"><object type="player" x="24" y="24"/>` + objects + "</objectgroup>"
}

func TestTiledOffsetsKeepThingsWhereTheyAreDrawnAmongTheWalls(t *testing.T) {
	const sprites = `<tileset firstgid="5" name="s" tilewidth="16" tileheight="16"><tileoffset x="-8" y="8"/><tile id="1" type="exit"/></tileset>`
	for name, files := range map[string]folder{
		"the group's":          hall(`offsetx="32" offsety="16"`, "", things(`<object type="exit" gid="3" x="48" y="64" width="16" height="16"/>`)),
		"the layer's":          hall("", "", things("")+`<objectgroup offsetx="32"><object type="exit" x="24" y="56"/></objectgroup>`),
		"the tileset's":        hall("", sprites, things(`<object gid="6" x="56" y="56" width="16" height="16"/>`)),
		"scaled with the tile": hall("", sprites, things(`<object gid="6" x="50" y="62" width="4" height="4"/>`)),
		"turned with the tile": hall("", sprites, things(`<object gid="6" x="60" y="60" rotation="180"/>`)),
		"a layer of tiles": hall("", sprites, things("")+
			`<layer name="decor" offsetx="56" offsety="40"><data encoding="csv">6`+strings.Repeat(",0", 47)+"</data></layer>"),
	} {
		l := files.read(t, "m", Options{}).Level
		var cells []string
		for _, e := range l.Entities {
			cells = append(cells, fmt.Sprint(e.Kind, e.Cell()))
		}
		slices.Sort(cells)
		equal(t, name, fmt.Sprint(cells, l.Walls.At(0, 0)), "[exit(3,3) player(1,1)] 1")
	}
}

func TestTiledAreasCoverAllTheirCells(t *testing.T) {
	const row = "exit 1.5,3.5 0; exit 2.5,3.5 0; exit 3.5,3.5 0"
	for object, want := range map[string]string{
		`type="exit" x="16" y="48" width="48" height="16">`:                              row,
		`type="exit" x="0" y="48" width="80" height="32">`:                               row, // into the walls
		`type="exit" x="16" y="48" width="48" height="3">`:                               row,
		`type="exit" x="0" y="0"><polygon points="16,48 64,48 64,64 16,64"/>`:            row,
		`type="exit" x="16" y="50"><polyline points="0,0 48,0"/>`:                        row,
		`type="exit" gid="1" x="16" y="64" width="48" height="16">`:                      row,
		`type="exit" x="42" y="44" width="14" height="14">`:                              "exit 3.5,3.5 0",
		`type="trigger" x="48" y="16" width="16" height="32">`:                           "trigger 3.5,1.5 0; trigger 3.5,2.5 0",
		`type="guard" x="16" y="48" width="48" height="16">`:                             "npc:guard 2.5,3.5 0",
		`type="guard" x="0" y="0"><polygon points="16,48 64,48 64,64 16,64"/>`:           "npc:guard 2.5,3.5 0",
		`type="guard" x="16" y="16"><polygon points="0,0 16,0 16,32 48,32 48,48 0,48"/>`: "npc:guard 1.5,2.5 0",
	} {
		l := hall("", "", things("<object "+object+"</object>")).read(t, "m", Options{}).Level
		equal(t, object, entities(l), "player 1.5,1.5 0; "+want)
	}
	l := hall("", "", things(`<object name="out" type="exit" x="16" y="48" width="32" height="16">
		<properties><property name="to" value="two.json"/></properties></object>`)).read(t, "m", Options{}).Level
	equal(t, "fields", fmt.Sprintf("%q", []string{l.Entities[1].ID, l.Entities[1].To, l.Entities[2].ID, l.Entities[2].To}), `["out" "two.json" "" "two.json"]`)
}

var listsXML = tmx(`width="4" height="4"`, `<objectgroup><object id="1" type="guard" x="8" y="8"><properties>
	<property name="route" type="list"><item type="object" value="2"/><item type="object" value="3"/></property>
	<property name="loot" type="list"><item value="gold"/><item type="list"><item type="int" value="4"/></item></property>
	<property name="mind" type="class"><properties><property name="fears" type="list"><item value="fire"/></property></properties></property>
	</properties></object><object id="2" name="by the well" type="marker" x="24" y="8"/><object id="3" type="marker" x="40" y="8"/></objectgroup>`)

var listsJSON = tmj(`"width": 4, "height": 4, "layers": [{"type": "objectgroup", "objects": [{"id": 1, "type": "guard", "x": 8, "y": 8, "properties": [
	{"name": "route", "type": "list", "value": [{"type": "object", "value": 2}, {"type": "object", "value": 3}]},
	{"name": "loot", "type": "list", "value": [{"type": "string", "value": "gold"}, {"type": "list", "value": [{"type": "int", "value": 4}]}]},
	{"name": "mind", "type": "class", "propertytype": "Mind", "value": {"fears": [{"type": "string", "value": "fire"}]}}]},
	{"id": 2, "name": "by the well", "type": "marker", "x": 24, "y": 8}, {"id": 3, "type": "marker", "x": 40, "y": 8}]}]`)

func TestTiledListsAreTheSameInXMLAndJSON(t *testing.T) {
	for _, text := range []string{listsXML, listsJSON} {
		guard := withSheet(text).read(t, "m", Options{}).Level.Entities[0]
		equal(t, "props", guard.Props, `{"route": [2, 3], "loot": ["gold", [4]], "mind": {"fears": ["fire"]}}`)
		equal(t, "route", fmt.Sprintf("%q", guard.Route), `["by the well" "object-3"]`)
	}
}

func TestTiledRefusals(t *testing.T) {
	const size = `width="2" height="1"`
	layer := func(compression, data string) string {
		return `<layer name="a"><data encoding="base64" compression="` + compression + `">` + data + "</data></layer>"
	}
	full := layer("zlib", packed("zlib", make([]uint32, 1<<20)...))
	for cause, text := range map[string]string{
		"is isometric":                       strings.Replace(tmx(size, ""), "orthogonal", "isometric", 1),
		"is hexagonal":                       strings.Replace(tmj(`"width": 1, "height": 1`), "orthogonal", "hexagonal", 1),
		"a Tiled tileset":                    tilesetXML,
		"line 3: broken XML":                 tmx(size, "<layer>"),
		"line 2: broken JSON":                tmj(`"width": ,`),
		`line 2: a whole number is expected`: tmx(`width="wide"`, ""),
		"2000000×1 cells, above the limit":   tmx(`width="2000000" height="1"`, ""),
		`"a": it has only 1 tiles`:           tmx(size, csvLayer("a", "1")),
		"more tiles than its 2×1":            tmx(size, full),
		"unpack to more than the limit":      tmx(`width="1024" height="1024"`, strings.Repeat(full, 17)),
		"gzip data is damaged":               tmx(size, layer("gzip", packed("zlib", 1, 1))),
		`"lzma" is not a compression`:        tmx(size, layer("lzma", "")),
		"limit of 2000000 objects":           tmx(size, strings.Repeat("<a/>", 1_000_001)),
		"other parts":                        tmj(`"layers": [` + strings.Repeat("0,", 2_000_000) + "0]"),
		"nowhere near":                       tmx(size, `<objectgroup><object x="NaN"/></objectgroup>`),
		"5001×1 cells": tmx(`infinite="1"`, `<layer><data encoding="csv"><chunk x="0" y="0" width="1" height="1">1</chunk>
			<chunk x="5000" y="0" width="1" height="1">1</chunk></data></layer>`),
	} {
		folder{"m": text}.refuses(t, "m", Options{}, cause)
	}
}

func FuzzTiled(f *testing.F) {
	beside := withSheet("")
	for name, text := range templates {
		beside[name] = text
	}
	fuzz(f, "m.tmx", beside, append(encodings(), objectsXML, objectsJSON, listsXML, listsJSON,
		hall(`offsetx="8"`, "", things(`<object type="exit" x="16" y="50"><polyline points="0,0 48,0"/></object>`))["m"])...)
}
