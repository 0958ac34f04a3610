package docs_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"raysmith/pkg/level"
)

func kindList(kinds []level.Kind) string {
	var names []string
	for _, kind := range kinds {
		names = append(names, "`"+kind.String()+"`")
	}
	return strings.Join(names, ", ")
}

func TestTheTableOfEvents(t *testing.T) {
	table := "| `when` | Its value | Happens |\n|---|---|---|\n"
	for _, info := range level.Events() {
		value := "true"
		if info.NamesEntities() {
			value = "An id or a group: " + kindList(info.Kinds)
		}
		table += fmt.Sprintf("| `%s` | %s | %s |\n", info.Event, value, info.Help)
	}
	wantSection(t, "rules.md", "events", table)
}

func describeOperand(o level.Operand) string {
	switch {
	case o.Kinds != nil:
		return strings.TrimSuffix(o.Help, ".") + ": " + kindList(o.Kinds)
	case o.Type == level.NumberOperand && o.Optional:
		return fmt.Sprintf("%s From %.0f to %.0f; %v where absent.", o.Help, o.Min, o.Max, o.Default)
	case o.Type == level.NumberOperand:
		return fmt.Sprintf("%s From %.0f to %.0f.", o.Help, o.Min, o.Max)
	case o.Optional:
		return o.Help + " Optional."
	default:
		return o.Help
	}
}

func TestTheTableOfActions(t *testing.T) {
	table := "| Action | Its value, and other keys | Does |\n|---|---|---|\n"
	for _, info := range level.Verbs() {
		table += fmt.Sprintf("| `%s` | %s | %s |\n", info.Verb, describeOperand(info.Operands[0]), info.Help)
		for _, o := range info.Operands[1:] {
			table += fmt.Sprintf("| | `%s`: %s | |\n", o.Key, describeOperand(o))
		}
	}
	wantSection(t, "rules.md", "actions", table)
}

func TestTheSchemaAndTheReaderAgreeOnRules(t *testing.T) {
	schema, err := jsonschema.NewCompiler().Compile("level.schema.json")
	must(t, err)
	example := regexp.MustCompile("(?s)```json\n(.*?)```").FindStringSubmatch(read(t, "rules.md"))[1]
	for from, to := range map[string]string{
		"": "", `, "atLeast": 3`: "", `"amount": -3`: `"amount": -3000`, `{"give": "medkit"}`: `{"give": 1}`, `{"open": "gate"}`: `{"open": "gate", "wait": 1}`,
	} {
		text := strings.Replace(example, from, to, 1)
		document, err := jsonschema.UnmarshalJSON(strings.NewReader(text))
		must(t, err)
		_, unreadable := level.Decode(strings.NewReader(text), "rules.md")
		if invalid := schema.Validate(document); (invalid == nil) != (from == "") || (unreadable == nil) != (from == "") {
			t.Errorf("with %s for %s the schema says %v, and the reader %v", to, from, invalid, unreadable)
		}
	}
}
