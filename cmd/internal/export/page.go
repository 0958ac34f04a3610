package export

import (
	"bytes"
	_ "embed" // for the page
	"html/template"

	"raysmith/pkg/level/bundle"
)

//go:embed index.html
var pageText string

var pageTemplate = template.Must(template.New("index.html").Parse(pageText))

// page returns index.html. It is told how many bytes it will fetch, since a host that compresses them does not say.
func page(title string, size int) ([]byte, error) {
	var out bytes.Buffer
	err := pageTemplate.Execute(&out, struct {
		Title, Bundle string
		Bytes         int
	}{title, bundle.DefaultName, size})
	return out.Bytes(), err
}
