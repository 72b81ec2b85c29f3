package grade

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/sticks/sticks/internal/quote"
	"github.com/sticks/sticks/lab/grade/internal/handin"
	"github.com/sticks/sticks/lab/grade/internal/judge"
)

// Summary returns a few lines for a teacher: how the class did on each question, the layout
// and the scale, the commonest findings, what was not marked or counted, and whom to review.
func (rs Reports) Summary() string {
	students, columns := rs.students(), rs.columns()
	lines := []string{fmt.Sprintf("Students: %d", len(students))}
	for _, q := range columns {
		lines = append(lines, fmt.Sprintf("  %s: %s", q, countResults(students, q)))
	}
	lines = slices.Concat(
		lines,
		layouts(students),
		rs.scaleLines(columns),
		commonestFindings(students),
		rs.unmarked(),
		replacedAndUncounted(students, columns),
		rs.reviewLines(),
		rs.uploadLines(),
	)
	return safeLines(lines) + "\n"
}

// layouts returns a line with the layouts that the students were found in, if any.
func layouts(students []student) []string {
	var names []string
	for _, s := range students {
		if layout := s[0].Layout; layout != "" && !slices.Contains(names, layout) {
			names = append(names, layout)
		}
	}
	if names == nil {
		return nil
	}
	return []string{"Layout: " + strings.Join(names, ", ")}
}

// scaleLines returns a line with the scale, if the reports have one.
func (rs Reports) scaleLines(columns []Question) []string {
	scale, err := rs.scale(nil, nil)
	if err != nil || rs.scaled() == nil {
		return nil
	}
	points, _ := scale.points.MarshalText() // a scale is valid
	flags := fmt.Sprintf("-points %s", points)
	if worth, _ := scale.worth.MarshalText(); len(worth) > 0 {
		flags += fmt.Sprintf(" -worth %s", worth)
	}
	return []string{fmt.Sprintf("Scale: out of %s, by %s", number(scale.total(columns)), flags)}
}

// countResults says how many students have each result for q.
func countResults(students []student, q Question) string {
	counts := make(map[Result]int)
	for _, s := range students {
		counts[s.report(q).Result]++
	}
	var parts []string
	for _, result := range results {
		parts = append(parts, fmt.Sprintf("%d %s", counts[result], result))
	}
	return strings.Join(parts, ", ")
}

// commonestFindings returns a line for each of the rules that most students broke.
func commonestFindings(students []student) []string {
	const most = 5
	counts := make(map[string]int)
	for _, s := range students {
		for rule := range s.brokenRules() {
			counts[rule]++
		}
	}
	if len(counts) == 0 {
		return nil
	}
	rules := slices.SortedFunc(maps.Keys(counts), func(a, b string) int {
		return cmp.Or(counts[b]-counts[a], strings.Compare(a, b))
	})
	lines := []string{"Commonest findings, by students:"}
	for _, rule := range rules[:min(len(rules), most)] {
		lines = append(lines, fmt.Sprintf("%5d  %s", counts[rule], rule))
	}
	return lines
}

func (s student) brokenRules() map[string]bool {
	rules := make(map[string]bool)
	for _, r := range s {
		for _, f := range r.Findings {
			rules[f.Rule] = true
		}
	}
	return rules
}

// unmarked returns a line for each entry that could not be marked at all.
func (rs Reports) unmarked() []string {
	var lines []string
	for _, r := range rs {
		switch {
		case r.isStray():
			lines = append(lines, "Not marked, since it fits no student: "+r.Folder)
		case r.Question == "" && r.hasOnly(judge.Readable):
			lines = append(lines, "Not readable, so given no points: "+r.student()+": "+r.Findings[0].Detail)
		}
	}
	return lines
}

// replacedAndUncounted returns a line for each piece of work that is not in the marks.
func replacedAndUncounted(students []student, columns []Question) []string {
	var lines []string
	for _, s := range students {
		if slices.Contains(s[0].Notes, replacesNote) {
			lines = append(lines, "Marked on the later of two hand-ins: "+s[0].student())
		}
		for _, r := range s.uncounted(columns) {
			lines = append(lines, "Not counted, since the class did another lab: "+r.heading())
		}
	}
	return lines
}

// reviewLines names each report that needs review.
func (rs Reports) reviewLines() []string {
	const longest = 200 // bytes of a reason
	reports := rs.toReview()
	if len(reports) == 0 {
		return nil
	}
	lines := []string{fmt.Sprintf("To review, since the result is a guess: %d", len(reports))}
	for _, r := range reports {
		reason := quote.Clip(r.Review, longest)
		lines = append(lines, fmt.Sprintf("  %s; %s", r.heading(), reason))
	}
	return lines
}

// uploadLines says who is in the upload and who is not, or why a site's class has none.
func (rs Reports) uploadLines() []string {
	u, students := rs.upload(), rs.students()
	if u.site == "" {
		if slices.ContainsFunc(students, student.isFromMoodleOrCanvas) {
			return []string{"No " + uploadFile + ": it needs the IDs of named students, from one site"}
		}
		return nil
	}
	lines := []string{fmt.Sprintf("For %s, %s has %d of %d students", u.site, uploadFile, len(u.ready), len(students))}
	for _, s := range students {
		if s.needsReview() {
			lines = append(lines, "  left out until reviewed: "+s[0].student())
		}
	}
	for _, s := range u.unknown {
		lines = append(lines, "  left out for want of an ID of their own: "+s[0].student())
	}
	return lines
}

func (s student) isFromMoodleOrCanvas() bool {
	site := handin.Site(s[0].Layout)
	return site == handin.Moodle || site == handin.Canvas
}
