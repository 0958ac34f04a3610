package check

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"raysmith/pkg/engine/internal/arms"
	"raysmith/pkg/engine/internal/campaign"
	"raysmith/pkg/level"
)

// judgeGame gives the verdict on a game: the worst of those at its difficulties.
func judgeGame(game *campaign.Campaign) (report *GameReport) {
	report = &GameReport{}
	defer func() {
		if failure := recover(); failure != nil {
			report.Verdict = Undecided
			report.Route = nil
			report.Problems = append(report.Problems, GameProblem{Problem: Failure("the checker", fmt.Sprint(failure))})
		}
	}()
	listLevels(game, report)
	var found byDifficulty[GameProblem]
	report.Verdict = Finishable
	for _, difficulty := range game.Difficulties() {
		j := gameJudge{game: game, ways: game.Map(difficulty)}
		verdict := j.judge()
		report.Verdict = worse(report.Verdict, verdict)
		found.add(difficulty, j.problems)
		if difficulty == "normal" {
			report.Route = j.route
		}
	}
	if report.Verdict != Finishable {
		report.Route = nil
	}
	report.Problems = append(found.merge(func(p *GameProblem) *Problem { return &p.Problem }), report.Problems...)
	slices.SortStableFunc(report.Problems, func(a, b GameProblem) int { return cmp.Compare(a.Severity, b.Severity) })
	return report
}

func listLevels(game *campaign.Campaign, report *GameReport) {
	for _, s := range game.Reached() {
		if !errors.Is(s.Err(), fs.ErrNotExist) {
			report.Levels = append(report.Levels, s.Name)
		}
	}
	for _, name := range game.Names() {
		s := game.Stage(name)
		if s.Err() != nil || slices.Contains(game.Reached(), s) {
			continue // a file that can't be read may be no level at all
		}
		report.Unused = append(report.Unused, name)
		if !slices.Contains(s.Level().Ignore, unusedLevel.Name) {
			report.Problems = append(report.Problems, GameProblem{name, unusedLevel.about("no exit of the game leads to " + name)})
		}
	}
}

// gameJudge puts into words what the search of a game found at one difficulty.
type gameJudge struct {
	game     *campaign.Campaign
	ways     *campaign.Map
	problems []GameProblem
	route    []Visit
}

// add reports a problem at an entity of a level, or with -1 of the game as a whole. The level can switch it off.
func (j *gameJudge) add(rule *Rule, s *campaign.Stage, entity int, message string) {
	p := GameProblem{Problem: rule.about(message)}
	if s.Err() == nil && slices.Contains(s.Level().Ignore, rule.Name) {
		return
	}
	if s.Err() == nil {
		p.Level = s.Name
	}
	if entity >= 0 {
		p.Entity = entity
		p.At, p.Placed = s.Level().Entities[entity].Pos(), true
	}
	if !slices.ContainsFunc(j.problems, func(other GameProblem) bool {
		return other.Rule == p.Rule && other.Level == p.Level && other.Entity == p.Entity && (entity >= 0 || other.Message == message)
	}) {
		j.problems = append(j.problems, p)
	}
}

func (j *gameJudge) judge() Verdict {
	first := j.game.First()
	if first.Err() != nil {
		j.add(noEnding, first, -1, "the game can't be started: "+unreadable(first))
		return Unfinishable
	}
	for _, e := range j.ways.Entries {
		j.checkEntry(e)
	}
	route := j.ways.Route()
	switch {
	case route != nil:
		j.checkStranding()
		return j.confirm(route)
	case !j.ways.Complete:
		j.add(undecided, first, -1, "whether the game can be finished is undecided: there are too many ways through its levels")
		return Undecided
	case slices.ContainsFunc(j.ways.Entries, canEnd):
		j.add(undecided, first, -1, "whether the game can be finished is undecided: it takes a leap that a player may or may not manage")
		return Undecided
	case slices.ContainsFunc(j.ways.Entries, isDisputed):
		j.add(undecided, first, -1, "whether the game can be finished is undecided: the checker finds no way, but a level ignores "+exitUnreachable.Name)
		return Undecided
	}
	j.add(noEnding, first, -1, "the game can't be finished: "+j.whyNoEnding(j.ways.Entries))
	return Unfinishable
}

func canEnd(e *campaign.Entry) bool { return slices.ContainsFunc(e.Passages, (*campaign.Passage).Ends) }

// isDisputed reports whether the designer has said that the checker is wrong about a level's exits.
func isDisputed(e *campaign.Entry) bool {
	return slices.Contains(e.Stage.Level().Ignore, exitUnreachable.Name)
}

func unreadable(s *campaign.Stage) string {
	switch {
	case s.Name == ".":
		return "it has no level"
	case errors.Is(s.Err(), fs.ErrNotExist):
		return s.Name + " is missing"
	}
	return s.Name + " can't be opened"
}

func (j *gameJudge) checkEntry(e *campaign.Entry) {
	s := e.Stage
	words := wordingOf(s)
	if e.Entrance < 0 {
		j.add(noPlayer, s, -1, s.Name+" has no start, but "+howEntered(e))
	}
	for _, lock := range e.Locks {
		last := lock.Steps[len(lock.Steps)-1]
		rule, message := words.tellLock(lock, words.name(e.Entrance)+j.lacking(e))
		j.add(rule, s, last.Event.Entity(), "in "+s.Name+", "+message)
	}
	if !e.Complete {
		j.add(undecided, s, -1, "whether a player can get stuck in "+s.Name+" is undecided: there are too many ways to play it")
	}
}

