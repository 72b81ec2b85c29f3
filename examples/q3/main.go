// Q3 answers Lab 7, question 3: you are player 1, the computer plays perfectly,
// and a toss says who starts. The same -seed replays a game.
//
//	go run ./examples/q3 [-seed 123]
package main

import (
	"flag"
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
	console := lab.Lab7{In: os.Stdin, Out: os.Stdout}
	game, err := console.AskGame(sticks.Toss(lab.NewCRand(*seed)))
	if err != nil {
		log.Fatal(err)
	}
	if _, err := console.Play(game, console.Human(), console.Computer(sticks.Smart{})); err != nil {
		log.Fatal(err)
	}
}
