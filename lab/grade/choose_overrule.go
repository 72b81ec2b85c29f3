package grade

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/quote"
	"github.com/sticks/sticks/lab/grade/internal/exam"
	"github.com/sticks/sticks/lab/grade/internal/handin"
	"github.com/sticks/sticks/lab/grade/internal/judge"
)

// Overrule returns a copy of rs in which a student has that result for q. The report's
// review ends, and a note says that the teacher set it. Its Findings are those of the grader's
// that fit the result. The others come back if it is overruled again.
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
		s.reports = s.reportsWith(columns)
	}
	at := s.reports.index(q)
	if at < 0 {
		return nil, fmt.Errorf("%w: question %s, which this class was not marked on", sticks.ErrInvalid, q)
	}
	s.reports[at] = s.reports[at].overruled(result)
	return b.reports(), nil
}

// reportsWith returns those of s, with one for each of the columns and none for the whole hand-in.
func (s student) reportsWith(columns []Question) Reports {
	var all Reports
	for _, q := range namesOf(exam.Questions) {
		if s.reports.has(q) || slices.Contains(columns, q) {
			all = append(all, s.reports.report(q))
		}
	}
	return all
}

// overruledNote and a result make the note of an overruled report. It is read back from stored
// files, so it is part of their format, and must not be reworded.
const overruledNote = "the teacher set this result; the grader gave "

// gradersResult returns the result that the grader gave, and whether the teacher has overruled it.
func (r Report) gradersResult() (own Result, isOverruled bool) {
	for _, note := range r.Notes {
		if own, ok := strings.CutPrefix(note, overruledNote); ok {
			return Result(own), true
		}
	}
	return r.Result, false
}

func (r Report) isOverruled() bool {
	_, isOverruled := r.gradersResult()
	return isOverruled
}

// overruled returns r with that result. However often that is set, one note gives the grader's own.
func (r Report) overruled(result Result) Report {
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

// answersTo reports whether text stands for s. That includes the name as a command shows it.
func (s student) answersTo(text string) bool {
	return isCalled(text, s.name, s.id) || text == quote.Inert(s.name)
}

// find returns the index of the one student that who stands for.
func (b gradebook) find(who string) (int, error) {
	var found []student
	at := -1
	for i, s := range b.students {
		if s.answersTo(who) {
			found = append(found, s)
			at = i
		}
	}
	switch len(found) {
	case 0:
		return -1, fmt.Errorf("%w: %.60q fits no student; the nearest are %s",
			sticks.ErrInvalid, who, listNames(nearest(b.students, who)))
	case 1:
		return at, nil
	}
	return -1, fmt.Errorf("%w: %.60q fits %d students: %s", sticks.ErrInvalid, who, len(found), listNames(found))
}

// nearest returns the few students whose name and ID share most pairs of letters with who.
func nearest(students []student, who string) []student {
	const most, longest = 3, 100
	text := " " + strings.ToLower(quote.Clip(who, longest)) + " "
	likeness := func(s student) int {
		id := strings.TrimPrefix(s.id, handin.Participant)
		name := " " + strings.ToLower(s.name+" "+id) + " "
		shared := 0
		for i := range len(text) - 1 {
			if strings.Contains(name, text[i:i+2]) {
				shared++
			}
		}
		return shared
	}
	students = slices.Clone(students)
	slices.SortStableFunc(students, func(a, b student) int { return likeness(b) - likeness(a) })
	return students[:min(len(students), most)]
}

// listNames returns the first few students for an error.
func listNames(students []student) string {
	const most = 10
	var names []string
	for _, s := range students[:min(len(students), most)] {
		names = append(names, fmt.Sprintf("%.100q", s))
	}
	return strings.Join(names, ", ")
}