func howEntered(e *campaign.Entry) string {
	if e.From == nil {
		return "the game begins there"
	}
	return exitName(e.From.From.Stage, e.From.Exit) + " leads there"
}

func exitName(s *campaign.Stage, exit int) string {
	return wordingOf(s).name(exit) + " in " + s.Name
}

// lacking names what another player could have brought to the same place: " without the shotgun".
func (j *gameJudge) lacking(e *campaign.Entry) string {
	var names []string
	best := j.ways.BestArmed(e.Stage, e.Entrance)
	for _, name := range slices.Sorted(maps.Keys(best.Counters)) {
		if e.Counters[name] < best.Counters[name] {
			names = append(names, fmt.Sprintf("%d of %s", best.Counters[name], wordingOf(e.Stage).counter(name)))
		}
	}
	for _, item := range best.Items {
		if !slices.Contains(e.Items, item) && e.From != nil {
			names = append(names, itemName(item))
		}
	}
	if len(names) == 0 {
		return ""
	}
	return " without " + strings.Join(names, " or ")
}

func itemName(item arms.Item) string {
	if item.Kind == arms.Weapon {
		return "the " + item.Name
	}
	return item.Name
}

// checkStranding reports each exit that leads from where the game can still be finished to where it can't.
func (j *gameJudge) checkStranding() {
	for _, e := range j.ways.Entries {
		for _, p := range e.Passages {
			if e.Onward == nil || p.To == nil || p.To.Onward != nil || !j.ways.Complete {
				continue
			}
			if beyond := reachableFrom(p.To); !slices.ContainsFunc(beyond, isDisputed) {
				j.add(stranded, e.Stage, p.Exit, fmt.Sprintf("after leaving by %s%s, the game can't be finished: %s",
					exitName(e.Stage, p.Exit), j.lacking(p.To), j.whyNoEnding(beyond)))
			}
		}
	}
}

func reachableFrom(first *campaign.Entry) []*campaign.Entry {
	entries := []*campaign.Entry{first}
	for i := 0; i < len(entries); i++ {
		for _, p := range entries[i].Passages {
			if p.To != nil && !slices.Contains(entries, p.To) {
				entries = append(entries, p.To)
			}
		}
	}
	return entries
}

// whyNoEnding says what keeps a player who can get to some entries, and to no others, from an ending.
func (j *gameJudge) whyNoEnding(entries []*campaign.Entry) string {
	const most = 3
	var reasons, names []string
	for _, e := range entries {
		if !slices.Contains(names, e.Stage.Name) {
			names = append(names, e.Stage.Name)
			reasons = append(reasons, j.deadEnds(e, entries)...)
		}
	}
	switch {
	case len(reasons) > 0:
		return strings.Join(reasons[:min(len(reasons), most)], ". Also, ")
	case len(names) == 1:
		return "no exit of " + names[0] + " ends it or leads on"
	}
	return "the exits of " + strings.Join(names, ", ") + " lead round in a circle, and none ends it"
}

// deadEnds says which exits of an entry's level are of no use from any of some entries, and why.
func (j *gameJudge) deadEnds(e *campaign.Entry, entries []*campaign.Entry) (reasons []string) {
	s := e.Stage
	if e.Entrance < 0 {
		return []string{s.Name + " has no start"}
	}
	taken := func(exit int) bool {
		return slices.ContainsFunc(entries, func(other *campaign.Entry) bool {
			return other.Stage == s && slices.ContainsFunc(other.Passages, func(p *campaign.Passage) bool { return p.Exit == exit })
		})
	}
	exits := 0
	for i := range s.Level().Entities {
		exit := &s.Level().Entities[i]
		if exit.Kind != level.Exit {
			continue
		}
		exits++
		if exit.To != "" && j.game.Stage(exit.To).Err() != nil {
			reasons = append(reasons, exitName(s, i)+" leads nowhere, as "+unreadable(j.game.Stage(exit.To)))
		} else if !taken(i) {
			reasons = append(reasons, exitName(s, i)+" can't be reached from "+wordingOf(s).name(e.Entrance))
		}
	}
	if exits == 0 {
		return []string{s.Name + " has no exit"}
	}
	return reasons
}

// confirm plans each level of a route, and has the bot play as far as the last whose plan is in doubt.
func (j *gameJudge) confirm(route []*campaign.Passage) Verdict {
	doubtful := 0
	doubts := map[*campaign.Stage]string{}
	for i, p := range route {
		s := p.From.Stage
		plan := p.Plan(j.ways.Difficulty)
		if plan == nil {
			j.add(undecided, s, -1, "whether the game can be finished is undecided: the search of "+s.Name+" was cut short")
			return Undecided
		}
		if plan.Doubtful {
			doubtful = i + 1
		}
		doubts[s] = whyDoubtful(plan)
		visit := Visit{Level: s.Name, Arrive: s.Arrive(p.From.Entrance), Exit: p.Exit, Steps: wordingOf(s).describeAll(plan)}
		visit.Weapons, visit.Ammo = p.Gains()
		visit.Counters = p.Wanted()
		j.route = append(j.route, visit)
	}
	if _, failure := campaign.Prove(route[:doubtful], j.ways.Difficulty); failure != nil {
		j.add(undecided, failure.Stage, -1, fmt.Sprintf("whether the game can be finished is undecided: %s, and the bot failed in %s (%s)",
			doubts[failure.Stage], failure.Stage.Name, failure.Reason))
		return Undecided
	}
	return Finishable
}
