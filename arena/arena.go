// Package arena tells how good a [sticks.Player] is.
//
//   - [Series] plays many games between two players, and counts the wins.
//   - [WinChance] computes exactly the win rate that a series estimates.
//   - [Review] finds the mistakes in one game, and [Audit] in every position.
//   - [Compare] finds the moves that another strategy would never make.
//   - [BestResponse] is the player that beats a strategy most often.
//   - [League] ranks many players, and survives those that are broken.
package arena

import (
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/sticks/sticks"
)

// A Deal returns the start of a game, drawing any chance in it from the source.
// A [League] calls it from several goroutines at once.
type Deal func(rand.Source) sticks.Position

var seats = [2]sticks.Seat{sticks.Player1, sticks.Player2}

var (
	errNilPlayer  = fmt.Errorf("%w: nil player", sticks.ErrInvalid)
	errNilDeal    = fmt.Errorf("%w: nil Deal", sticks.ErrInvalid)
	errNilContext = fmt.Errorf("%w: nil context", sticks.ErrInvalid)
)

// checkStart returns the error of sticks.New(start), without making a Game.
func checkStart(start sticks.Position) error {
	smallest, _ := start.Rules.Bounds()
	if _, err := start.After(smallest); err == nil {
		return nil
	}
	_, err := sticks.New(start)
	return err
}

// playOut plays from p, which has passed checkStart, and returns the winner.
// Unlike a sticks.Game it keeps no record, and so allocates nothing.
//
// The loop plays a round at a time. Its two halves are alike, and are written out
// because a call for each move would cost more than the move.
func playOut(ctx context.Context, p sticks.Position, one, two sticks.Player) (sticks.Seat, error) {
	first, second := one, two
	if p.Turn == sticks.Player2 {
		first, second = two, one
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
