package rules

import (
	"fmt"

	"raysmith/pkg/engine"
)

// Outcome words a rule's turn in play: what happened, and what the rule did or why it did not.
// It reports false where the level has changed too much since for that to be told.
func (w *Words) Outcome(test engine.RuleTest) (string, bool) {
	if test.Rule < 0 || test.Rule >= len(w.Level.Rules) {
		return "", false
	}
	r := &w.Level.Rules[test.Rule]
	event := w.When(r.When)
	switch {
	case test.Ran:
		return event + ": " + w.Actions(r.Do...), true
	case test.UsedUp:
		return event + ": nothing, since the rule runs only once", true
	case test.Failed < 0 || test.Failed >= len(r.If):
		return "", false
	case isToggle(r):
		return event + ": " + w.Actions(r.Else...), true
	}
	failed := r.If[test.Failed]
	reason := fmt.Sprintf("%s: %s is %d, not %s", event, w.Counter(failed.Counter), test.Value, failed.Bounds())
	if len(r.Else) > 0 {
		reason += ", so " + w.Actions(r.Else...)
	}
	return reason, true
}

// Refused reports whether a rule's turn came to nothing, or to its Else alone. A toggle never refuses.
func (w *Words) Refused(test engine.RuleTest) bool {
	return !test.Ran && (test.UsedUp || !isToggle(&w.Level.Rules[test.Rule]))
}
