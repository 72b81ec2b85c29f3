package judge

import (
	"fmt"
	"regexp"
	"slices"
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
	answers := []int{trials, seed}
	messages := dialogue.Read(output)
	isFigure := func(m dialogue.Message) bool { return figureScore(output, m) >= hasPercentSign }
	for _, end := range ownQuestions(output, messages, isFigure) {
		// A caption may end in a colon, so only a question mark will do here.
		if output[end-1] == '?' {
			s := judgeSimulation(answers, output[:end], dialogue.Read(output[:end]), false)
			s.AsksOn = true
			return s
		}
	}
	return judgeSimulation(answers, output, messages, cutOff)
}

func judgeSimulation(answers []int, output string, messages []dialogue.Message, cutOff bool) Simulation {
	s := Simulation{Transcript: Transcript{Output: output, used: answers}}
	i := findFigure(output, messages)
	unfinished := i >= 0 && cutOff && !strings.Contains(output[messages[i].At:], "\n")
	if i < 0 || unfinished {
		s.place(questions(messages), answers)
		s.endsShort("a percentage")
		return s
	}
	asks := questions(messages[:i+1])
	s.place(asks, answers)
	isOnlyFigure := findFigure(output, slices.Concat(messages[:i], messages[i+1:])) < 0
	s.followed = !cutOff && isOnlyFigure && asksInOrder(output, asks)
	s.Figure = messages[i].Text
	s.At = messages[i].At
	s.Percent, _ = strconv.ParseFloat(s.Figure, 64) // it is digits, and too many give Inf
	_, fraction, _ := strings.Cut(s.Figure, ".")
	s.Decimals = len(fraction)
	if s.Decimals != 3 {
		s.add(Decimals, s.At, "it printed %.20s%%", s.Figure)
	}
	if !cutOff {
		s.compare(simulationText(answers, s.Figure), len(output))
	}
	return s
}

// asksInOrder reports whether there are two questions, of which the second is for the seed.
func asksInOrder(output string, asks []dialogue.Message) bool {
	if len(asks) != 2 {
		return false
	}
	second := output[asks[0].Typed:asks[1].Typed]
	return strings.Contains(strings.ToLower(second), "seed")
}

// simulationText returns what the handout prints for question 4.
func simulationText(answers []int, figure string) handout {
	var text handout
	lab.Lab7{In: strings.NewReader(Input(answers)), Out: &text}.AskTrials()
	// This is the one line that package lab leaves to the program.
	fmt.Fprintf(&text, "Percentage win of smart player: %s%%\n", figure)
	return text
}

// questions returns the messages that may wait for an answer.
func questions(messages []dialogue.Message) []dialogue.Message {
	return slices.DeleteFunc(slices.Clone(messages), func(m dialogue.Message) bool { return m.Typed == 0 })
}

// findFigure returns the index of the message that is most like the smart player's
// percentage, or -1. Of equals it takes the last.
func findFigure(output string, messages []dialogue.Message) int {
	found, best := -1, 1
	for i, m := range messages {
		if score := figureScore(output, m); score >= best {
			found, best = i, score
		}
	}
	return found
}

// The signs of the smart player's percentage. Each outweighs all the weaker ones together.
const (
	hasFraction = 1 << iota
	saysSmart
	hasPercentSign
)

var digitAndComma = regexp.MustCompile(`\d,`)

// figureScore says how like the smart player's percentage m is: 0 for not at all.
func figureScore(output string, m dialogue.Message) int {
	isEndOfNumber := digitAndComma.MatchString(output[max(m.At-2, 0):m.At]) // as in 99,850
	if m.Kind == dialogue.Row || m.Text == "" || isEndOfNumber {
		return 0
	}
	score := 0
	following := strings.TrimLeft(output[m.At+len(m.Text):], " ")
	if strings.HasPrefix(following, "%") {
		score += hasPercentSign
	}
	if strings.Contains(m.Text, ".") {
		score += hasFraction
	}
	// The caption is the words since the line began, or since the figure before.
	caption := strings.ToLower(output[max(m.At-60, 0):m.At])
	caption = caption[strings.LastIndexAny(caption, "\n%")+1:]
	if score > 0 && strings.LastIndex(caption, "smart") > strings.LastIndex(caption, "random") {
		score += saysSmart
	}
	return score
}
