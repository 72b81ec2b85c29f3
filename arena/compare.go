package arena

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"slices"
	"sync"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/guard"
)

const asks = 64 // how often Compare asks in each position

var maxFound = 1 << 22 // the most moves that it returns; tests lower it

// Compare lists the moves that p makes and want never would. It asks p 64 times
// in every unfinished position up to maxPile, from both seats. Each move is listed
// once, in order of pile, seat and take; an illegal take is listed like any other.
// Compare does not check how often p makes a take.
//
// To check the rule of Lab 7's question 3, pass [sticks.Smart] as want. For
// question 2, pass [sticks.Random].
//
// If p returns an error, panics or exits its goroutine, or when ctx ends, Compare
// returns the moves so far and an error that names the position. It does not wait
// for a p that is stuck, which stays behind on a goroutine of its own.
//
// The checks and limits of [WinChance] apply to want and maxPile. After 2^22
// moves, Compare stops with an error wrapping [sticks.ErrTooLarge].
func Compare(ctx context.Context, p sticks.Player, want sticks.Strategy, rules sticks.Rules, maxPile int) ([]sticks.Move, error) {
	switch {
	case ctx == nil:
		return nil, errNilContext
	case p == nil || want == nil:
		return nil, errNilPlayer
	}
	if err := checkPile(sticks.Position{Rules: rules, Left: maxPile, Turn: sticks.Player1}); err != nil {
		return nil, err
	}
	smallest, _ := rules.Bounds()
	c := &comparison{player: p, want: want, from: sticks.Position{Rules: rules, Left: smallest, Turn: sticks.Player1}}
	ended := make(chan error, 1)
	compareAll := func() error { return c.compareAll(ctx, positions(rules, smallest, maxPile)) }
	guard.Go(compareAll, func(err error) { ended <- err })

	var err error
	select {
	case err = <-ended:
	case <-ctx.Done():
		err = ctx.Err()
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if err != nil {
		return slices.Clone(c.found), fmt.Errorf("arena: %w", at(c.from, err))
	}
	return c.found, nil
}

// A comparison belongs to the goroutine that asks the player, except for what mu
// guards: Compare reads that when it gives up on the goroutine.
type comparison struct {
	player   sticks.Player
	want     sticks.Strategy
	followed budget

	mu    sync.Mutex
	from  sticks.Position // the one being asked about
	found []sticks.Move
}

// compareAll adds the moves from each position, up to the first error.
func (c *comparison) compareAll(ctx context.Context, all iter.Seq[sticks.Position]) error {
	for from := range all {
		if err := c.compare(ctx, from); err != nil {
			return err
		}
	}
	return nil
}

// compare adds the moves from one position.
func (c *comparison) compare(ctx context.Context, from sticks.Position) error {
	c.mu.Lock()
	c.from = from
	c.mu.Unlock()
	chances, err := c.followed.chances(c.want, from)
	if err != nil {
		return err
	}
	first, takes := len(c.found), make([]int, 0, asks)
	for range asks {
		if err := ctx.Err(); err != nil {
			return err
		}
		take, err := c.player.Choose(from)
		if err != nil {
			return guard.Error(err)
		}
		if err := ctx.Err(); err != nil { // the answer is late, and Compare may have returned
			return err
		}
		if slices.Contains(takes, take) {
			continue
		}
		takes = append(takes, take)
		if slices.ContainsFunc(chances, func(c sticks.Chance) bool { return c.Take == take && c.P > 0 }) {
			continue
		}
		if len(c.found) == maxFound {
			return fmt.Errorf("%w: more than %d moves to list", sticks.ErrTooLarge, maxFound)
		}
		byTake := func(m sticks.Move, take int) int { return cmp.Compare(m.Take, take) }
		i, _ := slices.BinarySearchFunc(c.found[first:], take, byTake)
		c.mu.Lock()
		c.found = slices.Insert(c.found, first+i, sticks.Move{From: from, Take: take})
		c.mu.Unlock()
	}
	return nil
}
