package docs_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestEveryLinkLeadsSomewhere(t *testing.T) {
	pages, err := filepath.Glob("*.md")
	must(t, err)
	link, punctuation := regexp.MustCompile(`\]\(([^)#\s]*)#?([^)\s]*)\)`), regexp.MustCompile("[^a-z0-9 #\n-]")
	for _, page := range append(pages, "../README.md") {
		for _, parts := range link.FindAllStringSubmatch(read(t, page), -1) {
			target, heading := page, strings.ReplaceAll(parts[2], "-", " ")
			if parts[1] != "" {
				target = filepath.Join(filepath.Dir(page), parts[1])
			}
			text, err := os.ReadFile(target)
			plain := strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(string(text)), ""), "-", " ")
			if err != nil || heading != "" && !strings.Contains(plain, "# "+heading+"\n") {
				t.Errorf("%s links to %s#%s", page, parts[1], parts[2])
			}
		}
	}
}
