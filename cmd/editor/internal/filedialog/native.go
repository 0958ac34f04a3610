//go:build windows || darwin

package filedialog

import (
	"context"
	"errors"
	"strings"

	"github.com/sqweek/dialog"
)

func system(uintptr) Dialog { return native }

// native can't be closed from outside, and can't take several files.
func native(_ context.Context, r Request) ([]string, error) {
	if r.Multiple {
		return nil, ErrUnavailable
	}
	defer prepareThread()()
	path, err := ask(r)
	switch {
	case errors.Is(err, dialog.ErrCancelled):
		return nil, nil
	case err != nil:
		return nil, err
	}
	return []string{path}, nil
}

func ask(r Request) (string, error) {
	if r.Folder {
		return dialog.Directory().Title(r.Title).SetStartDir(r.Dir).Browse()
	}
	d := dialog.File().Title(r.Title).SetStartDir(r.Dir).SetStartFile(r.Name)
	if len(r.Extensions) > 0 {
		var bare []string
		for _, extension := range r.Extensions {
			bare = append(bare, strings.TrimPrefix(extension, "."))
		}
		d.Filter(strings.Join(r.Extensions, " "), bare...)
	}
	if r.Writes {
		return d.Save()
	}
	return d.Load()
}
