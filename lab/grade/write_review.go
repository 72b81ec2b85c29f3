package grade

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sticks/sticks/internal/quote"
	"github.com/sticks/sticks/lab/grade/internal/handin"
	"github.com/sticks/sticks/lab/grade/internal/judge"
)

// toReview returns the reports that need review.
func (rs Reports) toReview() Reports { return rs.where(Report.needsReview) }

const (
	reviewHeading = "Each result below needs your decision, for the reason that it gives. Look at each file.\n"
	howToSettle   = `Then run the command at the end, with pass, format, fail or missing in place of each RESULT.
Leave out the -set of any result that you have not decided.
`
)

// crashAdvice is for the teacher alone, since a student's own mistake is the likelier cause.
const crashAdvice = "if it was denied a file, confinement caused the crash; to see, give its work again with -trust"

// reviewText returns review.txt for the folder dir.
func (b gradebook) reviewText(dir string) string {
	columns := b.columns
	if columns == nil {
		columns = []Question{Q1, Q2, Q3, Q4} // nobody has a file that says which lab it is
	}
	text := ""
	var allFlags []string
	for _, s := range b.students {
		for _, r := range s.reports.toReview() {
			questions := []Question{r.Question}
			if r.Question == "" {
				questions = columns
			}
			flags := setFlags(b.handle(s), questions)
			text += r.reviewEntry("to settle it: " + flags)
			allFlags = append(allFlags, flags)
		}
	}
	for _, r := range b.strays.toReview() {
		text += r.reviewEntry("to mark it, put it in a folder of its student's name, and give that as a late hand-in")
	}
	if allFlags == nil {
		return reviewHeading + text
	}
	inDir := func(name string) string { return quote.Argument(filepath.ToSlash(filepath.Join(dir, name))) }
	command := fmt.Sprintf("\ngrade -out %s %s %s\n", inDir("final"), strings.Join(allFlags, " "), inDir(reportsFile))
	return reviewHeading + howToSettle + text + command
}

// reviewEntry returns r, where its file lies, and a line of advice.
func (r Report) reviewEntry(advice string) string {
	var lines []string
	if r.Path != "" {
		lines = append(lines, "  file: "+r.Path)
	}
	for _, earlier := range r.held() {
		if earlier.Path != "" {
			lines = append(lines, "  earlier file: "+earlier.Path)
		}
	}
	isCrash := func(f Finding) bool { return f.ID == judge.Crash.ID }
	if r.standing() == guessed && slices.ContainsFunc(r.Findings, isCrash) {
		lines = append(lines, "  "+crashAdvice)
	}
	lines = append(lines, "  "+advice)
	return "\n" + r.String() + "\n" + safeLines(lines) + "\n"
}

// handle returns the shortest way to name s, and none of the other students, in a command.
func (b gradebook) handle(s student) string {
	for _, text := range []string{strings.TrimPrefix(s.id, handin.Participant), s.id} {
		if text == "" || text != quote.Inert(text) {
			continue
		}
		if _, err := b.find(text); err == nil {
			return text
		}
	}
	return s.name
}

// setFlags returns the flags that overrule a student's questions.
func setFlags(who string, questions []Question) string {
	var flags []string
	for _, q := range questions {
		flags = append(flags, "-set "+quote.Argument(fmt.Sprintf("%s:%s=RESULT", who, q)))
	}
	return strings.Join(flags, " ")
}
