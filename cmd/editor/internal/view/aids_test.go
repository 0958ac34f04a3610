package view

import (
	"bytes"
	"image"
	"testing"

	"raysmith/cmd/editor/internal/tool"
	"raysmith/pkg/level"
)

func TestFullBrightShowsADarkLevelAsALitOneAndLeavesItDark(t *testing.T) {
	lit, dark := town(16, 1), town(16, 1)
	lit.Ambient = 1
	dark.Ambient = 0.15
	dark.Fog.Distance = 3
	s := sceneOf(dark)
	before := dark.Encode()
	s.FullBright = true
	if !bytes.Equal(drawn(s.DrawPreview), drawn(sceneOf(lit).DrawPreview)) {
		t.Error("it looks unlike the lit level")
	}
	if !bytes.Equal(before, s.Kit.Doc.Level().Encode()) {
		t.Error("the level has changed")
	}
}

func TestANearIconIsNoLargerThanAFarOne(t *testing.T) {
	pixelsOfIcon := func(away float64) (count int) {
		l := town(16, 1)
		l.Entities = append(l.Entities, level.Entity{Kind: level.Light, X: l.Entities[0].X + away, Y: l.Entities[0].Y})
		s := sceneOf(l)
		s.Kit.Use(tool.Select)
		dst := image.NewRGBA(image.Rect(0, 0, 160, 100))
		s.DrawPreview(dst)
		for i := range 160 * 100 {
			if p := s.InPreview(image.Pt(i%160, i/160)); p != nil && p.Aim.On == tool.OnEntity {
				count++
			}
		}
		return count
	}
	if near, far := pixelsOfIcon(1), pixelsOfIcon(4); near == 0 || near > far*3/2 {
		t.Errorf("it has %d pixels from near, and %d from afar", near, far)
	}
}
