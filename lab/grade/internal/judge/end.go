package judge

import (
	"strconv"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/lab/grade/internal/dialogue"
)

// judgeEnd judges the messages after the last move, which led to end.
func (g *reading) judgeEnd(end sticks.Position, messages []dialogue.Message) {
	// In Lab 7 the player to move must take the last stick, and in Lab 21 the other has.
	named, outcome, loser := strconv.Itoa(int(end.Turn)), dialogue.Loses, end.Turn
	if g.Lab21 {
		outcome, loser = dialogue.Wins, end.Turn.Other()
	}
	var verdict, name *dialogue.Message
	for i, m := range messages {
		switch {
		case isPrompt(m) && (verdict == nil || m.Player != ""), !g.prompts && g.isCount(m) && m.N != end.Left:
			g.add(End, m.At, "it played on with %d left, where the handout's game is over", end.Left)
			g.Diverged = true
			return
		case isVerdict(m) && g.seat(m.Player) != "" && verdict == nil:
			verdict = &messages[i]
		case m.Kind == dialogue.Name:
			name = &messages[i]
		}
	}
	right := named // whom the verdict must name
	if verdict != nil && verdict.Kind != outcome {
		right = strconv.Itoa(int(end.Turn.Other()))
	}
	switch {
	case verdict != nil && g.seat(verdict.Player) != right:
		g.add(Verdict, verdict.At, "it printed %q, but player %d loses", line(g.Output, verdict.At), loser)
	case verdict == nil && (name == nil || name.Player != named): // a verdict in unknown words must name the handout's player
		g.endsShort("that player " + strconv.Itoa(int(loser)) + " loses")
	default:
		g.sound = len(g.Output)
	}
}

// seat returns the number of the player in a verdict, or "" if there is no telling.
func (g *reading) seat(player string) string {
	switch {
	case player != dialogue.You && player != dialogue.Computer:
		return player
	case g.Second == Human:
		return ""
	case player == dialogue.You:
		return "1"
	}
	return "2"
}
