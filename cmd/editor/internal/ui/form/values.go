package form

import (
	"fmt"
	"image"
	"math"
	"regexp"
	"strconv"
	"strings"

	"raysmith/cmd/editor/internal/document"
	"raysmith/pkg/level"
)

// This file turns values into what a text field shows, and back.

func formatText(v level.Value) string { return v.Text }

func parseText(text string) (level.Value, error) { return level.Value{Text: text}, nil }

func formatList(v level.Value) string { return strings.Join(v.List, ", ") }

func parseList(text string) (level.Value, error) { return level.Value{List: splitList(text)}, nil }

func splitList(text string) []string {
	var items []string
	for item := range strings.SplitSeq(text, ",") {
		item = strings.TrimSpace(item)
		if item != "" {
			items = append(items, item)
		}
	}
	return items
}

func formatNumber(n float64) string { return strconv.FormatFloat(document.Tidy(n), 'f', -1, 64) }

// parseNumber takes a decimal comma too.
func parseNumber(text string) (level.Value, error) {
	n, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(text), ",", ".", 1), 64)
	if err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
		return level.Value{}, fmt.Errorf("%q is not a number", text)
	}
	return level.Value{Number: n}, nil
}

func formatSize(v level.Value) string {
	if v.IsZero() {
		return ""
	}
	return fmt.Sprintf("%d×%d", v.Size.X, v.Size.Y)
}

var sizePattern = regexp.MustCompile(`^(\d{1,9})[ ,xX×*]+(\d{1,9})$`)

// parseSize takes "3×2", "3x2", "3, 2" and "3 2".
func parseSize(text string) (level.Value, error) {
	text = strings.TrimSpace(text)
	if text == "" {
		return level.Value{}, nil
	}
	numbers := sizePattern.FindStringSubmatch(text)
	if numbers == nil {
		return level.Value{}, fmt.Errorf("%q is not a size, such as 3x2", text)
	}
	width, _ := strconv.Atoi(numbers[1]) // the pattern has checked both
	height, _ := strconv.Atoi(numbers[2])
	return level.Value{Size: image.Pt(width, height)}, nil
}

func parseColor(text string) (level.Value, error) {
	if strings.TrimSpace(text) == "" {
		return level.Value{}, nil
	}
	c, err := level.ParseColor(text)
	return level.Value{Text: c.String()}, err
}
