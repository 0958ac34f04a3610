package check

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"raysmith/pkg/engine/internal/sketch"
	"raysmith/pkg/level"
)

// folderOf draws a.json, b.json and so on. 1, 2 and 3 are exits to those, 4 one to the marker m of b.json, and B a way back to a.json.
func folderOf(drawings ...string) fstest.MapFS {
	legend := sketch.Legend{
		'1': {Kind: level.Exit, To: "a.json"}, '2': {Kind: level.Exit, To: "b.json"}, '3': {Kind: level.Exit, To: "c.json"},
		'4': {Kind: level.Exit, To: "b.json", At: "m"}, 'B': {Kind: level.Exit, To: "a.json", Back: true},
		'm': {Kind: level.Marker, ID: "m"}, 'k': armed['k'], 's': armed['s'], 'e': armed['e'],
		'h': {Kind: level.Pickup, Type: "shotgun"}, 'b': {Kind: level.NPC, Type: "boss"},
	}
	folder := fstest.MapFS{}
	for i, rows := range drawings {
		folder[fmt.Sprintf("%c.json", 'a'+i)] = &fstest.MapFile{Data: sketch.Draw(rows, legend).Encode()}
	}
	return folder
}

func gameReportOn(t *testing.T, checker *Checker, folder fstest.MapFS) (report *GameReport, problems string) {
	t.Helper()
	report, err := checker.RunGame(t.Context(), Game{Folder: folder, Settings: startingWith("knife")})
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range report.Problems {
		problems += fmt.Sprintf("[%s] %s\n", p.Rule, p.Message)
	}
	return report, problems
}

func TestTheVerdictOnAGame(t *testing.T) {
	const needsGun = "k..Tt>WE"
	for _, c := range []struct {
		name    string
		levels  []string
		verdict Verdict
		says    string
	}{
		{"a chain", []string{">2", ">3", ">E"}, Finishable, ""},
		{"a way back and on again", []string{">4", "Bm.E"}, Finishable, ""},
		{"an arrival that is cut off", []string{">4", "Bm.G.g>E"}, Unfinishable, `[no-ending] the game can't be finished: the exit at 7,0 in b.json can't be reached from the marker "m" at 1,0`},
		{"no start", []string{"m2", ">E"}, Unfinishable, "[no-player] a.json has no start, but the game begins there"},
		{"no start further on", []string{">2", "mE"}, Unfinishable, "[no-player] b.json has no start, but the exit at 1,0 in a.json leads there"},
		{"a loop", []string{">2", ">1"}, Unfinishable, "the exits of a.json, b.json lead round in a circle"},
		{"a missing level", []string{">2"}, Unfinishable, "the exit at 1,0 in a.json leads nowhere, as b.json is missing"},
		{"a missing level beside the way", []string{"E>2"}, Finishable, ""},
		{"a one-way step to a missing level", []string{"E>T#t2"}, Finishable, "[soft-lock] in a.json, no exit can be reached after this"},
		{"a dead end", []string{"E>2", ">."}, Finishable, "[stranded] after leaving by the exit at 2,0 in a.json, the game can't be finished: b.json has no exit"},
		{"no gun anywhere", []string{">2", needsGun}, Unfinishable, "the exit at 7,0 in b.json can't be reached"},
		{"a gun on the way", []string{">s2", needsGun}, Finishable, ""},
		{"a gun that can be left behind", []string{"s.>2", needsGun}, Finishable, "[stranded] after leaving by the exit at 3,0 in a.json without the pistol"},
		{"a gun that can be gone back for", []string{"s.>2", needsGun + " #####B##"}, Finishable, ""},
		{"no gun on hard", []string{">e2", needsGun}, Unfinishable, "[no-ending] on hard, the game can't be finished"},
		{"a level that nothing leads to", []string{">E", ">E"}, Finishable, "[unused-level] no exit of the game leads to b.json"},
	} {
		report, problems := gameReportOn(t, new(Checker), folderOf(c.levels...))
		if report.Verdict != c.verdict || !strings.Contains(problems, c.says) || c.says == "" && problems != "" || (report.Route != nil) != (c.verdict == Finishable) {
			t.Errorf("%s: %v by %v, with\n%s", c.name, report.Verdict, report.Route, problems)
		}
	}
}

