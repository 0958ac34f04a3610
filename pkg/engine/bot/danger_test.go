package bot

import (
	"image"
	"math/rand/v2"
	"strings"
	"testing"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/check"
	"raysmith/pkg/engine/internal/sketch"
	"raysmith/pkg/level"
)

// dangerousMaze draws rows for sketch.Dangerous. Its walls keep to a lattice, so that nothing is shot through a sliver.
func dangerousMaze(r *rand.Rand) []string {
	const width, height = 13, 5
	var rows [height][width]byte
	symbols := []string{"#.~~~~~~~~", "##..~~~~*c", "#...~~~~cc", "#~~~~~~~~*"}[r.IntN(4)]
	for y := range height {
		for x := range width {
			rows[y][x] = symbols[r.IntN(len(symbols))]
			if x%2 == 1 && y%2 == 1 {
				rows[y][x] = '#'
			}
		}
	}
	for _, thing := range []byte("++1g") {
		rows[2*r.IntN(3)][2*r.IntN(6)] = thing
	}
	rows[2*r.IntN(3)][0] = '>'
	copy(rows[0][width-2:], "~~")
	copy(rows[1][width-2:], []string{"#G", "#."}[r.IntN(2)])
	copy(rows[2][width-2:], "#E")
	copy(rows[3][width-2:], "##")
	var text []string
	for _, row := range rows {
		text = append(text, string(row[:]))
	}
	return text
}

// outlives searches a maze cell by cell, with the player's health as part of the state, and shares no code with the checker.
// burn is what a burning cell costs. With cutsCorners, a step may be diagonal.
func outlives(rows []string, armed bool, burn int, cutsCorners bool) bool {
	type state struct {
		at         image.Point
		key, armed bool
		// taken has a bit for each cell whose medkit is gone.
		taken uint64
	}
	type visit struct {
		state
		health int
	}
	symbol := func(at image.Point) byte {
		if !at.In(image.Rect(0, 0, len(rows[0]), len(rows))) {
			return '#'
		}
		return rows[at.Y][at.X]
	}
	start := strings.Index(strings.Join(rows, ""), ">")
	best := map[state]int{}
	for queue := []visit{{state{at: image.Pt(start%len(rows[0]), start/len(rows[0])), armed: armed}, 100}}; len(queue) > 0; queue = queue[1:] {
		v := queue[0]
		for i := range 9 {
			step := image.Pt(i%3-1, i/3-1)
			next := v
			next.at = v.at.Add(step)
			if step.X*step.Y != 0 && (!cutsCorners || symbol(image.Pt(v.at.X, next.at.Y)) == '#' && symbol(image.Pt(next.at.X, v.at.Y)) == '#') {
				continue
			}
			// Medkits lie on even rows and columns.
			bit := uint64(1) << uint(next.at.Y/2*len(rows[0])+next.at.X/2)
			switch s := symbol(next.at); {
			case s == '#', s == '*', s == 'G' && !v.key, s == 'c' && !v.armed:
				continue
			case s == 'E':
				return true
			case s == 'c' && symbol(v.at) == '~' && burn > sketch.BurningHarm/5:
				next.health -= sketch.BurningHarm // it takes a second to break, at close quarters
			case s == '~':
				next.health -= burn
			case s == '+' && v.taken&bit == 0 && v.health < 100:
				next.health = min(100, v.health+25)
				next.taken |= bit
			case s == 'g':
				next.key = true
			case s == '1':
				next.armed = true
			}
			if next.health > best[next.state] {
				best[next.state] = next.health
				queue = append(queue, next)
			}
		}
	}
	return false
}

// A careless player, who takes half as long again, bounds the verdict from one side, and one who skims every corner from the other.
func TestVerdictsAmongDangersLieWithinTheirBounds(t *testing.T) {
	t.Parallel()
	const atARun = sketch.BurningHarm / 5
	counts := tally{}
	for seed := range 2 * *levels {
		r := rand.New(rand.NewPCG(seed, 11))
		rows := dangerousMaze(r)
		armed := r.IntN(2) == 0
		l := sketch.Dangerous(strings.Join(rows, " "), nil)
		library := level.NewLibrary(l, &level.Game{Start: level.Loadout{Unarmed: !armed}}, nil)
		report, err := new(check.Checker).Run(t.Context(), check.Subject{Level: l, Library: library})
		if err != nil {
			t.Fatal(err)
		}
		sure, possible := outlives(rows, armed, atARun*3/2, false), outlives(rows, armed, atARun*6/10, true)
		switch {
		case report.Verdict == check.Unfinishable && outlives(rows, armed, atARun, false), report.Verdict == check.Finishable && !possible:
			t.Errorf("seed %d, armed %v: %v, with %v\n%s", seed, armed, report.Verdict, report.Problems, strings.Join(rows, "\n"))
		case report.Verdict == check.Undecided && sure:
			counts["undecided, though there is a way"]++
			t.Logf("seed %d, armed %v: %v\n%s", seed, armed, report.Problems, strings.Join(rows, "\n"))
		case report.Verdict == check.Finishable:
			result, err := New(l, library, "maze.json").Play(t.Context(), engine.Options{Seed: seed})
			if err != nil || !result.Finished {
				t.Errorf("seed %d, armed %v: the bot %v (%v)\n%s", seed, armed, result, err, strings.Join(rows, "\n"))
			}
		}
		counts[report.Verdict.String()]++
	}
	counts.want(t, 10, "finishable", "not finishable")
	counts.limit(t, "undecided, though there is a way")
}

// Among heights, rules and thin walls there is no other search to compare with, so this holds the checker to its own word.
func TestFinishesAmongDangersWhatTheCheckerCallsFinishable(t *testing.T) {
	t.Parallel()
	counts := tally{}
	for seed := range 2 * *levels {
		r := rand.New(rand.NewPCG(seed, 12))
		var l *level.Level
		game := &level.Game{Jump: r.IntN(2) == 0}
		switch seed % 4 {
		case 0:
			l, _ = sketch.Terrain(r)
		case 1:
			l = sketch.Rough(r)
		case 2:
			l = sketch.Unruly(r)
		case 3:
			l, game = sketch.Rooms(r, sketch.Features{Heights: r.IntN(2) == 0, Rules: true, Toggles: r.IntN(2) == 0})
		}
		sketch.Endanger(r, l)
		library := level.NewLibrary(l, game, nil)
		report, err := new(check.Checker).Run(t.Context(), check.Subject{Level: l, Library: library})
		if err != nil {
			t.Fatal(err)
		}
		found := report.Verdict.String()
		for _, p := range report.Problems {
			if p.Rule == "internal-error" {
				t.Errorf("seed %d: %s", seed, p.Message)
			}
			if strings.Contains(p.Message, "gets no farther") {
				found = "bot stuck"
				t.Logf("seed %d: %s", seed, p.Message)
			}
		}
		counts[found]++
		if report.Verdict != check.Finishable {
			continue
		}
		result, err := New(l, library, "rough.json").Play(t.Context(), engine.Options{Seed: seed, EnemiesHarmless: true})
		if err != nil || !result.Finished {
			t.Errorf("seed %d: the bot %v (%v)", seed, result, err)
		}
	}
	counts.want(t, 10, "finishable", "not finishable")
	counts.limit(t, "bot stuck")
}
