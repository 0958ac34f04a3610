package document

// Amend is Do in place of the last transaction, which it takes back first: a run of small
// changes, such as the notches of a wheel, becomes one step. Where the last one has been
// saved or there are steps to redo, it does nothing and reports false.
func (d *Document) Amend(name string, f func(*Edit)) (amended bool, err error) {
	d.open.Cancel()
	last := d.last()
	if last == nil || last.outside != nil || last == d.saved || d.done < len(d.steps) {
		return false, nil
	}
	d.done--
	d.steps = d.steps[:d.done]
	e := d.Begin(name)
	if !last.onlyCellsOf(e.version) {
		e.version = 1 // it may have renamed old data, which is being taken back
	}
	last.undo(d.level, &e.unshown)
	e.unshown.Settled = true // also where f brings back what was there before
	f(e)
	return true, e.Commit()
}
