package sticks

import (
	"fmt"
	"math/rand/v2"

	"github.com/sticks/sticks/internal/draw"
)

// A Player chooses how many sticks to take. The referee asks only about
// positions that have a legal take, and checks the answer. A player need not be
// safe for goroutines to share.
//
// Asked directly about any other position, this module's players return an
// error wrapping [ErrGameOver] or [ErrInvalid].
type Player interface {
	Choose(Position) (take int, err error)
}

var errNilPlayer = fmt.Errorf("%w: nil player", ErrInvalid)

// A PlayerFunc is a function as a [Player]. Goroutines may share it if they may
// share the function.
type PlayerFunc func(Position) (int, error)

// Choose returns f(p).
func (f PlayerFunc) Choose(p Position) (int, error) {
	if f == nil {
		return 0, errNilPlayer
	}
	if !p.playable() {
		return 0, p.whyUnplayable()
	}
	return f(p)
}

// A Strategy is a [Player] that depends on the position alone and can state its
// chances, so that it can be measured without sampling.
type Strategy interface {
	Player

	// Chances returns the takes that Choose may return, in ascending order,
	// with chances that add up to one.
	Chances(Position) ([]Chance, error)
}

// A Chance is a take, and the probability P that a [Strategy] makes it.
type Chance struct {
	Take int
	P    float64
}

// maxChances is the most entries that this package's strategies return.
const maxChances = 1 << 20

var errManyChances = fmt.Errorf("%w: more than %d chances in one position", ErrTooLarge, maxChances)

// certain returns the chances of a player that always gives the same answer.
func certain(take int, err error) ([]Chance, error) {
	if err != nil {
		return nil, err
	}
	return []Chance{{take, 1}}, nil
}

// A StrategyFunc is a function as a [Strategy]. The function must be pure: the
// same position always gets the same take. So goroutines may share it.
type StrategyFunc func(Position) int

// Choose returns f(p).
func (f StrategyFunc) Choose(p Position) (int, error) {
	if f == nil {
		return 0, errNilPlayer
	}
	if !p.playable() {
		return 0, p.whyUnplayable()
	}
	return f(p), nil
}

// Chances returns f(p), with a chance of one.
func (f StrategyFunc) Chances(p Position) ([]Chance, error) { return certain(f.Choose(p)) }

// A Picker is a random source with its own way to draw a number, such as the
// generator of a C program or the script of a test. Wherever this module takes
// a source, it asks a Picker through Pick, and any other source through
// [rand.Rand.IntN]. Pass a Picker as it is: [rand.New] would hide it.
//
// Like any [rand.Source], a Picker is for one goroutine at a time.
type Picker interface {
	rand.Source

	// Pick returns a number in [0, n). This module passes only positive n,
	// and an answer out of range leads to an error wrapping [ErrInvalid].
	Pick(n int) int
}

var errBadPick = fmt.Errorf("%w: %w", ErrInvalid, draw.ErrRange)

// Random is a [Strategy] that picks evenly among the legal takes, leaving out
// those that lose on the spot unless all do. It draws once a turn, unless only
// one take is legal.
//
// Goroutines may share a Random if they may share its Source.
type Random struct {
	Source rand.Source // nil means an automatically seeded one
}

// Choose returns a random take.
func (r Random) Choose(p Position) (int, error) {
	if p.Rules.isUpTo() && p.Rules.max > 1 && p.Left > 1 && p.Turn.valid() {
		// The usual rules, with a choice to make: any take that leaves a stick.
		i := draw.Pick(r.Source, min(p.Rules.max, p.Left-1))
		if i < 0 {
			return 0, errBadPick
		}
		return 1 + i, nil
	}
	if !p.playable() {
		return 0, p.whyUnplayable()
	}
	n := p.Rules.count(p.mostSensible())
	if n == 1 && p.Rules.count(p.Left) == 1 {
		return p.Rules.take(0), nil
	}
	i := draw.Pick(r.Source, n)
	if i < 0 {
		return 0, errBadPick
	}
	return p.Rules.take(i), nil
}

// Chances returns an equal chance for each take that Choose may return, or an
// error wrapping [ErrTooLarge] if there are more than 2^20.
func (Random) Chances(p Position) ([]Chance, error) {
	if !p.playable() {
		return nil, p.whyUnplayable()
	}
	n := p.Rules.count(p.mostSensible())
	if n > maxChances {
		return nil, errManyChances
	}
	chances := make([]Chance, n)
	for i := range chances {
		chances[i] = Chance{p.Rules.take(i), 1 / float64(n)}
	}
	return chances, nil
}

// mostSensible returns the most sticks that can be taken without losing on the
// spot or, if every take loses, all of them.
func (p Position) mostSensible() int {
	if most := p.Left - p.Rules.variant.reserve; most >= p.Rules.variant.min {
		return most
	}
	return p.Left
}

// Simple is a [Strategy] that looks one move ahead. It makes the smallest take
// that wins now, or that forces the opponent to lose with the next move. Under
// [UpTo], that is the take that leaves one stick. If there is no such take, it
// plays as [Random].
//
// Goroutines may share a Simple if they may share its Source.
type Simple struct {
	Source rand.Source // nil means an automatically seeded one
}

// Choose returns a take that settles the game, or else a random one.
func (s Simple) Choose(p Position) (int, error) {
	if take, ok := p.decisiveTake(); ok {
		return take, nil
	}
	return Random(s).Choose(p)
}

// Chances returns the chance of each take that Choose may return, or an
// error wrapping [ErrTooLarge] if there are more than 2^20.
func (s Simple) Chances(p Position) ([]Chance, error) {
	if take, ok := p.decisiveTake(); ok {
		return certain(take, nil)
	}
	return Random(s).Chances(p)
}

// decisiveTake returns the smallest take that wins now, or after which every
// reply loses.
func (p Position) decisiveTake() (take int, ok bool) {
	if !p.playable() {
		return 0, false
	}
	v := p.Rules.variant
	most := p.Left - v.reserve // that can be taken without losing
	if i := p.Rules.count(max(most-v.min, 0)); i < p.Rules.count(most) {
		return p.Rules.take(i), true
	}
	return 0, false
}

// Smart is a [Strategy] that never throws a win away. It makes the smallest
// winning take or, from a lost position, the smallest legal one, as Lab 7 asks.
// That is not always the fastest win or the slowest loss; a [Chart] makes those.
// Goroutines may share it.
type Smart struct{}

// Choose returns the take that [Solve] finds, and shares its limits.
func (Smart) Choose(p Position) (take int, err error) {
	if p.Rules.isUpTo() && p.Left > 0 && p.Turn.valid() {
		take, _ := WinningTake(p.Left, p.Rules.max) // 0 from a lost pile
		return max(take, 1), nil
	}
	take, _, err = p.best()
	return take, err
}

// Chances returns the take of Choose, with a chance of one.
func (s Smart) Chances(p Position) ([]Chance, error) { return certain(s.Choose(p)) }
