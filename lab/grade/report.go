package grade

import (
	"fmt"
	"io"
	"strings"

	"github.com/sticks/sticks/internal/quote"
)

// A Result is the mark for one question.
type Result string

// The results.
const (
	Pass    Result = "pass"
	Format  Result = "format" // the play is right; the text differs in case, spacing, punctuation, blank lines or a plural
	Fail    Result = "fail"
	Missing Result = "missing" // there is no file of the handout's name
)

// A Finding is a rule that a hand-in breaks, with the smallest case seen.
// Its text may hold anything that the hand-in wrote; [Report.String] is safe to
// show on a terminal.
type Finding struct {
	Rule   string // what a hand-in must do
	Detail string // what this one did
	Input  string // all that was typed in the run that shows it, an answer a line
	Output string // the lines around the fault in that run, or the compiler's first

	_ struct{}
}

// A Report is how one hand-in did on one question.
type Report struct {
	Folder   string   // empty from [Grader.Program]
	Question Question // empty for a folder with no answer to any
	Result   Result
	Findings []Finding // one for each broken rule

	_ struct{}
}

// String returns a line with the result, and then the findings, indented.
func (r Report) String() string {
	lines := []string{string(r.Result)}
	if name := strings.Trim(r.Folder+" "+string(r.Question), " "); name != "" {
		lines[0] = name + ": " + lines[0]
	}
	for _, f := range r.Findings {
		lines = append(lines, "  "+f.Rule, "    "+f.Detail)
		if f.Input != "" {
			lines = append(lines, "    typed: "+typed(f.Input))
		}
		for line := range strings.Lines(f.Output) {
			lines = append(lines, strings.TrimRight("    | "+line, " \n"))
		}
	}
	for i, line := range lines {
		lines[i] = quote.Line(line)
	}
	return strings.Join(lines, "\n")
}

// typed returns the answers of input on one line, counting the ones that end it.
func typed(input string) string {
	answers := strings.Fields(input)
	n := len(answers)
	for n > 1 && answers[n-1] == "1" {
		n--
	}
	if ones := len(answers) - n; ones > 3 {
		return fmt.Sprintf("%s, and then %d ones", strings.Join(answers[:n], " "), ones)
	}
	return strings.Join(answers, " ")
}

// Reports are the marks of a class.
type Reports []Report

// String returns each report in turn, with a line break after it.
func (rs Reports) String() string {
	var b strings.Builder
	for _, r := range rs {
		fmt.Fprintln(&b, r)
	}
	return b.String()
}

// WriteCSV writes the header folder,question,result,findings and a row for each
// report. Control characters are escaped, and a cell that a spreadsheet could
// take for a formula gets an apostrophe before it.
func (rs Reports) WriteCSV(w io.Writer) error {
	rows := [][]string{{"folder", "question", "result", "findings"}}
	for _, r := range rs {
		var findings []string
		for _, f := range r.Findings {
			findings = append(findings, f.Rule+": "+f.Detail)
		}
		rows = append(rows, []string{r.Folder, string(r.Question), string(r.Result), strings.Join(findings, " | ")})
	}
	return quote.WriteCSV(w, rows)
}
