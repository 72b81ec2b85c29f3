package grade

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/sticks/sticks"
)

// Worth says how many points a [Pass] gets on each question. The scale of [Points] is
// stretched to it: at a worth of 25, a format's 9 of 10 become 22.5. The key "" stands for
// every question, and must then be the only one. A question that is left out is not stretched.
type Worth map[Question]float64

func (w Worth) check() error {
	for _, q := range slices.Sorted(maps.Keys(w)) {
		isForAll := q == "" && len(w) == 1
		if _, err := q.question(); err != nil && !isForAll {
			return err
		}
		if !inRange(w[q]) {
			return fmt.Errorf("%w: a worth of %v, want 0 to %d", sticks.ErrInvalid, w[q], maxPoints)
		}
	}
	return nil
}

// MarshalText writes the worth as "25", or as "q1=10,q2=20".
func (w Worth) MarshalText() ([]byte, error) {
	var items []string
	for _, q := range slices.Sorted(maps.Keys(w)) {
		items = append(items, strings.TrimPrefix(string(q)+"="+number(w[q]), "="))
	}
	return []byte(strings.Join(items, ",")), w.check()
}

// UnmarshalText reads what [Worth.MarshalText] writes. An error wraps [sticks.ErrInvalid],
// and leaves w unchanged.
func (w *Worth) UnmarshalText(text []byte) error {
	var read Worth
	if points, err := parseNumber(string(text)); err == nil {
		read = Worth{"": points}
	} else if read, err = parseList[Question](text); err != nil {
		return fmt.Errorf("%w: a worth of %w, want a number, or each question once, as in q1=10,q2=22.5",
			sticks.ErrInvalid, err)
	}
	if err := read.check(); err != nil {
		return err
	}
	*w = read
	return nil
}
