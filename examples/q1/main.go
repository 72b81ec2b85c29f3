// Q1 answers Lab 7, question 1: two people play, and a toss says who starts.
// The same -seed gives the same toss.
//
//	go run ./examples/q1 [-seed 1]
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
	if _, err := console.Play(game, console.Human(), console.Human()); err != nil {
		log.Fatal(err)
	}
}
