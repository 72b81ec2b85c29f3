package grade

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/sticks/sticks/internal/quote"
	"github.com/sticks/sticks/lab/grade/internal/exam"
)

// Step 4, in the write files, is to write the reports and the marks. It changes no result.
// This file writes reports as text, CSV and JSON.

// String returns a line with the result, and then any reason for review, the findings
// and the notes, indented.
func (r Report) String() string {
	lines := []string{r.heading()}
	if r.needsReview() {
		lines = append(lines, "  needs review: "+withAdvice(r.Review, r.Advice))
		for _, earlier := range r.held() {
			lines = append(lines, "  it would replace: "+r.describe(earlier))
		}
		if len(r.Findings) > 0 {
			lines = append(lines, "  what the grader thought it saw:")
		}
	}
	findings := r.Findings
	if r.Result != Pass && len(r.AllFindings) > len(findings) {
		findings = r.AllFindings
		lines = append(lines, "  the teacher overruled the grader, which had found this:")
	}
	for _, f := range findings {
		lines = append(lines, f.lines()...)
	}
	for _, note := range r.Notes {
		lines = append(lines, "  note: "+note)
	}
	return safeLines(lines)
}

// heading returns the student, the question and the result.
func (r Report) heading() string {
	name := strings.Trim(r.student()+" "+string(r.Question), " ")
	if name == "" {
		return string(r.Result)
	}
	return name + ": " + string(r.Result)
}

// describe returns the verdict of a report that r holds, with any doubt about it.
func (r Report) describe(earlier Report) string {
	text := earlier.verdict()
	if r.isRenamedFrom(earlier) {
		text += fmt.Sprintf(", under the name %q", earlier.Folder)
	}
	if earlier.isGuess() {
		text += ", which is a guess, since " + earlier.Review
	}
	return text
}

// lines returns f as it is shown in a report.
func (f Finding) lines() []string {
	lines := []string{"  " + f.Rule, "    " + f.Detail}
	if f.Input != "" && f.ID == "" { // a stored finding with no ID has no Repeat either
		lines = append(lines, "    typed: "+exam.Typed(f.Input))
	}
	for line := range strings.Lines(f.Output) {
		lines = append(lines, strings.TrimRight("    | "+line, " \n"))
	}
	if advice, command, ok := strings.Cut(f.Repeat, "\n"); ok {
		lines = append(lines, "    to see it, "+advice, "      "+command)
	}
	return lines
}

// safeLines joins lines, each made safe for a terminal.
func safeLines(lines []string) string {
	for i, line := range lines {
		lines[i] = quote.Line(line)
	}
	return strings.Join(lines, "\n")
}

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
		row := []string{r.student(), string(r.Question), string(r.Result), strings.Join(findings, " | ")}
		rows = append(rows, row)
	}
	return quote.WriteCSV(w, rows)
}

// WriteJSON writes the reports as an indented list, which [json.Unmarshal] reads
// back. Characters that could command a terminal are escaped.
func (rs Reports) WriteJSON(w io.Writer) error {
	if rs == nil {
		rs = Reports{} // a list, and not null
	}
	return writeJSON(w, rs)
}

func writeJSON[T Reports | gradescopeResults](w io.Writer, value T) error {
	var b strings.Builder
	enc := json.NewEncoder(&b)
	enc.SetEscapeHTML(false)
	enc.SetIndent("", "  ")
	if err := enc.Encode(value); err != nil {
		return err
	}
	return quote.WriteJSON(w, b.String())
}
