package judge

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/lab/grade/internal/dialogue"
)

// judgeEnd judges the messages after the last move, which led to end.
func (g *reading) judgeEnd(end sticks.Position, messages []dialogue.Message) {
	var verdict *dialogue.Message
	for i, m := range messages {
		switch {
		case g.playsOn(m, end, verdict != nil):
			g.add(End, m.At, "it played on with %d left, where the handout's game is over", end.Left)
			g.Diverged = true
			return
		case verdict == nil && g.isClearVerdict(m):
			verdict = &messages[i]
		}
	}

	// In Lab 7 the player to move must take the last stick. In Lab 21 the other has.
	loser := end.Turn
	if g.Lab21 {
		loser = end.Turn.Other()
	}
	// Both handouts name the player to move. So must a verdict in unknown words.
	name := lastName(messages)
	namesAsHandout := name != nil && name.Player == number(end.Turn)
	switch {
	case verdict != nil && !g.agrees(*verdict, loser):
		g.add(Verdict, verdict.At, "it printed %q, but player %d loses", line(g.Output, verdict.At), loser)
	case verdict == nil && !namesAsHandout:
		g.endsShort(fmt.Sprintf("that player %d loses", loser))
	default:
		g.correctUpTo = len(g.Output)
		if m := g.unclearEnding(messages, loser); m != nil {
			g.guess = fmt.Sprintf("the grader cannot tell whether %q agrees that player %d loses",
				line(g.Output, m.At), loser)
		}
	}
}

// negation matches what may turn a verdict into its opposite.
var negation = regexp.MustCompile(`(?i)(not|n't|never) +(the +)?(win|won|los)`)

// unclearEnding returns the message that leaves an accepted ending in doubt, or nil.
func (g *reading) unclearEnding(messages []dialogue.Message, loser sticks.Seat) *dialogue.Message {
	first := slices.IndexFunc(messages, g.isClearVerdict)
	if first < 0 { // it is in unknown words, and may mean the opposite
		return lastName(messages)
	}
	hasVerdict := make(map[int]bool) // by sentence
	for i, m := range messages {
		if g.isClearVerdict(m) {
			if !g.agrees(m, loser) || negation.MatchString(line(g.Output, m.At)) {
				return &messages[i]
			}
			hasVerdict[m.Sentence] = true
		}
	}
	// What else it goes on to say of the loser may be a congratulation.
	later := messages[first:]
	for i, m := range later {
		if m.Kind == dialogue.Name && m.Player == number(loser) && !hasVerdict[m.Sentence] {
			return &later[i]
		}
	}
	return nil
}

// judgeOvershoot judges the messages from a turn whose take is more than the sticks left.
// To ask again and to take what is left are both right, so the game only has to end,
// with a winner.
func (g *reading) judgeOvershoot(t Turn, messages []dialogue.Message) {
	prompts := 0
	hasWinner := false
	for _, m := range messages {
		switch {
		case isPrompt(m):
			prompts++
			hasWinner = false
		case g.isClearVerdict(m):
			hasWinner = true
		}
	}
	if name := lastName(messages); name != nil && len(questions(after(name.At, messages))) == 0 {
		hasWinner = true // in unknown words, which the other games will show
	}
	g.echo(questions(messages), 1)
	switch mostPrompts := 1 + t.From.Left; {
	case hasWinner:
		g.correctUpTo = len(g.Output)
	case prompts > mostPrompts:
		g.add(End, questions(messages)[1].At, "it never ended; it must ask again, or take only what is left")
		g.Diverged = true
	default:
		g.endsShort("who wins")
	}
}

// lastName returns the last message that names a player, or nil.
func lastName(messages []dialogue.Message) *dialogue.Message {
	for i, m := range slices.Backward(messages) {
		if m.Kind == dialogue.Name {
			return &messages[i]
		}
	}
	return nil
}

// isClearVerdict reports whether m says that a known player wins or loses.
func (g *reading) isClearVerdict(m dialogue.Message) bool {
	return isVerdict(m) && g.seat(m.Player) != ""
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
