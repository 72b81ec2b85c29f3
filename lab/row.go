package lab

import (
	"fmt"
	"strings"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/quote"
)

// RemoveSticks returns row, a picture such as "__|||_", with n more sticks
// turned to underscores: from the left for [sticks.Player1], and from the right
// for [sticks.Player2].
//
// The error wraps [sticks.ErrInvalid] for a row with a gap or another character,
// or for another side. It wraps [sticks.ErrIllegalMove] for removing less than
// one stick, or more than there are.
func RemoveSticks(row string, n int, side sticks.Seat) (string, error) {
	r := measure(row)
	switch {
	case r.String() != row:
		return "", fmt.Errorf("%w: row %q, want one run of | with only _ around it", sticks.ErrInvalid, quote.Short(row))
	case side != sticks.Player1 && side != sticks.Player2:
		return "", fmt.Errorf("%w: side %d, want 1 or 2", sticks.ErrInvalid, side)
	case n < 1 || n > r.standing:
		return "", fmt.Errorf("%w: take %d from a row of %d sticks", sticks.ErrIllegalMove, n, r.standing)
	}
	r.remove(n, side)
	return r.String(), nil
}

// A row counts the sticks that stand, and those gone from each end.
type row struct{ left, standing, right int }

// measure returns the row that picture shows, if it shows one.
func measure(picture string) row {
	rest := strings.TrimLeft(picture, "_")
	standing := strings.TrimRight(rest, "_")
	return row{len(picture) - len(rest), len(standing), len(rest) - len(standing)}
}

func (r *row) remove(n int, side sticks.Seat) {
	r.standing -= n
	if side == sticks.Player1 {
		r.left += n
	} else {
		r.right += n
	}
}

func (r row) String() string {
	return strings.Repeat("_", r.left) + strings.Repeat("|", r.standing) + strings.Repeat("_", r.right)
}
