package filecache_test

import (
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"raysmith/pkg/level/filecache"
)

func TestAFileIsReadAgainOnlyWhenItHasChanged(t *testing.T) {
	files := fstest.MapFS{}
	var cache filecache.Cache[int]
	reads := 0
	read := func() int {
		reads++
		return reads
	}
	cache.Get(files, "a", read)
	for _, step := range []struct {
		name   string
		change func()
	}{
		{"comes", func() { files["a"] = &fstest.MapFile{} }},
		{"grows", func() { files["a"].Data = []byte("x") }},
		{"is touched", func() { files["a"].ModTime = time.Unix(5, 0) }},
		{"goes", func() { delete(files, "a") }},
	} {
		before := reads
		step.change()
		if old, _ := cache.Peek("a"); old != before || !slices.Equal(cache.Changed(files), []string{"a"}) {
			t.Errorf("the file %s: Peek gives %d, and Changed %q", step.name, old, cache.Changed(files))
		}
		cache.Get(files, "a", read)
		if got := cache.Get(files, "a", read); got != before+1 || cache.Changed(files) != nil {
			t.Errorf("the file %s: it was read %d times", step.name, got-before)
		}
	}
	cache.Forget("a")
	if _, known := cache.Peek("a"); known {
		t.Error("a forgotten file is still known")
	}
}
