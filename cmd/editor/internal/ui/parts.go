package ui

import (
	"path/filepath"

	"raysmith/cmd/editor/internal/project"
	"raysmith/cmd/editor/internal/ui/command"
	"raysmith/cmd/editor/internal/ui/dialog"
	"raysmith/cmd/editor/internal/ui/menu"
	"raysmith/cmd/editor/internal/ui/panel"
)

// This file lists the menus and the panels, and hands each what it needs.

func (w *Window) menus() []command.Menu {
	s, levels := w.screen, w.work.Levels
	return []command.Menu{
		menu.File{App: w.app, Screen: s, Prefs: w.prefs, Levels: levels, Exports: w.work.Exports, Opening: w.opening, Saving: w.saving}.Menu(),
		menu.Edit{Screen: s, Levels: levels, Clipboard: w.app.Clipboard(), Stamps: w.stamps(), Docks: w.docks}.Menu(),
		menu.Tools{Levels: levels}.Menu(),
		menu.Map{Screen: s, Levels: levels, TypeHeights: w.heightBar.focus}.Menu(),
		menu.Rules{Levels: levels, Show: w.showRules}.Menu(),
		menu.Game{App: w.app, Screen: s, Levels: levels, Files: w.work.Files, Saving: w.saving, Art: w.art}.Menu(),
		menu.View{App: w.app, Prefs: w.prefs, Levels: levels, Panes: w.panes, Docks: w.docks, Sounds: s.Sounds, SetPreviewOnly: w.splits.setPreviewOnly}.Menu(),
		w.playMenu().Menu(),
		w.helpMenu().Menu(),
	}
}

func (w *Window) helpMenu() menu.Help {
	return menu.Help{App: w.app, Screen: w.screen, Commands: w.commands, ConfigDir: w.prefs.Dir()}
}

func (w *Window) playMenu() menu.Play {
	return menu.Play{App: w.app, Screen: w.screen, Prefs: w.prefs, Workspace: w.work, Saving: w.saving, Docks: w.docks}
}

// addPanels gives each panel its tab and, in this order, its command and key.
func (w *Window) addPanels() {
	s, commands, work, d := w.screen, w.commands, w.work, w.docks
	openRule := func(index int) { w.showRules().OpenRule(index) }
	d.Add(d.Left, panel.TexturesID, "Textures", panel.NewTextures(s, commands))
	d.Add(d.Left, panel.EntitiesID, "Entities", panel.NewEntities(s, commands))
	d.Add(d.Left, panel.StampsID, "Stamps", panel.NewStamps(s, commands, w.stamps()))
	d.Add(d.Right, panel.InspectorID, "Inspector", panel.NewInspector(s, commands, openRule))
	d.Add(d.Right, "level", "Level", panel.NewSettings(s))
	d.Add(d.Right, panel.GameID, "Game", panel.NewGame(s, commands, work.Levels, work.Files, func() { d.Show(panel.InspectorID) }))
	d.Add(d.Right, "objects", "Objects", panel.NewObjects())
	d.Add(d.Right, "history", "History", panel.NewHistory(w.screen))
	d.Add(d.Right, panel.ProblemsID, "Problems", panel.NewProblems(commands, openRule))
	d.Add(d.Right, panel.PlaytestsID, "Playtests", panel.NewPlaytests(s, commands, work.Bot, work.Recordings, work.Playback, openRule))
	w.rules = panel.NewRules(s)
	d.Add(d.Right, panel.RulesID, "Rules", w.rules)
}

// showRules brings the Rules panel into sight, and so up to date.
func (w *Window) showRules() *panel.Rules {
	w.splits.setPreviewOnly(false)
	w.docks.Show(panel.RulesID)
	return w.rules
}

func (w *Window) stamps() project.Stamps {
	return project.Stamps(filepath.Join(w.prefs.Dir(), "stamps"))
}

// art returns the dialogs that add art to the level that is shown.
func (w *Window) art() dialog.Art {
	return dialog.Art{
		Screen: w.screen, Level: w.work.Levels.Shown(),
		ShowTextures: func() { w.docks.Show(panel.TexturesID) },
		ShowSounds:   func() { w.docks.Show(panel.GameID) },
	}
}
