package grade

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/sticks/sticks"
)

// Points is a scale: what each result of a question is worth. One that is not in the
// map is worth nothing, but nil means pass=10,format=9,fail=0.
type Points map[Result]float64

const maxPoints = 1e6

// scale returns p or the default, and an error if it makes no sense.
func (p Points) scale() (Points, error) {
	if p == nil {
		return Points{Pass: 10, Format: 9, Fail: 0}, nil
	}
	for _, r := range results {
		inRange := 0 <= p[r] && p[r] <= maxPoints // which NaN is not
		if !inRange {
			return nil, fmt.Errorf("%w: %s=%v points, want 0 to %d", sticks.ErrInvalid, r, p[r], int(maxPoints))
		}
		if p[r] > p[Pass] {
			return nil, fmt.Errorf("%w: %s=%v points, want no more than pass=%v", sticks.ErrInvalid, r, p[r], p[Pass])
		}
	}
	for r := range p {
		if !slices.Contains(results, r) {
			return nil, fmt.Errorf("%w: points for %.20q, want pass, format, fail or missing", sticks.ErrInvalid, r)
		}
	}
	return p, nil
}

// MarshalText writes the scale as "pass=10,format=9,fail=0".
func (p Points) MarshalText() ([]byte, error) {
	p, err := p.scale()
	var items []string
	for _, r := range results {
		if points, ok := p[r]; ok {
			items = append(items, string(r)+"="+number(points))
		}
	}
	return []byte(strings.Join(items, ",")), err
}

// UnmarshalText reads what [Points.MarshalText] writes. A result that the text leaves
// out keeps its points. None may be worth less than 0, or more than a pass. An error
// wraps [sticks.ErrInvalid], and leaves p unchanged.
func (p *Points) UnmarshalText(text []byte) error {
	scale, _ := p.scale() // an invalid one has nothing to keep
	read := make(Points)
	for item := range strings.SplitSeq(strings.ToLower(string(text)), ",") {
		name, value, _ := strings.Cut(item, "=")
		r := Result(strings.TrimSpace(name))
		points, err := strconv.ParseFloat(strings.TrimSpace(value), 64)
		_, repeated := read[r]
		if err != nil || repeated {
			return fmt.Errorf("%w: points of %.40q, want each result once, as in pass=10,format=9.5,fail=0",
				sticks.ErrInvalid, item)
		}
		read[r] = points
	}
	merged := make(Points)
	maps.Copy(merged, scale)
	maps.Copy(merged, read)
	if _, err := merged.scale(); err != nil {
		return err
	}
	*p = merged
	return nil
}

// number writes points without the noise that adding floats leaves, or the sign of -0.
func number(points float64) string {
	text := strconv.FormatFloat(math.Abs(points), 'f', 6, 64)
	return strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
}
