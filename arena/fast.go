package arena

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sync"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/draw"
	"github.com/sticks/sticks/lab"
)

// This file is the one fast path of Play and Series: Random against any player, under
// UpTo rules, at small piles. It makes the same moves and draws as playOut, but it draws
// for Random itself, and looks Smart's moves up. Any other player is asked and checked.

// The games that the fast path plays. With a largest take of 1, Random never draws.
const (
	fastMinTake, fastMaxTake = 2, 16
	fastMaxPile              = 255
)

var errBadPick = fmt.Errorf("%w: %w", sticks.ErrInvalid, draw.ErrRange)

// A fastTable is what is known of each pile under one UpTo rule.
type fastTable struct {
	rules      sticks.Rules
	choices    [fastMaxPile + 1]int // how many takes, from 1 up, Random picks among
	afterSmart [fastMaxPile + 1]int // the pile that Smart leaves
}

// fastTables has a table for each largest take.
var fastTables = sync.OnceValue(func() *[fastMaxTake + 1]fastTable {
	tables := new([fastMaxTake + 1]fastTable)
	for most := fastMinTake; most <= fastMaxTake; most++ {
		t := &tables[most]
		t.rules = sticks.UpTo(most)
		for left := 1; left <= fastMaxPile; left++ {
			p := sticks.Position{Rules: t.rules, Left: left, Turn: sticks.Player1}
			chances, _ := sticks.Random{}.Chances(p) // p is playable, so none of these fails
			take, _ := sticks.Smart{}.Choose(p)
			next, _ := p.After(take)
			t.choices[left], t.afterSmart[left] = len(chances), next.Left
		}
	}
	return tables
})

// A fastPath plays the games of one pair of players. The zero fastPath plays none.
type fastPath struct {
	tables   *[fastMaxTake + 1]fastTable
	random   sticks.Seat
	source   rand.Source // Random's
	opponent sticks.Player
}

// setPlayers leaves f as it is unless one of the players is Random. It fills f in where it lies,
// since to return a value of this size would add about a tenth to the time of Play.
func (f *fastPath) setPlayers(one, two sticks.Player) {
	seat := sticks.Player1
	if _, isRandom := one.(sticks.Random); !isRandom {
		one, two, seat = two, one, sticks.Player2
	}
	if random, isRandom := one.(sticks.Random); isRandom {
		f.tables, f.random, f.source, f.opponent = fastTables(), seat, random.Source, two
	}
}

// tableFor returns the table with which to play from start, or else nil.
func (f *fastPath) tableFor(start sticks.Position) *fastTable {
	_, most := start.Rules.Bounds()
	if f.tables == nil || most < fastMinTake || most > fastMaxTake || start.Rules != f.tables[most].rules {
		return nil
	}
	if start.Left < 1 || start.Left > fastMaxPile || start.Turn < sticks.Player1 || start.Turn > sticks.Player2 {
		return nil
	}
	return &f.tables[most]
}

// playOut is the function playOut. Against Smart, it asks ctx only once a game.
func (f *fastPath) playOut(ctx context.Context, start sticks.Position, t *fastTable) (sticks.Seat, error) {
	if _, isSmart := f.opponent.(sticks.Smart); !isSmart {
		return f.playStranger(ctx, start, t)
	}
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	// From here on, left is the pile at Random's turn. An index is quicker than an
	// if, because the processor cannot predict who starts.
	firstPiles := [2]int{start.Left, t.afterSmart[start.Left]}
	smartStarts := (start.Turn - f.random) & 1
	left := firstPiles[smartStarts]
	if c, ok := f.source.(*lab.CRand); ok {
		// These two loops play as the one after this block does, but a CRand's draws are
		// inlined. In the first, the pile is so large that every draw has the same bound.
		// So the processor can work a draw out before it knows the pile.
		c := (*draw.CRand)(c)
		for most := t.choices[fastMaxPile]; left > most; {
			left = t.afterSmart[left-1-draw.Mod(c, most)]
		}
		for left > 1 {
			left = t.afterSmart[left-1-draw.Mod(c, t.choices[left])]
		}
	}
	for left > 1 {
		i := draw.Pick(f.source, t.choices[left])
		if i < 0 {
			return 0, at(sticks.Position{Rules: start.Rules, Left: left, Turn: f.random}, errBadPick)
		}
		left = t.afterSmart[left-1-i]
	}
	if left == 0 { // Smart took the last stick
		return f.random, nil
	}
	return f.random.Other(), nil // Random must
}

// playStranger is playOut for an opponent whose moves cannot be looked up.
func (f *fastPath) playStranger(ctx context.Context, p sticks.Position, t *fastTable) (sticks.Seat, error) {
	for p.Left > 0 {
		if p.Turn == f.random {
			if err := ctx.Err(); err != nil {
				return 0, err
			}
			if p.Left == 1 { // Random must take the last stick
				return p.Turn.Other(), nil
			}
			var i int
			if c, ok := f.source.(*lab.CRand); ok {
				i = draw.Mod((*draw.CRand)(c), t.choices[p.Left]) // which is inlined
			} else if i = draw.Pick(f.source, t.choices[p.Left]); i < 0 {
				return 0, at(p, errBadPick)
			}
			p.Left -= 1 + i
			p.Turn = p.Turn.Other()
		}

		if err := ctx.Err(); err != nil {
			return 0, err
		}
		take, err := f.opponent.Choose(p)
		if err != nil {
			return 0, at(p, err)
		}
		p, err = p.After(take)
		if err != nil {
			return 0, at(p, err)
		}
	}
	return f.random, nil // the opponent took the last stick
}
