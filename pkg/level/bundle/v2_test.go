package bundle

import "testing"

func TestAVersion2BundleOpensWhole(t *testing.T) {
	b, err := Open("testdata/v2/game.zip")
	if err != nil {
		t.Fatal(err)
	}
	defer b.Close()
	c, err := Gather(Source{Folder: b})
	if err != nil || c.Game.Title != "Version two" || c.Game.Font != "art/star.ttf" || len(c.Levels) != 1 || len(c.Media) != 3 {
		t.Errorf("got %+v, %v", c, err)
	}
}
