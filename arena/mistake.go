package arena

import (
	"fmt"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/guard"
)

// A Mistake is a move that threw a won position away.
type Mistake struct {
	Move sticks.Move
	Best int // the smallest take that would have won
}

// String returns a line such as "Player 1 takes 2, leaving 18; taking 3 wins".
func (m Mistake) String() string { return fmt.Sprintf("%v; taking %d wins", m.Move, m.Best) }

// Review returns the mistakes in history, in order. Each move is judged alone,
// so history may be any part of [sticks.Game.History]. On an illegal move, or
// one past the limits of [sticks.Solve], it returns the mistakes so far too.
func Review(history []sticks.Move) ([]Mistake, error) {
	var mistakes []Mistake
	for i, move := range history {
		var err error
		if mistakes, err = judge(mistakes, move); err != nil {
			return mistakes, fmt.Errorf("arena: move %d: %w", i+1, at(move.From, err))
		}
	}
	return mistakes, nil
}

// Audit asks p for a move at every pile up to maxPile that has one, from both
// seats, and returns the mistakes by pile and then by seat. It asks once in each
// position, so a player that leaves things to chance may make others. No move from
// a lost pile is a mistake; [Compare] checks those too.
//
// If p returns an error, panics or moves illegally, Audit returns the mistakes
// so far and an error that names the position. The error wraps
// [sticks.ErrInvalid] for a maxPile below the smallest take, and
// [sticks.ErrTooLarge] for one above 2^20.
func Audit(p sticks.Player, rules sticks.Rules, maxPile int) ([]Mistake, error) {
	if p == nil {
		return nil, errNilPlayer
	}
	if err := checkPile(sticks.Position{Rules: rules, Left: maxPile, Turn: sticks.Player1}); err != nil {
		return nil, err
	}
	var mistakes []Mistake
	smallest, _ := rules.Bounds()
	for from := range positions(rules, smallest, maxPile) {
		var take int
		err := guard.Call(func() (err error) {
			take, err = p.Choose(from)
			return err
		})
		if err == nil {
			mistakes, err = judge(mistakes, sticks.Move{From: from, Take: take})
		}
		if err != nil {
			return mistakes, fmt.Errorf("arena: %w", at(from, err))
		}
	}
	return mistakes, nil
}

// judge appends move to mistakes if it is one.
func judge(mistakes []Mistake, move sticks.Move) ([]Mistake, error) {
	next, err := move.From.After(move.Take)
	if err != nil {
		return mistakes, err
	}
	before, err := sticks.Solve(move.From)
	if err != nil {
		return mistakes, err
	}
	after, err := sticks.Solve(next)
	if err == nil && after.Winner != before.Winner {
		mistakes = append(mistakes, Mistake{move, before.Take})
	}
	return mistakes, err
}
