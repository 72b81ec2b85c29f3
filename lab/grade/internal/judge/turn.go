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
	Names   []string           // the players named, where no prompt of the game names one
	Shown   *int               // the take that was printed, if any

	Counted      bool   // it showed how many sticks were then left
	Left         int    // that many, or else From.Left
	Row, WantRow string // in Lab 21, the row that it showed and the right one
	Passed       bool   // it asked the other player before the count changed
	AfterHidden  bool   // the computer has been prompted, and has shown no take

	end  int                // the offset of its last message
	asks []dialogue.Message // the places where its answers may have been typed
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

// askedAgain reports whether a second prompt, with bounds or not, follows the first.
func (t Turn) askedAgain() bool {
	first := max(slices.IndexFunc(t.asks, isPrompt), 0)
	return len(t.asks) > first+1
}

// Wrong reports whether the game went on with another pile than Take leaves.
func (t Turn) Wrong() bool { return (t.Counted || t.Passed) && t.Left != t.From.Left-t.Take }

// tookForHuman reports whether it played a take of its own in a human's turn.
func (t Turn) tookForHuman() bool {
	return t.Mover == Human && t.Wrong() && t.Shown != nil && !slices.Contains(t.Answers, *t.Shown)
}

// read fills t in from messages, as far as the next change in the count, and
// returns how many of them that is.
func (g *reading) read(t *Turn, messages []dialogue.Message) int {
	player := ""
	for i, m := range messages {
		if isPrompt(m) && m.Player != "" && player != "" && m.Player != player {
			t.Passed = true
			return i
		}
		switch {
		case g.isCount(m):
			if m.N == t.From.Left && t.Prompts == nil {
				continue // the pile is only shown again
			}
			t.Counted, t.Left, t.end = true, m.N, m.At
			if g.Lab21 {
				t.Row = m.Text
			}
			if m.N != t.From.Left {
				return i + 1
			}
		case m.Kind == dialogue.Range && (m.Typed > 0 || t.Prompts != nil):
			player, t.end = cmp.Or(player, m.Player), m.At
			t.Prompts = append(t.Prompts, m)
		case m.Kind == dialogue.Name && g.byNames:
			t.Names = append(t.Names, m.Player)
		case m.Kind == dialogue.Echo && t.Shown == nil,
			m.Kind == dialogue.Took && t.Shown == nil && t.Mover != Human && m.N != g.lastTake: // or it may tell of the move before
			t.Shown, t.end = &messages[i].N, m.At
		}
		if m.Typed > 0 {
			t.asks = append(t.asks, m)
		}
	}
	return len(messages)
}

// infer fills in what the output implies but does not show.
func (g *reading) infer(t *Turn, hasVerdict bool) (takeIsKnown bool) {
	moved := hasVerdict && !t.Passed && (t.Prompts != nil || !g.prompts) // though no count says so
	switch {
	case t.Mover == Human:
		t.Take = t.Answers[len(t.Answers)-1]
	case t.Shown != nil:
		t.Take = *t.Shown
	case t.Counted:
		t.Take = t.From.Left - t.Left
	case moved && t.From.Left-g.last() <= g.M:
		t.Take = t.From.Left - g.last()
	default:
		return false
	}
	if t.Row != "" {
		t.WantRow, _ = lab.RemoveSticks(g.row, t.Take, t.From.Turn) // a script takes only what is there
	}
	// The last count may be left out, as it is by Lab 21's own Hint.
	if moved && t.Left == t.From.Left && t.From.Left-t.Take == g.last() {
		t.Counted, t.Left, t.Row, t.WantRow = true, g.last(), "", ""
	}
	return true
}

func (g *reading) isCount(m dialogue.Message) bool {
	if g.Lab21 {
		return m.Kind == dialogue.Row && (m.N > 0 || m.At == g.emptyRow)
	}
	return m.Kind == dialogue.Number && slices.Contains(g.labels, m.Label)
}
