package check

import (
	"slices"
	"strings"
)

// worse returns the verdict that holds for two difficulties together.
func worse(a, b Verdict) Verdict {
	if a == Finishable || b == Unfinishable {
		return b
	}
	return a
}

// byDifficulty gathers the problems that were found at each difficulty.
type byDifficulty[T any] struct {
	difficulties []string
	problems     [][]T
}

func (b *byDifficulty[T]) add(difficulty string, problems []T) {
	b.difficulties = append(b.difficulties, difficulty)
	b.problems = append(b.problems, problems)
}

// merge lists each problem once. One that was not found at every difficulty says at which: "on hard, …".
func (b *byDifficulty[T]) merge(problemOf func(*T) *Problem) (merged []T) {
	foundAt := map[string][]string{}
	for i, problems := range b.problems {
		for _, p := range problems {
			message := problemOf(&p).Message
			if foundAt[message] == nil {
				merged = append(merged, p)
			}
			if !slices.Contains(foundAt[message], b.difficulties[i]) {
				foundAt[message] = append(foundAt[message], b.difficulties[i])
			}
		}
	}
	for i := range merged {
		p := problemOf(&merged[i])
		if at := foundAt[p.Message]; len(at) < len(b.difficulties) {
			p.Message = "on " + strings.Join(at, " and ") + ", " + p.Message
		}
	}
	return merged
}
