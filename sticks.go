package sticks

import (
	"fmt"
	"io"
	"iter"
	"math/rand/v2"
	"strconv"

	"github.com/sticks/sticks/internal/draw"
)

// A Seat is one of the two sides of a game. Goroutines may share it.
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

func (s Seat) valid() bool { return uint(s-Player1) < 2 }

// Toss returns a seat chosen by one draw from src. A nil src is an
// automatically seeded one.
func Toss(src rand.Source) Seat { return Player1 + Seat(draw.Pick(src, 2)) }

// A Position is all that a player sees. It is a small value that works with ==
// and as a map key, and goroutines may share it.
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

// After returns the position after the player to move takes take sticks.
// If the move cannot be made it returns p, and [ErrInvalid], [ErrGameOver] or
// [ErrIllegalMove].
func (p Position) After(take int) (Position, error) {
	// Every move of a simulation comes through here. With no call in it, this
	// is just small enough to be inlined.
	if take <= p.Left && p.Turn.valid() && p.Rules.allows(take) {
		return Position{p.Rules, p.Left - take, p.Turn.Other()}, nil
	}
	return p, refusal{p, take}
}

// Winner returns the winner if the game is over, and otherwise 0, false.
// An invalid position is never over.
func (p Position) Winner() (winner Seat, over bool) {
	if !p.valid() || p.Left >= p.Rules.rest.min {
		return 0, false
	}
	if p.Rules.rest.reserve == 0 {
		return p.Turn.Other(), true
	}
	return p.Turn, true
}

func (p Position) valid() bool { return p.Rules.valid() && p.Left >= 0 && p.Turn.valid() }

// playable reports whether there is a move to make.
func (p Position) playable() bool {
	return p.Rules.valid() && p.Turn.valid() && p.Left >= p.Rules.rest.min
}

// plain reports whether p is playable under rules from UpTo. Players have a fast
// path for that, in which the smallest take and the reserve are the constant 1.
func (p Position) plain() bool { return p.Rules.rest == plain && p.Left > 0 && p.Turn.valid() }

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

// stuck returns the reason that p is not playable.
func (p Position) stuck() error {
	if err := p.check(); err != nil {
		return err
	}
	return ErrGameOver
}

// A refusal is the error of a move that cannot be made. It works out the reason
// only when asked.
type refusal Move

func (r refusal) Error() string { return r.Unwrap().Error() }

func (r refusal) Unwrap() error {
	if !r.From.playable() {
		return r.From.stuck()
	}
	return r.From.illegal(strconv.Itoa(r.Take))
}

func (p Position) illegal(take string) error {
	return fmt.Errorf("%w: take %.40s, want %s", ErrIllegalMove, take, p.choices())
}

// A Move is a take, and the position from which it was made.
// Goroutines may share it.
type Move struct {
	From Position
	Take int
}

// String returns a line such as "Player 2 takes 3, leaving 9".
func (m Move) String() string {
	return fmt.Sprintf("%v takes %d, leaving %d", m.From.Turn, m.Take, m.From.Left-m.Take)
}

// maxMoves is the most moves that a Game keeps.
const maxMoves = 1 << 24

// A Game referees one game and records its moves. Make one with [New], or load
// one with [Game.UnmarshalJSON]; the zero Game gives [ErrInvalid].
//
// A refused move leaves the game as it was, and a move whose report could not
// be written stands. Either way, play can go on. A move after the first 2^24
// gives [ErrTooLarge].
//
// A Game is for one goroutine at a time, and a copy shares its record.
type Game struct {
	// Out receives a line for each move and one for the result.
	// If it is nil, the game is silent.
	Out io.Writer

	start, now Position
	takes      record
}

// New returns a game that begins at start. A start that is invalid, or already
// over, gives [ErrInvalid].
func New(start Position) (*Game, error) {
	if err := start.check(); err != nil {
		return nil, err
	}
	if !start.playable() {
		return nil, fmt.Errorf("%w: a start with %d sticks, want %d or more", ErrInvalid, start.Left, start.Rules.rest.min)
	}
	return &Game{start: start, now: start}, nil
}

// Position returns the current position.
func (g *Game) Position() Position { return g.now }

// Take plays one turn, in which the player to move takes n sticks. Its errors
// are those of [Position.After], and of writing to g.Out.
func (g *Game) Take(n int) error {
	next, err := g.now.After(n)
	if err != nil {
		return err
	}
	if g.takes.len == maxMoves {
		return fmt.Errorf("%w: a game of more than %d moves", ErrTooLarge, maxMoves)
	}
	move := Move{g.now, n}
	g.now = next
	g.takes.push(n)
	if g.Out == nil {
		return nil
	}
	report := move.String() + ".\n"
	if winner, over := next.Winner(); over {
		report += winner.String() + " wins.\n"
	}
	_, err = io.WriteString(g.Out, report)
	return err
}

// Step plays one turn, chosen by p. It returns an error from p as it is, and
// one from [Game.Take] with the name of the seat before it.
func (g *Game) Step(p Player) error {
	from := g.now
	if p == nil {
		return errNilPlayer
	}
	if !from.playable() {
		return from.stuck()
	}
	take, err := p.Choose(from)
	if err != nil {
		return err
	}
	if err := g.Take(take); err != nil {
		return fmt.Errorf("%v: %w", from.Turn, err)
	}
	return nil
}

// Play plays the game to its end, with one as [Player1] and two as [Player2].
// It stops at the first error from [Game.Step], and can be called again to
// resume. If the game is already over, it returns the winner.
func (g *Game) Play(one, two Player) (winner Seat, err error) {
	if one == nil || two == nil {
		return 0, errNilPlayer
	}
	for {
		if winner, over := g.now.Winner(); over {
			return winner, nil
		}
		mover := one
		if g.now.Turn == Player2 {
			mover = two
		}
		if err := g.Step(mover); err != nil {
			return 0, err
		}
	}
}

// Undo takes back the last move, and reports whether there was one.
func (g *Game) Undo() bool {
	if g.takes.len == 0 {
		return false
	}
	g.now.Left += g.takes.pop()
	g.now.Turn = g.now.Turn.Other()
	return true
}

// History returns a copy of the moves so far, in order.
func (g *Game) History() []Move {
	moves := make([]Move, 0, g.takes.len)
	p := g.start
	for take := range g.takes.all {
		moves = append(moves, Move{p, take})
		p, _ = p.After(take) // as it did when the move was made
	}
	return moves
}
