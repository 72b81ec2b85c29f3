// Package judge finds the faults in what a hand-in printed. It is pure: it runs
// nothing, and reads no clock.
//
// The play and the text are judged apart. The play is followed a turn at a time,
// through whatever words package dialogue can read, and each turn is put to the
// checks in check.go. The text is then compared with what package lab writes for
// the same game.
package judge

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sticks/sticks/internal/quote"
)

// A Fault is one case of a broken rule.
type Fault struct {
	Rule   *Rule
	Detail string
	At     int // where it shows in the output
}

// A Transcript is a run's output, and what was found in it.
type Transcript struct {
	Output string
	Faults []Fault

	// Short means that the output ends too soon. The last fault says so, and is no
	// fault of its own if the run was cut off.
	Short bool

	// Diverged means that after a fault the answers no longer fit the game. The
	// handouts do not say what a program must then do.
	Diverged bool

	// AsksOn means that the work was done right, and the program then asked a question
	// of its own. Output ends there, and what the run did next is no fault.
	AsksOn bool

	hasTrap  bool   // an answer was out of range, or too large for the pile
	followed bool   // it was read to its end, with nothing unexplained
	guess    string // what the grader had to assume for that, if anything
	echoes   []echo // in order
	used     []int  // the answers that it needed, as far as it was followed
}

func (t *Transcript) add(r *Rule, at int, format string, args ...any) {
	t.Faults = append(t.Faults, Fault{r, fmt.Sprintf(format, args...), at})
}

func (t *Transcript) breaks(r *Rule) bool {
	return slices.ContainsFunc(t.Faults, func(f Fault) bool { return f.Rule == r })
}

// endsShort adds the fault of an output that ends without showing what it must.
func (t *Transcript) endsShort(what string) {
	t.Short = true
	t.add(Shows, len(t.Output), "its output ended without showing %s", what)
}

// Clip returns as much of one line as a finding shows.
func Clip(line string) string { return quote.Clip(line, 200) }

// Early returns an offset whose excerpt shows the first moves.
func (t *Transcript) Early() int {
	if len(t.echoes) == 0 {
		return 0
	}
	const secondTake = setupQuestions + 1
	return t.echoes[min(secondTake, len(t.echoes)-1)].at
}

// Excerpt returns the line that has the offset at, with up to three before it and
// one after, and with the answers in place as in the handouts' samples.
func (t *Transcript) Excerpt(at int) string {
	var b strings.Builder
	line := strings.Count(t.Output[:at], "\n")
	done := 0
	for _, e := range t.echoes {
		if e.at <= at {
			line++ // each answer ends a line
		}
		b.WriteString(t.Output[done:e.at] + strconv.Itoa(e.answer) + "\n")
		done = e.at
	}
	return Lines(b.String()+t.Output[done:], line-3, line+2)
}

// Lines returns those of the lines from first up to end that text has, counting
// from 0, and each clipped.
func Lines(text string, first, end int) string {
	var b strings.Builder
	i := 0
	for line := range strings.Lines(text) {
		if first <= i && i < end {
			b.WriteString(Clip(strings.TrimSuffix(line, "\n")) + "\n")
		}
		i++
	}
	return b.String()
}

// Input returns answers as they are piped in.
func Input(answers []int) string {
	var b []byte
	for _, a := range answers {
		b = strconv.AppendInt(b, int64(a), 10)
		b = append(b, '\n')
	}
	return string(b)
}
