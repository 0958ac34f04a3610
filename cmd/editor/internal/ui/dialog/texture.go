package dialog

import (
	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/tool"
	"raysmith/cmd/editor/internal/ui/catalog"
	"raysmith/cmd/editor/internal/ui/form"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/workspace"
	"raysmith/pkg/level"
)

// TextureProperties opens the live dialog of what a texture does, apart from its picture.
// One of the game's own changes in every level. Any other changes in this level alone.
func TextureProperties(s *screen.Screen, l *workspace.Level, paint tool.Paint) {
	source, where := levelTextureSource(l, paint), "in This Level"
	if _, own := l.Doc.Game().Textures[paint.Name]; own {
		source, where = gameTextureSource(l.Doc, paint.Name), "in Every Level"
	}
	// A row shows what the texture has through its name too, such as the damage of hot-lava.
	own := source.Read
	source.Read = func() *level.Texture {
		resolved, _ := l.Doc.Library().Resolve(*own())
		return &resolved
	}
	f := form.New(s, l)
	damage := source.Int("Hurts", "As a floor, the health that it takes in a second. A cell at a run takes a fifth of a second.", 0, 200,
		func(t *level.Texture) *int { return &t.Damage })
	damage.Absent = "harmless"
	f.Add(damage)
	f.Add(source.Sound("Footsteps", "As a floor, the sound of a step on it.", "none", func(t *level.Texture) *string { return &t.Footstep }))
	f.Add(source.Flag("Glows", "As bright in the dark as in the light.", func(t *level.Texture) *bool { return &t.Glow }))
	showSmallLive(s, catalog.PaintItem(l, paint).Label+" "+where, 480, f.Body(), func() bool { return true }, f)
}

func gameTextureSource(doc *document.Document, name string) form.Source[level.Texture] {
	change := func(e *document.Edit, edit func(*level.Texture)) {
		e.ChangeGame(func(g *level.Game) {
			t := g.Textures[name]
			edit(&t)
			g.Textures = document.With(g.Textures, name, t)
		})
	}
	return form.Source[level.Texture]{Read: func() *level.Texture { return new(doc.Game().Textures[name]) }, Change: change}
}

// levelTextureSource is the level's entry for a paint. The first change makes one where there is none.
func levelTextureSource(l *workspace.Level, paint tool.Paint) form.Source[level.Texture] {
	read := func() *level.Texture {
		if t, known := l.Doc.Library().Texture(paint.ID); known {
			return &t
		}
		return &level.Texture{Image: paint.Name}
	}
	change := func(e *document.Edit, edit func(*level.Texture)) {
		t := read()
		edit(t)
		paint = l.Kit.Number(e, paint)
		e.ChangeSettings(func(s *level.Level) { s.Textures = document.With(s.Textures, paint.ID, *t) })
	}
	return form.Source[level.Texture]{Read: read, Change: change}
}
