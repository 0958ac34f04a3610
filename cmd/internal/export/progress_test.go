package export

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

func TestAnExportCountsItsStepsAndCanBeCancelledAtEach(t *testing.T) {
	for _, target := range []Target{Bundle, Web} {
		var heard []Progress
		r := request(t, target, "out")
		r.Progress = func(p Progress) { heard = append(heard, p) }
		must(Game(t.Context(), r))
		for i, p := range heard {
			if p.Done != i || p.Total != len(heard) {
				t.Errorf("%s: step %d of %d is %+v", target, i, len(heard), p)
			}
		}
		for _, last := range heard {
			ctx, cancel := context.WithCancel(t.Context())
			r := request(t, target, "out")
			r.Progress = func(p Progress) {
				if p.Done == last.Done {
					cancel()
				}
			}
			_, err := Game(ctx, r)
			cancel()
			if _, left := os.Stat(filepath.Dir(r.Path)); !errors.Is(err, context.Canceled) || !errors.Is(left, fs.ErrNotExist) {
				t.Errorf("%s, cancelled while %s: %v, and its folder gives %v", target, last.Step, err, left)
			}
		}
	}
}
