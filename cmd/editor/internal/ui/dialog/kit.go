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

// ChooseKit asks for the weapons, the torch, the health, the rounds and the game's counters that playtests, the bot and the checker start with.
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

	torch := control.NewCheck("", func(bool) {})
	torch.SetChecked(before.Torch)
	rows.Row("Torch", "", torch)

	health := rows.Int("Health", before.Health)
	readAmmo := addAmountRows(rows, kit.AmmoKinds(library), before.Ammo)
	readCounters := addAmountRows(rows, kit.Counters(library), before.Counters)
	rows.Wide(control.Note("Playtests, the bot and the checker's count of ammunition start each level with this kit."))

	use := func() error {
		numbers, err := form.ReadInts(health)
		if err != nil {
			return err
		}
		chosen := &engine.Inventory{Health: numbers[0], Torch: torch.Checked}
		if chosen.Health < 1 {
			return errors.New("health must be 1 or more")
		}
		if chosen.Ammo, err = readAmmo(); err != nil {
			return err
		}
		if chosen.Counters, err = readCounters(); err != nil {
			return err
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
	health.Focus(s.Canvas)
}

// addAmountRows adds a field for each name, and returns what reads them all.
func addAmountRows(rows *form.Rows, names []string, before map[string]int) (read func() (map[string]int, error)) {
	var fields []form.IntField
	for _, name := range names {
		fields = append(fields, rows.Int(words.Capital(name), before[name]))
	}
	return func() (map[string]int, error) {
		numbers, err := form.ReadInts(fields...)
		if err != nil {
			return nil, err
		}
		amounts := map[string]int{}
		for i, name := range names {
			if numbers[i] < 0 {
				return nil, fmt.Errorf("%s must be 0 or more", name)
			}
			amounts[name] = numbers[i]
		}
		return amounts, nil
	}
}
