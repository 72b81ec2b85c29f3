package judge

import (
	"cmp"
	"slices"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/lab"
	"github.com/sticks/sticks/lab/grade/internal/dialogue"
)

// A Turn is one move: what was due, and what the output shows.
type Turn struct {
	From    sticks.Position
	M       int
	Mover   Mover
	Answers []int // a human's: any bad ones, and then the take
	Take    int   // a human's last answer, or what the computer shows that it took

	Prompts []dialogue.Message // each prompt for a take, and each refusal that gives the bounds
	Names   []string           // the players named, if no prompt of the game names one
	Shown   *int               // the take that was printed, if any

	Counted      bool   // it showed how many sticks were then left
	Left         int    // that many, or else From.Left
	Row, WantRow string // in Lab 21, the row that it showed and the right one
	Passed       bool   // it asked the other player before the count changed
	AfterHidden  bool   // in an earlier turn the computer was prompted, and showed no take

	count string             // what must be shown after the move, for a finding
	end   int                // the offset of its last message
	asks  []dialogue.Message // the places where its answers may have been typed
}

// Asked returns how many of the prompts wait for an answer.
func (t Turn) Asked() (n int) {
	for _, p := range t.Prompts {
		if p.Typed > 0 {
			n++
		}
	}
	return n
}

// allPrompts returns the first prompt, and those that follow it, with bounds or not.
func (t Turn) allPrompts() []dialogue.Message {
	return t.asks[max(slices.IndexFunc(t.asks, isPrompt), 0):]
}

// keptAsking reports whether it made no move, and asked for more than all of the answers.
func (t Turn) keptAsking() bool { return !t.Counted && len(t.allPrompts()) > len(t.Answers)+1 }

// Wrong reports whether the game went on with another pile than Take leaves.
func (t Turn) Wrong() bool {
	wentOn := t.Counted || t.Passed
	return wentOn && t.Left != t.From.Left-t.Take
}

// badAnswers returns how many of the answers are out of range.
func (t Turn) badAnswers() int { return max(len(t.Answers)-1, 0) }

// tookForHuman reports whether it played a take of its own in a human's turn.
func (t Turn) tookForHuman() bool {
	return t.Mover == Human && t.Wrong() && t.Shown != nil && !slices.Contains(t.Answers, *t.Shown)
}

// read fills t in from messages, as far as the next change in the count, and
// returns how many of them that is.
func (g *reading) read(t *Turn, messages []dialogue.Message) int {
	addressed := "" // the first player whom a prompt of this turn names
	var zero *int   // the latest 0 that was printed before any question
	for i, m := range messages {
		isForOther := m.Player != "" && addressed != "" && m.Player != addressed
		if isPrompt(m) && isForOther {
			t.Passed = true
			return i
		}
		if m.Text == "0" && t.asks == nil {
			zero = &messages[i].N
		}
		switch isCount := g.isCount(m); {
		case isCount && m.N != t.From.Left:
			t.setCount(m)
			return i + 1
		case isCount && g.zeroIsTake && t.Mover != Human && zero != nil:
			g.tookZero = true
			t.Shown = zero
			t.setCount(m)
			return i + 1
		case isCount:
			if t.Prompts != nil { // before any prompt, the pile is only shown again
				t.setCount(m)
			}
		case isPrompt(m), m.Kind == dialogue.Range && t.Prompts != nil:
			addressed = cmp.Or(addressed, m.Player)
			t.Prompts = append(t.Prompts, m)
			t.end = m.At
		case m.Kind == dialogue.Name && g.turnsByNames:
			t.Names = append(t.Names, m.Player)
		case t.Shown == nil && g.showsTake(m, t.Mover):
			t.Shown = &messages[i].N
			t.end = m.At
		}
		if m.Typed > 0 {
			t.asks = append(t.asks, m)
		}
	}
	return len(messages)
}

// isCount reports whether m shows how many sticks are left.
func (g *reading) isCount(m dialogue.Message) bool {
	if !g.Lab21 {
		return m.Kind == dialogue.Number && slices.Contains(g.countLabels, m.Label)
	}
	isBorder := m.N == 0 && m.At != g.emptyRowAt
	return m.Kind == dialogue.Row && !isBorder
}

func (t *Turn) setCount(m dialogue.Message) {
	t.Counted = true
	t.Left = m.N
	t.end = m.At
	if m.Kind == dialogue.Row {
		t.Row = m.Text
	}
}

// showsTake reports whether m shows the take of a turn by mover.
func (g *reading) showsTake(m dialogue.Message, mover Mover) bool {
	if m.Kind == dialogue.Took {
		mayTellOfTurnBefore := m.N == g.lastTake()
		return mover != Human && !mayTellOfTurnBefore
	}
	return m.Kind == dialogue.Echo
}

// infer fills in what the output implies but does not show.
func (g *reading) infer(t *Turn, hasVerdict bool) (takeIsKnown bool) {
	// A verdict shows that the last move was made, even if no count follows that move.
	wasAsked := t.Prompts != nil || !g.showsBounds
	endsGame := hasVerdict && wasAsked && !t.Passed
	finalTake := t.From.Left - g.last()
	switch {
	case t.Mover == Human:
		t.Take = t.Answers[len(t.Answers)-1]
	case t.Shown != nil:
		t.Take = *t.Shown
	case t.Counted:
		t.Take = t.From.Left - t.Left
	case endsGame && finalTake <= g.M:
		t.Take = finalTake
	default:
		return false
	}
	if t.Row != "" {
		t.WantRow, _ = lab.RemoveSticks(g.row, t.Take, t.From.Turn) // a script takes only what is there
	}
	// The last count may be left out, as it is by Lab 21's own Hint.
	if endsGame && t.Take == finalTake && t.Left == t.From.Left {
		t.Counted = true
		t.Left = g.last()
		t.Row, t.WantRow = "", ""
	}
	return true
}
