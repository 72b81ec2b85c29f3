// Q1 answers Lab 7, question 1: two people play, and a toss says who starts.
// The same -seed gives the same toss.
//
//	go run ./examples/q1 [-seed 1]
package main

import (
	"bufio"
	"flag"
	"fmt"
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

// playGame asks for N and M, tosses for the starter, and has the players take
// turns until one stick is left. [lab.Lab7.Play] is this loop, ready-made.
func playGame(console lab.Lab7, src rand.Source) error {
	game, err := console.AskGame(sticks.Toss(src))
	if err != nil {
		return err
	}
	humanPlay := console.Human() // asks until the take is 1 to M
	for game.Position().Left > 1 {
		if err := game.Step(humanPlay); err != nil { // takes, and passes the turn
			return err
		}
		if _, err := fmt.Fprintf(console.Out, "%d sticks remaining.\n", game.Position().Left); err != nil {
			return err
		}
	}
	loser := game.Position().Turn // who must take the last stick
	if winner, over := game.Winner(); over {
		loser = winner.Other() // who has taken it already
	}
	_, err = fmt.Fprintf(console.Out, "Player #%d loses.\n", loser)
	return err
}
