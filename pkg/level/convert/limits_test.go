package convert

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
)

func TestATableOfAllDifferentNumbersIsRefused(t *testing.T) {
	var table strings.Builder
	for n := range 260 * 260 {
		fmt.Fprintf(&table, "%d%c", n, ",\n"[(n%260+1)/260])
	}
	_, err := Import(fstest.MapFS{"heights.csv": {Data: []byte(table.String())}}, "heights.csv", Options{})
	if err == nil || !strings.Contains(err.Error(), "67600 different symbols, above the limit") {
		t.Errorf("got %v", err)
	}
}
