// Q2 answers Lab 7, question 2: you are player 1, the computer takes sticks at
// random, and a toss says who starts. The same -seed replays a game.
//
//	go run ./examples/q2 [-seed 267]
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
	src := lab.NewCRand(*seed)
	console := lab.Lab7{In: os.Stdin, Out: os.Stdout}
	game, err := console.AskGame(sticks.Toss(src))
	if err != nil {
		log.Fatal(err)
	}
	if _, err := console.Play(game, console.Human(), console.Computer(sticks.Random{Source: src})); err != nil {
		log.Fatal(err)
	}
}
