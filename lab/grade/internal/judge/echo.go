package judge

import (
	"slices"

	"github.com/sticks/sticks/lab/grade/internal/dialogue"
)

// This file finds where a person would have seen each answer.

// An echo is an answer, and its offset in the output.
type echo struct{ at, answer int }

// place puts answers at the prompts, as far as both go.
func (t *Transcript) place(asks []dialogue.Message, answers []int) {
	for i := range min(len(asks), len(answers)) {
		t.echoes = append(t.echoes, echo{asks[i].Typed, answers[i]})
	}
}

// echo places the next n answers. A prompt with bounds is surer than one without.
func (g *reading) echo(asks []dialogue.Message, n int) {
	if sure := slices.DeleteFunc(slices.Clone(asks), func(m dialogue.Message) bool { return m.Kind == dialogue.Ask }); len(sure) >= n {
		asks = sure
	}
	n = min(n, len(g.untyped))
	g.place(asks, g.untyped[:n])
	g.untyped = g.untyped[n:]
}

// echoTurn places the answers that a human's turn read. In one that went wrong, they
// are as many as it asked for.
func (g *reading) echoTurn(t Turn) {
	if t.tookForHuman() {
		return
	}
	if t.Wrong() || t.Asked() > len(t.Answers) {
		g.echo(t.asks, max(t.Asked(), min(len(t.asks), len(t.Answers)), 1))
	} else {
		g.echo(t.asks, len(t.Answers))
	}
}

// echoRest places answers at the first prompts after the game was last followed.
func (g *reading) echoRest(messages []dialogue.Message) {
	var asks []dialogue.Message
	for i, m := range messages {
		isNew := len(g.echoes) == 0 || m.Typed > g.echoes[len(g.echoes)-1].at
		if isPrompt(m) && isNew && m.At > g.sound && len(asks) < 2 && (i+1 == len(messages) || messages[i+1].Kind != dialogue.Echo) {
			asks = append(asks, m)
		}
	}
	g.echo(asks, len(asks))
}
