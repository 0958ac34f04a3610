package starter

import (
	"bytes"
	"image"
	"math/rand/v2"
	"strings"
	"testing"

	"raysmith/pkg/engine/check"
	"raysmith/pkg/level"
)

func TestEveryLevelCanBeFinishedAndHasNoProblems(t *testing.T) {
	sizes := rand.New(rand.NewPCG(1, 1))
	var checker check.Checker
	for _, template := range Templates() {
		for seed := range uint64(90) {
			size := image.Pt(template.Min+sizes.IntN(30), template.Min+sizes.IntN(30))
			switch {
			case seed == 0:
				size = image.Pt(128, 128)
			case seed < 20:
				size = image.Pt(template.Min+int(seed%3), template.Min+int(seed%2))
			}
			theme := Themes()[seed%3]
			template.Heights = seed%4 == 1
			l, err := template.Make(theme, size, seed)
			if err != nil {
				t.Fatal(err)
			}
			if _, err := level.Decode(bytes.NewReader(l.Encode()), template.Name); err != nil {
				t.Fatal(err)
			}
			report, err := checker.Run(t.Context(), check.Subject{Level: l, Library: level.NewLibrary(l, nil, nil)})
			if err != nil {
				t.Fatal(err)
			}
			if report.Verdict != check.Finishable || len(report.Problems) > 0 || l.Bounds().Max != size || l.HasHeights() != template.Heights {
				t.Fatalf("%s, %s, %v, seed %d: %v, %+v", template.Name, theme.Name, size, seed, report.Verdict, report.Problems)
			}
		}
	}
}

func TestTheSeedDecides(t *testing.T) {
	for _, template := range Templates() {
		text := func(seed uint64) string {
			l, err := template.Make(Themes()[0], image.Pt(30, 24), seed)
			if err != nil {
				t.Fatal(err)
			}
			return string(l.Encode())
		}
		if first := text(1); first != text(1) || (first != text(2)) != template.Seeded {
			t.Errorf("%s does not follow its seed", template.Name)
		}
	}
}

func TestSizesOutOfRangeAreRefused(t *testing.T) {
	for _, size := range []image.Point{{8, 20}, {20, 129}} {
		if _, err := Templates()[1].Make(Themes()[0], size, 1); err == nil || !strings.Contains(err.Error(), "from 9 to 128") {
			t.Errorf("%v: got %v", size, err)
		}
	}
}
