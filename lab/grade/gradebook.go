package grade

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/quote"
	"github.com/sticks/sticks/lab/grade/internal/exam"
	"github.com/sticks/sticks/lab/grade/internal/handin"
	"github.com/sticks/sticks/lab/grade/internal/judge"
)

// The files of a gradebook, as WriteDir writes them.
const (
	marksFile   = "marks.csv"
	reportsFile = "reports.json"
	reviewFile  = "review.txt"
	uploadFile  = "upload.csv"
	feedbackDir = "feedback"
)

var outputs = []string{marksFile, reportsFile, reviewFile, uploadFile, feedbackDir}

// A gradebook is a class's reports, as rows and columns.
type gradebook struct {
	students []student
	strays   Reports    // of the entries that fit no student
	columns  []Question // those that count
	scale    scale
}

// gradebook returns that of rs, with the first scale that they have, or else the default.
func (rs Reports) gradebook() gradebook {
	students := rs.students()
	var scaled Report
	if i := slices.IndexFunc(rs, Report.hasScale); i >= 0 {
		scaled = rs[i]
	}
	return gradebook{
		students: students,
		strays:   rs.where(Report.isStray),
		columns:  columnsOf(students),
		scale:    scaled.scale(),
	}
}

// scaledGradebook returns that of rs with the points p, or with their own if p is nil.
func (rs Reports) scaledGradebook(p Points) (gradebook, error) {
	scale, err := rs.scale(p, nil)
	if err != nil {
		return gradebook{}, err
	}
	b := rs.gradebook()
	b.scale = scale
	return b, nil
}

// reports returns each student's reports in turn, and then the strays.
func (b gradebook) reports() Reports {
	var all Reports
	for _, s := range b.students {
		all = append(all, s.reports...)
	}
	return append(all, b.strays...)
}

func (b gradebook) counts(q Question) bool { return slices.Contains(b.columns, q) }

func (b gradebook) points(s student, q Question) float64 {
	return b.scale.of(q, s.reports.report(q).Result)
}

func (b gradebook) total(s student) float64 {
	total := 0.0
	for _, q := range b.columns {
		total += b.points(s, q)
	}
	return total
}

// fullMarks returns the most points that a student can get.
func (b gradebook) fullMarks() float64 {
	total := 0.0
	for _, q := range b.columns {
		total += b.scale.of(q, Pass)
	}
	return total
}

// columnsOf returns the questions that count: those of the lab that most students answered,
// and of the other if over half as many answered that. So a stray file changes no total.
// If nobody answered any question, they are all that have a report.
func columnsOf(students []student) []Question {
	answerers := make(map[int]int) // by lab
	most := 0
	for _, s := range students {
		for lab := range s.labs() {
			answerers[lab]++
			most = max(most, answerers[lab])
		}
	}
	var columns []Question
	for _, q := range exam.Questions {
		name := Question(q.Name)
		counts := most == 0 || 2*answerers[q.Lab] > most
		hasReport := func(s student) bool { return s.reports.has(name) }
		if counts && slices.ContainsFunc(students, hasReport) {
			columns = append(columns, name)
		}
	}
	return columns
}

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

// wordsOf returns the runs of letters and digits in a name.
func wordsOf(name string) []string {
	isGap := func(c rune) bool { return !unicode.In(c, unicode.Letter, unicode.Digit, unicode.Mark) }
	return strings.FieldsFunc(name, isGap)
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
	lab := namesOf(exam.WholeLabs(func(other *exam.Question) bool { return other.Name == string(q) }))
	return rs[0].Layout != "" && !rs.covers(q) && slices.ContainsFunc(lab, rs.has)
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
		return rs.report(q).doubted(neverMarked, "to mark it, give reports.json and then the download")
	}
	return rs.report(q)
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
