package judge

import (
	"errors"
	"slices"
	"strings"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/lab"
)

// A handout is the prompts and lines that package lab has written to it, so the
// wording is stated only there.
type handout []string

func (h *handout) Write(p []byte) (int, error) {
	*h = slices.AppendSeq(*h, strings.Lines(string(p)))
	return len(p), nil
}

var errNoMoreTakes = errors.New("the game was followed no further")

// compareText adds a fault if the output differs from the handout's for the same
// game, in a part where the play is right.
func (g *reading) compareText() {
	if g.breaks(Bounds) || g.breaks(Start) {
		return
	}
	var want handout
	in, takes := strings.NewReader(Input(g.Answers())), g.Takes
	// upToTheFault stops the game at the first turn that was not followed.
	upToTheFault := func(p sticks.Player) sticks.Player {
		return sticks.PlayerFunc(func(from sticks.Position) (int, error) {
			if len(takes) == 0 {
				return 0, errNoMoreTakes
			}
			defer func() { takes = takes[1:] }()
			return p.Choose(from)
		})
	}
	// A script is valid, and a handout cannot fail, so errNoMoreTakes is the only error.
	if g.Lab21 {
		console := lab.Lab21{In: in, Out: &want}
		game, _ := sticks.New(g.start(g.Starter))
		console.Play(game, upToTheFault(console.Human()), upToTheFault(console.Human()))
	} else {
		console := lab.Lab7{In: in, Out: &want}
		game, _ := console.AskGame(g.Starter)
		second := console.Human()
		if g.Second != Human {
			second = console.Computer(sticks.StrategyFunc(func(sticks.Position) int { return takes[0] }))
		}
		console.Play(game, upToTheFault(console.Human()), upToTheFault(second))
	}
	g.compare(want, g.sound)
}

// compare adds a fault for the first difference from want, unless that is past the
// offset sound. It goes before any other, so that a fault of a Short output stays last.
func (t *Transcript) compare(want handout, sound int) {
	at, i := 0, 0
	for ; i < len(want) && strings.HasPrefix(t.Output[at:], want[i]); i++ {
		at += len(want[i])
	}
	if sound < len(t.Output) && (at >= sound || i == len(want)) || t.Short && at == len(t.Output) {
		return
	}
	// What it printed there runs to the end of the line, or to the next answer.
	got, _, ended := strings.Cut(t.Output[at:], "\n")
	if next := slices.IndexFunc(t.echoes, func(e echo) bool { return e.at > at }); next >= 0 && t.echoes[next].at <= at+len(got) {
		got = got[:t.echoes[next].at-at]
	} else if ended {
		got += "\n"
	}
	var found Transcript
	if got = Clip(got); i < len(want) {
		found.add(Text, at, "it printed %q where the handout has %q", got, want[i])
	} else if got != "" {
		found.add(Text, at, "it printed %q after the handout's last line", got)
	}
	t.Faults = append(found.Faults, t.Faults...)
}

// line returns the line of text that has the offset at, clipped.
func line(text string, at int) string {
	rest, _, _ := strings.Cut(text[strings.LastIndex(text[:at], "\n")+1:], "\n")
	return Clip(rest)
}
