package judge

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sticks/sticks"
)

// This file has the Check of each rule that is about one turn.

func checkTurns(t Turn) string {
	mover := number(t.From.Turn)
	for _, p := range t.Prompts {
		if p.Player != "" && p.Player != mover {
			return fmt.Sprintf("it addressed player %s with %d left, in player %s's turn", p.Player, t.From.Left, mover)
		}
	}
	if len(t.Names) > 0 && !slices.Contains(t.Names, mover) {
		return fmt.Sprintf("it named only player %s with %d left, in player %s's turn", t.Names[0], t.From.Left, mover)
	}
	return ""
}

func checkBounds(t Turn) string {
	// A prompt may offer only what the pile allows, with or without its last stick.
	fair := [...]int{t.M, min(t.M, t.From.Left), min(t.M, t.From.Left-1)}
	for _, p := range t.Prompts {
		if p.N != 1 || !slices.Contains(fair[:], p.Hi) {
			return fmt.Sprintf("it offered %d to %d where the handout has 1 to %d", p.N, p.Hi, t.M)
		}
	}
	return ""
}

func checkShows(t Turn) string {
	switch {
	case t.tookForHuman():
		return fmt.Sprintf("it printed a take of %d for player %d, whose takes are typed", *t.Shown, t.From.Turn)
	case t.Mover == Human && t.Wrong() && t.AfterHidden:
		return "it did not show the computer's take, and then the answers no longer fitted; " +
			"does it read player 2's takes from the input?"
	case t.Passed && !t.Counted && t.Asked() >= len(t.Answers):
		return fmt.Sprintf("it did not show the move from %d sticks, and %s", t.From.Left, t.count)
	}
	return ""
}

func checkAccept(t Turn) string {
	if t.Mover != Human {
		return ""
	}
	if t.badAnswers() > 0 && t.keptAsking() {
		return fmt.Sprintf("%s, and was rightly asked again; but the good take %d was then refused too: "+
			"is the new answer stored?", t.typed(), t.Take)
	}
	neverMovedOn := t.Asked() > 1 && !t.Counted
	if t.badAnswers() == 0 && len(t.Prompts) > 1 && (t.Wrong() || neverMovedOn) {
		return fmt.Sprintf("%s, and it was not accepted; 1 to %d is allowed", t.typed(), t.M)
	}
	return ""
}

func checkKeepsTurn(t Turn) string {
	if t.badAnswers() != 1 || !t.Passed || t.Asked() > 1 {
		return ""
	}
	// To accept 0 also passes the turn, but with no word of refusal.
	if t.Answers[0] == 0 && len(t.Prompts) < 2 {
		return ""
	}
	return t.typed() + ", and the turn passed; the same player must be asked again"
}

func checkRefuse(t Turn) string {
	if t.badAnswers() == 1 && t.Wrong() && len(t.allPrompts()) < 2 {
		return t.notRefused()
	}
	return ""
}

func checkRefuseAgain(t Turn) string {
	if t.badAnswers() > 1 && t.Wrong() {
		return t.notRefused()
	}
	return ""
}

func checkCount(t Turn) string {
	switch {
	case t.Wrong() && t.Mover != Human:
		return fmt.Sprintf("it showed the computer taking %d of %d, and then %d left", t.Take, t.From.Left, t.Left)
	case t.Wrong():
		return fmt.Sprintf("%s, and it then showed %d left", t.typed(), t.Left)
	case len(t.Row) != len(t.WantRow):
		return fmt.Sprintf("it printed %.200q where the handout has %q", t.Row, t.WantRow)
	}
	return ""
}

func checkSide(t Turn) string {
	if t.Row != t.WantRow {
		return fmt.Sprintf("it printed %q where the handout has %q", t.Row, t.WantRow)
	}
	return ""
}

func checkRandomRange(t Turn) string {
	inRange := 1 <= t.Take && t.Take <= t.M
	if t.Mover == Random && !inRange {
		return fmt.Sprintf("%s; it may take only 1 to %d", t.took(), t.M)
	}
	return ""
}

func checkRandomSuicide(t Turn) string {
	if t.Mover == Random && t.Take >= t.From.Left {
		return t.took() + "; it must leave a stick"
	}
	return ""
}

func checkSmartWon(t Turn) string {
	best, won := sticks.WinningTake(t.From.Left, t.M)
	if t.Mover == Smart && won && t.Take != best {
		return fmt.Sprintf("%s; to win it must take %d", t.took(), best)
	}
	return ""
}

func checkSmartLost(t Turn) string {
	_, won := sticks.WinningTake(t.From.Left, t.M)
	if t.Mover == Smart && !won && t.Take != 1 {
		return t.took() + "; from a lost pile it must take 1"
	}
	return ""
}

// typed describes the answers of a human's turn. If just one is bad, it gives only that.
func (t Turn) typed() string {
	answers := t.Answers
	if t.badAnswers() == 1 {
		answers = answers[:1]
	}
	list := strings.Trim(fmt.Sprint(answers), "[]")
	return fmt.Sprintf("player %d typed %s with %d left", t.From.Turn, list, t.From.Left)
}

// notRefused describes a bad answer that the game went on with.
func (t Turn) notRefused() string {
	return fmt.Sprintf("%s, and the game went on with %d left; only 1 to %d is allowed", t.typed(), t.Left, t.M)
}

// took describes the computer's move.
func (t Turn) took() string {
	return fmt.Sprintf("the computer took %d with %d left", t.Take, t.From.Left)
}
