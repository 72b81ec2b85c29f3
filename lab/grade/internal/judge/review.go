package judge

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/lab/grade/internal/dialogue"
)

// This file decides when a program's result is a guess, which a person should review.
// There is no end to the words that students use, so the reader is not taught more of
// them, and there is no list of excuses. A fail is sure only if the grader has seen the
// program work, and then seen it do something wrong. A crash is no evidence of that.

// Doubts gathers, from all the runs of one program, the signs that it was misread. The
// zero Doubts has seen no run.
type Doubts struct {
	runs, followed int    // of those with no trap
	guess          string // the first that a run needed

	// Words that the handouts do not have.
	hasOwnWords bool
	understood  []string // in runs that were followed
	atFaults    []string // in other runs, as far as the first fault of the play
}

// Add counts one run.
func (d *Doubts) Add(t *Transcript) {
	// A run with a trap says little here. A question of the program's own may swallow the
	// bad answer, and then the rest fits.
	if !t.hasTrap {
		d.runs++
		if t.followed {
			d.followed++
		}
	}
	if d.guess == "" {
		d.guess = t.guess
	}
	if t.Faults == nil {
		return // the words are the handout's
	}
	words := ownWords(t.Output)
	d.hasOwnWords = d.hasOwnWords || len(words) > 0
	if t.followed {
		d.understood = union(d.understood, words)
	} else {
		d.atFaults = union(d.atFaults, ownWords(t.upToFault()))
	}
}

// upToFault returns the output to the end of the line that has the first fault of the play.
func (t *Transcript) upToFault() string {
	for _, f := range t.Faults {
		if f.Rule != Text {
			return t.Output[:endOfLine(t.Output, f.At)]
		}
	}
	return t.Output
}

// A Doubt says why a person should look at a program. The zero Doubt means that the grader
// is sure.
type Doubt struct {
	Reason string
	Advice string // how to need no review next time; it may be empty
}

// ofWording returns a doubt that comes of the program's words.
func ofWording(format string, args ...any) Doubt {
	return Doubt{fmt.Sprintf(format, args...), "the handout's own wording can be checked without a person"}
}

// Review returns the doubt about a program that broke those rules.
func (d *Doubts) Review(broken []*Rule) Doubt {
	fails := slices.ContainsFunc(broken, func(r *Rule) bool { return r != Text })
	switch {
	case fails:
		return d.reviewFail(broken)
	case d.guess != "":
		return ofWording("%s", d.guess)
	}
	return Doubt{}
}

func (d *Doubts) reviewFail(broken []*Rule) Doubt {
	passedLimit := slices.Contains(broken, Time) || slices.Contains(broken, Flood) || slices.Contains(broken, Space)
	switch {
	case slices.Contains(broken, Shows):
		return ofWording("the grader could not find all that it needs in the output")
	case d.hasOwnWords && passedLimit:
		return ofWording("the program has words of its own, so it may have waited for an answer that it never got")
	case d.followed == 0:
		return Doubt{Reason: "the grader could follow no run to its end, so the fault may be its own"}
	case !slices.ContainsFunc(broken, func(r *Rule) bool { return r != Crash && r != Text }):
		return Doubt{Reason: "its only fault is a crash, so a person will confirm the result"}
	case d.hasOwnWords && 2*d.followed < d.runs:
		return ofWording("the program has words of its own, and the grader followed only %d of %d plain runs",
			d.followed, d.runs)
	}
	// A line that comes only now and then, such as a refusal, can be misread too.
	for _, word := range d.atFaults {
		if _, ok := slices.BinarySearch(d.understood, word); !ok {
			return ofWording("the grader lost the thread whenever the program said %.40q", word)
		}
	}
	return Doubt{}
}

// handoutWords has every word of the handouts' dialogues, from a game of each with a refusal.
var handoutWords = sync.OnceValue(func() []string {
	turns := [][]int{{4, 3}, {3}, {3}}
	text := slices.Concat(
		Script{N: 10, M: 3, Turns: turns}.handoutText(sticks.Player1, []int{3, 3, 3}),
		Script{Lab21: true, N: 10, M: 3, Turns: turns}.handoutText(sticks.Player1, []int{3, 3, 3, 1}),
		simulationText([]int{1, 1}, "0"),
	)
	return dialogue.Words(strings.Join(text, ""))
})

// ownWords returns the words of output that the handouts do not have, in order.
func ownWords(output string) []string {
	return slices.DeleteFunc(dialogue.Words(output), func(word string) bool {
		return slices.Contains(handoutWords(), word) || slices.Contains(handoutWords(), word+"s")
	})
}

// union returns the words of both lists, in order and each once.
func union(a, b []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}
