package grade

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sticks/sticks"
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

	// Review says why a person must decide the result, or is empty. The grader may be unsure,
	// and then Result and Findings are only its best guess. Or an earlier mark would be lost,
	// or two of the teacher's own decisions disagree.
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

	// Settled stands for the other work whose place this report has taken, and for the overrules
	// that led to it. Once the teacher has set the result, those need no review when they are given again.
	Settled []string `json:",omitempty"`

	// AllFindings are the grader's own, once [Reports.Overrule] has left in Findings only
	// those that fit the result.
	AllFindings []Finding `json:",omitempty"`

	// Points and Worth are the class's scale, once [Reports.WithScale] has set it.
	Points Points `json:",omitempty"`
	Worth  Worth  `json:",omitempty"`

	_ struct{}
}

// doubted returns r with that reason for review in place of its own, unless it is empty.
func (r Report) doubted(reason, advice string) Report {
	if reason != "" {
		r.Review, r.Advice = reason, advice
	}
	return r
}

// withAdvice returns a reason, and then the advice if there is any.
func withAdvice(reason, advice string) string {
	if advice == "" {
		return reason
	}
	return reason + "; " + advice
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

// overruledNote and a result make the note of an overruled report. It is read back from stored
// files, so it is part of their format, and must not be reworded.
const overruledNote = "the teacher set this result; the grader gave "

func (r Report) needsReview() bool { return r.Review != "" }

// gradersResult returns the result that the grader gave, and whether the teacher has overruled it.
func (r Report) gradersResult() (own Result, isOverruled bool) {
	for _, note := range r.Notes {
		if own, ok := strings.CutPrefix(note, overruledNote); ok {
			return Result(own), true
		}
	}
	return r.Result, false
}

func (r Report) isOverruled() bool {
	_, isOverruled := r.gradersResult()
	return isOverruled
}

// verdict returns the result, and says so if the teacher set it.
func (r Report) verdict() string {
	if r.isOverruled() {
		return string(r.Result) + ", which the teacher set"
	}
	return string(r.Result)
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
