package check

import (
	"image"
	"slices"
	"testing"
	"testing/fstest"

	"raysmith/pkg/engine/internal/sketch"
	"raysmith/pkg/level"
)

func TestPlainFaultsAndTheirFixes(t *testing.T) {
	with := func(rows string, e level.Entity) *level.Level { return sketch.Draw(rows, sketch.Legend{'?': e}) }
	walled := func(l *level.Level, id level.TextureID) *level.Level {
		l.Walls.Set(0, 0, id)
		return l
	}
	for _, c := range []struct {
		rule, words string
		level       *level.Level
		fixable     bool
	}{
		{"no-player", "no start", sketch.Draw("..E", nil), true},
		{"many-players", "the start at 1,0 is never used", sketch.Draw(">>E", nil), true},
		{"in-wall", "the gold key at 0,0 is inside a wall", walled(sketch.Draw("g.>E", nil), 1), true},
		{"in-wall", "the door at 0,0 is inside a wall", walled(sketch.Draw("D.>E", nil), 1), true},
		{"no-exit", "no exit", sketch.Draw(">.", nil), false},
		{"no-exit", "way back", with(">?", level.Entity{Kind: level.Exit, Back: true}), false},
		{"door-frame", "has no frame", sketch.Draw("... >DE ...", nil), false},
		{"no-key", "there is no red key", sketch.Draw(".R>E", nil), true},
		{"no-key", "no switch", sketch.Draw(".W>E", nil), true},
		{"dangling-link", `linked to "t", but nothing has that id`, sketch.Draw("T>E", nil), false},
		{"dangling-link", "which is no door", with("t?>E", level.Entity{Kind: level.NPC, Target: "t"}), true},
		{"dangling-link", `"gone"`, with("t?>E", level.Entity{Kind: level.NPC, Route: []string{"t", "gone"}}), true},
		{"no-lock", "has no lock, so it opens without the switch at 0,0", sketch.Draw("w>?E", sketch.Legend{'?': {Kind: level.Door, ID: "w"}}), true},
		{"duplicate-id", `has the id "t"`, sketch.Draw("tt>E", nil), true},
		{"stuck-pushwall", "can't move", sketch.Draw("P>E", nil), true},
		{"stuck-pushwall", "stands on no wall", with("?>E", level.Entity{Kind: level.PushWall}), true},
		{"missing-texture", "texture 7", walled(sketch.Draw(".>E", nil), 7), true},
		{"missing-file", "leads to next.json", with(">?", level.Entity{Kind: level.Exit, To: "next.json"}), false},
		{"unknown-kind", `"crate"`, with("?>E", level.Entity{Kind: "crate"}), false},
		{"unknown-key", `"hue"`, with("?>E", level.Entity{Kind: level.Key, Unknown: level.Unknown{"hue": "1"}}), false},
		{"unknown-name", `type "sofa"`, with("?>E", level.Entity{Kind: level.Prop, Type: "sofa"}), false},
		{"unknown-name", `"dance"`, with("?>E", level.Entity{Kind: level.NPC, Behavior: "dance"}), false},
	} {
		t.Run(c.rule, func(t *testing.T) {
			p := wantProblem(t, checked(t, c.level), c.rule, c.words)
			if !c.fixable {
				return
			}
			if p.Fix == nil {
				t.Fatalf("%q has no fix", p.Message)
			}
			p.Fix.Apply(c.level)
			if left := checked(t, c.level).Problems; len(left) > 0 {
				t.Errorf("%q leaves %+v", p.Fix.Label, left)
			}
		})
	}
}

func inFolder(t *testing.T, l *level.Level, folder fstest.MapFS) *Report {
	return reportOn(t, Subject{Level: l, Library: level.NewLibrary(l, nil, folder), Folder: folder, Name: "this.json"})
}

func TestFiles(t *testing.T) {
	l := sketch.Draw("#>E", nil)
	l.Textures[1] = level.Texture{Image: "art/wall.png"}
	wantProblem(t, inFolder(t, l, fstest.MapFS{}), "missing-file", "texture 1 uses art/wall.png, which is not in the game's folder")
	wantProblem(t, inFolder(t, l, fstest.MapFS{"art/wall.png": {Data: []byte("text")}}), "bad-file", "art/wall.png")
	l = sketch.Draw(">E", nil)
	l.Music = "tune.ogg"
	wantProblem(t, inFolder(t, l, fstest.MapFS{}), "missing-file", "tune.ogg")
	wantProblem(t, inFolder(t, l, fstest.MapFS{"tune.ogg": {Data: []byte("fLaC")}}), "bad-file",
		"can't be played: tune.ogg is FLAC, which the game can't play: convert it to Ogg Vorbis")
}

func TestOtherLevels(t *testing.T) {
	other := sketch.Draw(">?", sketch.Legend{'?': {Kind: level.Exit, To: "this.json", At: "t"}})
	folder := fstest.MapFS{"other.json": {Data: other.Encode()}, "broken.json": {Data: []byte("{")}}
	wantProblem(t, inFolder(t, sketch.Draw("t#>E", nil), folder), "exit-unreachable", `from the marker "t" at 0,0`)
	if report := inFolder(t, sketch.Draw("t.E", nil), folder); report.Verdict != Finishable || len(report.Problems) > 0 {
		t.Errorf("a level that is only arrived at: %v, with %+v", report.Verdict, report.Problems)
	}
	leadsTo := func(to, at string) *Report {
		return inFolder(t, sketch.Draw(">?", sketch.Legend{'?': {Kind: level.Exit, To: to, At: at}}), folder)
	}
	wantProblem(t, leadsTo("other.json", "hall"), "dangling-link", "other.json has no such marker")
	wantProblem(t, leadsTo("broken.json", ""), "bad-file", "broken.json")
}

func TestThousandsOfOneFaultAreCounted(t *testing.T) {
	l := sketch.Draw("#>E", nil)
	l.Entities = append(l.Entities, slices.Repeat([]level.Entity{{Kind: level.Marker, X: 0.5, Y: 0.5}}, 3000)...)
	if report := checked(t, l); len(report.Problems) != mostOfARule || report.Omitted != 3000-mostOfARule {
		t.Errorf("%d problems and %d more", len(report.Problems), report.Omitted)
	}
}

func TestATriggerMayHaveItsCornerInAWall(t *testing.T) {
	l := sketch.Draw("####### ##..### #>..?E# #######", sketch.Legend{'?': {Kind: level.Door, ID: "gate", Lock: "switch"}})
	l.Entities = append(l.Entities, level.Entity{Kind: level.Trigger, X: 2.5, Y: 0.5, Size: image.Pt(2, 2), Target: "gate"})
	if r := checked(t, l); r.Verdict != Finishable || len(r.Problems) > 0 {
		t.Errorf("the verdict is %v, with %+v", r.Verdict, r.Problems)
	}
	l.Entities[len(l.Entities)-1].Size = image.Pt(2, 1)
	wantProblem(t, checked(t, l), "in-wall", "the trigger at 2,0")
}
