// Package dialogue is the box in which a rule says something and the player answers.
package dialogue

import (
	"math"
	"slices"

	"raysmith/cmd/game/internal/input"
	"raysmith/cmd/game/internal/menu"
	"raysmith/cmd/game/internal/paint"
	"raysmith/pkg/engine"
)

// reflexSeconds is how long the box ignores input as it opens or asks, since the player may still be firing or skipping.
const reflexSeconds = 0.3

// Box shows a World's dialogue. The zero value shows nothing.
//
// A page that is too long for the box is shown in parts. The engine knows nothing of
// those, so a recording does not depend on the size of the window.
type Box struct {
	said    engine.Dialogue
	showing bool
	// tick is the World's. Each answer makes one, which tells a page from another with the same words.
	tick int
	// part is the one that shows, out of parts.
	part, parts int
	// age is the seconds for which that part has shown, and deaf those for which it ignores input.
	age, deaf float64
	// at is the current answer, and first the one at the top of the list.
	at, first int

	// These are from the last Draw: the rows of the answers from first on, the marks of more, and the words that show.
	rows     []paint.Rect
	up, down paint.Rect
	words    int
}

// Follow shows what a World is saying now, if anything.
func (b *Box) Follow(w *engine.World) {
	said, showing := w.Dialogue()
	said.Choices = said.Choices[:min(len(said.Choices), math.MaxUint8)] // an Input holds no more
	if showing == b.showing && w.Tick() == b.tick && said.Text == b.said.Text && slices.Equal(said.Choices, b.said.Choices) {
		b.said = said
		return
	}
	opens := !b.showing
	*b = Box{said: said, showing: showing, tick: w.Tick(), parts: 1}
	if opens || len(said.Choices) > 0 {
		b.deaf = reflexSeconds
	}
}

// Showing reports whether something is being said.
func (b *Box) Showing() bool { return b.showing }

// Asks reports whether the page has answers to pick from.
func (b *Box) Asks() bool { return len(b.said.Choices) > 0 }

// Portrait is the name or the path of the speaker's picture, or empty.
func (b *Box) Portrait() string { return b.said.Portrait }

func (b *Box) onLastPart() bool { return b.part >= b.parts-1 }

func (b *Box) nextPart() {
	b.part++
	b.age = 0
	b.deaf = 0
	if b.onLastPart() && b.Asks() {
		b.deaf = reflexSeconds
	}
}

// Update takes a frame of input, and whether a key for Use has gone down in it.
// It returns the engine's Input.Choice, which is 0 until the page is done with, and a sound to play.
func (b *Box) Update(in *input.State, used bool) (choice int, sound string) {
	b.age += in.Seconds
	if b.age < b.deaf {
		in.StopRepeating() // the key that walked here must not run through the answers
		return 0, ""
	}
	confirmed := used || in.Confirms()
	switch {
	case b.part > 0 && in.Hit("ArrowLeft"):
		b.part--
		return 0, menu.Moved
	case b.onLastPart() && b.Asks():
		return b.pick(in, confirmed)
	case !confirmed && !in.Clicks() && !in.Hit("ArrowRight"):
		return 0, ""
	case b.onLastPart():
		return 1, menu.Moved
	}
	b.nextPart()
	return 0, menu.Moved
}

func (b *Box) pick(in *input.State, confirmed bool) (choice int, sound string) {
	count, before := len(b.said.Choices), b.at
	if n := in.Number(); n > 0 && n <= count {
		return n, menu.Chosen
	}
	b.at = (b.at + in.Vertical() + count) % count
	clicked := in.Clicks()
	pointed := slices.IndexFunc(b.rows, func(row paint.Rect) bool { return row.Has(in.At) })
	switch {
	case pointed >= 0 && (in.Moved || clicked):
		b.at = b.first + pointed
		confirmed = confirmed || clicked
	case clicked && b.up.Has(in.At):
		b.at = b.first - 1
	case clicked && b.down.Has(in.At):
		b.at = b.first + len(b.rows)
	}
	b.at = max(0, min(b.at, count-1))
	switch {
	case confirmed:
		return b.at + 1, menu.Chosen
	case b.at != before:
		return 0, menu.Moved
	}
	return 0, ""
}

// Watch is Update for a replay, in which the player gave some answer. It reports
// when the page has shown for long enough to read, or the watcher has moved on.
func (b *Box) Watch(in *input.State, choice int) (done bool) {
	const wordsPerSecond, longest = 4, 8
	b.age += in.Seconds
	b.at = max(0, min(choice, len(b.said.Choices))-1)
	if b.age < min(1+float64(b.words)/wordsPerSecond, longest) && !in.Confirms() && !in.Clicks() {
		return false
	}
	if b.onLastPart() {
		return true
	}
	b.nextPart()
	return false
}

func countWords(lines []string) (count int) {
	for _, line := range lines {
		count += paint.CountWords(line)
	}
	return count
}
