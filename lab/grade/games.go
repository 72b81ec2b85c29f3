package grade

import (
	"fmt"
	"math"
	"slices"
)

const (
	// runsPerSecond is how many runs in a row may show nothing new before the
	// grader waits for the clock.
	runsPerSecond = 20

	// unlikely is the chance below which a take that never came cannot come.
	unlikely = 1e-8
)

// markGames marks an answer to question 1, 2 or 3, or to nim.
func (e *exam) markGames(p plan) {
	// The probes come first, so that in a class their waits overlap other work.
	var probes []*probe
	for _, s := range p.probes {
		r := e.try(s, e.Timeout)
		if r == nil {
			break
		}
		if r.starter != "" {
			probes = append(probes, newProbe(r))
		}
	}
	patient := len(probes) > 0 && e.repeat(probes)
	for _, scripts := range [][]script{p.games, p.refusals} {
		for _, s := range scripts {
			if e.try(s, e.Timeout) == nil {
				break
			}
		}
	}
	if patient {
		e.judgeChance(probes)
	}
}

// A probe is a script that is run again and again, to see what chance changes.
type probe struct {
	first  *replay
	tossed bool // a run has had another starter than the first

	// For question 2. Runs with one seed have one output, and count once.
	outputs map[string]bool
	draws   int
	unseen  []int // the takes that the computer has yet to make
}

func newProbe(first *replay) *probe {
	p := &probe{first: first, outputs: make(map[string]bool)}
	if first.question == Q2 {
		p.unseen = slices.Collect(first.start().Takes())
	}
	p.learn(first)
	return p
}

// learn adds a run, and reports whether it showed something new.
func (p *probe) learn(r *replay) bool {
	tossed, unseen := p.tossed, len(p.unseen)
	p.tossed = tossed || r.starter != p.first.starter
	if unseen > 0 && !p.outputs[r.output] {
		p.outputs[r.output] = true
		p.draws += len(r.takes)
		p.unseen = slices.DeleteFunc(p.unseen, func(take int) bool { return slices.Contains(r.takes, take) })
	}
	return p.tossed != tossed || len(p.unseen) < unseen
}

// repeat runs the probes in turn, until each has shown all that it can or the
// Patience ends. It reports false if a run stalled first.
func (e *exam) repeat(probes []*probe) bool {
	queue, idle := slices.Clone(probes), 0
	for len(queue) > 0 {
		if idle == runsPerSecond {
			if idle = 0; !e.wait() {
				break
			}
		}
		p := queue[0]
		r := e.try(p.first.script, e.Timeout)
		if r == nil {
			return false
		}
		if idle++; p.learn(r) {
			idle = 0
		}
		if queue = queue[1:]; !p.tossed || len(p.unseen) > 0 {
			queue = append(queue, p)
		}
	}
	return true
}

// judgeChance finds what never changed, though it had every chance to.
func (e *exam) judgeChance(probes []*probe) {
	if !slices.ContainsFunc(probes, func(p *probe) bool { return p.tossed }) && !e.findings.has(ruleTurns) {
		r := probes[0].first
		detail := fmt.Sprintf("%v, player %s started every time in %v; is the seed fixed, as by SEED 123?", r.script, r.starter, e.Patience)
		e.findings.add(fault{rule: ruleStarter, detail: detail}, r.run)
	}
	for _, p := range probes {
		if r := p.first; len(p.unseen) > 0 && math.Pow(1-1/float64(r.m), float64(p.draws)) < unlikely {
			detail := fmt.Sprintf("%v, the computer never took %d in %d moves", r.script, p.unseen[0], p.draws)
			e.findings.add(fault{rule: ruleRandomAll, detail: detail, size: r.size()}, r.run)
		}
	}
}
