// Nim-simple answers the first challenge of Lab 21: you start, and the computer
// leaves you one stick if it can, and otherwise takes sticks at random. The same
// -seed replays a game.
//
//	go run ./examples/nim-simple [-sticks 10] [-seed 1]
package main

import (
	"flag"
	"io"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/lab"
)

var (
	numSticks = flag.Int("sticks", 10, "the `number` of sticks in the row, 1 to 10000")
	generator = lab.RandFlag(nil) // seeded once, however many games are played
)

func main() { lab.Main(playNim) }

// simplePlay returns how many of n sticks the computer takes, when a turn takes
// at most m. [sticks.Simple] is this player, ready-made.
func simplePlay(n, m int) int {
	if n-1 <= m {
		return n - 1 // which leaves you the last stick
	}
	return 1 + generator.Pick(m) // Pick(m) is rand() % m
}

// playNim plays a game against the computer.
func playNim(in io.Reader, out io.Writer) error {
	start := sticks.Position{Rules: sticks.UpTo(3), Left: *numSticks, Turn: sticks.Player1}
	game, err := sticks.New(start)
	if err != nil {
		return err
	}
	simple := lab.Func(simplePlay) // which takes a last stick without asking simplePlay
	console := lab.Lab21{In: in, Out: out}
	_, err = console.Play(game, console.Human(), console.Computer(simple))
	return err
}
