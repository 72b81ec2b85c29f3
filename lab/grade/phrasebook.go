package grade

import (
	"slices"
	"strings"
	"sync"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/lab"
)

// percentageLine is the one line of the handouts that package lab leaves to
// the program.
func percentageLine(figure string) string { return "Percentage win of smart player: " + figure + "%\n" }

// phrasebooks has each question's phrases. They are learned from short games
// that package lab plays, so the wording is stated only there.
var phrasebooks = sync.OnceValue(func() map[Question]phrasebook {
	var seven, four, nim sample
	console := lab.Lab7{In: strings.NewReader("10 3 0\n3 3 3"), Out: &seven}
	g, _ := console.AskGame(sticks.Player1)
	console.Play(g, console.Human(), console.Human())
	games := seven.label(askN, askM, prompt, refusal, prompt, remaining, prompt, remaining, prompt, remaining, verdict)

	lab.Lab7{In: strings.NewReader("1 1"), Out: &four}.AskTrials()
	four = append(four, percentageLine("0"))

	rows := lab.Lab21{In: strings.NewReader("1"), Out: &nim}
	g, _ = sticks.New(sticks.Position{Rules: sticks.UpTo(3), Left: 1, Turn: sticks.Player1})
	rows.Play(g, rows.Human(), rows.Human())

	return map[Question]phrasebook{
		Q1: games, Q2: games, Q3: games,
		Q4:  four.label(askTrials, askSeed, percentage),
		Nim: nim.label(row, prompt, row, verdict),
	}
})

// A sample is the prompts and lines that were written to it.
type sample []string

func (s *sample) Write(p []byte) (int, error) {
	*s = slices.AppendSeq(*s, strings.Lines(string(p)))
	return len(p), nil
}

// label returns the phrases of s, given the kind of each of its messages.
func (s sample) label(kinds ...kind) phrasebook {
	var b phrasebook
	for i, k := range kinds {
		if slices.Index(kinds, k) == i {
			b = append(b, phrase{k, tokenize(s[i])})
		}
	}
	return b
}
