package judge

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/sticks/sticks/lab"
	"github.com/sticks/sticks/lab/grade/internal/dialogue"
)

// A Simulation is the transcript of a run of question 4, and its figure.
type Simulation struct {
	Transcript
	Figure   string // as printed; empty if there is none
	Percent  float64
	Decimals int
	At       int // the figure's offset
}

// Simulate judges the output of question 4 for a number of trials and a seed. What
// the figure should be is for statistics over many runs to say.
func Simulate(trials, seed int, output string, cutOff bool) Simulation {
	s := Simulation{Transcript: Transcript{Output: output}}
	var asks []dialogue.Message
	best := 0
	for _, m := range dialogue.Read(output) {
		if m.Typed > 0 {
			asks = append(asks, m)
		}
		if rank := rankFigure(output, m); rank > 0 && rank >= best {
			s.Figure, s.At, best, s.echoes = m.Text, m.At, rank, nil
			s.place(asks, []int{trials, seed})
		}
	}
	if s.Figure == "" || cutOff && !strings.Contains(output[s.At:], "\n") {
		s.Figure, s.echoes = "", nil
		s.place(asks, []int{trials, seed})
		s.endsShort("a percentage")
		return s
	}
	s.Percent, _ = strconv.ParseFloat(s.Figure, 64) // it is digits, and too many give Inf
	_, fraction, _ := strings.Cut(s.Figure, ".")
	if s.Decimals = len(fraction); s.Decimals != 3 {
		s.add(Decimals, s.At, "it printed %.20s%%", s.Figure)
	}
	var want handout
	lab.Lab7{In: strings.NewReader(Input([]int{trials, seed})), Out: &want}.AskTrials()
	fmt.Fprintf(&want, "Percentage win of smart player: %s%%\n", s.Figure) // the one line that lab leaves to the program
	if !cutOff {
		s.compare(want, len(output))
	}
	return s
}

// rankFigure says how like the smart player's percentage m is: 0 for not at all.
func rankFigure(output string, m dialogue.Message) (rank int) {
	if m.Kind == dialogue.Row || m.Text == "" {
		return 0
	}
	before := strings.ToLower(output[max(m.At-60, 0):m.At])
	before = before[strings.LastIndexAny(before, "\n%")+1:]
	if strings.HasPrefix(strings.TrimLeft(output[m.At+len(m.Text):], " "), "%") {
		rank += 4
	}
	if strings.Contains(m.Text, ".") {
		rank++
	}
	if rank > 0 && strings.LastIndex(before, "smart") > strings.LastIndex(before, "random") {
		rank += 2
	}
	return rank
}
