package playtest

import (
	"bytes"
	"flag"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

var update = flag.Bool("update", false, "record testdata/arena.rec again")

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func arena() (*level.Level, *level.Library) {
	l := must(level.Load(os.DirFS("testdata"), "arena.json"))
	return l, level.NewLibrary(l, nil, nil)
}

// record plays the arena at random for a minute.
func record(seed uint64, invulnerable bool) *Recorder {
	l, library := arena()
	r := NewRecorder(engine.New(l, library, engine.Options{Seed: seed, Invulnerable: invulnerable,
		Inventory: &engine.Inventory{Health: 80, Weapons: []string{"scatter"}, Ammo: map[string]int{"shot": 200}}}), "arena.json")
	random := rand.New(rand.NewPCG(seed, 0))
	r.Step(engine.Input{Buttons: engine.Use})
	for range 180 {
		in := engine.Input{Forward: 127, Strafe: int8(random.IntN(256)), Turn: int16(random.IntN(1600) - 800), Buttons: engine.Buttons(random.IntN(8))}
		for range 20 {
			r.Step(in)
		}
	}
	return r
}

func TestReplayEndsAsRecorded(t *testing.T) {
	outcomes := map[engine.Outcome]bool{}
	for seed := range uint64(20) {
		made := record(seed<<58, seed%2 == 0).Recording()
		read := must(Decode(bytes.NewReader(must(made.Encode())), "test"))
		if !reflect.DeepEqual(made, read) {
			t.Fatalf("seed %d: the file differs from the recording", seed)
		}
		if w, err := read.Replay(arena()); err != nil || w.Tick() != made.Ticks || w.Outcome() != made.Outcome {
			t.Fatalf("seed %d: %v", seed, err)
		}
		outcomes[made.Outcome] = true
		read.Options.Seed++
		if _, err := read.Replay(arena()); err == nil {
			t.Errorf("seed %d: another seed ended in the same state", seed)
		}
	}
	if !outcomes[engine.Died] || !outcomes[engine.Playing] {
		t.Errorf("only %v came up", outcomes)
	}
}

// When this fails after a change to the rules, raise engine.RulesVersion and run it with -update.
func TestStoredRecordingReplays(t *testing.T) {
	const path = "testdata/arena.rec"
	if *update {
		if err := record(1, true).Recording().Save(path); err != nil {
			t.Fatal(err)
		}
	}
	if _, err := must(Decode(bytes.NewReader(must(os.ReadFile(path))), path)).Replay(arena()); err != nil {
		t.Error(err)
	}
}

func TestStoredRecordingReplaysOnOtherTargets(t *testing.T) {
	if testing.Short() {
		t.Skip("builds the standard library twice")
	}
	replay := func(t *testing.T, env []string, runner ...string) {
		binary := filepath.Join(t.TempDir(), "replay.exe")
		build := exec.Command("go", "test", "-c", "-vet=off", "-o", binary)
		build.Env = append(append(os.Environ(), "CGO_ENABLED=0"), env...)
		if out, err := build.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
		args := append(runner, binary, "-test.v", "-test.run=^TestStoredRecordingReplays$")
		run := exec.Command(args[0], args[1:]...)
		run.Env = []string{} // WebAssembly has little room for it
		out, err := run.CombinedOutput()
		if bytes.Contains(out, []byte("microarchitecture support")) {
			t.Skip("this processor is too old")
		}
		if err != nil || !bytes.Contains(out, []byte("--- PASS")) {
			t.Errorf("%v\n%s", err, out)
		}
	}
	t.Run("amd64v3", func(t *testing.T) {
		if runtime.GOARCH != "amd64" {
			t.Skip("needs an amd64 processor")
		}
		replay(t, []string{"GOAMD64=v3"})
	})
	t.Run("wasm", func(t *testing.T) {
		if _, err := exec.LookPath("node"); err != nil {
			t.Skip("needs node")
		}
		root := strings.TrimSpace(string(must(exec.Command("go", "env", "GOROOT").Output())))
		replay(t, []string{"GOOS=js", "GOARCH=wasm"}, "node", "--stack-size=8192", filepath.Join(root, "lib", "wasm", "wasm_exec_node.js"))
	})
}

func TestTrailAndMarks(t *testing.T) {
	rec := record(1, true).Recording()
	if first := rec.Trail[0]; first != (Sample{Place: engine.Place{X: 1.3, Y: 2.6, Angle: 7}}) {
		t.Errorf("the trail starts at %+v", first)
	}
	for i, s := range rec.Trail[1:] {
		before := rec.Trail[i]
		if far := (s.X-before.X)*(s.X-before.X)+(s.Y-before.Y)*(s.Y-before.Y) > 1; s.Tick < before.Tick || far != s.Jump {
			t.Fatalf("%+v follows %+v", s, before)
		}
	}
	for _, kind := range []engine.EventKind{engine.Hurt, engine.Killed, engine.FoundSecret, engine.PickedUp} {
		if !slices.ContainsFunc(rec.Marks, func(m Mark) bool { return m.Kind == kind }) {
			t.Errorf("no mark for a %s", kind)
		}
	}
}

func TestRecordingSaysWhyItDoesNotFit(t *testing.T) {
	for want, spoil := range map[string]func(*Recorder, *level.Level){
		"another state": func(_ *Recorder, l *level.Level) { l.Walls.Set(0, 0, 1) },
		"was edited":    func(r *Recorder, _ *level.Level) { r.Continue(r.world.Reloaded(arena())) },
		"of the rules":  func(r *Recorder, _ *level.Level) { r.recording.Rules++ },
	} {
		r := record(1, true)
		l, library := arena()
		spoil(r, l)
		if _, err := r.Recording().Replay(l, library); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestDecodeTakesFilesAsSavedAndRefusesDamage(t *testing.T) {
	good := string(must(record(1, true).Recording().Encode()))
	resaved := "\ufeff" + strings.NewReplacer("],[", ".0],\r\n[", `"version":1`, `"version":1.0`).Replace(good)
	if got := string(must(must(Decode(strings.NewReader(resaved), "a.rec")).Encode())); got != good {
		t.Errorf("got %s, want %s", got, good)
	}
	for text, want := range map[string]string{
		good[:len(good)/2]:                "a.rec is damaged",
		`{"version": 1, "walls": [[1]]}`:  "not a recording",
		`{"version": 3, "inputs": "new"}`: "version 3",
		`{"version": 1, "hash": "a", "ticks": 1, "inputs": [[1,200,0,0,0,0,0]]}`:             "out of range",
		`{"version": 1, "hash": "a", "ticks": 2, "inputs": [[1,0,0,0,0,0,0]]}`:               "inputs for 1",
		`{"version": 1, "hash": "a", "ticks": 99999999, "inputs": [[99999999,0,0,0,0,0,0]]}`: "limit",
	} {
		if _, err := Decode(strings.NewReader(text), "a.rec"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