func TestTheRouteOfAGameFetchesWhatALaterLevelNeeds(t *testing.T) {
	report, _ := gameReportOn(t, new(Checker), folderOf("s.>4", "k..TtmWE"))
	want := `[a.json: take the pistol at 0,0, then enter the exit at 3,0 b.json: kill the civilian at 0,0, then enter the exit at 7,0]`
	if fmt.Sprint(report.Route) != want || report.Route[1].Arrive != "m" || !slices.Equal(report.Route[0].Weapons, []string{"pistol"}) {
		t.Errorf("got %#v", report.Route)
	}
}

func TestACheckerNoticesThatAnotherLevelHasChanged(t *testing.T) {
	checker, folder := new(Checker), folderOf(">s2", "k..Tt>WE")
	before, _ := gameReportOn(t, checker, folder)
	folder["a.json"] = &fstest.MapFile{Data: folderOf(">.2")["a.json"].Data, ModTime: time.Unix(1, 0)}
	if after, _ := gameReportOn(t, checker, folder); before.Verdict != Finishable || after.Verdict != Unfinishable {
		t.Errorf("%v, and then %v", before.Verdict, after.Verdict)
	}
}

func laterLevel(t *testing.T, folder fstest.MapFS, game *level.Game) *Report {
	l, err := level.Load(folder, "b.json")
	if err != nil {
		t.Fatal(err)
	}
	return reportOn(t, Subject{Level: l, Library: level.NewLibrary(l, game, folder), Folder: folder, Name: "b.json", WholeGame: true})
}

func TestALaterLevelIsCheckedAsItWillBePlayed(t *testing.T) {
	if report := laterLevel(t, folderOf(">s2", "k..Tt>WE"), startingWith("knife")); report.Verdict != Finishable || report.Game.Verdict != Finishable {
		t.Errorf("with the gun of the level before: %v, with %+v", report.Verdict, report.Problems)
	}
	report := laterLevel(t, folderOf(">4", "Bm.G.g>E"), nil)
	wantProblem(t, report, "exit-unreachable", "no exit leads to the start at 6,0")
	wantProblem(t, laterLevel(t, folderOf(">.2", ">bE"), nil), "low-ammo", "400 health")
	if report := laterLevel(t, folderOf(">h2", ">bE"), nil); find(report, "low-ammo") != nil {
		t.Errorf("with the shotgun of the level before: %+v", report.Problems)
	}
}

func TestBrings(t *testing.T) {
	game := Game{Folder: folderOf("h..................>4", "mE", ">E")}
	arrival, err := new(Checker).Brings(t.Context(), game, "b.json", "")
	if err != nil || arrival.Arrive != "m" || !slices.Contains(arrival.Inventory.Weapons, "shotgun") || !slices.Equal(arrival.Through, []string{"a.json"}) {
		t.Errorf("to the second level: %+v, %v", arrival, err)
	}
	if arrival, err := new(Checker).Brings(t.Context(), game, "a.json", ""); err != nil || len(arrival.Inventory.Weapons) != 2 {
		t.Errorf("to the first level: %+v, %v", arrival, err)
	}
	if _, err := new(Checker).Brings(t.Context(), game, "c.json", ""); !errors.Is(err, ErrNoWayThere) {
		t.Errorf("to a level that nothing leads to: %v", err)
	}
}

func TestAPanicBecomesAProblem(t *testing.T) {
	kept := validators
	t.Cleanup(func() { validators = kept })
	validators = []func(*run){func(*run) { panic("a slip") }, checkStart}
	report := checked(t, sketch.Draw(".E", nil))
	wantProblem(t, report, "internal-error", "a slip")
	wantProblem(t, report, "no-player", "")
	if report.Verdict != Undecided {
		t.Errorf("the verdict is %v", report.Verdict)
	}
}
