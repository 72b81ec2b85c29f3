package sticks

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strconv"

	"github.com/sticks/sticks/internal/ask"
	"github.com/sticks/sticks/internal/draw"
)

// A Player chooses how many sticks to take. The referee asks only about
// positions that have a legal take, and checks the answer. A player need not be
// safe for goroutines to share.
//
// Asked directly about any other position, this module's players give
// [ErrGameOver] or [ErrInvalid].
type Player interface {
	Choose(Position) (take int, err error)
}

// A PlayerFunc is a function as a [Player]. Goroutines may share it if they may
// share the function.
type PlayerFunc func(Position) (int, error)

// Choose returns f(p).
func (f PlayerFunc) Choose(p Position) (int, error) {
	if f == nil {
		return 0, errNilPlayer
	}
	if !p.playable() {
		return 0, p.stuck()
	}
	return f(p)
}

// A Picker is a random source with its own way to draw a number, such as the
// generator of a C program or the script of a test. Wherever this module takes
// a source, it asks a Picker through Pick, and any other source through
// [rand.Rand.IntN]. Pass a Picker as it is: [rand.New] would hide it.
//
// Like any [rand.Source], a Picker is for one goroutine at a time.
type Picker interface {
	rand.Source

	// Pick returns a number in [0, n). This module passes only positive n,
	// and an answer out of range leads to [ErrInvalid].
	Pick(n int) int
}

var errBadPick = fmt.Errorf("%w: the source's Pick(n) is outside [0, n)", ErrInvalid)

// A *Human is a [Player] that asks a person. The zero Human uses the standard
// streams and its own wording. It is for one goroutine at a time.
//
// Answers are words, separated by any white space; "+3" and "03" are 3, and a
// byte-order mark before one is skipped. A word that is not a legal take is
// refused along with the rest of its line, and the question is asked again.
// Nothing is read past the byte that ends an accepted word, so other Humans, or
// the caller, can share In.
type Human struct {
	In  io.Reader // nil means [os.Stdin]
	Out io.Writer // nil means [os.Stdout]

	// Prompt, if not nil, returns the question to write.
	Prompt func(Position) string

	// Refuse, if not nil, returns what to write, line break included, when a
	// word is refused. The error wraps [ErrInvalid] if the word is not a whole
	// number, and otherwise [ErrIllegalMove].
	Refuse func(p Position, word string, err error) string

	_ struct{}
}

// Choose asks until it reads a legal take. It gives up on an error from In or
// Out, on input that ends ([io.ErrUnexpectedEOF]) or stays empty
// ([io.ErrNoProgress]), on UTF-16 text, after 100 refusals, and after reading
// 64 KiB.
func (h *Human) Choose(p Position) (take int, err error) {
	if !p.playable() {
		return 0, p.stuck()
	}
	prompt, refuse := h.Prompt, h.Refuse
	if prompt == nil {
		prompt = defaultPrompt
	}
	if refuse == nil {
		refuse = defaultRefuse
	}
	err = ask.Until(h.In, h.Out, prompt(p), func(word string) (refusal string, ok bool) {
		var why error
		if take, why = p.readTake(word); why != nil {
			return refuse(p, word, why), false
		}
		return "", true
	})
	if err != nil {
		return 0, fmt.Errorf("sticks: asking %v: %w", p.Turn, err)
	}
	return take, nil
}

// readTake returns the legal take that word spells.
func (p Position) readTake(word string) (int, error) {
	take, err := ask.Number[int](word)
	switch {
	case errors.Is(err, strconv.ErrRange):
		return 0, p.illegal(word)
	case err != nil:
		return 0, fmt.Errorf("%w: %.40q is not a whole number", ErrInvalid, word)
	}
	_, err = p.After(take)
	return take, err
}

func defaultPrompt(p Position) string {
	return fmt.Sprintf("%v, %d left. Take %s: ", p.Turn, p.Left, p.choices())
}

func defaultRefuse(p Position, word string, _ error) string {
	return fmt.Sprintf("You can take %s, not %.40q.\n", p.choices(), word)
}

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
	if n := min(p.Left-1, p.Rules.max); n > 1 && p.plain() {
		if i := draw.Pick(r.Source, n); i >= 0 {
			return 1 + i, nil
		}
		return 0, errBadPick
	}
	return r.choose(p)
}

// choose is Choose without its fast path.
func (r Random) choose(p Position) (int, error) {
	if !p.playable() {
		return 0, p.stuck()
	}
	if p.Rules.count(p.Left) == 1 {
		return p.Rules.rest.min, nil
	}
	if i := draw.Pick(r.Source, p.sensible()); i >= 0 {
		return p.Rules.take(i), nil
	}
	return 0, errBadPick
}

// Chances returns an equal chance for each take that Choose may return, or
// [ErrTooLarge] if there are more than 2^20.
func (Random) Chances(p Position) ([]Chance, error) {
	if !p.playable() {
		return nil, p.stuck()
	}
	n := p.sensible()
	if n > maxChances {
		return nil, errManyChances
	}
	chances := make([]Chance, n)
	for i := range chances {
		chances[i] = Chance{p.Rules.take(i), 1 / float64(n)}
	}
	return chances, nil
}

// sensible returns how many takes, from the smallest up, Random picks among.
func (p Position) sensible() int {
	if n := p.Rules.count(p.Left - p.Rules.rest.reserve); n > 0 {
		return n
	}
	return p.Rules.count(p.Left)
}

// Simple is a [Strategy] that looks one move ahead. It makes the smallest take
// that wins now, or that leaves the opponent able to move but only to lose on
// the spot: under [UpTo], one that leaves one stick. If there is none, it plays
// as [Random].
//
// Goroutines may share a Simple if they may share its Source.
type Simple struct {
	Source rand.Source // nil means an automatically seeded one
}

// Choose returns a take that settles the game, or else a random one.
func (s Simple) Choose(p Position) (int, error) {
	if take, ok := p.settle(); ok {
		return take, nil
	}
	return Random(s).Choose(p)
}

// Chances returns the chance of each take that Choose may return, or
// [ErrTooLarge] if there are more than 2^20.
func (s Simple) Chances(p Position) ([]Chance, error) {
	if take, ok := p.settle(); ok {
		return certain(take, nil)
	}
	return Random(s).Chances(p)
}

// settle returns the smallest take that leaves too few spare sticks for another.
func (p Position) settle() (take int, ok bool) {
	if !p.playable() {
		return 0, false
	}
	v := p.Rules.rest
	spare := p.Left - v.reserve
	if i := p.Rules.count(max(spare-v.min, 0)); i < p.Rules.count(spare) {
		return p.Rules.take(i), true
	}
	return 0, false
}

// Smart is a [Strategy] that never throws a win away. It makes the smallest
// winning take or, from a lost position, the smallest legal one, which gives
// the opponent more time to go wrong. Goroutines may share it.
type Smart struct{}

// Choose returns the take that [Solve] finds, and shares its limits.
func (Smart) Choose(p Position) (take int, err error) {
	if p.plain() {
		take, _ := rangeTake(uint64(p.Left-1), 1, uint64(p.Rules.max))
		return int(take), nil
	}
	take, _, err = p.best()
	return take, err
}

// Chances returns the take of Choose, with a chance of one.
func (s Smart) Chances(p Position) ([]Chance, error) { return certain(s.Choose(p)) }
