package bundle

import "testing"

func TestAVersion1BundleOpensWhole(t *testing.T) {
	b, err := Open("testdata/v1/game.zip")
	if err != nil {
		t.Fatal(err)
	}
	defer b.Close()
	c, err := Gather(Source{Folder: b})
	if err != nil || c.Game.Title != "Version one" || c.Game.First != "everything.json" || len(c.Levels) != 2 || len(c.Media) != 3 {
		t.Errorf("got %+v, %v", c, err)
	}
}
