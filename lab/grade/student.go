package grade

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/sticks/sticks/internal/quote"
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

func (s student) String() string { return nameAndID(s.name, s.id) }

// nameAndID returns the name, with the ID if that says more.
func nameAndID(name, id string) string {
	if id == "" || id == name {
		return name
	}
	return name + " (" + id + ")"
}

// joinWords returns the words of a name, with a _ between them.
func joinWords(name string) string {
	isGap := func(c rune) bool { return !unicode.In(c, unicode.Letter, unicode.Digit, unicode.Mark) }
	return strings.Join(strings.FieldsFunc(name, isGap), "_")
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

func (s student) needsReview() bool { return slices.ContainsFunc(s.reports, Report.needsReview) }

// answersTo reports whether text stands for s. That includes the name as a command shows it.
func (s student) answersTo(text string) bool {
	return isCalled(text, s.name, s.id) || text == quote.Inert(s.name)
}

// isCalled reports whether text is a student's name or ID.
func isCalled(text, name, id string) bool {
	if text == "" {
		return false
	}
	return text == name || text == id || handin.Participant+text == id
}
