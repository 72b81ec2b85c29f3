package judge

import (
	"fmt"
	"slices"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/lab/grade/internal/dialogue"
)

// follow judges the turns in order, and then the end. It stops at a fault after which
// the answers no longer fit the game.
func (g *reading) follow(messages []dialogue.Message) {
	if g.Diverged { // in the opening
		return
	}
	pos := g.start(g.Starter)
	for pos.Left > g.last() {
		t := g.newTurn(pos)
		if pos.Left == g.overshoot() {
			g.judgeOvershoot(t, messages)
			return
		}
		n := g.read(&t, messages)
		verdict := verdictAfter(t.end, messages[:n])
		known := g.infer(&t, verdict != nil)
		if t.Mover == Human {
			g.echoTurn(t)
		}
		if !g.judgeTurn(t, known, verdict) {
			g.Diverged = !g.Short
			return
		}
		pos = g.record(t)
		messages = after(t.end, messages)
	}
	g.judgeEnd(pos, messages)
}

// newTurn returns the turn that is due at pos, with nothing read yet.
func (g *reading) newTurn(pos sticks.Position) Turn {
	t := Turn{From: pos, M: g.M, Left: pos.Left, AfterHidden: g.hidTake, count: g.count(), end: g.correctUpTo}
	if pos.Turn == sticks.Player2 {
		t.Mover = g.Second
	}
	if t.Mover == Human {
		t.Answers = g.turn(g.humanTurns)
	}
	return t
}

// verdictAfter returns the first verdict after the offset, or nil.
func verdictAfter(offset int, messages []dialogue.Message) *dialogue.Message {
	messages = after(offset, messages)
	if i := slices.IndexFunc(messages, isVerdict); i >= 0 {
		return &messages[i]
	}
	return nil
}

// judgeTurn adds the faults of t, and reports whether the game can be followed past it.
// The verdict, if there is one, came before the turn was over.
func (g *reading) judgeTurn(t Turn, takeIsKnown bool, verdict *dialogue.Message) bool {
	// A wrong smartPlay, which has its fault already, may leave too few for the answers.
	if t.Mover == Human && !g.Lab21 && slices.Max(t.Answers) >= t.From.Left {
		return false
	}
	if takeIsKnown {
		if !g.checkRules(t) {
			return false
		}
		next, err := t.From.After(t.Take)
		if err != nil || next.Left < g.last() { // its take may also spoil the game at once
			return false
		}
	}
	showsMove := t.Left != t.From.Left
	switch {
	case !showsMove && verdict != nil:
		g.add(End, verdict.At, "it ended the game without showing a move from %d sticks", t.From.Left)
	case !showsMove:
		g.endsShort(fmt.Sprintf("the move from %d sticks, and %s", t.From.Left, g.count()))
	case g.turnsByNames && t.Names == nil && g.Takes == nil:
		g.add(Shows, t.end, "it did not say which player starts")
	default:
		return true
	}
	return false
}

// checkRules puts t to every rule, and reports whether the game can be followed further.
func (g *reading) checkRules(t Turn) bool {
	for _, r := range Rules {
		isKnown := r.GoesOn && g.breaks(r)
		if r.Check == nil || isKnown {
			continue
		}
		detail := r.Check(t)
		if detail == "" {
			continue
		}
		at := t.end
		if r == Accept && t.keptAsking() {
			at = t.allPrompts()[len(t.Answers)-1].At // where the good take was typed
		}
		g.add(r, at, "%s", detail)
		if !r.GoesOn {
			return false
		}
	}
	return true
}

// record moves the reading past t, which has been judged, and returns the next position.
func (g *reading) record(t Turn) sticks.Position {
	if t.Mover == Human {
		g.humanTurns++
	} else {
		if t.From.Left > g.M {
			g.Draws = append(g.Draws, t.Take)
		}
		if t.Shown == nil && t.Asked() > 0 {
			g.hidTake = true
		}
	}
	g.Takes = append(g.Takes, t.Take)
	g.row = t.WantRow
	g.correctUpTo = t.end
	next, _ := t.From.After(t.Take) // judgeTurn has tried it
	return next
}

// lastTake returns the take of the turn before, or 0.
func (g *reading) lastTake() int {
	if len(g.Takes) == 0 {
		return 0
	}
	return g.Takes[len(g.Takes)-1]
}
