package exam

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/sticks/sticks/lab/grade/internal/judge"
	"github.com/sticks/sticks/lab/grade/internal/proc"
)

// This file checks that a person could use the program. Every other run has all of its answers
// waiting, and an end of input after them. So it goes well even if the program reads past an
// answer, as scanf("%d\n") does. At a keyboard, such a program hangs.

// checkKeyboard repeats the run first, whose transcript is t, with its answers typed as by a person.
// It asks for review if the program then stalls, and isWhole is not yet true of its output.
//
// It leaves out a program that has failed or is doubted already, and a command, whose output may be held in a buffer.
func (e *exam) checkKeyboard(first run, t *judge.Transcript, isWhole func(output string) bool) {
	if e.built == nil || Fails(e.findings.list()) || e.isDoubted() || !e.canRun() {
		return
	}
	r := e.once(e.atKeyboard(first, t), e.timer.limit(first.job, false))
	if errors.Is(r.Err, proc.ErrTimeout) && !isWhole(r.Output) {
		e.doubt("the program stalled when its answers were typed as at a keyboard, though a busy machine can cause that too",
			`read no further than the answer; the usual cause is a space or \n after the %d of a scanf, `+
				"or in Python, reading more than a line")
	}
}

// atKeyboard returns first as something to run again, with a person to type the answers.
// It ends once the output is no longer a strict start of t's. So if it runs out
// of time, other draws are not the reason.
func (e *exam) atKeyboard(first run, t *judge.Transcript) proc.Func {
	return func(ctx context.Context, out io.Writer) error {
		in, keys, err := os.Pipe()
		if err != nil {
			return fmt.Errorf("%w: %w", proc.ErrStart, err)
		}
		defer in.Close()
		defer keys.Close() // until then, the input has no end
		ctx, leave := context.WithCancel(ctx)
		defer leave()

		p := &person{keys: keys, answers: t.Used(), expected: withoutCR(t.Output), leave: leave}
		p.typeWhatIsDue()
		setup := first.setup()
		setup.Unbuffered = true
		return e.built.Run(ctx, setup, in, io.MultiWriter(out, p))
	}
}

// A person watches the output that is written to it, and types each answer when that is due.
type person struct {
	keys     io.Writer
	answers  []judge.Answer // those that are not yet typed
	expected string         // the whole output
	seen     int            // how much of that has come
	leave    func()         // is called once all of it has come, or something else
}

func (p *person) Write(output []byte) (int, error) {
	text := withoutCR(string(output))
	rest, isExpected := strings.CutPrefix(p.expected[p.seen:], text)
	if !isExpected || rest == "" {
		p.leave()
		return len(output), nil
	}
	p.seen += len(text)
	p.typeWhatIsDue()
	return len(output), nil
}

func (p *person) typeWhatIsDue() {
	for len(p.answers) > 0 && p.answers[0].After <= p.seen {
		fmt.Fprintln(p.keys, p.answers[0].Number) // the pipe is open, and has room for a short game
		p.answers = p.answers[1:]
	}
}

// withoutCR lets output be compared piece by piece, whatever its line breaks are.
func withoutCR(output string) string { return strings.ReplaceAll(output, "\r", "") }

// checkGamesAtKeyboard makes the check with the games that the plan names for it.
func (e *gameExam) checkGamesAtKeyboard() {
	for _, s := range e.plan.typed {
		games := e.gamesOf(s)
		if len(games) == 0 {
			return // it has failed, or needs review already
		}
		showsWholeGame := func(output string) bool {
			g := judge.Play(s, output, false)
			return g.EndedRight()
		}
		e.checkKeyboard(games[0].run, &games[0].Transcript, showsWholeGame)
	}
}

// checkFirstAtKeyboard makes the check with the first run of question 4.
func (e simulationExam) checkFirstAtKeyboard(first figure) {
	showsFigure := func(output string) bool {
		return judge.Simulate(trials, 1, output, false).Figure == first.Figure
	}
	e.checkKeyboard(first.run, &first.Transcript, showsFigure)
}
