package examples_test

import (
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/arena"
	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab"
)

// These tests hold each lab solution equal to its twin: the same question, answered with the
// library's ready-made loop and players. They are not in the solution's folder, because a
// student who copies that may change the program.

// playerChecks has, for each solution that writes out a player, the code that sets own to that
// player and library to its twin.
var playerChecks = map[string]string{
	"q2": `generator = lab.NewCRand(1)
		own, library := lab.Func(randomPlay), sticks.Random{Source: lab.NewCRand(1)}`,
	"nim-simple": `generator = lab.NewCRand(1)
		own, library := lab.Func(simplePlay), sticks.Simple{Source: lab.NewCRand(1)}`,
	"q3":        `own, library := lab.Func(smartPlay), sticks.Smart{}`,
	"nim-smart": `own, library := lab.Func(smartPlay), sticks.Smart{}`,
}

// playerTest is the test that a copy of such a solution gets, around that code.
const playerTest = `package main

import (
	"testing"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/lab"
)

func TestEveryPile(t *testing.T) {
	%s
	for m := 2; m <= 20; m++ {
		for n := 1; n <= 400; n++ {
			p := sticks.Position{Rules: sticks.UpTo(m), Left: n, Turn: sticks.Player2}
			got, _ := own.Choose(p)
			if want, err := library.Choose(p); got != want || err != nil {
				t.Fatalf("with %%d left and M = %%d it takes %%d, and the library's player %%d, %%v", n, m, got, want, err)
			}
		}
	}
}
`

// A computer makes player 2 of a twin, or returns nil for a second person.
type computer func(rand.Source) sticks.Player

func nobody(rand.Source) sticks.Player     { return nil }
func random(src rand.Source) sticks.Player { return sticks.Random{Source: src} }
func simple(src rand.Source) sticks.Player { return sticks.Simple{Source: src} }
func smart(rand.Source) sticks.Player      { return sticks.Smart{} }

type console interface {
	Human() sticks.Player
	Computer(sticks.Player) sticks.Player
	Play(g *sticks.Game, one, two sticks.Player) (sticks.Seat, error)
}

func playTwin(c console, game *sticks.Game, computer sticks.Player) error {
	two := c.Human()
	if computer != nil {
		two = c.Computer(computer)
	}
	_, err := c.Play(game, c.Human(), two)
	return err
}

// answers returns what people might type in a game of n sticks. Among them are bad takes,
// ones that take the last stick, and sometimes too few.
func answers(r *rand.Rand, n, m int) string {
	typed := ""
	for range 1 + r.IntN(4*n) {
		typed += fmt.Sprintln(r.IntN(m + 2))
	}
	return typed
}

const gamesPerTwin = 20

func (bin programs) checkTwin(t *testing.T, line, typed string, twin func(io.Reader, io.Writer) error) {
	t.Helper()
	var want expect.Outcome
	var out strings.Builder
	if err := twin(strings.NewReader(typed), &out); err != nil {
		want = expect.Outcome{Stderr: err.Error() + "\n", Status: 1}
	}
	want.Stdout = out.String()
	if got := bin.run(t, line, typed); got != want {
		expect.Equal(t, got, want, "%s with input %q", line, typed)
	}
}

func (bin programs) testLab7Twins(t *testing.T) {
	for name, computer := range map[string]computer{"q1": nobody, "q2": random, "q3": smart} {
		r := rand.New(rand.NewPCG(1, 2))
		for seed := range uint32(gamesPerTwin) {
			m := 2 + int(seed)%19
			n := max(10, m*m) + r.IntN(10)
			typed := fmt.Sprintln(n, m) + answers(r, n, m)
			bin.checkTwin(t, fmt.Sprint(name, " -seed ", seed), typed, func(in io.Reader, out io.Writer) error {
				c, src := lab.Lab7{In: in, Out: out}, lab.NewCRand(seed)
				game, err := c.AskGame(sticks.Toss(src))
				expect.OK(t, err)
				return playTwin(c, game, computer(src))
			})
		}
	}
}

func (bin programs) testLab21Twins(t *testing.T) {
	for name, computer := range map[string]computer{"nim": nobody, "nim-simple": simple, "nim-smart": smart} {
		r := rand.New(rand.NewPCG(1, 2))
		for seed := range uint32(gamesPerTwin) {
			n := 1 + int(seed*seed)
			line := fmt.Sprint(name, " -sticks ", n)
			if name == "nim-simple" {
				line += fmt.Sprint(" -seed ", seed)
			}
			bin.checkTwin(t, line, answers(r, n, 3), func(in io.Reader, out io.Writer) error {
				game, err := sticks.New(sticks.Position{Rules: sticks.UpTo(3), Left: n, Turn: sticks.Player1})
				expect.OK(t, err)
				return playTwin(lab.Lab21{In: in, Out: out}, game, computer(lab.NewCRand(seed)))
			})
		}
	}
}

// testQ4Twin also runs the copy that has the players of q2 and q3.
func (bin programs) testQ4Twin(t *testing.T) {
	for seed := range uint32(10) {
		src := lab.NewCRand(seed)
		series := arena.Series{Games: 10_000, Deal: lab.Deal, Source: src}
		result, err := series.Play(t.Context(), random(src), smart(src))
		expect.OK(t, err)
		want := fmt.Sprintf(" %.3f%%\n", 100*result.Rate(sticks.Player2))
		for _, line := range []string{"q4", "q4-own"} {
			if got := bin.run(t, line, fmt.Sprintln(series.Games, seed)); !strings.HasSuffix(got.Stdout, want) {
				t.Errorf("with seed %d, %s gives %+v, want it to end in %q", seed, line, got, want)
			}
		}
	}
}
