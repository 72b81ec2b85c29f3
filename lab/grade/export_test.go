package grade

import (
	"context"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/sticks/sticks/lab/grade/internal/exam"
	"github.com/sticks/sticks/lab/grade/internal/judge"
	"github.com/sticks/sticks/lab/grade/internal/toolchain"
)

// StandIns marks a file by its first word, until t ends. That is pass, format or fail; or
// guess, for a fail that needs review; or slow, for a pass that does; or stop, which ends the marking as Ctrl-C does.
// It returns a count of the files marked.
func StandIns(t testing.TB) *atomic.Int64 {
	realFind, realExamine := findLanguage, examine
	t.Cleanup(func() { findLanguage, examine = realFind, realExamine })
	findLanguage = func(*toolchain.Language, context.Context, string, bool, ...string) (*toolchain.Tool, error) {
		return new(toolchain.Tool), nil
	}
	marked := new(atomic.Int64)
	examine = func(_ context.Context, terms exam.Terms, _ *toolchain.Tool, sources toolchain.Sources) (exam.Outcome, error) {
		marked.Add(1)
		source := string(sources[terms.Question.File])
		o := exam.Outcome{Notes: []string{source}}
		switch word, _, _ := strings.Cut(source, " "); word {
		case "format":
			o.Findings = []exam.Finding{{Rule: judge.Text}}
		case "fail":
			o.Findings = []exam.Finding{{Rule: judge.Count}}
		case "guess":
			o.Findings = []exam.Finding{{Rule: judge.Shows}}
			o.Doubt.Reason = "a guess"
		case "slow":
			o.Doubt.Reason = "a busy machine"
		case "stop":
			return o, context.Canceled
		}
		return o, nil
	}
	return marked
}
