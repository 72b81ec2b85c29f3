package exam

import (
	"fmt"
	"strings"

	"github.com/sticks/sticks/lab/grade/internal/judge"
	"github.com/sticks/sticks/lab/grade/internal/toolchain"
)

// examineNim is the exam of Lab 21.
func examineNim(base *exam) {
	e := newGameExam(base)
	var file toolchain.Description
	if e.built != nil {
		file = e.describePython()
		e.howTo = pythonHowTo(e.built.ToolName(), file)
	}
	if file.Trimmed {
		e.note("the lines that ask for input or exit when nim.py is imported were left out, " +
			"and so was any later line that then raised an exception")
	}
	if file.Game == toolchain.NoGame {
		const detail = "nim.py has no function play_nim(num_sticks)"
		e.findings[judge.Function.ID] = Finding{Rule: judge.Function, Detail: detail}
	} else {
		e.playAll(e.plan.first)
		e.playAll(e.plan.rest)
		e.settleZero()
		e.checkGamesAtKeyboard()
	}
	if file.DoubtfulLine > 0 {
		const reason = "line %d of nim.py raised an exception, perhaps only because the grader had left out an earlier line"
		e.doubt(fmt.Sprintf(reason, file.DoubtfulLine),
			`make sure that nim.py runs by itself, and start its game under if __name__ == "__main__"`)
	}
	// Say whether the fault is in the function that the handout's Hint suggests.
	if file.HasRemove && Fails(e.findings.list()) {
		e.note(judge.RemoveSticks(file.Results))
	}
}

// describePython asks a nim.py what it defines. If it cannot say, the games show why.
func (e *exam) describePython() toolchain.Description {
	var calls strings.Builder
	for _, c := range judge.Calls() {
		fmt.Fprintf(&calls, "%s %d %d\n", c.Row, c.Number, c.Side)
	}
	r := e.probe(job{input: calls.String()}, toolchain.Setup{}, e.Timeout)
	return toolchain.ReadDescription(r.Output)
}
