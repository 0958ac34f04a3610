package ui

import (
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"raysmith/cmd/editor/internal/heights"
	"raysmith/cmd/editor/internal/tool"
	"raysmith/cmd/editor/internal/ui/command"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/workspace"
	"raysmith/pkg/level"
)

// heightBar is the part of the tool bar with the brush's two heights, each beside the button of its layer.
type heightBar struct {
	screen         *screen.Screen
	levels         *workspace.Levels
	floor, ceiling *control.Entry
}

func newHeightBar(s *screen.Screen, levels *workspace.Levels) *heightBar {
	b := &heightBar{screen: s, levels: levels}
	b.floor = b.newField(heights.Floor)
	b.ceiling = b.newField(heights.Ceiling)
	return b
}

func (b *heightBar) newField(layer level.Layer) *control.Entry {
	field := control.NewEntry("")
	field.OnCommit = func(text string) {
		kit := b.levels.Shown().Kit
		if height, err := strconv.Atoi(strings.TrimSpace(text)); err == nil && height == heights.Clamp(height) {
			*kit.Heights.Of(layer) = height
		} else {
			b.screen.Report(fmt.Errorf("a height is a whole number of eighths of a cell, from %d to %d", level.MinHeight, level.MaxHeight))
		}
		b.sync(kit)
	}
	return field
}

func (b *heightBar) content(commands *command.Set) fyne.CanvasObject {
	const fieldWidth = 44
	field := func(e *control.Entry) fyne.CanvasObject { return container.NewCenter(control.Sized(e, fieldWidth, 0)) }
	return container.NewHBox(
		commands.LabelledButton(command.PaintLayer.Of(heights.Floor.String()), "Heights"), field(b.floor),
		commands.Button(command.PaintLayer.Of(heights.Ceiling.String())), field(b.ceiling))
}

func (b *heightBar) sync(kit *tool.Kit) {
	b.floor.Display(strconv.Itoa(kit.Heights.Floor), "")
	b.ceiling.Display(strconv.Itoa(kit.Heights.Ceiling), "")
}

// focus gives the keyboard to the ceiling's field while ceiling heights are painted, and else to the floor's.
func (b *heightBar) focus() {
	field := b.floor
	if b.levels.Shown().Kit.Layer == heights.Ceiling {
		field = b.ceiling
	}
	field.Focus(b.screen.Canvas)
}
