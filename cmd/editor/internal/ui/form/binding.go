package form

import (
	"fmt"
	"image/color"
	"math"
	"path"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/ui/catalog"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/pkg/level"
)

// binding ties a property to a form. It makes the property's control, and transactions of what is entered there.
type binding struct {
	form     *Form
	property *Property
}

// change gives the property a value, and shows the old one again where that is refused. Until final is set it only previews.
func (b binding) change(final bool, value ValueFunc) {
	p := b.property
	name := "Set " + lowerFirst(p.Label)
	edit := func(e *document.Edit) { p.Set(e, value(e)) }
	if !final {
		b.form.Level.Adjust(name, false, edit)
		return
	}
	err := b.form.Level.Doc.Do(name, edit)
	if err != nil && !strings.HasPrefix(err.Error(), p.Label) {
		err = fmt.Errorf("%s: %w", p.Label, err)
	}
	b.form.Report(err)
	b.form.Load()
}

func (b binding) commit(v level.Value) { b.change(true, constant(v)) }

func (b binding) take(o Option) {
	if o.Ask != nil {
		o.Ask(func(value ValueFunc) { b.change(true, value) })
	} else {
		b.change(true, o.Value)
	}
}

// lowerFirst leaves an abbreviation as it is.
func lowerFirst(label string) string {
	if len(label) < 2 || label[1] >= 'A' && label[1] <= 'Z' {
		return label
	}
	return strings.ToLower(label[:1]) + label[1:]
}

// control returns the widget for the property's type.
func (b binding) control() fyne.CanvasObject {
	if b.property.Type == level.SoundField {
		return b.sound()
	}
	if b.property.Options != nil {
		return b.choice()
	}
	switch b.property.Type {
	case level.ChoiceField, level.TextureField:
		return b.choice()
	case level.NumberField:
		return b.number()
	case level.FlagField:
		return b.flag()
	case level.ChoicesField:
		return b.flags()
	case level.ColorField:
		return b.color()
	case level.JSONField:
		return newPropsEditor(b).box
	case level.SizeField:
		return b.entry(formatSize, parseSize)
	case level.LinksField:
		return b.entry(formatList, parseList)
	default:
		return b.text()
	}
}

func (b binding) entry(format func(level.Value) string, parse func(string) (level.Value, error)) *control.Entry {
	f, p := b.form, b.property
	field := control.NewEntry("")
	f.fields = append(f.fields, field)
	field.OnCommit = func(text string) {
		v, err := parse(text)
		if err != nil {
			f.Report(fmt.Errorf("%s: %w", p.Label, err))
			f.Load()
			return
		}
		b.commit(v)
	}
	b.keepTyping(field, parse)
	f.OnLoad(func() {
		text := ""
		if !p.isMixed() {
			text = format(p.Get())
		}
		field.Display(text, p.placeholder())
	})
	return field
}

// keepTyping has what is typed in a field kept for recovery, long before it is handed in. While the text means nothing, the last that did stays.
func (b binding) keepTyping(field *control.Entry, parse func(string) (level.Value, error)) {
	field.OnTyping(func(text string, pending bool) {
		if !pending {
			b.form.Level.SetPending(nil)
		} else if v, err := parse(text); err == nil {
			b.form.Level.SetPending(func(e *document.Edit) { b.property.Set(e, v) })
		}
	})
}

func (b binding) text() *control.Entry { return b.entry(formatText, parseText) }

