// Q3 answers Lab 7, question 3: you are player 1, the computer plays perfectly,
// and a toss says who starts. The same -seed replays a game.
//
//	go run ./examples/q3 [-seed 123]
package main

import (
	"bufio"
	"flag"
	"log"
	"math/rand/v2"
	"os"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/lab"
)

func main() {
	log.SetFlags(0)
	seed := lab.SeedFlag(flag.CommandLine)
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	console := lab.Lab7{In: bufio.NewReader(os.Stdin), Out: os.Stdout}
	if err := playGame(console, lab.NewCRand(*seed)); err != nil {
		log.Fatal(err)
	}
}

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

// playGame is that of question 1, with smartPlay as player 2.
func playGame(console lab.Lab7, src rand.Source) error {
	game, err := console.AskGame(sticks.Toss(src))
	if err != nil {
		return err
	}
	_, err = console.Play(game, console.Human(), console.Computer(lab.Func(smartPlay)))
	return err
}
