package dialog

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2/container"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/form"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/words"
	"raysmith/cmd/editor/internal/workspace"
	"raysmith/cmd/internal/kit"
	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

var gameSettingsTabs = []struct {
	title   string
	addRows func(*form.Form)
}{
	{"Title and Story", addStoryRows},
	{"Start", addStartRows},
	{"Features", addFeatureRows},
	{"Language", addLanguageRows},
	{"Pictures", addPictureRows},
	{"Sounds", addSoundRows},
}

// GameSettings opens the live dialog of game.json.
func GameSettings(s *screen.Screen, l *workspace.Level) {
	tabs := container.NewAppTabs()
	var forms []*form.Form
	for _, tab := range gameSettingsTabs {
		f := form.New(s, l)
		tab.addRows(f)
		forms = append(forms, f)
		tabs.Append(container.NewTabItem(tab.title, f.Page()))
	}
	tabs.OnSelected = func(*container.TabItem) { s.Canvas.Unfocus() }
	showLive(s, "Game Settings", 620, tabs, func() bool { return true }, forms...)
}

func gameSource(doc *document.Document) form.Source[level.Game] {
	return form.Source[level.Game]{Read: doc.Game, Change: (*document.Edit).ChangeGame}
}

func addStoryRows(f *form.Form) {
	s := gameSource(f.Level.Doc)
	f.Add(s.Text("Title", "The game's name, on its title screen and its window.", func(g *level.Game) *string { return &g.Title }))
	f.AddParagraphs(s.Text("Opening", "Shown before the first level.", func(g *level.Game) *string { return &g.Opening }))
	f.AddParagraphs(s.Text("Ending", "Shown after the last level.", func(g *level.Game) *string { return &g.Ending }))
	f.AddParagraphs(s.Text("Credits", "Shown with the ending, and from the title screen.", func(g *level.Game) *string { return &g.Credits }))
	f.Add(s.Choice("First level", "Where a new game starts.", "the first by name", f.Options.Levels, func(g *level.Game) *string { return &g.First }))
	addTitlePictureRow(f)
	tunes := form.Within(s, func(g *level.Game) *map[string]string { return &g.Tunes })
	f.Add(form.EntryOf(tunes, "title").Choice("Title music", "Played on the title screen.", "built in", form.Fixed(f.Options.SoundFile("music")), form.Self).
		Playing(func() string { return f.Level.Doc.Library().Tune("title") }))
}

// loadoutSource spells out what the game leaves to the engine, so that a change to one part keeps the rest.
func loadoutSource(doc *document.Document) form.Source[level.Loadout] {
	read := func() *level.Loadout {
		held := engine.New(level.New(1, 1), doc.Library(), engine.Options{}).Player.Inventory
		start := doc.Game().Start
		start.Health = held.Health
		start.Ammo = held.Ammo
		if len(start.Weapons) == 0 {
			start.Weapons = held.Weapons
		}
		return &start
	}
	change := func(e *document.Edit, f func(*level.Loadout)) {
		start := read()
		f(start)
		start.Unarmed = len(start.Weapons) == 0
		e.ChangeGame(func(g *level.Game) { g.Start = *start })
	}
	return form.Source[level.Loadout]{Read: read, Change: change}
}

// startsWith is the check box for a weapon that the player holds at the start.
func startsWith(doc *document.Document, label, weapon string) form.Property {
	isWeapon := func(name string) bool { return strings.EqualFold(name, weapon) }
	get := func(l *level.Loadout) level.Value { return level.Value{Flag: slices.ContainsFunc(l.Weapons, isWeapon)} }
	set := func(l *level.Loadout, v level.Value) {
		l.Weapons = slices.DeleteFunc(slices.Clone(l.Weapons), isWeapon)
		if v.Flag {
			l.Weapons = append(l.Weapons, weapon)
		}
	}
	return loadoutSource(doc).Property(level.Field{Label: label, Help: "The player starts the game with it.", Type: level.FlagField}, get, set)
}

func addStartRows(f *form.Form) {
	doc := f.Level.Doc
	lib := doc.Library()
	s := loadoutSource(doc)
	f.Add(s.Int("Health", "At the start of the game.", 1, 300, func(l *level.Loadout) *int { return &l.Health }))
	f.Add(gameSource(doc).Flag("Can jump", "Onto a ledge of 4 eighths, and at a run across a gap of one cell.", func(g *level.Game) *bool { return &g.Jump }))
	f.Add(s.Flag("Torch", "The player starts the game with a torch.", func(l *level.Loadout) *bool { return &l.Torch }))
	f.Heading("Weapons")
	for _, name := range lib.WeaponNames() {
		if lib.Weapon(name).Animations[level.Standing].Given() { // the others are for NPCs
			f.Add(startsWith(doc, words.Capital(name), name))
		}
	}
	f.Wide(control.Note("With none ticked, the player starts with empty hands."))
	f.Heading("Ammunition")
	ammo := form.Within(s, func(l *level.Loadout) *map[string]int { return &l.Ammo })
	for _, kind := range kit.AmmoKinds(lib) {
		f.Add(form.EntryOf(ammo, kind).Int(words.Capital(kind), "Rounds at the start.", 0, 200, form.Self))
	}
}

// addFeatureRows adds a check box for each part of the game program that a game can do without.
func addFeatureRows(f *form.Form) {
	for _, info := range level.Features() {
		get := func(g *level.Game) level.Value { return level.Value{Flag: g.Has(info.Feature)} }
		set := func(g *level.Game, v level.Value) {
			g.Without = slices.DeleteFunc(slices.Clone(g.Without), func(other level.Feature) bool { return other == info.Feature })
			if !v.Flag {
				g.Without = append(g.Without, info.Feature)
			}
		}
		box := f.Control(gameSource(f.Level.Doc).Property(level.Field{Label: info.Label, Type: level.FlagField}, get, set))
		f.Row(info.Label, "", container.NewBorder(nil, nil, box, nil, control.Note(info.Help)))
	}
}

// addSoundRows adds a row for each built-in sound, which takes a file or one of the game's own sounds.
func addSoundRows(f *form.Form) {
	doc := f.Level.Doc
	builtin := level.NewLibrary(level.New(1, 1), nil, nil).SoundNames()
	options := func() []form.Option {
		options := []form.Option{f.Options.SoundFile("sounds")}
		for _, name := range doc.Library().SoundNames() {
			if !slices.Contains(builtin, name) {
				options = append(options, form.TextOption(control.Item{Label: name}, doc.Game().Sounds[name]))
			}
		}
		return options
	}
	sounds := form.Within(gameSource(doc), func(g *level.Game) *map[string]string { return &g.Sounds })
	for _, name := range builtin {
		f.Add(form.EntryOf(sounds, name).Choice(labelOf(name), "", "built in", options, form.Self).
			Playing(func() string { return doc.Library().Sound(name) }))
	}
}

// labelOf spells "door-red" as "Door red".
func labelOf(name string) string { return words.Capital(strings.ReplaceAll(name, "-", " ")) }
