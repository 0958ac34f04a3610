// Package manual turns the embedded manual into web pages, so that Help needs neither a network nor an installation.
package manual

import (
	"bytes"
	"fmt"
	"html"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"

	"raysmith/docs"
)

// The pages that the editor opens, as Write names them.
const (
	Editor   = "editor.html"
	Tutorial = "first-level.html"
)

const head = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="color-scheme" content="light dark">
<title>%s</title>
<style>
body { font: 16px/1.5 system-ui, sans-serif; max-width: 60em; margin: 2em auto; padding: 0 1em }
img { max-width: 100%% }
pre { overflow-x: auto }
table { border-collapse: collapse }
td, th { border: 1px solid #8886; padding: .3em .6em; text-align: left; vertical-align: top }
</style>
`

// pageLink matches a link to another page of the manual, up to the end of its file name.
var pageLink = regexp.MustCompile(`(href="[\w-]+)\.md`)

// Write puts every page and picture into a folder, in place of those from before.
func Write(dir string) error {
	return fs.WalkDir(docs.Files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() {
			return os.MkdirAll(filepath.Join(dir, name), 0o777)
		}
		data, err := docs.Files.ReadFile(name)
		if stem, isPage := strings.CutSuffix(name, ".md"); isPage && err == nil {
			name = stem + ".html"
			data, err = webPage(data)
		}
		if err != nil {
			return err
		}
		return os.WriteFile(filepath.Join(dir, name), data, 0o666)
	})
}

func webPage(markdown []byte) ([]byte, error) {
	title, _, _ := strings.Cut(strings.TrimPrefix(string(markdown), "# "), "\n")
	page := bytes.NewBufferString(fmt.Sprintf(head, html.EscapeString("Raysmith: "+title)))
	converter := goldmark.New(goldmark.WithExtensions(extension.Table), goldmark.WithParserOptions(parser.WithAutoHeadingID()))
	if err := converter.Convert(markdown, page); err != nil {
		return nil, err
	}
	return pageLink.ReplaceAll(page.Bytes(), []byte("$1.html")), nil
}
