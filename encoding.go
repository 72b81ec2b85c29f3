package sticks

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/sticks/sticks/internal/ask"
	"github.com/sticks/sticks/internal/quote"
)

// The most bytes of JSON that are read: for a position, and more for each take.
const maxPositionJSON, maxTakeJSON = 4 << 20, 64

// MarshalJSON writes p as
//
//	{"rules":"1-3","left":20,"turn":1}
//
// An invalid position is an error, since it could not be loaded. In a struct of
// your own, hold a Position in a named field: an embedded one hides the others.
func (p Position) MarshalJSON() ([]byte, error) {
	if err := p.check(); err != nil {
		return nil, err
	}
	return fmt.Appendf(nil, `{"rules":%q,"left":%d,"turn":%d}`, p.Rules, p.Left, p.Turn), nil
}

// UnmarshalJSON reads what [Position.MarshalJSON] writes. Keys are case-sensitive.
// A missing, null, repeated or unknown field, an invalid position, or more than
// 4 MiB, is an error that leaves p unchanged.
func (p *Position) UnmarshalJSON(data []byte) error {
	if len(data) > maxPositionJSON {
		return fmt.Errorf("%w: a saved position of %d bytes, want at most %d", ErrTooLarge, len(data), maxPositionJSON)
	}
	var q Position
	err := readObject(data,
		field{"rules", q.Rules.readJSON},
		field{"left", number(&q.Left)},
		field{"turn", number(&q.Turn)},
	)
	if err != nil {
		return err
	}
	if err := q.check(); err != nil {
		return err
	}
	*p = q
	return nil
}

// MarshalJSON writes the game's start and its takes, as
//
//	{"start":{"rules":"1-3","left":20,"turn":1},"takes":[3,1]}
//
// As with [Position.MarshalJSON], the zero Game is an error, and a Game belongs
// in a named field of a struct.
func (g Game) MarshalJSON() ([]byte, error) {
	// The receiver is a value so that a Game held by value is saved too.
	if err := g.start.check(); err != nil {
		return nil, err
	}
	takes := make([]int, g.moves)
	for ; g.moves > 0; g.Undo() {
		takes[g.moves-1] = g.takes.take
	}
	return json.Marshal(struct {
		Start Position `json:"start"`
		Takes []int    `json:"takes"`
	}{g.start, takes})
}

// UnmarshalJSON reads what [Game.MarshalJSON] writes, and replays the takes in
// silence; g.Out is kept. It refuses the same damage as [Position.UnmarshalJSON],
// and any take that [Game.Take] would refuse. It also refuses data longer than
// 4 MiB plus 64 bytes for each take. An error leaves g unchanged, and wraps
// [ErrInvalid] or [ErrTooLarge]. For a refused take it wraps Take's error too.
func (g *Game) UnmarshalJSON(data []byte) error {
	// Commas are far quicker to count than takes, and only the takes of a valid
	// game are in brackets.
	_, bracketed, _ := bytes.Cut(data, []byte("["))
	bracketed, _, _ = bytes.Cut(bracketed, []byte("]"))
	switch commas := bytes.Count(data, []byte(",")); {
	case bytes.Count(bracketed, []byte(",")) >= maxMoves:
		return errLongGame()
	case commas > maxMoves+maxSet+3:
		return fmt.Errorf("%w: a saved game with %d commas, want at most %d moves", ErrTooLarge, commas, maxMoves)
	case len(data) > maxPositionJSON+maxTakeJSON*commas:
		return fmt.Errorf("%w: a saved game of %d bytes, want at most %d and %d for each take",
			ErrTooLarge, len(data), maxPositionJSON, maxTakeJSON)
	}
	var start Position
	var takes []byte
	if err := readObject(data, field{"start", start.UnmarshalJSON}, field{"takes", list(&takes)}); err != nil {
		return err
	}
	replay, err := New(start)
	if err != nil {
		return err
	}
	for len(takes) > 0 {
		var item []byte
		var take int
		item, takes, _ = bytes.Cut(takes, []byte(","))
		if err := number(&take)(bytes.TrimSpace(item)); err != nil {
			return fmt.Errorf("move %d: %w", replay.moves+1, err)
		}
		if err := replay.Take(take); err != nil {
			return fmt.Errorf("%w: move %d: %w", ErrInvalid, replay.moves+1, err)
		}
	}
	replay.Out = g.Out
	*g = *replay
	return nil
}

// A field is a member that a JSON object must have, and the way to store its
// value, which is valid JSON.
type field struct {
	name string
	read func(value []byte) error
}

// unwanted returns the error for a JSON value of the wrong kind.
func unwanted(value []byte, want string) error {
	return fmt.Errorf("%w: %s, want %s", ErrInvalid, quote.Line(quote.Short(value)), want)
}

func number[T int | Seat](dst *T) func([]byte) error {
	return func(value []byte) error {
		n, err := ask.Number[int](string(value))
		if errors.Is(err, strconv.ErrRange) {
			return unwanted(value, "a number that fits in an int")
		} else if err != nil {
			return unwanted(value, "a whole number")
		}
		*dst = T(n)
		return nil
	}
}

// list stores what is between the brackets of a list.
func list(dst *[]byte) func([]byte) error {
	return func(value []byte) error {
		if value[0] != '[' {
			return unwanted(value, "a list, such as [3,1]")
		}
		*dst = bytes.TrimSpace(value[1 : len(value)-1])
		return nil
	}
}

func (r *Rules) readJSON(value []byte) error {
	if value[0] != '"' {
		return unwanted(value, `text in quotes, such as "1-3"`)
	}
	return json.Unmarshal(value, r)
}

// readObject reads a JSON object that has each of fields once and no other.
// Decoding into a struct would let a missing or repeated field pass.
func readObject(data []byte, fields ...field) error {
	if !json.Valid(data) {
		why := json.Unmarshal(data, new(struct{}))
		return fmt.Errorf("%w: %w", ErrInvalid, why)
	}
	dec := json.NewDecoder(bytes.NewReader(data))
	if open, _ := dec.Token(); open != json.Delim('{') {
		return unwanted(data, "a JSON object")
	}
	for dec.More() {
		// Neither can fail: valid JSON has a string here, and then a value.
		name, _ := dec.Token()
		var value json.RawMessage
		dec.Decode(&value)
		i := slices.IndexFunc(fields, func(f field) bool { return f.name == name })
		if i < 0 {
			return fmt.Errorf("%w: unknown or repeated field %q", ErrInvalid, quote.Short(name.(string)))
		}
		if err := fields[i].read(value); err != nil {
			return fmt.Errorf("field %q: %w", name, err)
		}
		fields = slices.Delete(fields, i, i+1)
	}
	if len(fields) > 0 {
		return fmt.Errorf("%w: missing field %q", ErrInvalid, fields[0].name)
	}
	return nil
}

// GobEncode returns the text of [Rules.MarshalText].
func (r Rules) GobEncode() ([]byte, error) { return r.MarshalText() }

// GobDecode is [Rules.UnmarshalText].
func (r *Rules) GobDecode(data []byte) error { return r.UnmarshalText(data) }

// GobEncode returns the JSON of [Game.MarshalJSON], which leaves out g.Out.
func (g Game) GobEncode() ([]byte, error) { return g.MarshalJSON() }

// GobDecode is [Game.UnmarshalJSON].
func (g *Game) GobDecode(data []byte) error { return g.UnmarshalJSON(data) }
