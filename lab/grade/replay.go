package grade

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/lab"
)

// A replay plays a run's game again through package lab, and compares each
// message that lab writes with the hand-in's next one.
type replay struct {
	script
	run
	book     phrasebook
	messages []message // the hand-in's
	next     int       // the first that is not yet compared

	// The turn that is being played.
	from    sticks.Position
	answers []int // the human's; nil in the computer's turn
	prompts int   // how many lab has written

	// After a message that is missing, unreadable or has a wrong count, the two
	// games may no longer be the same. Faults are then held back, until a right
	// count, or a verdict in the right place, shows that they are.
	doubt bool
	held  []fault

	// A computer that does not show its take may be reading the human's answers.
	hidden bool

	// What the replay found.
	faults  []fault
	starter string // the number of the player who started, if that is sure
	takes   []int  // the computer's, from piles above M
	figure  string // question 4's
	short   bool   // the output ended too soon
	astray  bool   // the hand-in went on in a game that the script does not fit
}

// errStop ends a replay that cannot follow the hand-in any further.
var errStop = errors.New("replay stopped")

// newReplay returns the finished replay of r, which ran on s.
func newReplay(s script, r run) *replay {
	p := &replay{script: s, run: r, book: phrasebooks()[s.question]}
	p.messages = p.book.read(r.output)
	if n := len(p.messages); r.broke() && n > 1 {
		p.messages = slices.Delete(p.messages, n-2, n-1) // it may have been cut off
	}
	play := p.playLab7
	switch s.question {
	case Q4:
		play = p.playTrials
	case Nim:
		play = p.playNim
	}
	if play() == nil && p.expect(message{kind: end}) {
		p.starter = p.firstPlayer()
	}
	return p
}

func (p *replay) playLab7() error {
	first := sticks.Player1
	if p.firstPlayer() == "2" {
		first = sticks.Player2
	}
	console := lab.Lab7{In: strings.NewReader(lines(p.setup())), Out: p}
	g, err := console.AskGame(first)
	if err != nil {
		return err
	}
	one := p.human(func(in io.Reader) sticks.Player { return lab.Lab7{In: in, Out: p}.Human() })
	two := one
	if p.question != Q1 {
		two = console.Computer(sticks.PlayerFunc(p.computer))
	}
	_, err = console.Play(g, one, two)
	return err
}

func (p *replay) playNim() error {
	g, err := sticks.New(p.start())
	if err != nil {
		return err
	}
	human := p.human(func(in io.Reader) sticks.Player { return lab.Lab21{In: in, Out: p}.Human() })
	_, err = lab.Lab21{Out: p}.Play(g, human, human)
	return err
}

func (p *replay) playTrials() error {
	for _, m := range p.messages {
		if m.kind == percentage || m.kind == unknown && len(m.values) == 1 && strings.Contains(m.text, "%") {
			p.figure = m.values[0]
		}
	}
	if _, _, err := (lab.Lab7{In: strings.NewReader(lines(p.setup())), Out: p}).AskTrials(); err != nil {
		return err
	}
	_, err := io.WriteString(p, percentageLine(cmp.Or(p.figure, "99.800")))
	return err
}

// firstPlayer returns the number in the hand-in's first prompt for a take.
func (p *replay) firstPlayer() string {
	if i := slices.IndexFunc(p.messages, func(m message) bool { return m.kind == prompt }); i >= 0 {
		return p.messages[i].values[0]
	}
	return ""
}

// human returns a player that types the script's next turn to one of lab's.
func (p *replay) human(reading func(io.Reader) sticks.Player) sticks.Player {
	turns := p.turns
	return sticks.PlayerFunc(func(from sticks.Position) (int, error) {
		p.from, p.prompts = from, 0
		p.answers, turns = turns[0], turns[1:]
		// Only a faulty smart player leaves too few sticks for the script.
		if p.question != Nim && slices.Max(p.answers) >= from.Left {
			p.astray = true
			return 0, errStop
		}
		return reading(strings.NewReader(lines(p.answers))).Choose(from)
	})
}

// computer returns the take that the hand-in shows next, or that its next count
// implies. With neither, any take will do, since the messages are about to differ.
func (p *replay) computer(from sticks.Position) (int, error) {
	p.from, p.prompts, p.answers = from, 0, nil
	for _, m := range p.messages[p.next:min(p.next+3, len(p.messages))] {
		switch m.kind {
		case take:
			return strconv.Atoi(m.values[0])
		case remaining:
			left, _ := strconv.Atoi(m.values[0])
			return from.Left - left, nil
		}
	}
	return 1, nil
}

// Write takes lab's messages, and fails when the replay can go no further.
func (p *replay) Write(text []byte) (int, error) {
	wants := p.messages[p.next : p.next+1]
	if wants[0].text != string(text) { // or else it has been read already
		wants = p.book.read(string(text))
		wants = wants[:len(wants)-1]
	}
	for _, want := range wants {
		if !p.expect(want) || want.kind == take && !p.checkTake(want) {
			return 0, errStop
		}
		if want.kind == prompt {
			p.prompts++
		}
	}
	return len(text), nil
}

// expect compares want with the next message, and reports whether to go on.
func (p *replay) expect(want message) bool {
	got := p.messages[p.next]
	if got.kind == unknown {
		if !p.broke() {
			p.faults = append(p.faults, p.differs(ruleWording, got, want))
		}
		if p.next++; p.messages[p.next].kind != want.kind {
			// It stands in for want. With other numbers, it may stand for more.
			if len(want.values) == 0 || !slices.Equal(got.values, want.values) {
				p.doubt = true
			} else if want.kind == remaining {
				p.confirm()
			}
			return true
		}
		p.doubt, got = true, p.messages[p.next]
	}
	if got.kind != want.kind {
		return !p.doubt && p.wrongKind(got, want)
	}
	if want.kind == end {
		return true
	}
	p.next++
	if want.kind == prompt && !p.doubt && p.from.Left == p.n {
		p.starter = p.firstPlayer()
	}
	same := slices.Equal(got.values, want.values)
	if want.kind == verdict || same && (want.kind == remaining || want.kind == row) {
		p.confirm()
	}
	if !same && want.kind != take {
		return p.wrongValues(got, want)
	}
	if got.text != want.text && p.messages[p.next].kind != unknown && !p.broke() {
		p.faults = append(p.faults, p.differs(ruleFormat, got, want))
	}
	return true
}

// confirm ends any doubt that the hand-in is playing the replay's game.
func (p *replay) confirm() {
	p.faults, p.held = append(p.faults, p.held...), nil
	p.doubt, p.astray = false, false
}

// fault returns a fault that shows in the message at.
func (p *replay) fault(r rule, at message, format string, args ...any) fault {
	return fault{r, p.script.String() + ", " + fmt.Sprintf(format, args...), at.at, p.size()}
}

// add keeps f, or holds it back while there is doubt.
func (p *replay) add(f fault) {
	switch {
	case p.hidden && ruleLegal <= f.rule && f.rule <= ruleCount: // cannot be judged
	case p.doubt:
		p.held = append(p.held, f)
	default:
		p.faults = append(p.faults, f)
	}
}
