package arena

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sync"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/draw"
)

// This file is the one fast path of a Series: Random against Smart, under UpTo
// rules, at small piles. It makes the same moves and draws as playOut, but looks
// up what the players and the referee have said before.

// The largest games that the fast path plays.
const (
	fastMaxTake = 16
	fastMaxPile = 127
)

// A fastTable is what is known of each pile under one UpTo rule.
type fastTable [fastMaxPile + 1]struct {
	choices    uint8 // how many takes, from 1 up, Random picks among
	afterSmart uint8 // the pile that Smart leaves
}

// fastTables has a table for each largest take from 2 up. With a largest take of
// 1, Random never draws.
var fastTables = sync.OnceValue(func() *[fastMaxTake + 1]fastTable {
	tables := new([fastMaxTake + 1]fastTable)
	for most := 2; most <= fastMaxTake; most++ {
		for left := 1; left <= fastMaxPile; left++ {
			p := sticks.Position{Rules: sticks.UpTo(most), Left: left, Turn: sticks.Player1}
			chances, _ := sticks.Random{}.Chances(p) // p is playable, so none of these fails
			take, _ := sticks.Smart{}.Choose(p)
			next, _ := p.After(take)
			tables[most][left].choices, tables[most][left].afterSmart = uint8(len(chances)), uint8(next.Left)
		}
	}
	return tables
})

// A fastPath plays the games of one Series. The zero fastPath plays none.
type fastPath struct {
	tables *[fastMaxTake + 1]fastTable
	random sticks.Seat
	source rand.Source // Random's
}

func newFastPath(one, two sticks.Player) *fastPath {
	for i, pair := range [2][2]sticks.Player{{one, two}, {two, one}} {
		random, isRandom := pair[0].(sticks.Random)
		if _, isSmart := pair[1].(sticks.Smart); isRandom && isSmart {
			return &fastPath{fastTables(), seats[i], random.Source}
		}
	}
	return &fastPath{}
}

// tableFor returns the table with which to play from start, or else nil.
func (f *fastPath) tableFor(start sticks.Position) *fastTable {
	_, most := start.Rules.Bounds()
	if f.tables == nil || most < 2 || most > fastMaxTake || start.Rules != sticks.UpTo(most) ||
		start.Left < 1 || start.Left > fastMaxPile || start.Turn != f.random && start.Turn != f.random.Other() {
		return nil
	}
	return &f.tables[most]
}

// playOut is the function playOut, but asks ctx only once a game.
func (f *fastPath) playOut(ctx context.Context, start sticks.Position, t *fastTable) (sticks.Seat, error) {
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	left := start.Left
	if start.Turn != f.random {
		left = int(t[left].afterSmart)
	}
	for left > 1 {
		i := draw.Pick(f.source, int(t[left].choices))
		if i < 0 {
			p := sticks.Position{Rules: start.Rules, Left: left, Turn: f.random}
			return 0, at(p, fmt.Errorf("%w: %w", sticks.ErrInvalid, draw.ErrRange))
		}
		left = int(t[left-1-i].afterSmart)
	}
	if left == 0 { // Smart took the last stick
		return f.random, nil
	}
	return f.random.Other(), nil // Random must
}
