package grade

import (
	"encoding/json"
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
	Format  Result = "format" // the play is right, and only the text differs
	Fail    Result = "fail"
	Missing Result = "missing" // there is no one file of the handout's name to mark
)

// A Finding is a rule that a hand-in breaks, with the smallest case seen.
// Its text may hold anything that the hand-in wrote; [Report.String] is safe to
// show on a terminal.
type Finding struct {
	ID     string // of the rule, such as "smart-must-win"; it never changes, and docs/grading.md lists them
	Rule   string // what a hand-in must do
	Detail string // what this one did
	Input  string // all that was typed in the run that shows it, an answer a line
	Output string // the lines around the fault in that run, with the answers in place, or the compiler's first
	Repeat string // how to see it again: a line of advice, and then a command for the shell

	_ struct{}
}

// A Report is how one hand-in did on one question.
type Report struct {
	Folder    string   // the [HandIn]'s Name; empty from [Grader.Program]
	StudentID string   // the HandIn's ID
	Question  Question // empty for a folder with no answer to any
	Result    Result
	Findings  []Finding // one for each broken rule
	Notes     []string  // what was assumed, or left unchecked

	_ struct{}
}

// String returns a line with the result, and then the findings and the notes,
// indented.
func (r Report) String() string {
	lines := []string{string(r.Result)}
	if name := strings.Trim(r.student()+" "+string(r.Question), " "); name != "" {
		lines[0] = name + ": " + lines[0]
	}
	for _, f := range r.Findings {
		lines = append(lines, "  "+f.Rule, "    "+f.Detail)
		if f.Input != "" && f.ID == "" { // a stored report, from before there was Repeat
			lines = append(lines, "    typed: "+typed(f.Input))
		}
		for line := range strings.Lines(f.Output) {
			lines = append(lines, strings.TrimRight("    | "+line, " \n"))
		}
		if advice, command, ok := strings.Cut(f.Repeat, "\n"); ok {
			lines = append(lines, "    to see it, "+advice, "      "+command)
		}
	}
	for _, note := range r.Notes {
		lines = append(lines, "  note: "+note)
	}
	return safeLines(lines)
}

// safeLines joins lines, each made safe for a terminal.
func safeLines(lines []string) string {
	for i, line := range lines {
		lines[i] = quote.Line(line)
	}
	return strings.Join(lines, "\n")
}

// student returns the name, with the ID if that says more.
func (r Report) student() string {
	if r.StudentID == "" || r.StudentID == r.Folder {
		return r.Folder
	}
	return r.Folder + " (" + r.StudentID + ")"
}

// typed returns the answers of input on one line, counting the ones that end it.
func typed(input string) string {
	if first, ones := cutOnes(input); ones > 3 {
		return fmt.Sprintf("%s, and then %d ones", first, ones)
	}
	return strings.Join(strings.Fields(input), " ")
}

// cutOnes returns the answers of input on one line, less the ones that end it.
func cutOnes(input string) (first string, ones int) {
	answers := strings.Fields(input)
	n := len(answers)
	for n > 1 && answers[n-1] == "1" {
		n--
	}
	return strings.Join(answers[:n], " "), len(answers) - n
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
		rows = append(rows, []string{r.student(), string(r.Question), string(r.Result), strings.Join(findings, " | ")})
	}
	return quote.WriteCSV(w, rows)
}

// WriteJSON writes the reports as an indented list, which [json.Unmarshal] reads
// back. Characters that could command a terminal are escaped.
func (rs Reports) WriteJSON(w io.Writer) error { return writeJSON(w, append(Reports{}, rs...)) }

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
