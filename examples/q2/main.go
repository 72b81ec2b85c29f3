// Q2 answers Lab 7, question 2: you are player 1, the computer takes sticks at
// random, and a toss says who starts. The same -seed replays a game.
//
//	go run ./examples/q2 [-seed 267]
package main

import (
	"bufio"
	"flag"
	"fmt"
	"log"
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

// humanPlay returns a player that asks until the answer is a legal take.
// [lab.Lab7.Human] is this player, ready-made.
func humanPlay(console lab.Lab7) sticks.Player {
	prompt := func(p sticks.Position) string {
		_, m := p.Rules.Bounds()
		return fmt.Sprintf("Player #%d: How many sticks to pick (1 to %d): ", p.Turn, m)
	}
	refuse := func(p sticks.Position, _ string, _ error) string {
		_, m := p.Rules.Bounds()
		return fmt.Sprintf("Player #%d: You can only pick (1 to %d) sticks!\n", p.Turn, min(m, p.Left))
	}
	return &sticks.Human{In: console.In, Out: console.Out, Prompt: prompt, Refuse: refuse}
}

// randomPlay returns how many of n sticks the computer takes: 1 to m, but never
// the last. [sticks.Random] is this player, ready-made.
func randomPlay(generator *lab.CRand, n, m int) int {
	return 1 + generator.Pick(min(m, n-1)) // Pick(k) is rand() % k
}

// playGame is that of question 1, with humanPlay as player 1 and randomPlay as player 2.
func playGame(console lab.Lab7, generator *lab.CRand) error {
	game, err := console.AskGame(sticks.Toss(generator))
	if err != nil {
		return err
	}
	computer := lab.Func(func(n, m int) int { return randomPlay(generator, n, m) })
	_, err = console.Play(game, humanPlay(console), console.Computer(computer))
	return err
}
