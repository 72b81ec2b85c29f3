package grade

import (
	"testing"

	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab/grade/internal/exam"
	"github.com/sticks/sticks/lab/grade/internal/judge"
)

func TestAPassEndsTheDoubtAboutAnotherFile(t *testing.T) {
	before := Report{Review: "another file"}
	format := exam.Outcome{Findings: []exam.Finding{{Rule: judge.Text}}}
	expect.Equal(t, before.with(exam.Outcome{}).Review, "", "the review of a pass")
	expect.Equal(t, before.with(format).Review, "another file", "the review of a format")
}

func TestADoubtHidesNoOtherFile(t *testing.T) {
	stalls := exam.Outcome{Doubt: judge.Doubt{Reason: "it stalled"}}
	expect.Equal(t, Report{Review: "another file"}.with(stalls).Review, "another file; it stalled", "the review of a doubtful pass")
}
