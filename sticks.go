package sticks

import (
	"errors"
	"fmt"
	"io"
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

// A Move is a take, and the position from which it was made.
type Move struct {
	From Position
	Take int
}

// String returns a line such as "Player 2 takes 3, leaving 9".
func (m Move) String() string {
	return fmt.Sprintf("%v takes %d, leaving %d", m.From.Turn, m.Take, m.From.Left-m.Take)
}

// maxMoves is the most moves that a Game keeps. Tests lower it.
var maxMoves = 1 << 24

func errLongGame() error {
	return fmt.Errorf("%w: a game of more than %d moves", ErrTooLarge, maxMoves)
}

// A Game is the referee: it checks and records the moves of one game. Make one
// with [New], or load one with [Game.UnmarshalJSON]. The zero Game has no move,
// and its errors wrap [ErrInvalid].
//
// A refused move leaves the game as it was. If writing to Out fails, the move has
// still been made. Either way, play can go on. A move after the first 2^24 is
// refused with an error wrapping [ErrTooLarge].
//
// A Game is for one goroutine at a time. A copy is a game of its own, with the
// same Out, and costs the same however long the game: c := *g is the way to look
// ahead.
type Game struct {
	// Out receives a line for each move and one for the result.
	// If it is nil, the game is silent.
	Out io.Writer

	start, now Position
	takes      *takeList
	moves      int // the length of takes
}

// A takeList is takes, the latest first. It never changes, so that the copies of
// a Game can share it.
type takeList struct {
	take    int
	earlier *takeList
}

// New returns a game that begins at start. If start is invalid, or already over,
// it returns an error wrapping [ErrInvalid].
func New(start Position) (*Game, error) {
	if err := start.check(); err != nil {
		return nil, err
	}
	if !start.playable() {
		return nil, fmt.Errorf("%w: a start with %d sticks, want %d or more", ErrInvalid, start.Left, start.Rules.variant.min)
	}
	return &Game{start: start, now: start}, nil
}

// String returns a line such as "Player 1 to move with 16 left of 20 under 1-3".
func (g Game) String() string {
	state := g.now.Turn.String() + " to move"
	if winner, over := g.now.Winner(); over {
		state = winner.String() + " has won"
	} else if !g.now.valid() {
		return "invalid game"
	}
	return fmt.Sprintf("%s with %d left of %d under %v", state, g.now.Left, g.start.Left, g.now.Rules)
}

// Equal reports whether g and other have the same start and the same moves,
// whatever their Out is. Package go-cmp uses it to compare games.
func (g Game) Equal(other Game) bool {
	if g.start != other.start || g.moves != other.moves {
		return false
	}
	ours, theirs := g.takes, other.takes
	for ours != theirs { // copies of a game share their earlier moves
		if ours.take != theirs.take {
			return false
		}
		ours, theirs = ours.earlier, theirs.earlier
	}
	return true
}

// Start returns the position at which the game began.
func (g *Game) Start() Position { return g.start }

// Position returns the current position.
func (g *Game) Position() Position { return g.now }

// Winner returns the winner if the game is over, and otherwise 0, false.
func (g *Game) Winner() (winner Seat, over bool) { return g.now.Winner() }

// Take plays one turn, in which the player to move takes n sticks. Its errors
// are those of [Position.After], and of writing to g.Out.
func (g *Game) Take(n int) error {
	next, err := g.now.After(n)
	if err != nil {
		return err
	}
	if g.moves == maxMoves {
		return errLongGame()
	}
	move := Move{g.now, n}
	g.now, g.takes = next, &takeList{n, g.takes}
	g.moves++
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

// Step plays one turn, chosen by p. An error from p is returned unchanged. An
// error from [Game.Take] is wrapped with the name of the seat.
func (g *Game) Step(p Player) error {
	from := g.now
	if p == nil {
		return errNilPlayer
	}
	if !from.playable() {
		return from.whyUnplayable()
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
		if winner, over := g.Winner(); over {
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

// Last returns the latest move, and reports whether there is one.
func (g *Game) Last() (Move, bool) {
	if g.takes == nil {
		return Move{}, false
	}
	take := g.takes.take
	return Move{Position{g.now.Rules, g.now.Left + take, g.now.Turn.Other()}, take}, true
}

// Undo takes back the latest move, and reports whether there was one.
func (g *Game) Undo() bool {
	last, ok := g.Last()
	if ok {
		g.now, g.takes = last.From, g.takes.earlier
		g.moves--
	}
	return ok
}

// History returns a copy of the moves so far, in order.
func (g *Game) History() []Move {
	moves := make([]Move, g.moves)
	for past := *g; past.moves > 0; past.Undo() {
		moves[past.moves-1], _ = past.Last()
	}
	return moves
}
