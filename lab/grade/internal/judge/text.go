package judge

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/lab"
)

// A handout collects the prompts and lines that package lab writes to it. That way
// the handouts' wording is stated only in lab.
type handout []string

func (h *handout) Write(p []byte) (int, error) {
	*h = slices.AppendSeq(*h, strings.Lines(string(p)))
	return len(p), nil
}

var errNoMoreTakes = errors.New("the game was followed no further")

// compareText adds a fault if the output differs from the handout's for the same
// game, in a part where the play is right.
func (g *reading) compareText() {
	if g.breaks(Bounds) || g.breaks(Start) {
		return // that fault is the first difference
	}
	g.compare(g.handoutText(g.Starter, g.Takes), g.correctUpTo)
}

// handoutText returns what the handout prints for s, as far as the takes go.
func (s Script) handoutText(starter sticks.Seat, takes []int) handout {
	// whileTakesLast returns p, but stops the game when the takes run out.
	whileTakesLast := func(p sticks.Player) sticks.Player {
		return sticks.PlayerFunc(func(from sticks.Position) (int, error) {
			if len(takes) == 0 {
				return 0, errNoMoreTakes
			}
			take, err := p.Choose(from)
			takes = takes[1:]
			return take, err
		})
	}
	// A script is valid, and a handout cannot fail, so errNoMoreTakes is the only error.
	var text handout
	in := strings.NewReader(Input(s.Answers()))
	if s.Lab21 {
		console := lab.Lab21{In: in, Out: &text}
		game, _ := sticks.New(s.start(starter))
		console.Play(game, whileTakesLast(console.Human()), whileTakesLast(console.Human()))
		return text
	}
	console := lab.Lab7{In: in, Out: &text}
	game, _ := console.AskGame(starter)
	second := console.Human()
	if s.Second != Human {
		second = console.Computer(sticks.StrategyFunc(func(sticks.Position) int { return takes[0] }))
	}
	console.Play(game, whileTakesLast(console.Human()), whileTakesLast(second))
	return text
}

// compare adds a fault for the first difference from want, unless a fault of the play
// explains it. The play is right up to the offset correctUpTo.
func (t *Transcript) compare(want handout, correctUpTo int) {
	at := 0
	for len(want) > 0 && strings.HasPrefix(t.Output[at:], want[0]) {
		at += len(want[0])
		want = want[1:]
	}
	playIsWrong := correctUpTo < len(t.Output)
	matchesUpToFault := at >= correctUpTo || len(want) == 0
	if playIsWrong && matchesUpToFault {
		return
	}
	if t.Short && at == len(t.Output) {
		return
	}

	fault := Fault{Rule: Text, At: at}
	got := Clip(t.printedAt(at))
	switch {
	case len(want) > 0:
		fault.Detail = fmt.Sprintf("it printed %q where the handout has %q", got, want[0])
	case got != "":
		fault.Detail = fmt.Sprintf("it printed %q after the handout's last line", got)
	default:
		return
	}
	t.Faults = slices.Insert(t.Faults, 0, fault) // the fault of a Short output must stay last
}

// printedAt returns the output from the offset at to the end of its line, or to the
// next answer if that comes first.
func (t *Transcript) printedAt(at int) string {
	text, _, hasBreak := strings.Cut(t.Output[at:], "\n")
	next := slices.IndexFunc(t.echoes, func(e echo) bool { return e.at > at })
	switch {
	case next >= 0 && t.echoes[next].at <= at+len(text):
		return t.Output[at:t.echoes[next].at]
	case hasBreak:
		return text + "\n"
	}
	return text
}

// line returns the line of text that has the offset at, clipped.
func line(text string, at int) string {
	start := strings.LastIndex(text[:at], "\n") + 1
	return Clip(text[start:endOfLine(text, at)])
}
