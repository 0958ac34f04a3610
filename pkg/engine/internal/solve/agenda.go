package solve

import "slices"

// trial is a state, and what the player could have fetched on the way to it.
type trial struct {
	*state
	moment moment
	// earlier holds, for each flag in could, the least sets of flags with which the player could have it.
	earlier map[flag][]flags
	could   flags
}

type moment struct {
	situation
	flags
}

// agenda holds the trials that have yet to be gone on from. New moments come first and in order, so that
// plays are short. Of those met again, the one with most to fetch comes first, since it often covers the rest.
type agenda struct {
	fresh, again []*trial
	// seen holds the could of each trial that was added.
	seen map[moment][]flags
}

func (a *agenda) covers(t *trial) bool { return slices.ContainsFunc(a.seen[t.moment], t.could.within) }

func (a *agenda) add(t *trial) {
	if a.seen[t.moment] == nil {
		a.fresh = append(a.fresh, t)
	} else {
		i, _ := slices.BinarySearchFunc(a.again, t.could.count(), func(t *trial, n int) int { return t.could.count() - n })
		a.again = slices.Insert(a.again, i, t)
	}
	a.seen[t.moment] = append(slices.DeleteFunc(a.seen[t.moment], func(could flags) bool { return could.within(t.could) }), t.could)
}

// take returns nil when none is left.
func (a *agenda) take() (t *trial) {
	if len(a.fresh) > 0 {
		t, a.fresh = a.fresh[0], a.fresh[1:]
		return t
	}
	for n := len(a.again); n > 0; n-- {
		if t, a.again = a.again[n-1], a.again[:n-1]; slices.Contains(a.seen[t.moment], t.could) {
			return t
		}
	}
	return nil
}
