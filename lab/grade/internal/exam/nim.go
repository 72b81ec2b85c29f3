package grade

import (
	"fmt"
	"strings"

	"github.com/sticks/sticks/lab/grade/internal/judge"
	"github.com/sticks/sticks/lab/grade/internal/toolchain"
)

// describePython asks a nim.py what it defines. If it cannot say, the games show why.
func describePython(e *exam) {
	if e.built == nil {
		return
	}
	var calls strings.Builder
	for _, c := range judge.Calls() {
		fmt.Fprintf(&calls, "%s %d %d\n", c.Row, c.Number, c.Side)
	}
	e.python = toolchain.ReadDescription(e.runAside(job{input: calls.String()}, toolchain.Setup{}, e.Timeout).Output)
	if e.python.Trimmed {
		e.notes = append(e.notes, "the lines that ask for input or exit when nim.py is imported were left out")
	}
	if e.python.Game == toolchain.NoGame {
		e.findings[judge.Function] = found{Finding: newFinding(judge.Function, "nim.py has no function play_nim(num_sticks)")}
		e.over = true
	}
}

// noteRemoveSticks says whether the fault is in the function that the Hint suggests.
func noteRemoveSticks(e *exam) {
	if e.python.HasRemove && e.findings.result() == Fail {
		e.notes = append(e.notes, judge.RemoveSticks(e.python.Results))
	}
}
