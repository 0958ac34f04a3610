package document

// OutsideStep is something that has been done outside the level, such as renaming a file, with the way to undo and redo it.
type OutsideStep struct {
	Name       string
	Undo, Redo func() error
}

// Record puts such a step in the history. It does not make the level modified.
func (d *Document) Record(s OutsideStep) {
	d.open.Cancel()
	d.push(&step{name: s.Name, outside: &s})
	d.publish(Change{Settled: true})
}

// cross undoes or redoes the step. It returns what to tell the user where that fails, which does not stop the history.
func (s *OutsideStep) cross(undo bool) (note string) {
	do, verb := s.Redo, "redone"
	if undo {
		do = s.Undo
		verb = "undone"
	}
	if err := do(); err != nil {
		return "“" + s.Name + "” could not be " + verb + ": " + err.Error()
	}
	return ""
}
