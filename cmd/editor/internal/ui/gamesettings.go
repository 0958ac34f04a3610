package ui

import (
	"errors"
	"image"
	"slices"
	"strings"

	"fyne.io/fyne/v2/container"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/view"
	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

func (ed *Editor) gameSource() source[level.Game] {
	return source[level.Game]{func() *level.Game { return ed.doc.Game() }, (*document.Edit).ChangeGame}
}

func (ed *Editor) showGameSettings() {
	tabs := container.NewAppTabs()
	var forms []*form
	for _, page := range []struct {
		title    string
		describe func(*form)
	}{{"Title and Story", ed.describeStory}, {"Start", ed.describeStart}, {"Pictures", ed.describePictures}, {"Sounds", ed.describeSounds}} {
		f := ed.newForm()
		page.describe(f)
		forms = append(forms, f)
		tabs.Append(container.NewTabItem(page.title, f.content()))
	}
	tabs.OnSelected = func(*container.TabItem) { ed.canvas.Unfocus() }
	ed.showLive("Game Settings", 620, tabs, func() bool { return true }, forms...)
}

func (ed *Editor) describeStory(f *form) {
	s := ed.gameSource()
	f.add(s.text("Title", "The game's name, on its title screen and its window.", func(g *level.Game) *string { return &g.Title }))
	f.paragraphs(s.text("Opening", "Shown before the first level.", func(g *level.Game) *string { return &g.Opening }))
	f.paragraphs(s.text("Ending", "Shown after the last level.", func(g *level.Game) *string { return &g.Ending }))
	f.paragraphs(s.text("Credits", "Shown with the ending, and from the title screen.", func(g *level.Game) *string { return &g.Credits }))
	f.add(s.choice("First level", "Where a new game starts.", "the first by name", ed.levelOptions, func(g *level.Game) *string { return &g.First }))
	ed.replacePicture(f, "Title picture", "title")
	f.add(entryOf(within(s, func(g *level.Game) *map[string]string { return &g.Tunes }), "title").choice("Title music", "Played on the title screen.", "built in",
		func() []option { return []option{ed.fileOption(false, "music")} }, self))
}

// loadout spells out what the game leaves to the engine, so that a change to one part keeps the rest.
func (ed *Editor) loadout() source[level.Loadout] {
	read := func() *level.Loadout {
		start, held := ed.doc.Game().Start, engine.New(level.New(1, 1), ed.doc.Library(), engine.Options{}).Player.Inventory
		if start.Health, start.Ammo = held.Health, held.Ammo; len(start.Weapons) == 0 {
			start.Weapons = held.Weapons
		}
		return &start
	}
	return source[level.Loadout]{read, func(e *document.Edit, f func(*level.Loadout)) {
		start := read()
		if f(start); len(start.Weapons) == 0 {
			e.Refuse(errors.New("the player needs at least one weapon"))
		}
		e.ChangeGame(func(g *level.Game) { g.Start = *start })
	}}
}

func (ed *Editor) startsWith(label, weapon string) property {
	is := func(name string) bool { return strings.EqualFold(name, weapon) }
	return ed.loadout().property(level.Field{Label: label, Help: "The player starts the game with it.", Type: level.FlagField},
		func(l *level.Loadout) level.Value { return level.Value{Flag: slices.ContainsFunc(l.Weapons, is)} },
		func(l *level.Loadout, v level.Value) {
			if l.Weapons = slices.DeleteFunc(slices.Clone(l.Weapons), is); v.Flag {
				l.Weapons = append(l.Weapons, weapon)
			}
		})
}

func (ed *Editor) describeStart(f *form) {
	s, lib := ed.loadout(), ed.doc.Library()
	f.add(s.whole("Health", "At the start of the game.", 1, 300, func(l *level.Loadout) *int { return &l.Health }))
	f.heading("Weapons")
	for _, name := range lib.WeaponNames() {
		if lib.Weapon(name).Animations[level.Standing].Given() { // the others are for NPCs
			f.add(ed.startsWith(control.Capital(name), name))
		}
	}
	f.heading("Ammunition")
	for _, kind := range ed.ammoKinds() {
		f.add(entryOf(within(s, func(l *level.Loadout) *map[string]int { return &l.Ammo }), kind).whole(control.Capital(kind), "Rounds at the start.", 0, 200, self))
	}
}

// replacement is a row for a file that takes the place of a built-in picture, with whichever is in use beside it.
func (ed *Editor) replacement(f *form, label string, path source[string], shown func() *image.RGBA) {
	p := path.choice(label, "", "built in", ed.pictureOptions("pictures"), self)
	thumbnail := control.NewPicture(44, 34, func(dst *image.RGBA) {
		if picture := shown(); picture != nil {
			view.DrawSlices(dst, picture, nil, image.Rectangle{})
		}
	})
	f.loads = append(f.loads, thumbnail.Refresh)
	f.row(label, "", container.NewBorder(nil, nil, thumbnail, nil, control.Inset(f.control(&p), 0, 3)))
}

func labelOf(name string) string { return control.Capital(strings.ReplaceAll(name, "-", " ")) }

func (ed *Editor) replacePicture(f *form, label, name string) {
	ed.replacement(f, label, entryOf(within(ed.gameSource(), func(g *level.Game) *map[string]string { return &g.Pictures }), name),
		func() *image.RGBA { return ed.renderer.Art(ed.doc.Library()).Picture(name) })
}

// replacedIn is the path in one entry of a section. Another path makes the entry anew, and none takes it away.
func replacedIn[T any](game source[level.Game], section func(*level.Game) *map[string]T, name string, pathOf func(T) string, with func(string) T) source[string] {
	return source[string]{func() *string { return new(pathOf((*section(game.read()))[name])) }, func(e *document.Edit, f func(*string)) {
		var path string
		f(&path)
		game.change(e, func(g *level.Game) {
			if *section(g) = document.Without(*section(g), name); path != "" {
				*section(g) = document.With(*section(g), name, with(path))
			}
		})
	}}
}

func (ed *Editor) describePictures(f *form) {
	locks := append(level.KeyColors(), level.SwitchLock)
	doors, sprites := []string{"door", "jamb"}, []string{"switch-off", "switch-on", "teleporter", "exit"}
	for i, lock := range locks {
		if doors = slices.Insert(doors, 1+i, "door-"+lock); lock != level.SwitchLock {
			sprites = slices.Insert(sprites, i, "key-"+lock)
		}
	}
	f.heading("Doors")
	for _, name := range doors {
		path := replacedIn(ed.gameSource(), func(g *level.Game) *map[string]level.Texture { return &g.Textures }, name,
			func(t level.Texture) string { return t.Image }, func(path string) level.Texture { return level.Texture{Image: path} })
		ed.replacement(f, labelOf(name), path, func() *image.RGBA { return ed.renderer.Art(ed.doc.Library()).Texture(level.Texture{Image: name}) })
	}
	f.heading("Keys and fittings")
	for _, name := range sprites {
		path := replacedIn(ed.gameSource(), func(g *level.Game) *map[string]level.Look { return &g.Sprites }, name,
			func(l level.Look) string { return l.Animations[level.Standing].Image }, func(path string) level.Look {
				look := *ed.doc.Library().Sprite(name) // it keeps its size
				look.Animations = level.NewLook(path).Animations
				return look
			})
		ed.replacement(f, labelOf(name), path, func() *image.RGBA { return ed.scene.PortraitOf(ed.doc.Library().Sprite(name)) })
	}
	f.heading("HUD, automap and window")
	names := ed.doc.Library().PictureNames()
	for _, kind := range ed.ammoKinds() {
		names = append(names, "hud-ammo-"+kind)
	}
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		if name != "title" {
			ed.replacePicture(f, labelOf(strings.TrimPrefix(name, "hud-")), name)
		}
	}
}

// describeSounds has a row for each built-in sound, which takes a file or one of the game's own sounds.
func (ed *Editor) describeSounds(f *form) {
	builtin := level.NewLibrary(level.New(1, 1), nil, nil).SoundNames()
	options := func() []option {
		options, own := []option{ed.fileOption(false, "sounds")}, ed.doc.Game().Sounds
		for _, name := range ed.doc.Library().SoundNames() {
			if !slices.Contains(builtin, name) {
				options = append(options, textOption(name, own[name]))
			}
		}
		return options
	}
	for _, name := range builtin {
		f.add(entryOf(within(ed.gameSource(), func(g *level.Game) *map[string]string { return &g.Sounds }), name).choice(labelOf(name), "", "built in", options, self))
	}
}
