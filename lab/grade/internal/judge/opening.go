package judge

import (
	"math"
	"strings"

	"github.com/sticks/sticks/lab/grade/internal/dialogue"
)

// readSetup checks the bounds in Lab 7's prompts for N and M, and returns the
// messages after them.
func (g *reading) readSetup(messages []dialogue.Message) []dialogue.Message {
	const minN, minM = 10, 2
	maxM := int(math.Sqrt(float64(g.N)))
	var asks []dialogue.Message
	end, sawM := 0, false
	for i, m := range messages {
		isBounds := isPrompt(m)
		if isBounds && (sawM || m.N == 1 && (m.Player != "" || m.Hi == g.M)) || m.Kind == dialogue.Number && g.N-g.M <= m.N && m.N < g.N && len(asks) >= 2 {
			break // the game has begun
		}
		if isBounds && (m.N != minM || m.Hi != maxM) {
			g.add(Bounds, m.At, "it offered %d to %d for M where the handout has %d to %d", m.N, m.Hi, minM, maxM)
		} else if m.Kind == dialogue.AtLeast && m.Typed > 0 && m.N != minN && m.N != minM {
			g.add(Bounds, m.At, "it asked for %d or more sticks where the handout has %d", m.N, minN)
		}
		if m.Typed > 0 && !sawM && (len(asks) < 2 || m.Kind != dialogue.Ask) {
			asks, end, sawM = append(asks, m), i+1, isBounds
		}
	}
	g.echo(asks[max(len(asks)-2, 0):], 2)
	return messages[end:]
}

// findRows checks the first row of Lab 21, and finds the last.
func (g *reading) findRows(messages []dialogue.Message) {
	g.row, g.emptyRow = strings.Repeat("|", g.N), -1
	first := true
	for _, m := range messages {
		switch {
		case m.Kind != dialogue.Row:
		case m.N == 0 && len(m.Text) == g.N:
			g.emptyRow = m.At
		case m.N > 0 && first:
			if first = false; len(m.Text) != g.N {
				g.add(Start, m.At, "its first row was %.200q", m.Text)
				g.Diverged = true
			}
		}
	}
}
