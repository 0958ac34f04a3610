package export

import (
	"bytes"
	"context"

	"raysmith/cmd/internal/locate"
	"raysmith/pkg/level/bundle"
)

// Site returns the files of a web export by their names, and writes none. It is for trying
// a game that may be unfinished, so it checks nothing. say is as in a Request.
func Site(ctx context.Context, game bundle.Source, say func(string)) (map[string][]byte, error) {
	r := Request{Source: game, Target: Web, Say: say, find: locate.Find}
	contents, err := bundle.Gather(game)
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	if err := contents.Pack(&packed); err != nil {
		return nil, err
	}
	files, err := r.files(ctx, contents, packed.Bytes())
	if err != nil {
		return nil, err
	}
	site := map[string][]byte{}
	for _, f := range files {
		site[f.name] = f.data
	}
	return site, nil
}
