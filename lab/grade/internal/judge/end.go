package judge

import (
	"fmt"
	"strconv"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/lab/grade/internal/dialogue"
)

// judgeEnd judges the messages after the last move, which led to end.
func (g *reading) judgeEnd(end sticks.Position, messages []dialogue.Message) {
	var verdict *dialogue.Message
	lastNamed := ""
	for i, m := range messages {
		switch {
		case g.playsOn(m, end, verdict != nil):
			g.add(End, m.At, "it played on with %d left, where the handout's game is over", end.Left)
			g.Diverged = true
			return
		case verdict == nil && isVerdict(m) && g.seat(m.Player) != "":
			verdict = &messages[i]
		case m.Kind == dialogue.Name:
			lastNamed = m.Player
		}
	}

	// In Lab 7 the player to move must take the last stick. In Lab 21 the other has.
	loser := end.Turn
	if g.Lab21 {
		loser = end.Turn.Other()
	}
	// Both handouts name the player to move. So must a verdict in unknown words.
	namesAsHandout := lastNamed == number(end.Turn)
	switch {
	case verdict != nil && !g.agrees(*verdict, loser):
		g.add(Verdict, verdict.At, "it printed %q, but player %d loses", line(g.Output, verdict.At), loser)
	case verdict == nil && !namesAsHandout:
		g.endsShort(fmt.Sprintf("that player %d loses", loser))
	default:
		g.correctUpTo = len(g.Output)
	}
}

// playsOn reports whether m shows that the game went on after its end.
func (g *reading) playsOn(m dialogue.Message, end sticks.Position, afterVerdict bool) bool {
	if isPrompt(m) {
		return !afterVerdict || m.Player != "" // any other may be "Play again (0-1)?"
	}
	return !g.showsBounds && g.isCount(m) && m.N != end.Left
}

// agrees reports whether the verdict is true of a game with that loser.
func (g *reading) agrees(verdict dialogue.Message, loser sticks.Seat) bool {
	if verdict.Kind == dialogue.Loses {
		return g.seat(verdict.Player) == number(loser)
	}
	return g.seat(verdict.Player) == number(loser.Other())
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

// number returns a player's number as it is printed.
func number(s sticks.Seat) string { return strconv.Itoa(int(s)) }
