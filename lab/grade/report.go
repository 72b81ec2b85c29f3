package grade

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/quote"
	"github.com/sticks/sticks/lab/grade/internal/exam"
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

// results is every Result, the best first.
var results = []Result{Pass, Format, Fail, Missing}

func (r Result) isWorseThan(other Result) bool {
	return slices.Index(results, r) > slices.Index(results, other)
}

func (r Result) check() error {
	if !slices.Contains(results, r) {
		return fmt.Errorf("%w: result %.20q, want pass, format, fail or missing", sticks.ErrInvalid, r)
	}
	return nil
}

// A Finding is a rule that a hand-in breaks, with the smallest case seen.
// Its text may hold anything that the hand-in wrote; [Report.String] is safe to
// show on a terminal.
type Finding struct {
	ID     string // of the rule, such as "smart-must-win"; it never changes, and README.md lists them
	Rule   string // what a hand-in must do
	Detail string // what this one did
	Input  string // all that was typed in the run that shows it, an answer a line
	Output string // the lines around the fault, with the answers in place; or the compiler's first lines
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

	// Review says why a person should look at the hand-in. It is empty if the grader is
	// sure. Otherwise Result and Findings are only its best guess.
	Review string `json:",omitempty"`

	// Advice says how the hand-in could need no review. It is set only with Review.
	Advice string `json:",omitempty"`

	// Path says where the file lies, with slashes, and through any zips. It is set only
	// with Review.
	Path string `json:",omitempty"`

	// Layout is that of the download which the student was found in: "Canvas", "Canvas quiz",
	// "Moodle", "Moodle groups", "Blackboard", "Brightspace" or "folders".
	Layout string `json:",omitempty"`

	// Hash stands for the files that the report was made from. A later hand-in with the same
	// files keeps the report, unless that is only the grader's guess. A question that plainly
	// has no file has no Hash.
	Hash string `json:",omitempty"`

	// Earlier is a report whose place this one would take, at a loss. If there are more, each is
	// the Earlier of the one before. It is set only with Review.
	Earlier *Report `json:",omitempty"`

	// AllFindings are the grader's own, once [Reports.Overrule] has left in Findings only
	// those that fit the result.
	AllFindings []Finding `json:",omitempty"`

	// Points and Worth are the class's scale, once [Reports.WithScale] has set it.
	Points Points `json:",omitempty"`
	Worth  Worth  `json:",omitempty"`

	_ struct{}
}

// with returns r with the result, the findings and the notes of an exam.
func (r Report) with(o exam.Outcome) Report {
	switch {
	case exam.Fails(o.Findings):
		r.Result = Fail
	case len(o.Findings) > 0:
		r.Result = Format
	default:
		r.Result = Pass
	}
	for _, f := range o.Findings {
		r.Findings = append(r.Findings, Finding{
			ID:     f.Rule.ID,
			Rule:   f.Rule.Text,
			Detail: f.Detail,
			Input:  f.Input,
			Output: f.Output,
			Repeat: f.Repeat,
		})
	}
	r.Notes = append(r.Notes, o.Notes...)
	if r.Result == Pass {
		r.Review = "" // no other file could have done better
	}
	if r.needsReview() { // it matters most that another file may count
		return r
	}
	return r.doubted(o.Doubt.Reason, o.Doubt.Advice)
}

// doubted returns r with that reason for review in place of its own, unless it is empty.
func (r Report) doubted(reason, advice string) Report {
	if reason != "" {
		r.Review, r.Advice = reason, advice
	}
	return r
}

// held returns the reports that r holds, the latest first.
func (r Report) held() Reports {
	var held Reports
	seen := make(map[*Report]bool)
	for e := r.Earlier; e != nil && !seen[e]; e = e.Earlier {
		seen[e] = true
		held = append(held, *e)
	}
	return held
}

// withHeld returns the reports that r holds, the earliest first, and then r. None holds another.
func (r Report) withHeld() Reports {
	all := append(Reports{r}, r.held()...)
	for i := range all {
		all[i].Question, all[i].Earlier = r.Question, nil
	}
	slices.Reverse(all)
	return all
}

// saysNothing reports whether r is of a hand-in that plainly has no file for its question.
func (r Report) saysNothing() bool {
	return r.Result == Missing && !r.needsReview() && !r.isOverruled()
}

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

// withAdvice returns a reason, and then the advice if there is any.
func withAdvice(reason, advice string) string {
	if advice == "" {
		return reason
	}
	return reason + "; " + advice
}

// heading returns the student, the question and the result.
func (r Report) heading() string {
	name := strings.Trim(r.student()+" "+string(r.Question), " ")
	if name == "" {
		return string(r.Result)
	}
	return name + ": " + string(r.Result)
}

// verdict returns the result, and says so if the teacher set it.
func (r Report) verdict() string {
	if r.isOverruled() {
		return string(r.Result) + ", which the teacher set"
	}
	return string(r.Result)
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

func (r Report) student() string { return nameAndID(r.Folder, r.StudentID) }

// Reports are the marks of a class.
type Reports []Report

// where returns the reports that keep is true of, or nil if there are none.
func (rs Reports) where(keep func(Report) bool) Reports {
	var kept Reports
	for _, r := range rs {
		if keep(r) {
			kept = append(kept, r)
		}
	}
	return kept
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
