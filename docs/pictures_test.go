package docs_test

import (
	"io/fs"
	"testing"

	"raysmith/docs"
)

func TestThePicturesStaySmall(t *testing.T) {
	const embeddedLimit, animationLimit = 3_000_000, 2_000_000
	names, err := fs.Glob(docs.Files, "img/*")
	must(t, err)
	embedded := 0
	for _, name := range names {
		embedded += len(read(t, name))
	}
	if embedded > embeddedLimit {
		t.Errorf("the editor embeds %d bytes of pictures", embedded)
	}
	if size := len(read(t, "img/paint-and-play.gif")); size > animationLimit {
		t.Errorf("the README's animation has %d bytes", size)
	}
}
