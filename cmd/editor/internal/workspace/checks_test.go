package workspace

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestALevelIsCheckedAgainWhenItsFilesChange(t *testing.T) {
	dir := t.TempDir()
	r := startRig(t, t.TempDir())
	r.Files.Open(write(t, filepath.Join(dir, "cellar.json"), strings.Replace(cellar, `"name"`, `"music": "tune.ogg", "name"`, 1)))
	reports := func(part string) func() bool {
		return func() bool {
			report := r.Levels.Shown().Scene.Report
			return report != nil && len(report.Problems) == 1 && strings.Contains(report.Problems[0].Message, part)
		}
	}
	r.waitFor("the missing tune", reports("tune.ogg, which is not in the game's folder"))
	write(t, filepath.Join(dir, "tune.ogg"), "fLaC and the rest")
	r.waitFor("the tune that can't be played", reports("tune.ogg is FLAC"))
}
