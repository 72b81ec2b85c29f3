package judge

import (
	"slices"
	"strings"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/lab/grade/internal/dialogue"
)

// A Game is the transcript of a script, and the play that it shows.
type Game struct {
	Transcript
	Starter sticks.Seat // 0 if the output does not tell
	Takes   []int       // of each turn that was followed
	Draws   []int       // the computer's takes from piles above M, where it is free to make any
}

// A reading is one way to follow an output: with a guess at the starter, and at which
// of its numbers count the sticks.
type reading struct {
	Script
	Game

	// How the output is worded.
	countLabels  []string // in Lab 7, the labels of the numbers that count the sticks
	emptyRowAt   int      // in Lab 21, the offset of the last row with no sticks; any other is a border
	showsBounds  bool     // some prompt for a take gives the bounds
	turnsByNames bool     // two people play Lab 7, and only names outside the prompts tell whose turn it is
	zeroIsTake   bool     // in the computer's turn, a 0 and then the same count is a move

	// How far it has been followed.
	unplaced    []int  // the answers that have no place in the output yet
	row         string // in Lab 21, as it stands
	humanTurns  int
	hidTake     bool // the computer has been prompted, and has shown no take
	tookZero    bool // the latest turn was such a move
	correctUpTo int  // the offset up to which the play is right
}

// Play judges the output of a run of s. If the run was cut off, its last line may be
// unfinished, and is not judged. Where an output can be read in several ways, the
// hand-in gets the best.
func Play(s Script, output string, cutOff bool) Game {
	messages := dialogue.Read(output)
	for _, end := range ownQuestions(output, messages, isVerdict) {
		if g := s.judge(output[:end], dialogue.Read(output[:end]), false); g.EndedRight() {
			g.AsksOn = true
			return g.Game
		}
	}
	if cutOff {
		messages = dialogue.Read(output[:strings.LastIndex(output, "\n")+1])
	}
	return s.judge(output, messages, cutOff).Game
}

// judge returns the best reading of output, which has those messages.
func (s Script) judge(output string, messages []dialogue.Message, cutOff bool) *reading {
	opening := reading{Script: s, unplaced: s.Answers()}
	opening.Output = output
	opening.hasTrap = s.hasBadAnswers() || s.overshoot() > 0
	labelings := [][]string{nil}
	if s.Lab21 {
		messages = opening.findRows(messages)
	} else {
		labelings = dialogue.CountLabels(messages, s.N, s.M)
		messages = opening.readSetup(messages)
	}
	addressed := firstAddressed(messages)
	opening.showsBounds = slices.ContainsFunc(messages, isPrompt)
	opening.turnsByNames = addressed == "" && !s.Lab21 && s.Second == Human

	best := opening.bestReading(messages, labelings, s.starters(addressed))
	if !best.EndedRight() && s.Second != Human {
		best = opening.tryZeroTake(messages, best)
	}
	best.echoRest(messages)
	if !cutOff && s.overshoot() == 0 { // the handout has no text for that
		best.compareText()
	}
	if best.Takes == nil && addressed == "" {
		best.Starter = 0
	}
	best.followed = !cutOff && best.isUnderstood()
	best.used = s.answersUpTo(best.humanTurns)
	return best
}

// isUnderstood reports whether the game was followed to its end with nothing unexplained.
func (g *reading) isUnderstood() bool {
	if g.breaks(Verdict) { // in other words than the handout's, it may have been misread
		return len(g.Faults) == 1 && len(ownWords(g.Output)) == 0
	}
	// Wrong bounds do not stop a reading, but may come from a line that is no prompt.
	return g.EndedRight() && !g.breaks(Bounds)
}

// firstAddressed returns the first player whom a prompt names, or "".
func firstAddressed(messages []dialogue.Message) string {
	for _, m := range messages {
		if isPrompt(m) && m.Player != "" {
			return m.Player
		}
	}
	return ""
}

// bestReading follows the messages from the opening, with each of the labelings and each
// of the starters. It returns the first reading that is right to the end, or else the
// first of those that follow the most turns.
func (opening reading) bestReading(messages []dialogue.Message, labelings [][]string, starters []sticks.Seat) *reading {
	var best *reading
	for _, labels := range labelings {
		for _, starter := range starters {
			g := opening.followedWith(messages, labels, starter)
			if g.EndedRight() {
				return g
			}
			if best == nil || len(g.Takes) > len(best.Takes) {
				best = g
			}
		}
	}
	return best
}

// followedWith returns a copy of the opening, which has followed the messages.
func (opening reading) followedWith(messages []dialogue.Message, labels []string, starter sticks.Seat) *reading {
	g := opening
	g.Faults = slices.Clone(g.Faults)
	g.echoes = slices.Clone(g.echoes)
	g.countLabels = labels
	g.Starter = starter
	g.follow(messages)
	return &g
}

// tryZeroTake returns a reading in which the computer took no sticks, if that explains why
// the failed one went wrong, and otherwise the failed one. It is tried last, because a right
// program may also print a 0 and show a pile again.
func (opening reading) tryZeroTake(messages []dialogue.Message, failed *reading) *reading {
	opening.zeroIsTake = true
	if g := opening.followedWith(messages, failed.countLabels, failed.Starter); g.tookZero {
		return g
	}
	return failed
}

// EndedRight reports whether the game was followed to the right verdict.
func (g *Game) EndedRight() bool { return !g.Short && !g.Diverged && !g.breaks(Verdict) }

// isPrompt reports whether m is a prompt that gives bounds.
func isPrompt(m dialogue.Message) bool { return m.Kind == dialogue.Range && m.Typed > 0 }

// isVerdict reports whether m says that some player wins or loses.
func isVerdict(m dialogue.Message) bool {
	isOutcome := m.Kind == dialogue.Wins || m.Kind == dialogue.Loses
	return isOutcome && m.Player != ""
}

// after returns the messages that start after the offset.
func after(offset int, messages []dialogue.Message) []dialogue.Message {
	for len(messages) > 0 && messages[0].At <= offset {
		messages = messages[1:]
	}
	return messages
}
