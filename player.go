package sticks

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"

	"github.com/sticks/sticks/internal/ask"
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

// A *Human is a [Player] that asks a person. The zero Human uses the standard
// streams and its own wording. It is for one goroutine at a time.
//
// A terminal is read in lines: that is an In which is nil or an [*os.File], and a
// character device. Each line is trimmed, and refused unless it is one legal take. An
// empty one brings the question again. Nothing is read past the line's LF. A terminal in
// raw mode sends no LF for Enter, so take it out of that mode before a Human asks.
//
// Any other input is read in words, which white space separates, as for C's scanf. That
// includes Git Bash and an IDE's console, which are pipes. A word that is not a legal take
// is refused with the rest of its line. Nothing is read past the end of an accepted word.
// So either way, Humans and the caller can share In. In lines and in words alike, "+3" and
// "03" are 3, and a byte-order mark is skipped.
//
// If In is a [*bufio.Reader], the Human also looks ahead. It then reads the LF after a CR,
// and refuses what is probably one number with a space in it, such as "1 002". That is a
// group of three digits which starts with 0, or follows a no-break, thin or narrow space.
// "12 500" with a plain space is two answers.
//
// If an error such as a timeout cuts an answer short, the Human keeps what it has read,
// and goes on from there when it is next asked. It drops that text if In is then another
// reader. Two readers of one type that == cannot compare count as the same reader.
type Human struct {
	In  io.Reader // nil means [os.Stdin]
	Out io.Writer // nil means [os.Stdout]

	// Lines asks for In to be read in lines, as a terminal is. Set it for a person at
	// the other end of a connection.
	Lines bool

	// Prompt, if not nil, returns the question to write.
	Prompt func(Position) string

	// Refuse, if not nil, returns what to write, line break included, when a
	// word or a trimmed line is refused. The error is that of [Position.ParseTake].
	Refuse func(p Position, word string, err error) string

	// Command, if not nil, sees each word or trimmed line that is no whole number. If
	// it returns an error, the answer is accepted and Choose returns that error, wrapped;
	// no move is made, so [Game.Play] can be called again. If it returns nil, the answer
	// is refused as usual.
	Command func(word string) error

	partial ask.Partial
}

// Choose asks until it reads a legal take. It gives up on an error from In or
// Out, on input that ends ([io.ErrUnexpectedEOF]) or is UTF-16, after 100 refusals
// or empty lines, and after reading 64 KiB for one answer.
func (h *Human) Choose(p Position) (take int, err error) {
	if !p.playable() {
		return 0, p.whyUnplayable()
	}
	prompt, refuse := h.Prompt, h.Refuse
	if prompt == nil {
		prompt = defaultPrompt
	}
	if refuse == nil {
		refuse = defaultRefuse
	}
	var commanded error
	question := ask.Question{In: h.In, Out: h.Out, Prompt: prompt(p), Lines: h.Lines, Partial: &h.partial}
	err = question.Until(func(word string) (refusal string, ok bool) {
		var why error
		take, why = p.ParseTake(word)
		if why == nil {
			return "", true
		}
		if h.Command != nil && errors.Is(why, ErrInvalid) {
			commanded = h.Command(word)
			if commanded != nil {
				return "", true
			}
		}
		return refuse(p, word, why), false
	})
	if err == nil {
		err = commanded
	}
	if err != nil {
		return 0, fmt.Errorf("sticks: asking %v: %w", p.Turn, err)
	}
	return take, nil
}

func defaultPrompt(p Position) string {
	return fmt.Sprintf("%v, %d left. Take %s: ", p.Turn, p.Left, p.Choices())
}

func defaultRefuse(p Position, word string, _ error) string {
	return fmt.Sprintf("You can take %s, not %.40q.\n", p.Choices(), word)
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
