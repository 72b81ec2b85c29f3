package sticks

import (
	"errors"
	"fmt"
)

// The errors that this module's functions wrap. Test for them with [errors.Is].
var (
	// ErrInvalid means that a value makes no sense: rules with no takes, a
	// negative pile, a nil player, text that does not parse.
	ErrInvalid = errors.New("sticks: invalid value")

	// ErrIllegalMove means that the rules, or the pile, do not allow a take.
	ErrIllegalMove = errors.New("sticks: illegal move")

	// ErrGameOver means that a move was made, or asked for, after the end.
	ErrGameOver = errors.New("sticks: game is over")

	// ErrTooLarge means that a job is past a limit, which the error names.
	ErrTooLarge = errors.New("sticks: too large")
)

var errNilPlayer = fmt.Errorf("%w: nil player", ErrInvalid)
