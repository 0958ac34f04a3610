package check

import (
	"os"
	"strings"
	"testing"

	"raysmith/pkg/level"
)

// These are random levels, cut down to one thing that is hard for the bot. Each can be finished.
func TestLevelsThatAreHardToPlay(t *testing.T) {
	folder := os.DirFS("testdata/finishable")
	names := level.FileNames(folder)
	if len(names) == 0 {
		t.Fatal("there are no levels")
	}
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			l, err := level.Load(folder, name)
			if err != nil {
				t.Fatal(err)
			}
			wantVerdict(t, checked(t, l), Finishable, strings.Contains(name, "with-a-trap"), "")
		})
	}
}
