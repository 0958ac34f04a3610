package form

import (
	"slices"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/project"
	"raysmith/cmd/editor/internal/tool"
	"raysmith/cmd/editor/internal/ui/catalog"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/workspace"
	"raysmith/pkg/level"
)

// Option is one value that a property can be given.
type Option struct {
	control.Item
	Value ValueFunc
	// Ask, if set, takes the place of Value. It opens a dialog, whose answer goes to then.
	Ask func(then func(ValueFunc))
}

// ValueFunc is called inside a transaction, where it can give a texture or an entity an id, or copy a file.
type ValueFunc func(*document.Edit) level.Value

func constant(v level.Value) ValueFunc { return func(*document.Edit) level.Value { return v } }

// TextOption is the choice of a text, shown as an item.
func TextOption(item control.Item, text string) Option {
	return Option{Item: item, Value: constant(level.Value{Text: text})}
}

// TextOptions are the choices of some texts, each shown as itself.
func TextOptions(texts ...string) []Option {
	var options []Option
	for _, text := range texts {
		options = append(options, TextOption(control.Item{Label: text}, text))
	}
	return options
}

// OptionLists makes options of what a level and its game have.
type OptionLists struct {
	screen *screen.Screen
	level  *workspace.Level
}

// Textures offers every paint, and gives the chosen one an id if it has none.
func (o OptionLists) Textures() []Option {
	var options []Option
	for _, paint := range catalog.Paints(o.level) {
		options = append(options, Option{Item: catalog.PaintItem(o.level, paint), Value: func(e *document.Edit) level.Value {
			return level.Value{Number: float64(o.level.Kit.ID(e, paint))}
		}})
	}
	return options
}

// Panoramas offers the skies, and the game's own textures.
func (o OptionLists) Panoramas() []Option {
	var options []Option
	lib := o.level.Doc.Library()
	for _, name := range lib.TextureNames() {
		t, _ := lib.Resolve(level.Texture{Image: name})
		if _, own := lib.Game().Textures[name]; own || slices.Contains(t.Tags, "sky") {
			options = append(options, TextOption(catalog.PaintItem(o.level, tool.Paint{Name: name}), name))
		}
	}
	return options
}

// Types offers the types of a kind.
func (o OptionLists) Types(kind level.Kind) []Option {
	var options []Option
	for _, name := range o.level.Doc.Library().TypeNames(kind) {
		options = append(options, TextOption(catalog.EntityItem(o.level, level.Entity{Kind: kind, Type: name}), name))
	}
	return options
}

// Weapons offers the weapons.
func (o OptionLists) Weapons() []Option { return TextOptions(o.level.Doc.Library().WeaponNames()...) }

// Entities offers the entities of some kinds, and gives the chosen one an id if it has none.
func (o OptionLists) Entities(kinds []level.Kind) []Option {
	var options []Option
	entities := o.level.Doc.Level().Entities
	for i := range entities {
		target := &entities[i]
		if !slices.Contains(kinds, target.Kind) {
			continue
		}
		handle := target.Handle
		options = append(options, Option{
			Item:  control.Item{Label: catalog.EntityName(o.level, target) + " at " + catalog.CellName(target.Cell())},
			Value: func(e *document.Edit) level.Value { return level.Value{Text: e.Name(handle)} },
		})
	}
	return options
}

// Levels offers the files of the game's levels.
func (o OptionLists) Levels() []Option {
	if o.level.Untitled() {
		return nil
	}
	var names []string
	for _, outline := range o.level.File.Project().Outlines() {
		if outline.Err == nil {
			names = append(names, outline.File)
		}
	}
	return TextOptions(names...)
}

// Arrivals offers the named markers of the level that the selected exit leads to.
func (o OptionLists) Arrivals() []Option {
	exits := o.level.Doc.Selected()
	if len(exits) == 0 || exits[0].To == "" {
		return nil
	}
	return TextOptions(o.level.File.Project().Outline(exits[0].To).Markers...)
}

// Sounds offers a file, the game's own sounds and then the built-in ones.
func (o OptionLists) Sounds() []Option {
	lib := o.level.Doc.Library()
	var own, builtin []string
	for _, name := range lib.SoundNames() {
		if level.IsBuiltin(lib.Sound(name)) {
			builtin = append(builtin, name)
		} else {
			own = append(own, name)
		}
	}
	return slices.Concat([]Option{o.SoundFile("sounds")}, TextOptions(own...), TextOptions(builtin...))
}

// Tunes offers the tunes, and a file that becomes one.
func (o OptionLists) Tunes() []Option {
	file := fileOption(o.screen.ChooseSound, "Add Music", o.level.File.AddTune)
	return append(TextOptions(o.level.Doc.Library().TuneNames()...), file)
}

// PictureFile is the choice of a picture, which is copied into a folder below the game's.
func (o OptionLists) PictureFile(below string) Option {
	return fileOption(o.screen.ChoosePicture, "Choose a File", o.copyInto(below))
}

// SoundFile is PictureFile for a sound.
func (o OptionLists) SoundFile(below string) Option {
	return fileOption(o.screen.ChooseSound, "Choose a File", o.copyInto(below))
}

// FontFile is PictureFile for a font.
func (o OptionLists) FontFile(below string) Option {
	return fileOption(o.screen.ChooseFont, "Choose a Font", o.copyInto(below))
}

func (o OptionLists) copyInto(below string) func(*document.Edit, *project.OwnFile) string {
	return func(e *document.Edit, own *project.OwnFile) string { return o.level.File.AddOwnFile(e, own, below) }
}

// fileOption asks for a file with choose. Its value is what add returns for that file.
func fileOption(choose func(string, func(*project.OwnFile)), title string, add func(*document.Edit, *project.OwnFile) string) Option {
	return Option{Item: control.Item{Label: "Choose a file…"}, Ask: func(then func(ValueFunc)) {
		choose(title, func(own *project.OwnFile) {
			then(func(e *document.Edit) level.Value { return level.Value{Text: add(e, own)} })
		})
	}}
}

// Fixed is a Property's Options where those never change.
func Fixed(options ...Option) func() []Option { return func() []Option { return options } }
