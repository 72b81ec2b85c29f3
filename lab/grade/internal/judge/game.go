package judge

import (
	"slices"
	"strconv"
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

// A reading is one way to follow an output: with a starter, and with a guess at
// which of its numbers count the sticks.
type reading struct {
	Script
	Game
	labels   []string // of the counts, in Lab 7
	emptyRow int      // the offset of the last row with no sticks, in Lab 21; any other is a border
	prompts  bool     // some prompt for a take gives the bounds
	byNames  bool     // none names its player, in a game where nothing else tells whose turn it is

	untyped  []int  // the answers that are yet to be placed
	row      string // in Lab 21, as it stands
	lastTake int
	sound    int // the offset up to which the play is right
}

// Play judges the output of a run of s. If the run was cut off, so may its last
// line be, and that is not judged. Where an output can be read in several ways, the
// hand-in gets the best.
func Play(s Script, output string, cutOff bool) Game {
	whole := output
	if cutOff {
		whole = output[:strings.LastIndex(output, "\n")+1]
	}
	messages := dialogue.Read(whole)
	base := reading{Script: s, Game: Game{Transcript: Transcript{Output: output}}}
	base.untyped = s.Answers()
	starters, labels := []sticks.Seat{sticks.Player1}, [][]string{nil}
	if s.Lab21 {
		base.findRows(messages)
	} else {
		starters, labels = append(starters, sticks.Player2), dialogue.CountLabels(messages, s.N, s.M)
		messages = base.readSetup(messages)
	}
	named := slices.IndexFunc(messages, func(m dialogue.Message) bool { return isPrompt(m) && m.Player != "" })
	base.prompts, base.byNames = slices.ContainsFunc(messages, isPrompt), named < 0 && !s.Lab21 && s.Second == Human
	if named >= 0 && messages[named].Player == "2" {
		slices.Reverse(starters)
	}

	var best *reading
	for i := 0; i < len(labels)*len(starters) && (best == nil || best.sound < len(output)); i++ {
		g := base
		g.Faults, g.echoes = slices.Clip(g.Faults), slices.Clip(g.echoes)
		g.labels, g.Starter = labels[i/len(starters)], starters[i%len(starters)]
		if g.follow(messages); best == nil || len(g.Takes) > len(best.Takes) || g.sound == len(output) && !g.Short {
			best = &g
		}
	}
	best.echoRest(messages)
	if !cutOff {
		best.compareText()
	}
	if best.Takes == nil && named < 0 {
		best.Starter = 0
	}
	return best.Game
}

func isPrompt(m dialogue.Message) bool { return m.Kind == dialogue.Range && m.Typed > 0 }

func isVerdict(m dialogue.Message) bool {
	return (m.Kind == dialogue.Wins || m.Kind == dialogue.Loses) && m.Player != ""
}

// follow judges the turns in order, up to the first fault after which they cannot
// be followed, and then the end.
func (g *reading) follow(messages []dialogue.Message) {
	from, human, hidden := g.start(g.Starter), 0, false
	for from.Left > g.last() && !g.Diverged {
		t := Turn{From: from, M: g.M, Left: from.Left, AfterHidden: hidden, end: g.sound}
		if from.Turn == sticks.Player2 {
			t.Mover = g.Second
		}
		if t.Mover == Human {
			t.Answers = g.turn(human)
			human++
		}
		n := g.read(&t, messages)
		verdict := slices.IndexFunc(messages[:n], func(m dialogue.Message) bool { return m.At > t.end && isVerdict(m) })
		known := g.infer(&t, verdict >= 0)
		if t.Mover == Human {
			g.echoTurn(t)
			if !g.Lab21 && slices.Max(t.Answers) >= from.Left { // after a wrong smartPlay
				g.Diverged = true
				return
			}
		}
		next, err := from.After(t.Take)
		switch {
		case known && !g.check(t):
			return
		case known && (err != nil || next.Left < g.last()): // a wrong smartPlay has spoilt the game
			g.Diverged = true
			return
		case t.Left == from.Left && verdict >= 0:
			g.add(End, messages[verdict].At, "it ended the game without showing a move from %d sticks", from.Left)
			g.Diverged = true
			return
		case t.Left == from.Left:
			g.endsShort("the move from " + strconv.Itoa(from.Left) + " sticks, and how many then remain")
			return
		case g.byNames && t.Names == nil && g.Takes == nil:
			g.add(Shows, t.end, "it did not say which player starts")
			g.Diverged = true
			return
		}
		if t.Mover != Human && from.Left > g.M {
			g.Draws = append(g.Draws, t.Take)
		}
		hidden = hidden || t.Mover != Human && t.Shown == nil && t.Asked() > 0
		from, g.row, g.lastTake, g.sound, g.Takes = next, t.WantRow, t.Take, t.end, append(g.Takes, t.Take)
		for len(messages) > 0 && messages[0].At <= t.end {
			messages = messages[1:]
		}
	}
	if !g.Diverged {
		g.judgeEnd(from, messages)
	}
}

// check puts t to every rule, and reports whether the game can be followed further.
func (g *reading) check(t Turn) bool {
	for _, r := range Rules {
		if r.Check == nil || r.GoesOn && g.breaks(r) {
			continue
		}
		if detail := r.Check(t); detail != "" {
			if g.add(r, t.end, "%s", detail); !r.GoesOn {
				g.Diverged = true
				return false
			}
		}
	}
	return true
}

func (g *reading) breaks(r *Rule) bool {
	return slices.ContainsFunc(g.Faults, func(f Fault) bool { return f.Rule == r })
}
