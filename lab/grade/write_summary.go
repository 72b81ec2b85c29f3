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
	b := rs.gradebook()
	lines := []string{fmt.Sprintf("Students: %d", len(b.students))}
	for _, q := range b.columns {
		lines = append(lines, fmt.Sprintf("  %s: %s", q, b.countResults(q)))
	}
	lines = slices.Concat(
		lines,
		b.layouts(),
		b.scaleLines(rs),
		b.commonestFindings(),
		rs.unmarked(),
		b.uncounted(),
		rs.reviewLines(),
		b.uploadLines(),
	)
	return safeLines(lines) + "\n"
}

// layouts returns a line with the layouts that the students were found in, if any.
func (b gradebook) layouts() []string {
	var names []string
	for _, s := range b.students {
		if s.layout != "" && !slices.Contains(names, s.layout) {
			names = append(names, s.layout)
		}
	}
	if names == nil {
		return nil
	}
	return []string{"Layout: " + strings.Join(names, ", ")}
}

// scaleLines returns a line with the scale of rs, whose gradebook b is, if they agree on one.
func (b gradebook) scaleLines(rs Reports) []string {
	if _, err := rs.scale(nil, nil); err != nil || rs.scaled() == nil {
		return nil
	}
	return []string{fmt.Sprintf("Scale: out of %s, by %s", number(b.fullMarks()), b.scale)}
}

// countResults says how many students have each result for q.
func (b gradebook) countResults(q Question) string {
	counts := make(map[Result]int)
	for _, s := range b.students {
		counts[s.reports.report(q).Result]++
	}
	var parts []string
	for _, result := range results {
		parts = append(parts, fmt.Sprintf("%d %s", counts[result], result))
	}
	return strings.Join(parts, ", ")
}

// commonestFindings returns a line for each of the rules that most students broke.
func (b gradebook) commonestFindings() []string {
	const most = 5
	counts := make(map[string]int)
	for _, s := range b.students {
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
	for _, r := range s.reports {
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

// uncounted returns a line for each piece of work that is not in the marks.
func (b gradebook) uncounted() []string {
	var lines []string
	for _, s := range b.students {
		for _, r := range s.reports {
			if r.Result != Missing && !b.counts(r.Question) {
				lines = append(lines, "Not counted, since the class did another lab: "+r.heading())
			}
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
	lines := []string{fmt.Sprintf("To review: %d", len(reports))}
	for _, r := range reports {
		reason := quote.Clip(r.Review, longest)
		for _, earlier := range r.held() {
			reason += "; it would replace " + quote.Clip(r.describe(earlier), longest)
		}
		lines = append(lines, fmt.Sprintf("  %s; %s", r.heading(), reason))
	}
	return lines
}

// uploadLines says who is in the upload and who is not, or why a site's class has none.
func (b gradebook) uploadLines() []string {
	u := b.upload()
	if u.site == "" {
		if slices.ContainsFunc(b.students, student.isFromMoodleOrCanvas) {
			return []string{"No " + uploadFile + ": it needs the IDs of named students, from one site"}
		}
		return nil
	}
	lines := []string{fmt.Sprintf("For %s, %s has %d of %d students", u.site, uploadFile, len(u.ready), len(b.students))}
	for _, s := range b.students {
		if s.needsReview() {
			lines = append(lines, "  left out until reviewed: "+s.String())
		}
	}
	for _, s := range u.unknown {
		lines = append(lines, "  left out for want of an ID of their own: "+s.String())
	}
	if u.site == handin.Moodle && u.unknown != nil {
		lines = append(lines, `  to give one, name the folder as the grading worksheet does, such as "Participant 9"`)
	}
	if u.site == handin.Moodle {
		lines = append(lines, "  never upload a group assignment: a group's number may be another participant's")
	}
	return lines
}

func (s student) isFromMoodleOrCanvas() bool {
	site := handin.Site(s.layout)
	return site == handin.Moodle || site == handin.Canvas
}
