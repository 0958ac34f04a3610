package dialog

import (
	"errors"
	"fmt"
	"slices"

	"fyne.io/fyne/v2/container"

	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/form"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/words"
	"raysmith/cmd/editor/internal/workspace"
	"raysmith/cmd/internal/kit"
	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

// ChooseKit asks for the weapons, the rounds and the health that playtests, the bot and the checker start with.
func ChooseKit(s *screen.Screen, library *level.Library, playerKit *workspace.PlayerKit) {
	const columns = 3
	before := playerKit.Chosen(library)
	rows := form.NewRows(s)

	onlyForNPCs := func(name string) bool {
		return !library.Weapon(name).Animations[level.Standing].Given() && !slices.Contains(before.Weapons, name)
	}
	weapons := slices.DeleteFunc(slices.Clone(library.WeaponNames()), onlyForNPCs)
	boxes := make([]*control.Check, len(weapons))
	grid := container.NewGridWithColumns(columns)
	for i, name := range weapons {
		boxes[i] = control.NewCheck(name, func(bool) {})
		boxes[i].SetChecked(slices.Contains(before.Weapons, name))
		grid.Add(boxes[i])
	}
	rows.Row("Weapons", "", grid)

	ammoKinds := kit.AmmoKinds(library)
	fields := []form.IntField{rows.Int("Health", before.Health)}
	for _, kind := range ammoKinds {
		fields = append(fields, rows.Int(words.Capital(kind), before.Ammo[kind]))
	}
	rows.Wide(control.Note("Playtests, the bot and the checker's count of ammunition start each level with this kit."))

	use := func() error {
		numbers, err := form.ReadInts(fields...)
		if err != nil {
			return err
		}
		chosen := &engine.Inventory{Health: numbers[0], Ammo: map[string]int{}}
		if chosen.Health < 1 {
			return errors.New("health must be 1 or more")
		}
		for i, kind := range ammoKinds {
			chosen.Ammo[kind] = numbers[i+1]
			if chosen.Ammo[kind] < 0 {
				return fmt.Errorf("%s must be 0 or more", kind)
			}
		}
		for i, name := range weapons {
			if boxes[i].Checked {
				chosen.Weapons = append(chosen.Weapons, name)
			}
		}
		playerKit.Choose(chosen)
		return nil
	}
	control.ShowDialog(s.Canvas, "Choose a Kit", 480, rows.Body(), control.Answer{Label: "Use", Check: use}, control.Cancel)
	fields[0].Focus(s.Canvas)
}
