package workspace

import (
	"image"
	"maps"
	"slices"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/words"
	"raysmith/pkg/engine/check"
	"raysmith/pkg/level"
)

// ShowGameProblem opens the level that a problem of the game is in, and turns both views to its place.
func (ls *Levels) ShowGameProblem(p check.GameProblem) {
	if p.Level != "" && p.Level != ls.shown.playName() {
		ls.SwitchTo(p.Level)
	}
	l := ls.shown
	if p.Placed && p.Level == l.playName() {
		l.Scene.Reveal(p.At, 0)
		// The level may have been edited since, so the entity's index counts only where its place agrees.
		if entities := l.Doc.Level().Entities; p.Entity >= 0 && p.Entity < len(entities) && entities[p.Entity].Pos() == p.At {
			l.Doc.Select(document.Selection{Entities: []int{entities[p.Entity].Handle}})
		}
	}
	ls.host.Sync()
	if p.Message != "" {
		ls.host.Say(words.Sentence(p.Message))
	}
}

// addFailure puts a panic of the bot's among the problems, until the next check.
func (l *Level) addFailure(failure check.Problem) {
	report := new(check.Report)
	if l.Scene.Report != nil {
		*report = *l.Scene.Report
	} else {
		l.Findings.Checked = l.Doc.Snapshot()
	}
	report.Problems = append(slices.Clone(report.Problems), failure)
	l.Scene.Report = report
}

// ShowProblem turns both views to a problem of the latest report, and selects its entity.
func (l *Level) ShowProblem(p *check.Problem) {
	l.Scene.Steps = p.Steps
	if p.Placed {
		l.Scene.Reveal(p.At, 0)
	}
	if p.Entity >= 0 {
		handle := l.Findings.Checked.Entities[p.Entity].Handle
		if _, exists := l.Doc.Index(handle); exists {
			l.Doc.Select(document.Selection{Entities: []int{handle}})
		}
	}
	l.host.Sync()
}

// ApplyFix makes one transaction of a fix. The report that it is from must be current.
func (l *Level) ApplyFix(fix *check.Fix) {
	entities := l.Findings.Checked.Entities
	l.Do("Fix: "+fix.Label, func(e *document.Edit) {
		for i, fixed := range fix.Change {
			e.ChangeEntity(entities[i].Handle, func(entity *level.Entity) { *entity = fixed })
		}
		for _, i := range fix.Remove {
			e.Remove(document.Selection{Entities: []int{entities[i].Handle}})
		}
		for _, entity := range fix.Add {
			e.AddEntity(entity)
		}
		for _, cell := range fix.Open {
			e.SetCell(level.WallLayer, cell, 0)
		}
		for layer, heights := range map[level.Layer]map[image.Point]int{level.FloorHeightLayer: fix.Floors, level.CeilingHeightLayer: fix.Ceilings} {
			for cell, height := range heights {
				e.SetCell(layer, cell, layer.Info().Cell(height))
			}
		}
		if len(fix.Textures) > 0 {
			e.ChangeSettings(func(s *level.Level) {
				textures := maps.Clone(fix.Textures)
				maps.Copy(textures, s.Textures)
				s.Textures = textures
			})
		}
	})
}

// SetIgnored has the checker ignore a kind of problem in this level, or report it again.
func (l *Level) SetIgnored(kind string, ignored bool) {
	step := "Report "
	if ignored {
		step = "Ignore "
	}
	l.Do(step+kind, func(e *document.Edit) {
		e.ChangeSettings(func(s *level.Level) {
			s.Ignore = slices.DeleteFunc(slices.Clone(s.Ignore), func(other string) bool { return other == kind })
			if ignored {
				s.Ignore = append(s.Ignore, kind)
			}
		})
	})
}
