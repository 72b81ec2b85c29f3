package sticks

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

// MarshalJSON writes p as
//
//	{"rules":"1-3","left":20,"turn":1}
//
// An invalid position is an error, since it could not be loaded.
func (p Position) MarshalJSON() ([]byte, error) {
	if err := p.check(); err != nil {
		return nil, err
	}
	return fmt.Appendf(nil, `{"rules":%q,"left":%d,"turn":%d}`, p.Rules, p.Left, p.Turn), nil
}

// UnmarshalJSON reads what [Position.MarshalJSON] writes. A missing, null,
// repeated or unknown field, or an invalid position, is an error that leaves p
// unchanged.
func (p *Position) UnmarshalJSON(data []byte) error {
	var q Position
	err := readObject(data, newField("rules", &q.Rules), newField("left", &q.Left), newField("turn", &q.Turn))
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
// silence; g.Out is kept. Damage that [Position.UnmarshalJSON] would refuse, or
// a take that [Game.Take] would, is an error that leaves g unchanged.
func (g *Game) UnmarshalJSON(data []byte) error {
	var start Position
	takes := make([]int, 0, bytes.Count(data, []byte(",")))
	if err := readObject(data, newField("start", &start), newField("takes", &takes)); err != nil {
		return err
	}
	replay, err := New(start)
	if err != nil {
		return err
	}
	for i, take := range takes {
		if err := replay.Take(take); err != nil {
			return fmt.Errorf("move %d: %w", i+1, err)
		}
	}
	replay.Out = g.Out
	*g = *replay
	return nil
}

// A field is a member that a JSON object must have, and the way to store it.
type field struct {
	name string
	read func(*json.Decoder) error
}

func newField[T Rules | int | Seat | Position | []int](name string, dst *T) field {
	return field{name, func(dec *json.Decoder) error {
		value := dst // null makes it nil
		if err := dec.Decode(&value); err != nil {
			return err
		}
		if value == nil {
			return errors.New("null, want a value")
		}
		return nil
	}}
}

// readObject reads a JSON object that has each of fields once and no other.
// Decoding into a struct would let a missing or repeated field pass.
func readObject(data []byte, fields ...field) error {
	dec := json.NewDecoder(bytes.NewReader(data))
	if open, _ := dec.Token(); open != json.Delim('{') || !json.Valid(data) {
		return fmt.Errorf("%w: %.40q is not a JSON object", ErrInvalid, data)
	}
	for dec.More() {
		name, _ := dec.Token() // valid JSON has a string here
		i := slices.IndexFunc(fields, func(f field) bool { return f.name == name })
		if i < 0 {
			return fmt.Errorf("%w: unknown or repeated field %.40q", ErrInvalid, name)
		}
		if err := fields[i].read(dec); errors.Is(err, ErrInvalid) || errors.Is(err, ErrTooLarge) {
			return fmt.Errorf("field %q: %w", name, err)
		} else if err != nil {
			return fmt.Errorf("field %q: %w: %w", name, ErrInvalid, err)
		}
		fields = slices.Delete(fields, i, i+1)
	}
	if len(fields) > 0 {
		return fmt.Errorf("%w: missing field %q", ErrInvalid, fields[0].name)
	}
	return nil
}
