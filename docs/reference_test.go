// These tests keep the manual true to the code. `go test ./docs -update` rewrites what is generated.
package docs_test

import (
	"bytes"
	"cmp"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"raysmith/assets"
	"raysmith/pkg/engine/check"
	"raysmith/pkg/level"
)

var update = flag.Bool("update", false, "rewrite what is generated")

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

func wantFile(t *testing.T, path, want string) {
	t.Helper()
	if *update {
		must(t, os.WriteFile(path, []byte(want), 0o666))
	} else if read(t, path) != want {
		t.Errorf("%s is out of date; run go test ./docs -update", path)
	}
}

func wantSection(t *testing.T, path, name, want string) {
	t.Helper()
	const end = "<!-- end -->"
	start := "<!-- generated: " + name + " -->\n"
	before, rest, _ := strings.Cut(read(t, path), start)
	_, after, found := strings.Cut(rest, end)
	if !found {
		t.Fatalf("%s has no section %q", path, name)
	}
	wantFile(t, path, before+start+want+end+after)
}

func TestTheTableOfKinds(t *testing.T) {
	table := "| Kind | Key | Meaning | Where absent |\n|---|---|---|---|\n"
	for _, info := range level.Catalogue() {
		table += fmt.Sprintf("| `%s` | | %s | |\n", info.Kind, info.Help)
		for _, f := range info.Fields {
			if level.Kind("").Info().Field(f.Name) != nil || f.Name == "group" || f.Name == "hidden" {
				continue
			}
			help, absent := f.Help, cmp.Or(f.Default.Text, f.Empty)
			if f.Choices != nil {
				help += " `" + strings.Join(f.Choices, "`, `") + "`"
			}
			switch f.Type {
			case level.NumberField:
				help, absent = fmt.Sprintf("%s From %v to %v.", help, f.Min, f.Max), fmt.Sprint(f.Default.Number)
			case level.FlagField:
				absent = "false"
			}
			table += fmt.Sprintf("| | `%s` | %s | %s |\n", f.Name, help, absent)
		}
	}
	wantSection(t, "format.md", "kinds", table)
}

func TestTheTableOfRules(t *testing.T) {
	table := "| Problem | Severity | Meaning |\n|---|---|---|\n"
	for _, rule := range check.Rules() {
		table += fmt.Sprintf("| `%s` | %s | %s |\n", rule.Name, rule.Severity, rule.Help)
	}
	wantSection(t, "playtesting.md", "rules", table)
}

func TestTheExampleIsTheOneThatRuns(t *testing.T) {
	program := strings.NewReplacer("package docs_test", "package main", "func Example", "func main").Replace(read(t, "example_test.go"))
	wantSection(t, "format.md", "example", "```go\n"+program+"```\n")
}

func TestTheSchema(t *testing.T) {
	made, err := level.Schema()
	must(t, err)
	wantFile(t, "level.schema.json", string(made))
	schema, err := jsonschema.NewCompiler().Compile("level.schema.json")
	must(t, err)
	validate := func(text []byte) error {
		document, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
		must(t, err)
		return schema.Validate(document)
	}

	example := regexp.MustCompile("(?s)```json\n(.*?)```").FindStringSubmatch(read(t, "format.md"))[1]
	shipped := map[string][]byte{"format.md": []byte(example)}
	names, err := fs.Glob(assets.FS, "levels/*.json")
	must(t, err)
	for _, name := range names {
		if filepath.Base(name) != level.GameFile {
			shipped[name], err = fs.ReadFile(assets.FS, name)
			must(t, err)
		}
	}
	for name, text := range shipped {
		l, err := level.Decode(bytes.NewReader(text), name)
		must(t, err)
		if err := validate(text); err != nil || !bytes.Equal(l.Encode(), text) {
			t.Errorf("%s is not valid, or not in its saved form: %v", name, err)
		}
	}
	for from, to := range map[string]string{`"walls"`: `"wall"`, "0, 2, 0": "0, -2, 0", `"lock": "gold"`: `"lock": "green"`, `"x": 2.5`: `"x": "2"`} {
		if validate([]byte(strings.Replace(example, from, to, 1))) == nil {
			t.Errorf("the schema allows %s", to)
		}
	}
}
