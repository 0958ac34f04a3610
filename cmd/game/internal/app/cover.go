package app

import (
	"image"

	"raysmith/cmd/game/internal/paint"
	"raysmith/cmd/game/internal/play"
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render"
)

// drawCover fills the window with the game's title picture or, where it has none, a view of its first level.
func (a *App) drawCover(c *paint.Canvas, brightness float64) {
	tint := paint.Black.Mix(paint.White, brightness)
	if a.source.Game().Pictures["title"] != "" {
		c.Cover(a.picture("title"), c.Window, tint)
		return
	}
	if a.cover == nil {
		a.cover = new(levelView)
		if stage, err := a.first(); err == nil { // New game says what is wrong with one that can't be read
			a.cover.open(stage)
		}
	}
	c.Cover(a.cover.picture(a.renderer, c.Pixels(c.Window)), c.Window, tint)
}

// levelView is a still picture of a level from its start. The zero value has no picture.
type levelView struct {
	world  *engine.World
	camera render.Camera
	drawn  *image.RGBA
}

func (v *levelView) open(stage *play.Stage) {
	v.world = engine.New(stage.Level, stage.Library, engine.Options{})
	v.camera = render.Eye(&v.world.Player)
	v.camera.Angle = openDirection(v.world).Degrees()
}

// openDirection is the way that the player faces, unless a wall is close ahead: then it is that with the longest view.
func openDirection(w *engine.World) engine.Angle {
	const enough, farthest, directions = 3 * engine.One, 24 * engine.One, 8
	p := &w.Player
	depth := func(angle engine.Angle) engine.Fixed {
		return w.Trace(p.Pos, p.Pos.Add(angle.Dir().Scale(farthest)), engine.Sight).At.Sub(p.Pos).Len()
	}
	best := p.Angle
	if depth(best) >= enough {
		return best
	}
	for i := range directions {
		if angle := p.Angle + engine.Degrees(360*float64(i)/directions); depth(angle) > depth(best) {
			best = angle
		}
	}
	return best
}

// picture draws it again only for another size of window.
func (v *levelView) picture(renderer *render.Renderer, window image.Point) *image.RGBA {
	const longestSide = 1280
	if v.world == nil {
		return nil
	}
	size := window.Div(1 + (max(window.X, window.Y)-1)/longestSide)
	size = image.Pt(max(size.X, 1), max(size.Y, 1))
	if v.drawn == nil || v.drawn.Rect.Size() != size {
		v.drawn = image.NewRGBA(image.Rectangle{Max: size})
		renderer.Draw(v.drawn, v.world, v.camera)
	}
	return v.drawn
}
