// Own is a starting point for a player of your own. It plays one game between
// smartPlay and the random player, in a turn loop of its own, and then audits
// smartPlay for every N and M of Lab 7. Change smartPlay and run it again.
//
//	go run ./examples/own [-seed 1]
package main

import (
	"flag"
	"fmt"
	"log"
	"os"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/arena"
	"github.com/sticks/sticks/lab"
)

// smartPlay returns how many of n sticks to take, when a turn takes at most m.
func smartPlay(n, m int) int {
	if take := (n - 1) % (m + 1); take > 0 {
		return take // leaves 1, m+2, 2m+3, ...
	}
	return 1 // lost, unless the opponent slips
}

func main() {
	log.SetFlags(0)
	seed := lab.SeedFlag(flag.CommandLine)
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	mine := lab.Func(smartPlay)
	if err := play(mine, sticks.Random{Source: lab.NewCRand(*seed)}); err != nil {
		log.Fatal(err)
	}
	if err := audit(mine); err != nil {
		log.Fatal(err)
	}
}

func play(mover, waiter sticks.Player) error {
	game, err := sticks.New(sticks.Position{Rules: sticks.UpTo(3), Left: 20, Turn: sticks.Player1})
	if err != nil {
		return err
	}
	game.Out = os.Stdout
	for over := false; !over; _, over = game.Position().Winner() {
		if err := game.Step(mover); err != nil {
			return err
		}
		mover, waiter = waiter, mover
	}
	return nil
}

func audit(player sticks.Player) error {
	const maxN = 100
	for m := 2; m*m <= maxN; m++ {
		mistakes, err := arena.Audit(player, sticks.UpTo(m), maxN)
		if err != nil {
			return err
		}
		fmt.Printf("M = %d, N up to %d: %d mistakes\n", m, maxN, len(mistakes))
		if len(mistakes) > 0 {
			fmt.Printf("  the first, at N = %d: %v\n", mistakes[0].Move.From.Left, mistakes[0])
		}
	}
	return nil
}
