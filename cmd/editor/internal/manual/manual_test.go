package manual

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestThePagesThatHelpOpensHaveTablesAndWorkingLinks(t *testing.T) {
	dir := t.TempDir()
	if err := Write(dir); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{Editor, Tutorial} {
		page, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil || !strings.Contains(string(page), "<table>") {
			t.Fatalf("%s has no table: %v", name, err)
		}
		for _, link := range regexp.MustCompile(`(?:href|src)="([^"#]+)#?([^"]*)"`).FindAllStringSubmatch(string(page), -1) {
			target, err := os.ReadFile(filepath.Join(dir, link[1]))
			if err != nil || link[2] != "" && !strings.Contains(string(target), `id="`+link[2]+`"`) {
				t.Errorf("%s has the broken link %s: %v", name, link[0], err)
			}
		}
	}
}
