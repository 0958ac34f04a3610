package export

import "context"

// Progress is the step that an export has come to.
type Progress struct {
	// Step says what is being done, such as "checking one.json".
	Step string
	// Done steps of Total are behind it.
	Done, Total int
}

// steps counts the steps of one export.
type steps struct {
	done, total int
	tell        func(Progress)
}

// begin announces the next step, unless the export has been cancelled.
func (s *steps) begin(ctx context.Context, step string) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if s.tell != nil {
		s.tell(Progress{Step: step, Done: s.done, Total: s.total})
	}
	s.done++
	return nil
}
