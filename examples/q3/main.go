// Q3 answers Lab 7, question 3: you are player 1, the computer plays perfectly,
// and a toss says who starts. The same -seed replays a game.
//
//	go run ./examples/q3 [-seed 123]
package main

import (
	"io"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/lab"
)

var generator = lab.RandFlag(nil) // seeded once, as by srand in main

func main() { lab.Main(playGame) }

// smartPlay returns how many of n sticks the computer takes, when a turn takes
// at most m. [sticks.Smart] is this player, ready-made.
//
// Whatever k the opponent takes, we can take m+1-k, so that a round removes m+1
// sticks. An opponent left with 1, m+2, 2m+3, ... is therefore walked down to the
// last stick, and (n-1) % (m+1) is how far n is above the nearest of those piles.
func smartPlay(n, m int) int {
	if take := (n - 1) % (m + 1); take > 0 {
		return take
	}
	return 1 // n is such a pile itself: play for time, and hope for a slip
}

// playGame has smartPlay as player 2. The loop that question 2 writes out is
// ready-made here, as [lab.Lab7.Play].
func playGame(in io.Reader, out io.Writer) error {
	console := lab.Lab7{In: in, Out: out}
	n, m, err := console.AskSticks()
	if err != nil {
		return err
	}
	start := sticks.Position{Rules: sticks.UpTo(m), Left: n, Turn: sticks.Toss(generator)}
	game, err := sticks.New(start)
	if err != nil {
		return err
	}
	computer := console.Computer(lab.Func(smartPlay))
	_, err = console.Play(game, console.Human(), computer)
	return err
}
