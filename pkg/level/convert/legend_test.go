package convert

import (
	"fmt"
	"strings"
	"testing"

	"raysmith/pkg/level"
)

func mustLegend(t testing.TB, text string) Legend {
	t.Helper()
	legend, err := ParseLegend(text)
	if err != nil {
		t.Fatal(err)
	}
	return legend
}

func TestParseLegend(t *testing.T) {
	for text, want := range map[string]string{
		"10=player,9=npc:guard":         "9=npc:guard,10=player",
		" 9 = NPC : guard : North , ":   "9=npc:guard:north",
		",=wall,==door:Gold,a, b=empty": ",=wall,==door:gold,a, b=open",
		"*=light:red\nspace=wall:brick": "*=light:#ff0000,space=wall:brick",
	} {
		equal(t, text, mustLegend(t, text).String(), want)
	}
	for text, cause := range map[string]string{
		"9": "not SYMBOL=MEANING", "9=dragon": "use one of open, wall, player", "9=door:green": "one of gold, silver",
		"9=exit:far": `exit takes no "far"`, "9=door,9=key": "two meanings",
	} {
		if _, err := ParseLegend(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", text, err, cause)
		}
	}
}

func TestLegendOverrulesGuesses(t *testing.T) {
	files := folder{"m.csv": "1,1,2,1,1\n1,10,9,8,1\n1,7,3,1,1"}
	r := files.read(t, "m.csv", Options{Legend: mustLegend(t, "9=npc:guard,10=player:south,8=prop:throne,2=wall:metal,3=pushwall,7=open,55=exit")})
	equal(t, "walls", rows(r.Level.Walls), "1 1 2 1 1/1 0 0 0 1/1 0 1 1 1")
	equal(t, "entities", entities(r.Level), "player 1.5,1.5 90; npc:guard 2.5,1.5 0; prop:throne 3.5,1.5 0; pushwall 2.5,2.5 0")
	equal(t, "texture", r.Level.Textures[2].Image, "metal")
	equal(t, "symbols", fmt.Sprint(r.Symbols[0], r.Symbols[6]), "{1 9 (4,2) wall wall} {10 1 (1,1) wall player:south}")
	wantNote(t, r.Notes, `"55"`)
	wantNote(t, r.Notes, `no prop named "throne"`)
}

func TestEveryMeaningOnOfferWorks(t *testing.T) {
	for _, meaning := range Meanings(level.NewLibrary(level.New(1, 1), nil, nil)) {
		r := folder{"m.csv": roomCSV}.read(t, "m.csv", Options{Legend: Legend{"3": meaning}})
		equal(t, "meaning", r.Symbols[3].Meaning, meaning)
		if notes := fmt.Sprint(r.Notes); strings.Contains(notes, "Warning") {
			t.Errorf("%s: %s", meaning, notes)
		}
	}
}

func TestLegendCannotPassTheLimits(t *testing.T) {
	files := folder{"m.txt": strings.Repeat(strings.Repeat("0", 250)+"\n", 250)}
	files.refuses(t, "m.txt", Options{Legend: Legend{"0": "prop"}}, "limit of 50000 entities")
	files["m.txt"] = strings.Repeat(strings.Repeat("0", 40)+"\n", 40)
	files.refuses(t, "m.txt", Options{Legend: Legend{"0": "light"}}, "1600 lights")
}

func FuzzLegend(f *testing.F) {
	f.Add("9=npc:guard:north, ,=wall")
	f.Fuzz(func(t *testing.T, text string) {
		if legend, err := ParseLegend(text); err == nil {
			equal(t, "read again", mustLegend(t, legend.String()).String(), legend.String())
		}
	})
}
