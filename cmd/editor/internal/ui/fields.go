package ui

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/pkg/level"
)

// control returns the widget for a property's type.
func (f *form) control(p *property) fyne.CanvasObject {
	switch {
	case p.options != nil || p.Type == level.ChoiceField || p.Type == level.TextureField:
		return f.choice(p)
	case p.Type == level.NumberField:
		return f.number(p)
	case p.Type == level.FlagField:
		return f.flag(p)
	case p.Type == level.ChoicesField:
		return f.flags(p)
	case p.Type == level.ColorField:
		return f.color(p)
	case p.Type == level.JSONField:
		return f.props(p)
	case p.Type == level.LinksField:
		return f.entry(p, func(v level.Value) string { return strings.Join(v.List, ", ") },
			func(text string) (level.Value, error) { return level.Value{List: splitList(text)}, nil })
	}
	return f.text(p)
}

func lowerFirst(label string) string {
	if len(label) < 2 || label[1] >= 'A' && label[1] <= 'Z' {
		return label
	}
	return strings.ToLower(label[:1]) + label[1:]
}

func splitList(text string) (words []string) {
	for word := range strings.SplitSeq(text, ",") {
		if word = strings.TrimSpace(word); word != "" {
			words = append(words, word)
		}
	}
	return words
}

func (f *form) entry(p *property, format func(level.Value) string, parse func(string) (level.Value, error)) *control.Entry {
	field := control.NewEntry("")
	f.first = cmp.Or(f.first, field)
	field.OnCommit = func(text string) {
		v, err := parse(text)
		if err != nil {
			f.report(fmt.Errorf("%s: %w", p.Label, err))
			f.load()
			return
		}
		f.commit(p, v)
	}
	f.loads = append(f.loads, func() {
		text := ""
		if !p.isMixed() {
			text = format(p.get())
		}
		field.Display(text, p.placeholder())
	})
	return field
}

func (f *form) text(p *property) *control.Entry {
	return f.entry(p, func(v level.Value) string { return v.Text }, func(text string) (level.Value, error) { return level.Value{Text: text}, nil })
}

// paragraphs adds a row for a text of several lines.
func (f *form) paragraphs(p property) {
	field := f.text(&p)
	field.MultiLine, field.Wrapping = true, fyne.TextWrapWord
	field.SetMinRowsVisible(4)
	f.row(p.Label, p.Help, field)
}

// path adds a row for a path that is typed, or chosen with a button.
func (f *form) path(p property, browse option) {
	f.row(p.Label, p.Help, container.NewBorder(nil, nil, nil, control.NewButton(style.Open, func() { f.take(&p, browse) }), f.text(&p)))
}

func formatNumber(n float64) string { return strconv.FormatFloat(document.Tidy(n), 'f', -1, 64) }

// parseNumber takes a decimal comma too.
func parseNumber(text string) (float64, error) {
	n, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(text), ",", ".", 1), 64)
	if err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
		return 0, fmt.Errorf("%q is not a number", text)
	}
	return n, nil
}

// number has a slider where the range is short enough for one. The field takes values beyond it, and empty for the default.
func (f *form) number(p *property) fyne.CanvasObject {
	const longestSlider = 400
	field := f.entry(p, func(v level.Value) string {
		if v.Number == 0 && p.absent != "" {
			return ""
		}
		return formatNumber(v.Number)
	}, func(text string) (level.Value, error) {
		if strings.TrimSpace(text) == "" {
			return p.Default, nil
		}
		n, err := parseNumber(text)
		return level.Value{Number: n}, err
	})
	span := p.Max - p.Min
	if span <= 0 || span > longestSlider {
		return field
	}
	step := p.step
	if step == 0 {
		step = min(1, math.Pow(10, math.Floor(math.Log10(span/50))))
	}
	slider := control.NewSlider(p.Min, p.Max, step, func(n float64, final bool) {
		n = max(p.Min, min(document.Tidy(n), p.Max))
		field.Display(formatNumber(n), "")
		f.change(p, final, func(*document.Edit) level.Value { return level.Value{Number: n} })
	})
	f.loads = append(f.loads, func() { slider.Display(p.get().Number) })
	// Tab follows the order of the objects, and NewBorder would put the slider first.
	number := control.Sized(field, 64, 0)
	return container.New(layout.NewBorderLayout(nil, nil, number, nil), number, slider)
}

