package ui

import (
	"path/filepath"
	"testing"
)

const cliffCell = `{"version": 1, "textures": {"1": "cliff"}, "walls": [[1,1,1],[1,0,1],[1,1,1]], "entities": [{"kind": "player", "x": 1.5, "y": 1.5}]}`

func TestALongVerdictLeavesTheToolBarItsRoom(t *testing.T) {
	r := newRig(t, cliffCell)
	r.toolBar.verdict.Button.Label = "The game can't be finished, 12 problems, and a good deal more to say"
	r.toolBar.content.Refresh()
	if left := r.toolBar.left; left.Size().Width < left.Content.MinSize().Width {
		t.Errorf("buttons %v wide have %v", left.Content.MinSize().Width, left.Size().Width)
	}
}

func TestAFolderOpensItsFirstLevel(t *testing.T) {
	path := writeFile(t, filepath.Join(t.TempDir(), "cell.json"), cliffCell)
	r := startRig(t, t.TempDir(), filepath.Dir(path))
	if r.file().Path() != path {
		t.Errorf("%q is open", r.file().Path())
	}
}
