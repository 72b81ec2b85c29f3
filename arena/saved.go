package arena

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/quote"
)

// A savedResult is the JSON of a Result.
type savedResult struct {
	Wins1 int64 `json:"wins1"`
	Wins2 int64 `json:"wins2"`
}

// maxResultJSON is the most bytes of a Result that are read.
const maxResultJSON = 1 << 10

// MarshalJSON writes the wins of each seat, as
//
//	{"wins1":22,"wins2":9978}
func (r Result) MarshalJSON() ([]byte, error) {
	return json.Marshal(savedResult{r.wins[sticks.Player1], r.wins[sticks.Player2]})
}

// UnmarshalJSON reads what [Result.MarshalJSON] writes; a count that is missing
// stays as it was. An unknown field, a bad count or more than 1 KiB is an error
// that wraps [sticks.ErrInvalid], and leaves r unchanged.
func (r *Result) UnmarshalJSON(data []byte) error {
	s := savedResult{r.wins[sticks.Player1], r.wins[sticks.Player2]}
	dec := json.NewDecoder(bytes.NewReader(data))
	dec.DisallowUnknownFields()
	decoded := len(data) <= maxResultJSON && json.Valid(data) && dec.Decode(&s) == nil
	inRange := s.Wins1 >= 0 && s.Wins2 >= 0 && s.Wins1 <= math.MaxInt64-s.Wins2
	if !decoded || !inRange {
		return fmt.Errorf(`%w: a Result of %s, want two counts as in {"wins1":3,"wins2":7}`,
			sticks.ErrInvalid, quote.Line(quote.Short(data)))
	}
	r.wins[sticks.Player1], r.wins[sticks.Player2] = s.Wins1, s.Wins2
	return nil
}

// A savedStanding is the JSON of a Standing.
type savedStanding[F json.RawMessage | *string] struct {
	Name                  string
	Games, Wins, Forfeits int64
	Fault                 F
}

// MarshalJSON writes the fields of s by their names, with Fault as its text, or
// null. Counts that no league could give are an error, since they could not be loaded.
func (s Standing) MarshalJSON() ([]byte, error) {
	if err := s.check(); err != nil {
		return nil, err
	}
	saved := savedStanding[*string]{s.Name, s.Games, s.Wins, s.Forfeits, nil}
	if s.Fault != nil {
		text := s.faultText()
		saved.Fault = &text
	}
	return json.Marshal(saved)
}

// UnmarshalJSON reads what [Standing.MarshalJSON] writes. A Fault comes back as an
// error with the same text, which wraps nothing. One that is {} comes back as an
// error that says its cause was not saved. A negative count, or more wins and forfeits than
// games, is an error that wraps [sticks.ErrInvalid], and leaves s unchanged.
func (s *Standing) UnmarshalJSON(data []byte) error {
	saved := savedStanding[json.RawMessage]{s.Name, s.Games, s.Wins, s.Forfeits, nil}
	if err := json.Unmarshal(data, &saved); err != nil {
		return fmt.Errorf("%w: a Standing of %s, want a Name, and whole numbers of Games, Wins and Forfeits",
			sticks.ErrInvalid, quote.Line(quote.Short(data)))
	}
	loaded := Standing{Name: saved.Name, Games: saved.Games, Wins: saved.Wins, Forfeits: saved.Forfeits, Fault: s.Fault}
	if err := loaded.check(); err != nil {
		return err
	}
	*s = loaded
	switch text := string(saved.Fault); {
	case text == "": // no such key
	case text == "null":
		s.Fault = nil
	case strings.Trim(text, "{} \t\r\n") == "":
		s.Fault = errors.New("a fault whose cause was not saved")
	default:
		json.Unmarshal(saved.Fault, &text) // what is no string stays as its JSON
		s.Fault = errors.New(text)
	}
	return nil
}

// check returns an error if no league could give the counts of s.
func (s Standing) check() error {
	if min(s.Games, s.Wins, s.Forfeits) < 0 || s.Wins > s.Games-s.Forfeits {
		return fmt.Errorf("%w: a Standing with %d wins and %d forfeits in %d games",
			sticks.ErrInvalid, s.Wins, s.Forfeits, s.Games)
	}
	return nil
}
