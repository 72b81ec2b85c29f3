package arena

import (
	"fmt"
	"iter"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/draw"
)

// This file has what the functions that visit every pile share.

const maxPile = 1 << 20

var maxChances = 50_000_000 // the most that one call follows; tests lower it

// checkPile is checkStart, with the limit of maxPile.
func checkPile(start sticks.Position) error {
	if start.Left > maxPile {
		return fmt.Errorf("%w: a pile of %d, want at most %d", sticks.ErrTooLarge, start.Left, maxPile)
	}
	return checkStart(start)
}

// positions returns those with a pile from lo to hi, by pile and then by seat.
func positions(rules sticks.Rules, lo, hi int) iter.Seq[sticks.Position] {
	return func(yield func(sticks.Position) bool) {
		for left := lo; left <= hi; left++ {
			for _, turn := range seats {
				if !yield(sticks.Position{Rules: rules, Left: left, Turn: turn}) {
					return
				}
			}
		}
	}
}

// A byPosition has a value for each pile and seat.
type byPosition[T int | float64 | prospect] [][2]T

func (b byPosition[T]) at(p sticks.Position) *T { return &b[p.Left][p.Turn-sticks.Player1] }

// A budget counts the chances that a call has followed.
type budget int

func (b *budget) spend(chances int) error {
	*b += budget(chances)
	if int(*b) > maxChances {
		return fmt.Errorf("%w: more than %d chances to follow", sticks.ErrTooLarge, maxChances)
	}
	return nil
}

// chances returns those of s at p, if they are all of legal takes, add up to one,
// and fit in b.
func (b *budget) chances(s sticks.Strategy, p sticks.Position) ([]sticks.Chance, error) {
	chances, err := s.Chances(p)
	if err != nil {
		return nil, err
	}
	if err := b.spend(len(chances)); err != nil {
		return nil, err
	}
	if err := draw.CheckChances(chances); err != nil {
		return nil, fmt.Errorf("%w: %w", sticks.ErrInvalid, err)
	}
	for _, c := range chances {
		if _, err := p.After(c.Take); err != nil {
			return nil, err
		}
	}
	return chances, nil
}
