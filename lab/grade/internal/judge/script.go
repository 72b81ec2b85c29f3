package judge

import (
	"fmt"
	"slices"

	"github.com/sticks/sticks"
)

// A Mover is who makes a player's takes.
type Mover int

// The movers.
const (
	Human Mover = iota
	Random
	Smart
)

// A Script is a game, and what is typed in it. The answers are all piped in before
// the run shows who starts or what the computer takes, so they must suit any of those.
type Script struct {
	Lab21  bool  // or else Lab 7
	Second Mover // of player 2
	N, M   int   // the sticks, and the largest take

	// Turns has the answers of the first human turns: any bad ones, and then the
	// take. In every later turn the answer is 1. In Lab 21 the last of these takes may
	// be M when fewer are left.
	Turns [][]int
}

// turn returns the answers of the ith human turn.
func (s Script) turn(i int) []int {
	if i < len(s.Turns) {
		return s.Turns[i]
	}
	return []int{1}
}

// Answers returns all that is typed. A faulty game may be longer than a sound one,
// and should not run dry, so there are some to spare.
func (s Script) Answers() []int {
	const spare = 3
	return s.answersUpTo(s.N + spare)
}

// answersUpTo returns what is typed in a game with so many human turns.
func (s Script) answersUpTo(humanTurns int) []int {
	var answers []int
	if !s.Lab21 {
		answers = []int{s.N, s.M}
	}
	for i := range humanTurns {
		answers = append(answers, s.turn(i)...)
	}
	return answers
}

// overshoot returns how many sticks are left when the last of the Turns is typed, if that
// is too few for its take. Otherwise it returns 0.
func (s Script) overshoot() int {
	left := s.N
	for _, answers := range s.Turns {
		take := answers[len(answers)-1]
		if s.Lab21 && take > left {
			return left
		}
		left -= take
	}
	return 0
}

func (s Script) hasBadAnswers() bool {
	return slices.ContainsFunc(s.Turns, func(answers []int) bool { return len(answers) > 1 })
}

// TypesZero reports whether 0 is one of the answers.
func (s Script) TypesZero() bool {
	return slices.ContainsFunc(s.Turns, func(answers []int) bool { return slices.Contains(answers, 0) })
}

// last returns the pile at which the handout's game ends.
func (s Script) last() int {
	if s.Lab21 {
		return 0
	}
	return 1
}

// count says what must be shown after a move.
func (s Script) count() string {
	if s.Lab21 {
		return "then the row of | and _; a number will not do"
	}
	return "how many then remain"
}

// starters returns the players who may start. If the output first addresses player 2,
// that player is the likelier, and comes first.
func (s Script) starters(addressed string) []sticks.Seat {
	switch {
	case s.Lab21:
		return []sticks.Seat{sticks.Player1}
	case addressed == number(sticks.Player2):
		return []sticks.Seat{sticks.Player2, sticks.Player1}
	}
	return []sticks.Seat{sticks.Player1, sticks.Player2}
}

func (s Script) start(starter sticks.Seat) sticks.Position {
	return sticks.Position{Rules: sticks.UpTo(s.M), Left: s.N, Turn: starter}
}

// String names the case in the handout's terms.
func (s Script) String() string {
	if left := s.overshoot(); left > 0 {
		return fmt.Sprintf("in a game of %d sticks where %d is typed with %d left", s.N, s.M, left)
	}
	if s.Lab21 {
		return fmt.Sprintf("in a game of %d sticks", s.N)
	}
	return fmt.Sprintf("with N = %d and M = %d", s.N, s.M)
}
