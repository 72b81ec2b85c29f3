package grade

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/sticks/sticks/internal/quote"
)

// fileName returns the student's name and ID, in a form that any system takes.
func (s student) fileName() string {
	const longest = 200 // bytes
	name := strings.Join(wordsOf(s.String()), "_")
	name = strings.TrimSuffix(quote.Clip(name, longest), "...")
	if !filepath.IsLocal(name) { // it is empty, or on Windows a device's
		name += "_student"
	}
	return name
}

// feedback returns the student's points and reports.
func (b gradebook) feedback(s student) string {
	lines := []string{s.String(), ""}
	for _, q := range b.columns {
		line := fmt.Sprintf("%s: %s of %s", q, number(b.points(s, q)), number(b.scale.of(q, Pass)))
		if s.reports.report(q).needsReview() {
			line += ", until a person has reviewed it"
		}
		lines = append(lines, line)
	}
	lines = append(lines, fmt.Sprintf("Total: %s of %s", number(b.total(s)), number(b.fullMarks())))
	text := safeLines(lines) + "\n"
	for _, r := range s.reports {
		text += "\n" + r.forStudent().String() + "\n"
	}
	return text
}

// forStudent returns r as its student sees it. The reason for a review may name other students,
// and so may a report that r holds, so both are left out.
func (r Report) forStudent() Report {
	r.Folder, r.StudentID, r.Earlier = "", "", nil
	if r.needsReview() {
		r.Review = "a person has yet to decide this result"
	}
	return r
}
