// Package arena tells how good a [sticks.Player] is.
//
//   - [Play] plays one game, quickly and with no record.
//   - [Series] plays many games between two players, and counts the wins.
//   - [WinChance] computes exactly the win rate that a series estimates.
//   - [Review] finds the mistakes in one game, and [Audit] in every position.
//   - [Compare] finds the moves that another strategy would never make.
//   - [BestResponse] is the player that beats a strategy most often.
//   - [League] ranks many players, and survives those that are broken.
package arena

import (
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
