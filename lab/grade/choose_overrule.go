package grade

import (
	"fmt"
	"slices"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/lab/grade/internal/exam"
	"github.com/sticks/sticks/lab/grade/internal/judge"
)

// Overrule returns a copy of rs in which a student has that result for q. The report's
// review ends, and a note says that the teacher set it. Its Findings are those of the grader's
// that fit the result. The others come back if it is overruled again. Its Settled records what
// was decided, so that the same work and the same stored reports bring no review back.
//
// who is a name or an ID; for Moodle's "Participant 9", the 9 will do. It must fit one
// student, and q must be a question of theirs or of the class. An error wraps [sticks.ErrInvalid].
func (rs Reports) Overrule(who string, q Question, result Result) (Reports, error) {
	question, err := q.question()
	if err != nil {
		return nil, err
	}
	if err := result.check(); err != nil {
		return nil, err
	}
	b := rs.gradebook()
	i, err := b.find(who)
	if err != nil {
		return nil, err
	}
	columns := b.columns
	if columns == nil { // nobody has a file that says which lab it is
		columns = namesOf(exam.WholeLabs(func(other *exam.Question) bool { return other == question }))
	}
	s := &b.students[i]
	if !s.reports.has(q) {
		s.reports = s.reports.with(columns)
	}
	at := s.reports.index(q)
	if at < 0 {
		return nil, fmt.Errorf("%w: question %s, which this class was not marked on", sticks.ErrInvalid, q)
	}
	s.reports[at] = s.reports[at].overruled(result)
	return b.reports(), nil
}

// overruled returns r with that result. However often that is set, one note gives the grader's own.
func (r Report) overruled(result Result) Report {
	r.Settled = r.settledBy(result)
	if !r.isOverruled() {
		r.Notes = append(slices.Clone(r.Notes), overruledNote+string(r.Result))
	}
	if r.AllFindings == nil {
		r.AllFindings = r.Findings
	}
	var kept []Finding
	for _, f := range r.AllFindings {
		if f.fits(result) {
			kept = append(kept, f)
		}
	}
	r.Result, r.Findings = result, kept
	r.Review, r.Advice, r.Path, r.Earlier = "", "", "", nil
	return r
}

// fits reports whether a report with that result may have f.
func (f Finding) fits(result Result) bool {
	switch result {
	case Pass:
		return false
	case Format:
		return f.ID == judge.Text.ID
	case Missing:
		return f.ID == judge.File.ID || f.ID == judge.Readable.ID
	}
	return true
}
