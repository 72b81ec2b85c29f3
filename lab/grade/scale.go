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

// A scale gives the points for any result of any question.
type scale struct {
	points Points // with every result
	worth  Worth
}

// of returns the points for a result of q.
func (s scale) of(q Question, r Result) float64 {
	for _, key := range []Question{q, ""} {
		if worth, ok := s.worth[key]; ok {
			return worth * s.points[r] / s.points[Pass]
		}
	}
	return s.points[r]
}

// String returns the flags that give s.
func (s scale) String() string {
	points, _ := s.points.MarshalText() // an invalid scale has no text
	flags := fmt.Sprintf("-points %s", points)
	if worth, _ := s.worth.MarshalText(); len(worth) > 0 {
		flags += fmt.Sprintf(" -worth %s", worth)
	}
	return flags
}

// WithScale returns a copy of rs in which each report has that scale, so that
// [Reports.WriteJSON] stores it. If p or w is nil, the class keeps the one that it has.
// The error is for an invalid scale, or for reports that disagree on the one to keep.
//
// The methods that write points take a Points too, in which nil means the same.
func (rs Reports) WithScale(p Points, w Worth) (Reports, error) {
	s, err := rs.scale(p, w)
	if err != nil {
		return nil, err
	}
	return rs.withScale(s), nil
}

func (rs Reports) withScale(s scale) Reports {
	rs = slices.Clone(rs)
	for i := range rs {
		rs[i].Points, rs[i].Worth = s.points, s.worth
	}
	return rs
}

// scale returns a scale of p and w. For one that is nil, it takes that of the reports.
func (rs Reports) scale(p Points, w Worth) (scale, error) {
	const mixed = "%w: the reports were marked with different %s, %q and %q; give %s to say which counts"
	scaled := rs.scaled()
	if scaled == nil {
		return newScale(p, w)
	}
	first := scaled[0].scale()
	for _, r := range scaled {
		s := r.scale()
		if p == nil && !maps.Equal(s.points, first.points) {
			return scale{}, fmt.Errorf(mixed, sticks.ErrInvalid, "points", first, s, "-points")
		}
		if w == nil && !maps.Equal(s.worth, first.worth) {
			return scale{}, fmt.Errorf(mixed, sticks.ErrInvalid, "worths", first, s, "-worth")
		}
	}
	if p == nil {
		p = scaled[0].Points
	}
	if w == nil {
		w = scaled[0].Worth
	}
	return newScale(p, w)
}

// scale returns that of r, or else the default.
func (r Report) scale() scale { return scale{r.Points.whole(), r.Worth} }

// scaled returns the reports that have a scale.
func (rs Reports) scaled() Reports { return rs.where(Report.hasScale) }

func (r Report) hasScale() bool { return r.Points != nil || r.Worth != nil }

func newScale(p Points, w Worth) (scale, error) {
	if err := p.check(); err != nil {
		return scale{}, err
	}
	if err := w.check(); err != nil {
		return scale{}, err
	}
	s := scale{p.whole(), maps.Clone(w)}
	if len(w) > 0 && s.points[Pass] == 0 {
		return scale{}, fmt.Errorf("%w: pass=0 points, which cannot be stretched to a worth", sticks.ErrInvalid)
	}
	return s, nil
}

// Points is a scale: what each result of a question is worth. One that is not in the
// map is worth nothing, but nil means pass=10,format=9,fail=0.
type Points map[Result]float64

const maxPoints = 1_000_000

// inRange reports whether a question may be worth that many points. NaN is not in range.
func inRange(points float64) bool { return 0 <= points && points <= maxPoints }

func (p Points) orDefault() Points {
	if p == nil {
		return Points{Pass: 10, Format: 9, Fail: 0}
	}
	return p
}

// whole returns a copy of p that leaves out no result, so that its text leaves none to the default.
func (p Points) whole() Points {
	p = p.orDefault()
	whole := make(Points)
	for _, r := range results {
		whole[r] = p[r]
	}
	return whole
}

// check returns an error if p makes no sense.
func (p Points) check() error {
	for _, r := range results {
		if !inRange(p[r]) {
			return fmt.Errorf("%w: %s=%v points, want 0 to %d", sticks.ErrInvalid, r, p[r], maxPoints)
		}
		if p[r] > p[Pass] {
			return fmt.Errorf("%w: %s=%v points, want no more than pass=%v", sticks.ErrInvalid, r, p[r], p[Pass])
		}
	}
	for r := range p {
		if err := r.check(); err != nil {
			return err
		}
	}
	return nil
}

// MarshalText writes the scale as "pass=10,format=9,fail=0".
func (p Points) MarshalText() ([]byte, error) {
	if err := p.check(); err != nil {
		return nil, err
	}
	var items []string
	for _, r := range results {
		if points, ok := p.orDefault()[r]; ok {
			items = append(items, string(r)+"="+number(points))
		}
	}
	return []byte(strings.Join(items, ",")), nil
}

// UnmarshalText reads what [Points.MarshalText] writes. A result that the text leaves
// out keeps its points. None may be worth less than 0, or more than a pass. An error
// wraps [sticks.ErrInvalid], and leaves p unchanged.
func (p *Points) UnmarshalText(text []byte) error {
	read, err := parseList[Result](text)
	if err != nil {
		return fmt.Errorf("%w: points of %w, want each result once, as in pass=10,format=9.5,fail=0",
			sticks.ErrInvalid, err)
	}
	merged := make(Points)
	if p.check() == nil { // an invalid one has nothing to keep
		maps.Copy(merged, p.orDefault())
	}
	maps.Copy(merged, read)
	if err := merged.check(); err != nil {
		return err
	}
	*p = merged
	return nil
}

// parseList reads a list such as "a=1, B=2.5", and gives its names in lower case. The error
// is only the item that is at fault, quoted.
func parseList[Name ~string](text []byte) (map[Name]float64, error) {
	list := make(map[Name]float64)
	for item := range strings.SplitSeq(strings.ToLower(string(text)), ",") {
		before, after, _ := strings.Cut(item, "=")
		name := Name(strings.TrimSpace(before))
		points, err := parseNumber(after)
		if _, repeated := list[name]; err != nil || repeated || name == "" {
			return nil, fmt.Errorf("%.40q", item)
		}
		list[name] = points
	}
	return list, nil
}

func parseNumber(text string) (float64, error) {
	return strconv.ParseFloat(strings.TrimSpace(text), 64)
}

// number writes points without the noise that adding floats leaves, or the sign of -0.
func number(points float64) string {
	text := strconv.FormatFloat(math.Abs(points), 'f', 6, 64)
	return strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
}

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
