package grade

import (
	"cmp"
	"regexp"
	"slices"

	"github.com/sticks/sticks/lab/grade/internal/exam"
	"github.com/sticks/sticks/lab/grade/internal/handin"
	"github.com/sticks/sticks/lab/grade/internal/judge"
)

// A student is one row of a gradebook.
type student struct {
	name, id, layout string
	reports          Reports // at least one
}

// newStudent returns the student whose reports these are.
func newStudent(reports Reports) student {
	first := reports[0]
	layout := cmp.Or(first.Layout, layoutOf(first.Folder, first.StudentID))
	return student{first.Folder, first.StudentID, layout, reports}
}

var (
	moodleID = regexp.MustCompile(`^` + handin.Participant + `\d+$`)
	canvasID = regexp.MustCompile(`^\d+$`)
)

// layoutOf returns the layout that an ID shows, for a report that was stored without one.
// Only Blackboard's IDs can then look like Canvas's, and they are also the names.
func layoutOf(name, id string) string {
	switch {
	case moodleID.MatchString(id):
		return handin.Moodle
	case canvasID.MatchString(id) && id != name:
		return handin.Canvas
	}
	return ""
}

func (s student) needsReview() bool { return slices.ContainsFunc(s.reports, Report.needsReview) }

// labs returns those in which s has answered a question.
func (s student) labs() map[int]bool {
	labs := make(map[int]bool)
	for _, q := range exam.Questions {
		if s.reports.report(Question(q.Name)).Result != Missing {
			labs[q.Lab] = true
		}
	}
	return labs
}

// hasOnly reports whether r's one finding is of that rule.
func (r Report) hasOnly(rule *judge.Rule) bool {
	return len(r.Findings) == 1 && r.Findings[0].ID == rule.ID
}

// isStray reports whether r is of an entry that fits no student.
func (r Report) isStray() bool { return r.hasOnly(judge.Student) }

// students returns copies of the reports, split by student. It leaves out the strays.
func (rs Reports) students() []student {
	var all []student
	namesakes := make(map[string][]int) // indexes in all, by name and ID
	previous := 0                       // the index of the student of the report before
	for _, r := range rs {
		if r.isStray() {
			continue
		}
		candidates := append([]int{previous}, namesakes[r.student()]...)
		found := slices.IndexFunc(candidates, func(i int) bool { return i < len(all) && all[i].lacks(r) })
		if found >= 0 {
			previous = candidates[found]
			all[previous].reports = append(all[previous].reports, r)
			continue
		}
		previous = len(all)
		namesakes[r.student()] = append(namesakes[r.student()], previous)
		all = append(all, newStudent(Reports{r}))
	}
	return all
}

// lacks reports whether r may be another report of s. Where two students have the same
// name and ID, the second begins when a question comes again.
func (s student) lacks(r Report) bool {
	sameName := s.name == r.Folder && s.id == r.StudentID
	isForWholeHandIn := s.reports.has("") || r.Question == ""
	return sameName && !isForWholeHandIn && !s.reports.has(r.Question)
}

// index returns the index of the report for q among one student's reports, or -1.
func (rs Reports) index(q Question) int {
	return slices.IndexFunc(rs, func(r Report) bool { return r.Question == q })
}

// has reports whether one student's reports have one for q. For "", that is one for the
// whole hand-in.
func (rs Reports) has(q Question) bool { return rs.index(q) >= 0 }

// covers reports whether one student's reports have one for q, or for the whole hand-in.
func (rs Reports) covers(q Question) bool { return rs.has(q) || rs.has("") }

// leavesOut reports whether one student's reports, from a class, have another question of q's lab, but
// not q. A hand-in is marked on a whole lab unless questions are chosen, so q was never marked.
func (rs Reports) leavesOut(q Question) bool {
	return rs[0].Layout != "" && !rs.covers(q) && rs.hasLabOf(q)
}

// hasLabOf reports whether rs has a report for any question in the lab of q.
func (rs Reports) hasLabOf(q Question) bool {
	lab := namesOf(exam.WholeLabs(func(other *exam.Question) bool { return other.Name == string(q) }))
	return slices.ContainsFunc(lab, rs.has)
}

// report returns the one for q among one student's reports. If there is none, it makes one
// that says that q is missing, for any reason that holds for the whole hand-in.
func (rs Reports) report(q Question) Report {
	if i := rs.index(q); i >= 0 {
		return rs[i]
	}
	r := rs[0]
	if r.Question != "" {
		r = Report{Folder: r.Folder, StudentID: r.StudentID, Layout: r.Layout, Points: r.Points, Worth: r.Worth}
	}
	r.Question, r.Result = q, Missing
	return r
}

// reportToKeep is report, but asks for review of a question that was never marked.
func (rs Reports) reportToKeep(q Question) Report {
	if rs.leavesOut(q) {
		return rs.neverMarked(q)
	}
	return rs.report(q)
}

// neverMarked returns the report for q of a student who was not marked on it.
func (rs Reports) neverMarked(q Question) Report {
	return rs.report(q).doubted(neverMarked, "to mark it, give reports.json and then the download")
}

// with returns one student's reports, with one for each of the columns and none for the whole hand-in.
func (rs Reports) with(columns []Question) Reports {
	var all Reports
	for _, q := range namesOf(exam.Questions) {
		if rs.has(q) || slices.Contains(columns, q) {
			all = append(all, rs.reportToKeep(q))
		}
	}
	return all
}
