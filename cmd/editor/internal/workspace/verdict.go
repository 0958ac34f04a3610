package workspace

import (
	"slices"

	"raysmith/cmd/editor/internal/words"
	"raysmith/pkg/engine/check"
)

// Grade says how a Summary is shown.
type Grade int

// The grades. Only Sound is green.
const (
	Pending Grade = iota
	Sound
	Doubtful
	Faulty
)

// Summary is a verdict in a few words.
type Summary struct {
	Text  string
	Grade Grade
}

var checking = Summary{Text: "Checking…"}

var levelWords = map[check.Verdict]string{
	check.Finishable:   "Can be finished",
	check.Unfinishable: "Can't be finished",
	check.Undecided:    "Undecided",
}

var gameWords = map[check.Verdict]string{
	check.Finishable:   "The game can be finished",
	check.Unfinishable: "The game can't be finished",
	check.Undecided:    "The game is undecided",
}

func summarize(text string, verdict check.Verdict, problems, errors int) Summary {
	s := Summary{Text: text, Grade: Sound}
	if problems > 0 {
		s.Text += ", " + words.Count(problems, "problem", "problems")
	}
	switch {
	case errors > 0:
		s.Grade = Faulty
	case problems > 0 || verdict != check.Finishable:
		s.Grade = Doubtful
	}
	return s
}

// LevelVerdict sums up the level by itself.
func (l *Level) LevelVerdict() Summary {
	report := l.Scene.Report
	if !l.Findings.Current {
		return checking
	}
	return summarize(levelWords[report.Verdict], report.Verdict, len(report.Problems)+report.Omitted, report.Errors())
}

// GameReport returns the latest report on the level's game, which may be stale, or nil.
func (l *Level) GameReport() *check.GameReport {
	if l.Scene.Report == nil {
		return nil
	}
	return l.Scene.Report.Game
}

// GameVerdict sums up the way from the game's first level to its ending.
func (l *Level) GameVerdict() Summary {
	game := l.GameReport()
	switch {
	case !l.Findings.Current:
		return checking
	case game == nil: // the checker has failed
		return Summary{gameWords[check.Undecided], Doubtful}
	}
	return summarizeGame(game, len(game.Problems), game.Errors())
}

func summarizeGame(game *check.GameReport, problems, errors int) Summary {
	if game.Verdict == check.Finishable && game.Strands() {
		return summarize("A player can be stranded", game.Verdict, problems, max(errors, 1))
	}
	return summarize(gameWords[game.Verdict], game.Verdict, problems, errors)
}

// Verdict sums up the level and its game together: it is Sound only where both are.
// ofGame reports whether the reason is to be found with the game rather than with the level.
func (l *Level) Verdict() (s Summary, ofGame bool) {
	own, whole := l.LevelVerdict(), l.GameVerdict()
	report, game := l.Scene.Report, l.GameReport()
	if own.Grade == Pending || game == nil {
		own.Grade = max(own.Grade, whole.Grade)
		return own, false
	}
	onlyLevel := slices.Equal(game.Levels, []string{l.playName()})
	ownSaysAll := onlyLevel && report.Verdict == game.Verdict || report.Verdict != check.Finishable
	if ownSaysAll && own.Grade >= whole.Grade {
		return own, false
	}
	problems := len(report.Problems) + report.Omitted
	for _, p := range game.Problems {
		repeats := p.Level == l.playName() && slices.ContainsFunc(report.Problems, func(q check.Problem) bool { return q.Rule == p.Rule })
		if !repeats {
			problems++
		}
	}
	s = summarizeGame(game, problems, report.Errors()+game.Errors())
	s.Grade = max(s.Grade, own.Grade)
	return s, whole.Grade > own.Grade || own.Grade == Sound
}