// number has a slider where the range is short enough for one. The field takes values beyond it, and empty for the default.
func (b binding) number() fyne.CanvasObject {
	const longestSlider = 400
	p := b.property
	format := func(v level.Value) string {
		if v.Number == 0 && p.Absent != "" {
			return ""
		}
		return formatNumber(v.Number)
	}
	parse := func(text string) (level.Value, error) {
		if strings.TrimSpace(text) == "" {
			return p.Default, nil
		}
		return parseNumber(text)
	}
	field := b.entry(format, parse)
	span := p.Max - p.Min
	if span <= 0 || span > longestSlider {
		return field
	}
	step := p.Step
	if step == 0 {
		step = min(1, math.Pow(10, math.Floor(math.Log10(span/50))))
	}
	slider := control.NewSlider(p.Min, p.Max, step, func(n float64, final bool) {
		n = max(p.Min, min(document.Tidy(n), p.Max))
		field.Display(formatNumber(n), "")
		b.change(final, constant(level.Value{Number: n}))
	})
	b.form.OnLoad(func() { slider.Display(p.Get().Number) })
	// Tab follows the order of the objects, and NewBorder would put the slider first.
	number := control.Sized(field, max(64, control.FieldWidth(p.Absent)), 0)
	return container.New(layout.NewBorderLayout(nil, nil, number, nil), number, slider)
}

func (b binding) flag() fyne.CanvasObject {
	box := control.NewCheck("", func(on bool) { b.commit(level.Value{Flag: on}) })
	b.form.OnLoad(func() { box.Display(b.property.Get().Flag, b.property.isMixed()) })
	return box
}

// flags has a check box for each of the property's choices.
func (b binding) flags() fyne.CanvasObject {
	p := b.property
	row := container.NewHBox()
	for _, choice := range p.Choices {
		box := control.NewCheck(choice, func(on bool) {
			isOff := func(other string) bool {
				if other == choice {
					return !on
				}
				return !slices.Contains(p.Get().List, other)
			}
			b.commit(level.Value{List: slices.DeleteFunc(slices.Clone(p.Choices), isOff)})
		})
		b.form.OnLoad(func() { box.Display(slices.Contains(p.Get().List, choice), p.isMixed()) })
		row.Add(box)
	}
	return row
}

func (b binding) color() fyne.CanvasObject {
	field := b.entry(formatText, parseColor)
	swatch := control.NewSwatch(func(c color.NRGBA, final bool) {
		text := level.Color{R: c.R, G: c.G, B: c.B}.String()
		field.Display(text, "")
		b.change(final, constant(level.Value{Text: text}))
	})
	b.form.OnLoad(func() {
		if c, err := level.ParseColor(b.property.Get().Text); err == nil && !b.property.isMixed() {
			swatch.Display(c)
		} else {
			swatch.Display(color.Transparent)
		}
	})
	return container.NewBorder(nil, nil, swatch, nil, field)
}

func (b binding) choice() fyne.CanvasObject {
	p := b.property
	var button *control.Choice
	button = control.NewChoice(func() { b.offer(button) })
	b.form.OnLoad(func() {
		switch v := p.Get(); {
		case p.isMixed():
			button.Set("", p.placeholder())
		case p.Type == level.TextureField:
			button.Set(catalog.TextureName(b.form.Level, level.TextureID(v.Number)), p.Absent)
		case level.IsPath(v.Text):
			button.Set(path.Base(v.Text), "")
		default:
			button.Set(v.Text, p.Absent)
		}
	})
	return button
}

// options starts with the empty value, where that has a name.
func (b binding) options() []Option {
	p := b.property
	var options []Option
	if p.Absent != "" {
		options = append(options, TextOption(control.Item{Label: p.Absent}, ""))
	}
	switch {
	case p.Options != nil:
		return append(options, p.Options()...)
	case p.Type == level.TextureField:
		options = append(options, b.form.Options.Textures()...)
	}
	return append(options, TextOptions(p.Choices...)...)
}

// offer shows a few plain options in a menu below a control, and any others in a dialog with a search.
func (b binding) offer(below fyne.CanvasObject) {
	const longestMenu = 14
	var items []control.Item
	for _, o := range b.options() {
		item := o.Item
		item.Tap = func() { b.take(o) }
		items = append(items, item)
	}
	if below == nil || len(items) > longestMenu || slices.ContainsFunc(items, control.Item.HasPicture) {
		control.Pick(b.form.screen.Canvas, b.property.Label, items)
		return
	}
	var entries []*fyne.MenuItem
	for _, item := range items {
		entries = append(entries, fyne.NewMenuItem(item.Label, item.Tap))
	}
	control.Drop(below, entries...)
}
