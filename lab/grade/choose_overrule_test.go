package grade_test

import (
	"slices"
	"testing"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab/grade"
)

func TestOverrule(t *testing.T) {
	before := marked("Moodle", "Al", "Participant 1", "q1=fail?")
	before[0].Findings = []grade.Finding{{ID: "file-name"}, {ID: "unreadable"}, {ID: "count"}, {ID: "text"}}
	for result, kept := range map[grade.Result][]grade.Finding{
		grade.Pass:    nil,
		grade.Format:  {{ID: "text"}},
		grade.Fail:    before[0].Findings,
		grade.Missing: {{ID: "file-name"}, {ID: "unreadable"}},
	} {
		want := marked("Moodle", "Al", "Participant 1", "q1="+string(result))
		want[0].Findings = kept
		want[0].AllFindings = before[0].Findings
		want[0].Notes = []string{"the teacher set this result; the grader gave fail"}
		got := before
		for _, who := range []string{"Al", "Participant 1", "1"} {
			var err error
			got, err = got.Overrule(who, grade.Q1, result)
			expect.OK(t, err)
			want[0].Settled = got[0].Settled // TestADecisionStands checks what it does
			expect.Equal(t, got, want, "Overrule(%q, q1, %s)", who, result)
		}
		undone, err := stored(t, got).Overrule("Al", grade.Q1, grade.Fail)
		expect.OK(t, err)
		expect.Equal(t, undone[0].Findings, before[0].Findings, "the findings after %s, and then fail", result)
	}
	expect.Equal(t, before[0].Result, grade.Fail, "the result in the reports that were overruled")
}

func TestOverruleAHandInWithNoAnswer(t *testing.T) {
	al := marked("", "a$l", "", "=missing?")
	stray := class[len(class)-1:]
	for want, reports := range map[string]grade.Reports{
		"q1,q2,Total\na$l,,,0,10,\nbo,,,10,0,10\n": slices.Concat(al, marked("", "bo", "", "q1=pass q2=fail"), stray),
		"q1,q2,q3,q4,Total\na$l,,,0,10,0,0,\n":     slices.Concat(al, stray),
	} {
		got, err := reports.Overrule("a?l", grade.Q2, grade.Pass) // as review.txt has the name
		expect.OK(t, err)
		expect.Equal(t, marks(t, got), "Student,ID,Section,"+want, "the marks")
		checkContains(t, "the summary", got.Summary(), "a$l q1: missing; a guess", "no student: roster.csv")
	}
}

func TestFeedbackSaysWhatWasOverruled(t *testing.T) {
	reports := marked("", "", "1", "q1=fail")
	reports[0].Findings = finding("count", "the count")
	const note = "  note: the teacher set this result; the grader gave fail"
	for result, want := range map[grade.Result]string{
		grade.Pass:   note,
		grade.Format: "  the teacher overruled the grader, which had found this:\n  the count\n    d\n" + note,
		grade.Fail:   "  the count\n    d\n" + note,
	} {
		got, err := reports.Overrule("1", grade.Q1, result)
		expect.OK(t, err)
		expect.Equal(t, got[0].String(), "(1) q1: "+string(result)+"\n"+want, "the report")
	}
}

func TestOverruleErrors(t *testing.T) {
	reports := slices.Concat(
		marked("", "Al", "11", "q1=pass"),
		marked("", "Bo", "22", "q1=pass"),
		marked("", "Jo Doe", "4711", "q1=pass"),
		marked("", "Jo Doe", "8052", "q1=pass"),
	)
	tests := []struct {
		who    string
		q      grade.Question
		result grade.Result
		names  string
	}{
		{"jo do", grade.Q1, grade.Pass, `no student; the nearest are "Jo Doe (4711)", "Jo Doe (8052)", "Bo`},
		{"8025", grade.Q1, grade.Pass, `the nearest are "Jo Doe (8052)"`},
		{"", grade.Q1, grade.Pass, "no student"},
		{"Jo Doe", grade.Q1, grade.Pass, `fits 2 students: "Jo Doe (4711)", "Jo Doe (8052)"`},
		{"Al", grade.Q2, grade.Pass, "q2, which this class was not marked on"},
		{"Al", grade.Lab7, grade.Pass, `"lab7"`},
		{"Al", grade.Q1, "RESULT", `"RESULT", want pass`},
	}
	for _, tt := range tests {
		_, err := reports.Overrule(tt.who, tt.q, tt.result)
		expect.Error(t, err, sticks.ErrInvalid, tt.names, "Overrule(%q, %s, %s)", tt.who, tt.q, tt.result)
	}
}
