package judge

import (
	"strings"

	"github.com/sticks/sticks/lab/grade/internal/dialogue"
	"github.com/sticks/sticks/lab/internal/lab7"
)

// setupQuestions is how many questions Lab 7 asks before the game: N and M.
const setupQuestions = 2

// readSetup checks the bounds in Lab 7's prompts for N and M, and returns the
// messages after them.
func (g *reading) readSetup(messages []dialogue.Message) []dialogue.Message {
	var asks []dialogue.Message
	end := 0
	for i, m := range messages {
		if g.beginsGame(m, asks) {
			break
		}
		g.checkSetupBounds(m)
		// A bare mark may be only punctuation, so it counts only while a question is due.
		isQuestion := m.Kind != dialogue.Ask || len(asks) < setupQuestions
		if m.Typed > 0 && isQuestion && !askedForM(asks) {
			asks = append(asks, m)
			end = i + 1
		}
	}
	g.echo(asks[max(len(asks)-setupQuestions, 0):], setupQuestions)
	return messages[end:]
}

// askedForM reports whether the latest question gave two bounds, as only that for M does.
func askedForM(asks []dialogue.Message) bool {
	return len(asks) > 0 && isPrompt(asks[len(asks)-1])
}

// beginsGame reports whether m, after these questions, is part of the first turn.
func (g *reading) beginsGame(m dialogue.Message, asks []dialogue.Message) bool {
	if isPrompt(m) {
		fitsTake := m.Player != "" || m.Hi == g.M
		return askedForM(asks) || (m.N == 1 && fitsTake)
	}
	fitsFirstCount := m.Kind == dialogue.Number && g.N-g.M <= m.N && m.N < g.N
	return fitsFirstCount && len(asks) >= setupQuestions
}

func (g *reading) checkSetupBounds(m dialogue.Message) {
	switch {
	case isPrompt(m):
		if maxM := lab7.MaxM(g.N); m.N != lab7.MinM || m.Hi != maxM {
			g.add(Bounds, m.At, "it offered %d to %d for M where the handout has %d to %d", m.N, m.Hi, lab7.MinM, maxM)
		}
	case m.Kind == dialogue.AtLeast && m.Typed > 0:
		if m.N != lab7.MinN && m.N != lab7.MinM {
			g.add(Bounds, m.At, "it asked for %d or more sticks where the handout has %d", m.N, lab7.MinN)
		}
	}
}

// findRows checks the first row of Lab 21, and finds the last. It returns the messages
// without any banner before the game.
func (g *reading) findRows(messages []dialogue.Message) []dialogue.Message {
	g.row = strings.Repeat("|", g.N)
	for i, m := range messages {
		if isPrompt(m) {
			break
		}
		if m.Kind == dialogue.Row && m.Text == g.row {
			messages = messages[i:]
			break
		}
	}
	g.emptyRowAt = -1
	var first *dialogue.Message
	for i, m := range messages {
		switch {
		case m.Kind != dialogue.Row:
		case m.N == 0 && len(m.Text) == g.N:
			g.emptyRowAt = m.At
		case m.N > 0 && first == nil:
			first = &messages[i]
		}
	}
	if first != nil && len(first.Text) != g.N {
		g.add(Start, first.At, "its first row was %.200q", first.Text)
		g.Diverged = true
	}
	return messages
}
