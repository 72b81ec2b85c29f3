package sticks

import (
	"errors"
	"fmt"
	"io"
	"strconv"

	"github.com/sticks/sticks/internal/ask"
	"github.com/sticks/sticks/internal/quote"
)

// A *Human is a [Player] that asks a person. The zero Human uses the standard
// streams and its own wording. It is for one goroutine at a time.
//
// Answers are words, separated by white space. A word that is not a legal take
// is refused with the rest of its line, and the question is asked again. Nothing
// is read past the end of an accepted word, so Humans and the caller can share In.
// For a terminal, make In a [bufio.Reader], or what else is typed on the last line
// is left for the shell. docs/labs.md has the details of typed input.
type Human struct {
	In  io.Reader // nil means [os.Stdin]
	Out io.Writer // nil means [os.Stdout]

	// Prompt, if not nil, returns the question to write.
	Prompt func(Position) string

	// Refuse, if not nil, returns what to write, line break included, when a
	// word is refused. The error wraps [ErrInvalid] if the word is not a whole
	// number, and otherwise [ErrIllegalMove].
	Refuse func(p Position, word string, err error) string

	// Command, if not nil, sees each word that is no whole number. If it returns
	// an error, the word is accepted and Choose returns that error, wrapped; no
	// move is made, so [Game.Play] can be called again. If it returns nil, the
	// word is refused as usual.
	Command func(word string) error

	_ struct{}
}

// Choose asks until it reads a legal take. It gives up on an error from In or
// Out, on input that ends ([io.ErrUnexpectedEOF]), and after 100 refusals.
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
	question := ask.Question{In: h.In, Out: h.Out, Prompt: prompt(p)}
	err = question.Until(func(word string) (refusal string, ok bool) {
		var why error
		take, why = p.readTake(word)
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

// readTake returns the legal take that word spells.
func (p Position) readTake(word string) (int, error) {
	take, err := ask.Number[int](word)
	switch {
	case errors.Is(err, strconv.ErrRange):
		return 0, p.illegal(word)
	case err != nil:
		return 0, fmt.Errorf("%w: %q is not a whole number", ErrInvalid, quote.Short(word))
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
