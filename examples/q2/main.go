// Q2 answers Lab 7, question 2: you are player 1, the computer takes sticks at
// random, and a toss says who starts. The same -seed replays a game.
//
//	go run ./examples/q2 [-seed 267]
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

// playGame asks for N and M, tosses for the starter, and calls on humanPlay in
// turn 1 and randomPlay in turn 2 until one stick is left.
func playGame(console lab.Lab7, src rand.Source) error {
	humanPlay := console.Human()                               // asks until the take is 1 to M
	randomPlay := console.Computer(sticks.Random{Source: src}) // takes 1 to M, but never the last stick

	game, err := console.AskGame(sticks.Toss(src))
	if err != nil {
		return err
	}
	_, err = console.Play(game, humanPlay, randomPlay)
	return err
}
