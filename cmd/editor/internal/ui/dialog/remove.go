package dialog

import (
	"strings"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/project"
	"raysmith/cmd/editor/internal/tool"
	"raysmith/cmd/editor/internal/ui/catalog"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/words"
	"raysmith/cmd/editor/internal/workspace"
	"raysmith/pkg/level"
)

// These remove a declaration at once where nothing uses it, and otherwise say what does and ask. Its files stay.

// RemoveType removes one of the designer's own types.
func RemoveType(s *screen.Screen, l *workspace.Level, class document.Class, name string) {
	remove := func(e *document.Edit) { class.Remove(e, name) }
	confirmRemoval(s, l, "the "+class.Noun()+" "+name, l.File.Project().TypeUses(class, name), remove)
}

// RemoveKind removes one of the game's own kinds.
func RemoveKind(s *screen.Screen, l *workspace.Level, name string) {
	confirmRemoval(s, l, "the kind "+name, l.File.Project().KindUses(level.Kind(name)), func(e *document.Edit) {
		e.ChangeGame(func(g *level.Game) { g.Kinds = document.Without(g.Kinds, name) })
	})
}

// RemoveTune removes one of the game's own tunes.
func RemoveTune(s *screen.Screen, l *workspace.Level, name string) {
	confirmRemoval(s, l, "the music "+name, l.File.Project().TuneUses(name), func(e *document.Edit) {
		e.ChangeGame(func(g *level.Game) { g.Tunes = document.Without(g.Tunes, name) })
	})
}

// RemoveSound removes one of the game's own sounds.
func RemoveSound(s *screen.Screen, l *workspace.Level, name string) {
	confirmRemoval(s, l, "the sound "+name, l.File.Project().SoundUses(name), func(e *document.Edit) {
		e.ChangeGame(func(g *level.Game) { g.Sounds = document.Without(g.Sounds, name) })
	})
}

// RemovePaint takes a texture out of the game where it is one of the game's, and else an id out of the level.
func RemovePaint(s *screen.Screen, l *workspace.Level, p tool.Paint) {
	if _, own := l.Doc.Game().Textures[p.Name]; own {
		remove := func(e *document.Edit) { project.RemoveTexture(e, p.Name) }
		confirmRemoval(s, l, "the texture "+p.Name, l.File.Project().TextureUses(p.Name), remove)
		return
	}
	confirmRemoval(s, l, "the id of "+catalog.TextureName(l, p.ID), project.IDUses(l.Doc.Level(), p.ID), func(e *document.Edit) {
		e.ChangeSettings(func(settings *level.Level) { settings.Textures = document.Without(settings.Textures, p.ID) })
	})
}

func confirmRemoval(s *screen.Screen, l *workspace.Level, what string, uses []string, remove func(*document.Edit)) {
	do := func() { l.Do("Remove "+what, remove) }
	if len(uses) == 0 {
		do()
		return
	}
	control.Ask(s.Canvas, words.Capital(what)+" is in use", listUses(uses), control.Answer{Label: "Remove Anyway", Do: do}, control.Cancel)
}

// listUses puts the first few on a line each.
func listUses(uses []string) string {
	const most = 10
	if len(uses) > most {
		uses = append(uses[:most:most], "and "+words.Count(len(uses)-most, "other use", "other uses"))
	}
	return strings.Join(uses, "\n")
}
