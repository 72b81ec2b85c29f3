package grade

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/quote"
)

// This file says which rule a difference breaks. A method that returns a bool
// after finding a fault reports whether the replay can go on.

// differs returns a fault that sets got beside what the handout has in its place.
func (p *replay) differs(r rule, got, want message) fault {
	text := got.text
	if line, _, ok := strings.Cut(text, "\n"); ok && got.kind == unknown {
		text = line + "\n"
	}
	if want.kind == end {
		return p.fault(r, got, "it printed %q after the handout's last line", quote.Clip(text, maxLine))
	}
	return p.fault(r, got, "it printed %q where the handout has %q", quote.Clip(text, maxLine), want.text)
}

// stray keeps f, after which the hand-in plays another game than the replay.
func (p *replay) stray(f fault) bool {
	p.add(f)
	p.astray = true
	return false
}

// refused reports whether the human's last answer was a bad take.
func (p *replay) refused() bool { return 0 < p.prompts && p.prompts < len(p.answers) }

// answer describes the human's last answer, of which there must be one.
func (p *replay) answer() string {
	return fmt.Sprintf("player %d typed %d with %d left", p.from.Turn, p.answers[p.prompts-1], p.from.Left)
}

// asksMover reports whether m is a prompt for the player whose turn it is.
func (p *replay) asksMover(m message) bool {
	return m.kind == prompt && m.values[0] == strconv.Itoa(int(p.from.Turn))
}

// wrongKind explains why got is not the kind of message that want is.
func (p *replay) wrongKind(got, want message) bool {
	switch {
	case got.kind == end:
		if p.short = true; p.err == nil {
			p.add(p.fault(ruleLines, got, "its output ended where the handout has %q", want.text))
		}
		return false

	case want.kind == take && got.kind == remaining:
		p.add(p.fault(ruleLines, got, "it did not show the computer's take after its prompt"))
		p.hidden = true
		return true
	case want.kind == remaining && got.kind == take:
		return p.stray(p.fault(ruleLines, got, "it printed a take of %s for player %d, whose takes are typed", got.values[0], p.from.Turn))

	case want.kind == verdict && got.kind == prompt:
		return p.stray(p.fault(ruleEnd, got, "it asked for another take where the handout has %q", want.text))
	case want.kind == prompt && got.kind == verdict && p.prompts == 0:
		return p.stray(p.fault(ruleEnd, got, "it ended the game with %d left", p.from.Left))

	case want.kind == refusal && got.kind == remaining,
		p.refused() && got.kind == row && !p.asksMover(p.messages[p.next+1]):
		if p.prompts > 1 {
			return p.stray(p.fault(ruleRefuseAgain, got, "%s, and was refused, but not on typing it again", p.answer()))
		}
		return p.stray(p.fault(ruleRefuse, got, "%s, and was not asked again; only 1 to %d is allowed", p.answer(), p.m))
	case p.refused() && got.kind == prompt && !p.asksMover(got),
		p.refused() && got.kind == remaining && got.values[0] == strconv.Itoa(p.from.Left):
		return p.lostTurn(got)
	case want.kind == remaining && got.kind == refusal && p.answers != nil,
		want.kind == row && p.prompts > 0 && p.asksMover(got):
		p.add(p.fault(ruleLegal, got, "%s, and was refused; 1 to %d is allowed", p.answer(), p.m))
		return false
	}
	if !p.broke() {
		p.add(p.differs(ruleLines, got, want))
	}
	p.doubt = true // go on as if want were only missing
	return true
}

func (p *replay) lostTurn(got message) bool {
	return p.stray(p.fault(ruleSamePlayer, got, "%s, and the turn passed; the same player must be asked again", p.answer()))
}

// wrongValues explains why got, which is of the right kind, has other numbers.
func (p *replay) wrongValues(got, want message) bool {
	broken := ruleBounds
	switch want.kind {
	case prompt, refusal:
		if got.values[0] == want.values[0] {
			break
		}
		if want.kind == prompt && p.refused() {
			return p.lostTurn(got)
		}
		return p.stray(p.differs(ruleTurns, got, want))
	case verdict:
		broken = ruleVerdict
	case remaining:
		broken = ruleCount
	case row:
		if p.prompts == 0 {
			return p.stray(p.differs(ruleRow, got, want))
		}
		broken = ruleCount
		if g, w := got.values[0], want.values[0]; len(g) == len(w) && strings.Count(g, "|") == strings.Count(w, "|") {
			broken = ruleSide
		}
	}
	p.add(p.differs(broken, got, want))
	if broken == ruleCount {
		p.doubt, p.astray = true, true
	}
	return true
}

// checkTake judges the computer's take, which is the value of m.
func (p *replay) checkTake(m message) bool {
	take, _ := strconv.Atoi(m.values[0])
	broken, advice := p.judgeTake(take)
	if advice == "" {
		if p.question == Q2 && p.from.Left > p.m {
			p.takes = append(p.takes, take)
		}
		return true
	}
	f := fault{
		rule:   broken,
		detail: fmt.Sprintf("in a game of N = %d, with %d left and M = %d the computer took %d; %s", p.n, p.from.Left, p.m, take, advice),
		at:     p.messages[p.next-1].at,
		size:   1e6*p.from.Left + 1e3*p.m + p.n,
	}
	next, err := p.from.After(take)
	if _, over := next.Winner(); err != nil || over {
		return p.stray(f)
	}
	p.add(f)
	return true
}

// judgeTake returns the rule that the computer's take breaks, and what it should
// have done. For a sound take the advice is empty.
func (p *replay) judgeTake(take int) (broken rule, advice string) {
	switch best, _ := sticks.Solve(p.from); {
	case p.question == Q3 && take == best.Take:
	case p.question == Q3 && best.Winner == p.from.Turn:
		return ruleSmartWon, fmt.Sprintf("to win it must take %d", best.Take)
	case p.question == Q3:
		return ruleSmartLost, fmt.Sprintf("from a lost pile it must take %d", best.Take)
	case take < 1 || take > p.m:
		return ruleRandomRange, fmt.Sprintf("it may take only 1 to %d", p.m)
	case take >= p.from.Left:
		return ruleRandomSuicide, "it must leave a stick"
	}
	return 0, ""
}
