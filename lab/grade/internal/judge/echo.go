package judge

import (
	"slices"

	"github.com/sticks/sticks/lab/grade/internal/dialogue"
)

// Piped answers do not show in the output. This file finds where a person would have
// seen each, so that an excerpt reads like the handouts' samples, and a run can be typed again.

// An echo is an answer, and its offset in the output.
type echo struct{ at, answer int }

// An Answer is a number that a run needed, and when a person would type it.
type Answer struct {
	Number int
	After  int // how many bytes of the output come before it is due
}

// Used returns the answers that the run needed, without those that were to spare. Where the
// text is the handout's, each is due at its prompt. With any other text the prompts are only
// guessed, so all the answers are due at the start.
func (t *Transcript) Used() []Answer {
	answers := make([]Answer, len(t.used))
	knowsPrompts := t.Faults == nil && len(t.echoes) == len(t.used)
	for i, number := range t.used {
		answers[i].Number = number
		if knowsPrompts {
			answers[i].After = t.echoes[i].at
		}
	}
	return answers
}

// place puts answers at the prompts, as far as both go.
func (t *Transcript) place(asks []dialogue.Message, answers []int) {
	for i := range min(len(asks), len(answers)) {
		t.echoes = append(t.echoes, echo{asks[i].Typed, answers[i]})
	}
}

// echo places the next n answers. It prefers prompts with bounds, which are surer.
func (g *reading) echo(asks []dialogue.Message, n int) {
	withBounds := slices.DeleteFunc(slices.Clone(asks), func(m dialogue.Message) bool { return m.Kind == dialogue.Ask })
	if len(withBounds) >= n {
		asks = withBounds
	}
	n = min(n, len(g.unplaced))
	g.place(asks, g.unplaced[:n])
	g.unplaced = g.unplaced[n:]
}

// echoTurn places the answers that a human's turn read.
func (g *reading) echoTurn(t Turn) {
	if t.tookForHuman() {
		return
	}
	n := len(t.Answers)
	if t.Wrong() || t.Asked() > n { // then it read as many as it asked for
		mayHaveAsked := min(len(t.asks), n)
		n = max(t.Asked(), mayHaveAsked, 1)
	}
	g.echo(t.asks, n)
}

// echoRest places answers at the first prompts after the game was last followed.
func (g *reading) echoRest(messages []dialogue.Message) {
	const most = 2 // an excerpt shows no more
	messages = after(g.correctUpTo, messages)
	var asks []dialogue.Message
	for i, m := range messages {
		isNew := len(g.echoes) == 0 || m.Typed > g.echoes[len(g.echoes)-1].at
		isComputers := i+1 < len(messages) && messages[i+1].Kind == dialogue.Echo
		if isPrompt(m) && isNew && !isComputers && len(asks) < most {
			asks = append(asks, m)
		}
	}
	g.echo(asks, len(asks))
}
