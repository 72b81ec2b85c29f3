package grade

import (
	"fmt"
	"html"
	"io"
	"slices"
	"strings"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/quote"
	"github.com/sticks/sticks/lab/grade/internal/exam"
	"github.com/sticks/sticks/lab/grade/internal/handin"
)

// WriteUpload writes CSV that the class's course site imports as it stands. For Moodle that
// is a grading worksheet, with each student's total and feedback. A total of 0 is written
// there as 0.000001, which Moodle stores as 0, since it can skip a plain 0. For Canvas the CSV has
// one column of totals, which is titled for the lab, as in "Lab 7".
//
// It leaves out a student who still needs review, or who has no ID that the site knows.
// [Reports.Summary] names them. If the class is not from one of these two sites, the error
// wraps [sticks.ErrInvalid], and nothing is written.
func (rs Reports) WriteUpload(w io.Writer, p Points) error {
	b, err := rs.scaledGradebook(p)
	if err != nil {
		return err
	}
	return b.writeUpload(w)
}

func (b gradebook) writeUpload(w io.Writer) error {
	u := b.upload()
	switch u.site {
	case handin.Moodle:
		return quote.WriteRows(w, b.moodleRows(u.ready))
	case handin.Canvas:
		return quote.WriteCSV(w, b.canvasRows(u.ready))
	}
	return fmt.Errorf("%w: an upload needs a class with the IDs of either Moodle or Canvas", sticks.ErrInvalid)
}

// An upload says whose marks go back to which site.
type upload struct {
	site    string    // empty if there is no upload
	ready   []student // those who are in it
	unknown []student // those whom the site would not know by their ID
}

// upload chooses the site that knows at least half of the class, if the other knows none.
func (b gradebook) upload() upload {
	known := make(map[string]int) // by site
	uses := make(map[string]int)  // by ID
	for _, s := range b.students {
		known[s.site()]++
		uses[s.id]++
	}
	var u upload
	switch moodle, canvas := known[handin.Moodle], known[handin.Canvas]; {
	case 2*max(moodle, canvas) < len(b.students), (moodle > 0) == (canvas > 0):
		return u
	case moodle > 0:
		u.site = handin.Moodle
	default:
		u.site = handin.Canvas
	}
	for _, s := range b.students {
		switch {
		case s.site() != u.site || uses[s.id] > 1:
			u.unknown = append(u.unknown, s)
		case !s.needsReview():
			u.ready = append(u.ready, s)
		}
	}
	return u
}

// site returns the site whose import knows s by ID: Moodle, Canvas or "".
func (s student) site() string {
	switch {
	case s.layout == handin.Moodle && moodleID.MatchString(s.id):
		return handin.Moodle
	case handin.Site(s.layout) == handin.Canvas && canvasID.MatchString(s.id) && s.name != handin.Anonymous:
		return handin.Canvas
	}
	return ""
}

// moodleZero is how a grade of 0 is written for Moodle. Its importer can skip a plain 0, which leaves
// any earlier grade in place. It stores five decimals, so this arrives as exactly 0.
const moodleZero = "0.000001"

func (b gradebook) moodleRows(students []student) [][]string {
	const never = "-" // Moodle's own date for a grade that has not been given
	rows := [][]string{{"Identifier", "Full name", "Grade", "Last modified (grade)", "Feedback comments"}}
	for _, s := range students {
		total := number(b.total(s))
		if total == "0" {
			total = moodleZero
		}
		feedback := preformatted(b.feedback(s))
		rows = append(rows, []string{s.id, quote.Cell(s.name), total, never, feedback})
	}
	return rows
}

// noFormula hides, in HTML, the characters that start a spreadsheet's formula.
var noFormula = strings.NewReplacer("=", "&#61;", "+", "&#43;", "-", "&#45;", "@", "&#64;")

// preformatted returns HTML that shows text as it is, with its long lines wrapped. Moodle's
// filters make no link or player of what is in a span of the class nolink.
func preformatted(text string) string {
	const format = `<pre style="white-space: pre-wrap"><span class="nolink">%s</span></pre>`
	return fmt.Sprintf(format, noFormula.Replace(html.EscapeString(text)))
}

func (b gradebook) canvasRows(students []student) [][]string {
	rows := [][]string{{"Student", "ID", "Section", b.title()}}
	for _, s := range students {
		rows = append(rows, []string{s.name, s.id, "", number(b.total(s))})
	}
	return rows
}

// title returns the name of the assignment whose questions count.
func (b gradebook) title() string {
	var labs []string
	for _, q := range exam.Questions {
		if b.counts(Question(q.Name)) {
			labs = append(labs, fmt.Sprint("Lab ", q.Lab))
		}
	}
	if labs == nil {
		return "Lab"
	}
	return strings.Join(slices.Compact(labs), " and ")
}
