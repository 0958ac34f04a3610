// Package solve searches the ways to play a surveyed level. It reads what events
// do from logic's table, and knows no kind of entity. docs/solver.md states
// the invariants that it relies on.
//
// Nodes that nothing separates are merged into zones. Most of what a player does
// only opens gates: a key, a switch, a trigger, a kill, a harmless push. Such an
// action sets a flag, and no search branches on it. A search branches only on
// moves, which can't be undone: a teleporter, the step off one, and the push of
// a wall that could matter where it stops.
package solve
