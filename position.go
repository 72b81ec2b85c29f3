package sticks

import (
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/sticks/sticks/internal/ask"
	"github.com/sticks/sticks/internal/draw"
	"github.com/sticks/sticks/internal/quote"
)

// A Seat is one of the two sides of a game.
type Seat int

// The two seats. Either may move first.
const (
	Player1 Seat = 1
	Player2 Seat = 2
)

// Other returns the opponent's seat.
func (s Seat) Other() Seat { return Player1 + Player2 - s }

// String returns "Player 1" or "Player 2".
func (s Seat) String() string {
	if !s.valid() {
		return fmt.Sprintf("Seat(%d)", int(s))
	}
	return fmt.Sprintf("Player %d", int(s))
}

func (s Seat) valid() bool { return Player1 <= s && s <= Player2 }

// Toss returns a seat chosen by one draw from src. A nil src is an
// automatically seeded one.
func Toss(src rand.Source) Seat { return Player1 + Seat(draw.Pick(src, 2)) }

// A Position is all that a player sees. It is a small value that works with ==
// and as a map key.
//
// A Position is valid if its rules are, Left is not negative and Turn is one
// of the two seats.
type Position struct {
	Rules Rules
	Left  int  // sticks in the pile
	Turn  Seat // who moves next
}

// Takes returns the legal takes in ascending order. There are none if p is
// over or invalid.
func (p Position) Takes() iter.Seq[int] {
	return func(yield func(int) bool) {
		if !p.valid() {
			return
		}
		for i := range p.Rules.count(p.Left) {
			if !yield(p.Rules.take(i)) {
				return
			}
		}
	}
}

// Choices returns the legal takes as text for a person: "1 to 3", "1, 3 or 4" or "1".
// It returns "" if p is over or invalid.
func (p Position) Choices() string {
	if !p.playable() {
		return ""
	}
	v, n := p.Rules.variant, p.Rules.count(p.Left)
	switch {
	case n == 1:
		return strconv.Itoa(v.min)
	case v.isRange():
		return fmt.Sprintf("%d to %d", v.min, p.Rules.take(n-1))
	}
	takes := numerals(v.set.Takes[:n])
	return strings.Join(takes[:n-1], ", ") + " or " + takes[n-1]
}

// ParseTake returns the legal take that text spells in decimal, with or without a sign
// and white space around it. The error wraps [ErrInvalid] if text is not a whole
// number, and [ErrIllegalMove] if that number cannot be taken. If p has no move, the
// error is that of [Position.After], whatever the text.
func (p Position) ParseTake(text string) (int, error) {
	if !p.playable() {
		return 0, p.whyUnplayable()
	}
	text = strings.TrimSpace(text)
	take, err := ask.Number[int](text)
	switch {
	case errors.Is(err, strconv.ErrRange):
		return 0, p.illegal(text)
	case err != nil:
		return 0, fmt.Errorf("%w: %q is not a whole number", ErrInvalid, quote.Short(text))
	}
	if _, err := p.After(take); err != nil {
		return 0, err
	}
	return take, nil
}

// After returns the position after the player to move takes take sticks.
// If the move cannot be made it returns p, and an error wrapping [ErrInvalid],
// [ErrGameOver] or [ErrIllegalMove].
func (p Position) After(take int) (Position, error) {
	if take <= p.Left && p.Turn.valid() && p.Rules.allows(take) {
		return Position{p.Rules, p.Left - take, p.Turn.Other()}, nil
	}
	return p, refusal{p, take}
}

// Winner returns the winner if the game is over, and otherwise 0, false.
// An invalid position is never over.
func (p Position) Winner() (winner Seat, over bool) {
	if p.playable() || !p.valid() {
		return 0, false
	}
	if p.Rules.LastWins() {
		return p.Turn.Other(), true
	}
	return p.Turn, true
}

func (p Position) valid() bool { return p.Rules.valid() && p.Left >= 0 && p.Turn.valid() }

// playable reports whether there is a move to make.
func (p Position) playable() bool {
	return p.Rules.valid() && p.Turn.valid() && p.Left >= p.Rules.variant.min
}

// check returns the reason that p is invalid, or nil.
func (p Position) check() error {
	switch {
	case p.valid():
		return nil
	case !p.Rules.valid():
		return p.Rules.check()
	case !p.Turn.valid():
		return fmt.Errorf("%w: turn of seat %d, want 1 or 2", ErrInvalid, int(p.Turn))
	}
	return fmt.Errorf("%w: %d sticks left, want 0 or more", ErrInvalid, p.Left)
}

// whyUnplayable returns the reason that p, which is not playable, has no move.
func (p Position) whyUnplayable() error {
	if err := p.check(); err != nil {
		return err
	}
	return ErrGameOver
}

// A refusal is the error of a move that cannot be made. It works out the reason
// only when asked, which leaves After small enough to be inlined.
type refusal struct {
	from Position
	take int
}

func (r refusal) Error() string { return r.Unwrap().Error() }

func (r refusal) Unwrap() error {
	if !r.from.playable() {
		return r.from.whyUnplayable()
	}
	return r.from.illegal(strconv.Itoa(r.take))
}

// illegal returns the error for a take that the playable p does not allow.
func (p Position) illegal(take string) error {
	return fmt.Errorf("%w: take %s, want %s", ErrIllegalMove, quote.Short(take), quote.Short(p.Choices()))
}

func numerals(takes []int) []string {
	words := make([]string, len(takes))
	for i, take := range takes {
		words[i] = strconv.Itoa(take)
	}
	return words
}
