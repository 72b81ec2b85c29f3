package judge

import (
	"fmt"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/lab/grade/internal/dialogue"
)

// This file decides when a program's result is a guess, which a person should review.
// There is no end to the words that students use, so the reader is not taught more of
// them. The grader notices instead when it has lost the thread.

// Doubts gathers, from all the runs of one program, the signs that it was misread. The
// zero Doubts has seen no run.
type Doubts struct {
	// Unfinished means that some runs were left out for lack of time.
	Unfinished bool

	runs, followed int    // of those with no trap
	guess          string // the first that a run needed
	hasOddRow      bool   // as in a Transcript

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
	d.hasOddRow = d.hasOddRow || t.hasOddRow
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

// useHandout ends a reason that is about the program's words.
const useHandout = "; the handout's own wording can be checked without a person"

// Review returns why a person should look at the program, given all its faults, or "" if
// the grader is sure.
func (d *Doubts) Review(faults []Fault) string {
	for _, f := range faults {
		if reason := lacking(f); reason != "" {
			return reason
		}
	}
	fails := slices.ContainsFunc(faults, func(f Fault) bool { return f.Rule != Text })
	if fails {
		return d.reviewFail(faults)
	}
	switch {
	case d.guess != "":
		return d.guess + useHandout
	case d.Unfinished && len(faults) > 0:
		return "only some runs fitted in the time, so a fault may have been missed" + useHandout
	}
	return ""
}

func (d *Doubts) reviewFail(faults []Fault) string {
	if slices.ContainsFunc(faults, func(f Fault) bool { return f.Rule == Shows }) {
		return "the grader could not find all that it needs in the output" + useHandout
	}
	if d.hasOwnWords && 2*d.followed < d.runs {
		return fmt.Sprintf("the program has words of its own, and the grader followed only %d of %d plain runs%s",
			d.followed, d.runs, useHandout)
	}
	// A frame, or another mark for a stick that is gone, reads as a row of the wrong length.
	if d.hasOddRow && d.followed == 0 {
		return "the row has another length than the handout's, so it may only be drawn in another way" + useHandout
	}
	// A line that comes only now and then, such as a refusal, can be misread too.
	for _, word := range d.atFaults {
		if _, ok := slices.BinarySearch(d.understood, word); !ok {
			return fmt.Sprintf("the grader lost the thread whenever the program said %.40q%s", word, useHandout)
		}
	}
	return ""
}

// What a compiler or Python says when something is not on this machine. The first group
// that matches is its name.
var (
	missingFile = regexp.MustCompile(
		`fatal error: '?([\w./\\]+)(?:: No such file|' file not found)|No module named '([\w.]+)'`)
	missingFunction = regexp.MustCompile(`(?:undefined reference to .|"_)(\w+)['"]`)

	onlyOnWindows = regexp.MustCompile(`^(?i:(conio|windows|dos|direct|process|tchar|stdafx|pch)\.h)$|` +
		`^(\w+_s|_?getche?|_?kbhit|Sleep|msvcrt|winsound)$`)
)

// lacking returns why f may be the fault of this machine and not of the program, or "".
func lacking(f Fault) string {
	if f.Rule != Build && f.Rule != Crash {
		return ""
	}
	file := firstGroup(missingFile, f.Detail)
	for _, name := range []string{file, firstGroup(missingFunction, f.Detail)} {
		if onlyOnWindows.MatchString(name) && runtime.GOOS != "windows" {
			return fmt.Sprintf("it uses %s, so it was written for Windows, and cannot be marked on this system", name)
		}
	}
	if file != "" {
		return fmt.Sprintf("it needs %s, which is not in the hand-in or on the grader's machine", file)
	}
	return ""
}

// firstGroup returns the group that matches in the first match of re, or "".
func firstGroup(re *regexp.Regexp, text string) string {
	if match := re.FindStringSubmatch(text); match != nil {
		return strings.Join(match[1:], "")
	}
	return ""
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
