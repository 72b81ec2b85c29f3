package grade

import (
	"fmt"
	"maps"
	"slices"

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
