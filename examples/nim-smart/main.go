// Nim-smart answers the second challenge of Lab 21: you start, and the computer
// plays perfectly.
//
//	go run ./examples/nim-smart [-sticks 10]
package main

import (
	"flag"
	"io"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/lab"
)

var numSticks = flag.Int("sticks", 10, "the `number` of sticks in the row, 1 to 10000")

func main() { lab.Main(playNim) }

// smartPlay returns how many of n sticks the computer takes, when a turn takes
// at most m. [sticks.Smart] is this player, ready-made.
//
// It wins by leaving 1, 5, 9, ... sticks when m is 3. Whatever k you then take,
// it takes 4-k, and so leaves the next of those piles, down to the last stick.
// In general the piles are m+1 apart, and n is (n-1) % (m+1) above the nearest.
func smartPlay(n, m int) int {
	if take := (n - 1) % (m + 1); take > 0 {
		return take
	}
	return 1 // n is such a pile itself: play for time, and hope for a slip
}

// playNim plays a game against the computer.
func playNim(in io.Reader, out io.Writer) error {
	start := sticks.Position{Rules: sticks.UpTo(3), Left: *numSticks, Turn: sticks.Player1}
	game, err := sticks.New(start)
	if err != nil {
		return err
	}
	console := lab.Lab21{In: in, Out: out}
	computer := console.Computer(lab.Func(smartPlay))
	_, err = console.Play(game, console.Human(), computer)
	return err
}
