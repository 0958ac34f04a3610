package project

import (
	"path/filepath"
	"strings"
	"testing"

	"raysmith/cmd/editor/internal/document"
	"raysmith/pkg/level"
)

// belfry refers to its game's files by their names, in a rule, an item, a sound entity and a floor. All of it is selected.
func belfry(t *testing.T) *File {
	t.Helper()
	dir := t.TempDir()
	for _, name := range []string{"bell.wav", "hymn.wav", "monk.png", "rope.png"} {
		write(t, filepath.Join(dir, name), "our "+name)
	}
	write(t, filepath.Join(dir, "game.json"), `{"version": 2, "sounds": {"bell": "bell.wav"}, "tunes": {"hymn": "hymn.wav"},
		"pictures": {"monk": "monk.png", "rope": "rope.png"}}`)
	l := level.New(4, 1)
	l.Textures = map[level.TextureID]level.Texture{1: {Image: "stone", Footstep: "bell"}}
	l.Walls.Set(0, 0, 1)
	l.Counters = map[string]level.Counter{"rope": {Label: "Rope", Icon: "rope"}}
	l.Entities = []level.Entity{
		{Kind: level.Switch, X: 1.5, Y: 0.5, ID: "pull"},
		{Kind: level.SoundSource, X: 2.5, Y: 0.5, Sound: "bell"},
	}
	l.Rules = []level.Rule{{When: level.When{Event: level.OnUse, Name: "pull"}, Do: []level.Action{
		{Verb: level.Say, Pages: []string{"Ring it."}, Portrait: "monk"},
		{Verb: level.Sound, Name: "bell"},
		{Verb: level.Music, Name: "hymn"},
		{Verb: level.Add, Name: "rope", Amount: 1},
	}}}
	f, err := Open(write(t, filepath.Join(dir, "a.json"), string(l.Encode())))
	must(t, err)
	f.Select(f.Within(l.Bounds()))
	return f
}

func pasteInto(t *testing.T, to *File, c *document.Clip) {
	t.Helper()
	c, err := to.Import(c)
	must(t, err)
	must(t, to.Do("Paste", func(e *document.Edit) { e.Paste(c, to.Level().Bounds().Min) }))
}

func TestPastedRulesBringTheFilesThatTheirGameNames(t *testing.T) {
	to := open(t, vault)
	pasteInto(t, to, belfry(t).Copy())
	wantBelfrysFiles(t, to)
}

// wantBelfrysFiles wants the level's last rule and its item to lead to the files of belfry, wherever those are now.
func wantBelfrysFiles(t *testing.T, to *File) {
	t.Helper()
	l, lib := to.Level(), to.Library()
	do := l.Rules[len(l.Rules)-1].Do
	rope, _ := l.Counter("rope", to.Game())
	var got []string
	for _, path := range []string{lib.Picture(do[0].Portrait), lib.Sound(do[1].Name), lib.Tune(do[2].Name), lib.Picture(rope.Icon)} {
		if path == "" {
			t.Fatalf("a name means nothing here: %s", text(to))
		}
		got = append(got, read(t, filepath.Join(to.Dir(), path)))
	}
	wantText(t, strings.Join(got, ", "), "our monk.png, our bell.wav, our hymn.wav, our rope.png")
}

func TestSaveAsIntoAnotherGameKeepsWhatRulesUse(t *testing.T) {
	hosts := map[string]string{
		"without the names": `{"version": 1}`,
		"with the names": `{"version": 2, "sounds": {"bell": "bell.wav"}, "tunes": {"hymn": "hymn.wav"},
			"pictures": {"monk": "monk.png", "rope": "rope.png"}, "counters": {"rope": {"label": "Theirs"}}}`,
	}
	for name, game := range hosts {
		t.Run(name, func(t *testing.T) {
			f, host := belfry(t), t.TempDir()
			must(t, f.Do("Make it last", func(e *document.Edit) { e.SetCounterLasting("rope", true) }))
			must(t, f.Save())
			write(t, filepath.Join(host, "game.json"), game)
			for _, file := range []string{"bell.wav", "hymn.wav", "monk.png", "rope.png"} {
				write(t, filepath.Join(host, file), "theirs")
			}
			must(t, f.SaveAs(filepath.Join(host, "a.json")))
			saved, err := Open(filepath.Join(host, "a.json"))
			must(t, err)
			wantBelfrysFiles(t, saved)
		})
	}
}

func TestSaveAsHasRulesFollowARenamedFile(t *testing.T) {
	f, dir := belfry(t), t.TempDir()
	must(t, f.Do("Use the path", func(e *document.Edit) { e.RenameInRules(level.PictureOperand, "monk", "monk.png") }))
	write(t, filepath.Join(dir, "monk.png"), "theirs")
	must(t, f.SaveAs(filepath.Join(dir, "a.json")))
	wantBelfrysFiles(t, f)
}

func TestAPasteWithinAGameKeepsItsNames(t *testing.T) {
	f := belfry(t)
	pasteInto(t, f, f.Copy())
	if got := text(f); strings.Contains(got, ".wav") || strings.Contains(got, ".png") || len(f.Level().Textures) != 1 || len(f.Level().Rules) != 2 {
		t.Errorf("got %s", got)
	}
}

func TestATypeBringsTheSoundThatItsGameNames(t *testing.T) {
	withMonk := func() *File {
		f := belfry(t)
		must(t, f.Do("Add a monk", func(e *document.Edit) {
			monk := level.NewNPCType()
			monk.Alert = "bell"
			e.ChangeGame(func(g *level.Game) { g.Types.NPCs = map[string]level.NPCType{"monk": monk} })
			e.AddEntity(level.Entity{Kind: level.NPC, Type: "monk", X: 3.5, Y: 0.5})
		}))
		must(t, f.Save())
		f.Select(f.Within(f.Level().Bounds()))
		return f
	}
	pasted := open(t, vault)
	pasteInto(t, pasted, withMonk().Copy())
	saved, host := withMonk(), t.TempDir()
	write(t, filepath.Join(host, "game.json"), `{"version": 1, "sounds": {"bell": "bell.wav"}}`)
	write(t, filepath.Join(host, "bell.wav"), "theirs")
	must(t, saved.SaveAs(filepath.Join(host, "a.json")))
	for _, f := range []*File{pasted, saved} {
		path := f.Library().Sound(f.Library().NPC("monk").Alert)
		if path == "" {
			t.Fatalf("its sound means nothing here: %s", text(f))
		}
		wantText(t, read(t, filepath.Join(f.Dir(), path)), "our bell.wav")
	}
}

func TestAPastedFloorKeepsItsFootstep(t *testing.T) {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "mud.png"), "mud")
	from, err := Open(write(t, filepath.Join(dir, "a.json"),
		`{"version": 2, "textures": {"1": {"image": "mud.png", "footstep": "step-water"}}, "walls": [[0]], "floors": [[1]]}`))
	must(t, err)
	to, err := Open(write(t, filepath.Join(dir, "b.json"), `{"version": 1, "textures": {"1": "mud.png"}, "walls": [[0]]}`))
	must(t, err)
	from.Select(from.Within(from.Level().Bounds()))
	pasteInto(t, to, from.Copy())
	floor, _ := to.Library().Texture(to.Level().Floors.At(0, 0))
	wantText(t, floor.Footstep, "step-water")
}