func (f *form) flag(p *property) fyne.CanvasObject {
	box := control.NewCheck("", func(on bool) { f.commit(p, level.Value{Flag: on}) })
	f.loads = append(f.loads, func() { box.Display(p.get().Flag, p.isMixed()) })
	return box
}

func (f *form) flags(p *property) fyne.CanvasObject {
	row := container.NewHBox()
	for _, choice := range p.Choices {
		box := control.NewCheck(choice, func(on bool) {
			f.commit(p, level.Value{List: slices.DeleteFunc(slices.Clone(p.Choices), func(other string) bool {
				return other == choice && !on || other != choice && !slices.Contains(p.get().List, other)
			})})
		})
		f.loads = append(f.loads, func() { box.Display(slices.Contains(p.get().List, choice), p.isMixed()) })
		row.Add(box)
	}
	return row
}

func (f *form) color(p *property) fyne.CanvasObject {
	field := f.entry(p, func(v level.Value) string { return v.Text }, func(text string) (level.Value, error) {
		if strings.TrimSpace(text) == "" {
			return level.Value{}, nil
		}
		c, err := level.ParseColor(text)
		return level.Value{Text: c.String()}, err
	})
	swatch := control.NewSwatch(func(c color.NRGBA, final bool) {
		text := level.Color{R: c.R, G: c.G, B: c.B}.String()
		field.Display(text, "")
		f.change(p, final, func(*document.Edit) level.Value { return level.Value{Text: text} })
	})
	f.loads = append(f.loads, func() {
		if c, err := level.ParseColor(p.get().Text); err == nil && !p.isMixed() {
			swatch.Display(c)
		} else {
			swatch.Display(color.Transparent)
		}
	})
	return container.NewBorder(nil, nil, swatch, nil, field)
}

func (f *form) choice(p *property) fyne.CanvasObject {
	var button *control.Choice
	button = control.NewChoice(func() {
		f.ed.choose(button, p.Label, f.optionsOf(p), func(o option) { f.take(p, o) })
	})
	f.loads = append(f.loads, func() {
		switch v := p.get(); {
		case p.isMixed():
			button.Set("", p.placeholder())
		case p.Type == level.TextureField:
			button.Set(f.ed.textureName(level.TextureID(v.Number)), p.absent)
		case level.IsPath(v.Text):
			button.Set(path.Base(v.Text), "")
		default:
			button.Set(v.Text, p.absent)
		}
	})
	return button
}

// optionsOf starts with the empty value, where that has a name.
func (f *form) optionsOf(p *property) (options []option) {
	if p.absent != "" {
		options = append(options, textOption(p.absent, ""))
	}
	switch {
	case p.options != nil:
		return append(options, p.options()...)
	case p.Type == level.TextureField:
		for _, paint := range f.ed.paints() {
			options = append(options, option{Item: f.ed.paintItem(paint), value: func(e *document.Edit) level.Value {
				return level.Value{Number: float64(f.ed.kit.ID(e, paint))}
			}})
		}
	}
	return append(options, textOptions(p.Choices...)...)
}

// choose offers a few plain options in a menu below a control, and any others in a dialog with a search.
func (ed *Editor) choose(below fyne.CanvasObject, title string, options []option, chosen func(option)) {
	const longestMenu = 14
	items := make([]control.Item, len(options))
	for i, o := range options {
		items[i] = o.Item
		items[i].Tap = func() { chosen(o) }
	}
	if len(items) > longestMenu || slices.ContainsFunc(items, control.Item.HasPicture) {
		control.Pick(ed.canvas, title, items)
		return
	}
	var menu []*fyne.MenuItem
	for _, item := range items {
		menu = append(menu, fyne.NewMenuItem(item.Label, item.Tap))
	}
	control.Drop(below, menu...)
}
