package level_test

import (
	"bytes"
	"reflect"
	"testing"

	"raysmith/pkg/level"
)

func TestEveryGridOfALevelIsInTheTable(t *testing.T) {
	l := new(level.Level)
	listed := map[*level.Grid]bool{}
	for _, g := range l.Grids() {
		listed[g] = true
	}
	for field, value := range reflect.ValueOf(l).Elem().Fields() {
		if field.Type == reflect.TypeFor[level.Grid]() && !listed[value.Addr().Interface().(*level.Grid)] {
			t.Errorf("%s has no Layer", field.Name)
		}
	}
}

func TestEveryGridIsClonedAndSaved(t *testing.T) {
	for _, y := range level.Layers() {
		info := y.Info()
		l := level.New(2, 1)
		*l.Grid(y) = level.Grid{Width: 2, Height: 1, Cells: []level.TextureID{info.Cell(info.Min), info.Cell(info.Max)}}
		l.Clone().Grid(y).Set(1, 0, 0)
		read, err := level.Decode(bytes.NewReader(l.Encode()), "level.json")
		if err != nil {
			t.Fatal(err)
		}
		if got := read.Grid(y); info.Number(got.At(0, 0)) != info.Min || info.Number(got.At(1, 0)) != info.Max {
			t.Errorf("%s came back as %v", y, got.Cells)
		}
	}
}
