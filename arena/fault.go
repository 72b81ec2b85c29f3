package arena

import (
	"fmt"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/quote"
)

// A locatedError is an error, and where it arose. Unlike fmt.Errorf, it does not
// ask a player's error for its text until it is asked itself.
type locatedError struct {
	where string
	err   error
}

func (e *locatedError) Error() string { return fmt.Sprintf("%s: %v", e.where, e.err) }
func (e *locatedError) Unwrap() error { return e.err }

// at returns err, with the position where it arose.
func at(p sticks.Position, err error) error {
	return &locatedError{fmt.Sprintf("%v with %d left under %s", p.Turn, p.Left, quote.Short(p.Rules.String())), err}
}
