package document

import (
	"errors"
	"image"
	"slices"
	"strings"
	"testing"

	"raysmith/pkg/level"
)

func throughClipboard(t *testing.T, from, to *Document) *Clip {
	t.Helper()
	data, err := from.Copy().Encode()
	must(t, err)
	c, err := DecodeClip(data)
	must(t, err)
	c, err = to.Import(c)
	must(t, err)
	return c
}

func TestAPastedSwitchOpensThePastedDoor(t *testing.T) {
	d := newVault(t)
	d.Select(d.Within(vaultCorner))
	c := throughClipboard(t, d, d)
	must(t, d.Do("Paste", func(e *Edit) { e.Paste(c, image.Pt(1, 3)) }))
	wantText(t, text(d),
		`"x": 1.5, "y": 2.5, "target": "gate"}`, `"x": 1.5, "y": 4.5, "target": "gate1"}`, `"x": 3.5, "y": 4.5, "id": "gate1"`,
		`{"x": 3, "y": 3, "west": 1}`, `"from": [1, 3], "to": [2, 4.5]`, `"y": 3.5, "angle": 30, "props": {"hp": 1.50}`)
}

func TestTurningTakesFacingsFacesAndThinWallsAlong(t *testing.T) {
	for turn, want := range map[Turn][]string{
		FlipX:       {`{"x": 1, "y": 1, "east": 1}`, `"x": 2.75, "y": 1.5, "angle": 150`, `"from": [4, 1], "to": [3, 2.5]`},
		FlipY:       {`{"x": 3, "y": 2, "west": 1}`, `"x": 2.25, "y": 2.5, "angle": 330`, `"from": [1, 3], "to": [2, 1.5]`},
		RotateRight: {`{"x": 2, "y": 3, "north": 1}`, `"x": 2.5, "y": 2.25, "angle": 120`, `"from": [3, 1], "to": [1.5, 2]`},
		RotateLeft:  {`{"x": 1, "y": 1, "south": 1}`, `"x": 1.5, "y": 2.75, "angle": 300`, `"from": [1, 4], "to": [2.5, 3]`},
	} {
		d := newVault(t)
		before := text(d)
		d.Select(d.Within(vaultCorner))
		must(t, d.Do("Turn", func(e *Edit) { e.TurnSelection(turn) }))
		wantText(t, text(d), want...)
		for range 3 {
			must(t, d.Do("Turn", func(e *Edit) { e.TurnSelection(turn) }))
		}
		if text(d) != before {
			t.Errorf("%v four times gives:\n%s", turn, text(d))
		}
	}
}

func TestMovingKeepsHandlesAndStaysOnTheMap(t *testing.T) {
	d := newVault(t)
	d.Select(d.Within(vaultCorner))
	handles := d.Selection().Entities
	must(t, d.Do("Move", func(e *Edit) { e.MoveSelection(image.Pt(100, 1)) }))
	wantText(t, text(d), `"x": 7.5, "y": 3.5, "id": "gate"`, `[1, 0, 0, 0, 0, 0, 0, 2]`)
	if !slices.Equal(d.Selection().Entities, handles) || d.Selection().Cells.Bounds() != image.Rect(5, 2, 8, 4) {
		t.Errorf("selected: %v", d.Selection())
	}
}

func TestLinksFollowTheirTarget(t *testing.T) {
	d, door := newVault(t), Selection{Entities: []int{3}}
	must(t, d.Do("Rename", func(e *Edit) { e.SetField(door.Entities, "id", level.Value{Text: "portal"}) }))
	wantText(t, text(d), `"target": "portal"`)
	must(t, d.Do("Cut", func(e *Edit) { e.Remove(door) }))
	wantText(t, text(d), `"target": "portal"`)
	d.Undo()
	must(t, d.Do("Delete", func(e *Edit) { e.Erase(door) }))
	if strings.Contains(text(d), "portal") {
		t.Errorf("a link dangles:\n%s", text(d))
	}
}

func TestCropSaysWhatItRemovesAndMovesTheRest(t *testing.T) {
	d, keep := newVault(t), image.Rect(2, -1, 8, 6)
	if loss := d.CropLoss(keep); loss.Cells != [level.LayerCount]int{8} || loss.Segments != 1 || len(loss.Entities) != 1 || loss.Entities[level.Switch] != 1 {
		t.Errorf("loss: %+v", loss)
	}
	must(t, d.Do("Resize", func(e *Edit) { e.Resize(keep) }))
	wantText(t, text(d), "[0, 0, 0, 0, 0, 0],\n    [1, 1, 1, 1, 1, 1]", `{"x": 1, "y": 2, "west": 1}`, `"x": 4.5, "y": 2.5, "wings": 2`, `"mine": [1, 2]`)
	if l := d.Level(); len(l.Entities) != 4 || len(l.Segments) != 0 {
		t.Errorf("left:\n%s", text(d))
	}
}

func TestReplaceTextureReachesEverything(t *testing.T) {
	d := newVault(t)
	must(t, d.Do("Replace", func(e *Edit) {
		e.SetField([]int{3}, "texture", level.Value{Number: 2})
		e.SetCell(level.CeilingLayer, image.Pt(1, 1), 2)
		e.SetFace(image.Pt(0, 1), level.East, 2)
		if n := e.ReplaceTexture(2, 9, Scope{}); n != 5 {
			t.Errorf("replaced %d", n)
		}
	}))
	if used := UsedTextures(d.Level()); used[2] || !used[9] || d.Level().Faces[image.Pt(3, 1)].IDs[level.West] != 1 {
		t.Errorf("left:\n%s", text(d))
	}
}

func TestOtherTextIsNoClip(t *testing.T) {
	for _, other := range []string{"", "hello", vault} {
		if _, err := DecodeClip([]byte(other)); !errors.Is(err, ErrNoClip) {
			t.Errorf("%.10q: %v", other, err)
		}
	}
	_, err := DecodeClip([]byte(`{"raysmithClip": 2, "cells": 5}`))
	wantError(t, err, "newer")
}
