package grade

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/sticks/sticks/lab/grade/internal/judge"
)

// Summary returns a few lines for a teacher: how the class did on each question, the
// commonest findings, and what could not be marked.
func (rs Reports) Summary() string {
	students := rs.students()
	lines := []string{fmt.Sprintf("Students: %d", len(students))}
	for _, q := range rs.columns() {
		lines = append(lines, fmt.Sprintf("  %s: %s", q, countResults(students, q)))
	}
	lines = append(lines, commonestFindings(students)...)
	lines = append(lines, rs.unmarked()...)
	return safeLines(lines) + "\n"
}

// countResults says how many students have each result for q.
func countResults(students []student, q Question) string {
	counts := make(map[Result]int)
	for _, s := range students {
		counts[s.result(q)]++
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
