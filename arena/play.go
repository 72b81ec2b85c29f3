package arena

import (
	"context"
	"fmt"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/quote"
)

// Play plays one game from start, with one as [sticks.Player1] and two as
// [sticks.Player2]. It has the same winner as [sticks.Game.Play], and the players
// make the same draws, but it keeps no record and allocates nothing. To play many
// games, keep each player in a variable of type [sticks.Player], since converting
// one to that type may allocate.
//
// A start that [sticks.New] refuses gives the same error. An error from a player,
// or an illegal move, is wrapped with the position where it arose.
func Play(start sticks.Position, one, two sticks.Player) (winner sticks.Seat, err error) {
	if one == nil || two == nil {
		return 0, errNilPlayer
	}
	ctx := context.Background()
	var fast fastPath
	fast.setPlayers(one, two)
	if t := fast.tableFor(start); t != nil {
		return fast.playOut(ctx, start, t)
	}
	return playOut(ctx, start, one, two)
}

// checkStart returns the error of sticks.New(start), without making a Game.
func checkStart(start sticks.Position) error {
	smallest, _ := start.Rules.Bounds()
	if _, err := start.After(smallest); err == nil {
		return nil
	}
	_, err := sticks.New(start)
	return err
}

// playOut plays from p, and returns the winner, or the error of checkStart.
// Unlike a sticks.Game it keeps no record, and so allocates nothing.
//
// The loop plays a round at a time. Its two halves are alike, and are written out
// because a call for each move would cost more than the move.
func playOut(ctx context.Context, p sticks.Position, one, two sticks.Player) (sticks.Seat, error) {
	first, second := one, two
	if p.Turn == sticks.Player2 {
		first, second = two, one
	}
	if err := checkStart(p); err != nil {
		return 0, err
	}
	smallest, _ := p.Rules.Bounds()
	for {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		take, err := first.Choose(p)
		if err != nil {
			return 0, at(p, err)
		}
		p, err = p.After(take)
		if err != nil {
			return 0, at(p, err)
		}
		if p.Left < smallest {
			break
		}

		if err := ctx.Err(); err != nil {
			return 0, err
		}
		take, err = second.Choose(p)
		if err != nil {
			return 0, at(p, err)
		}
		p, err = p.After(take)
		if err != nil {
			return 0, at(p, err)
		}
		if p.Left < smallest {
			break
		}
	}
	winner, _ := p.Winner()
	return winner, nil
}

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
