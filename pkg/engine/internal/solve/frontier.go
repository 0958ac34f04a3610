package solve

import "slices"

// candidate is a state of the search for soft locks, and what the player could have fetched on the way to it.
type candidate struct {
	*state
	key stateKey
	// optional holds the flags that the player could have, and ways the minimal sets with which they could have each.
	optional flags
	ways     map[flag][]flags
}

// stateKey tells states apart.
type stateKey struct {
	position
	flags
}

// frontier holds the candidates whose moves have yet to be tried. New states come first and in order, so that plays
// are short. Of those met again, the one with most optional flags comes first, since it often covers the rest.
type frontier struct {
	fresh, again []*candidate
	// seen holds the optional flags of each candidate that was added.
	seen map[stateKey][]flags
}

func (f *frontier) covers(c *candidate) bool {
	return slices.ContainsFunc(f.seen[c.key], c.optional.within)
}

func (f *frontier) add(c *candidate) {
	if f.seen[c.key] == nil {
		f.fresh = append(f.fresh, c)
	} else {
		i, _ := slices.BinarySearchFunc(f.again, c.optional.count(), func(c *candidate, n int) int { return c.optional.count() - n })
		f.again = slices.Insert(f.again, i, c)
	}
	kept := slices.DeleteFunc(f.seen[c.key], func(optional flags) bool { return optional.within(c.optional) })
	f.seen[c.key] = append(kept, c.optional)
}

// take returns nil when none is left.
func (f *frontier) take() *candidate {
	if len(f.fresh) > 0 {
		c := f.fresh[0]
		f.fresh = f.fresh[1:]
		return c
	}
	for n := len(f.again); n > 0; n-- {
		c := f.again[n-1]
		f.again = f.again[:n-1]
		if slices.Contains(f.seen[c.key], c.optional) {
			return c
		}
	}
	return nil
}
