// Q4 answers Lab 7, question 4: how often does the smart player beat the random
// one? It asks for a number of trials and a seed. Ctrl-C stops a long run.
//
//	go run ./examples/q4
package main

import (
	"bufio"
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/arena"
	"github.com/sticks/sticks/lab"
)

func main() {
	log.SetFlags(0)
	flag.Usage = func() { log.Print("Usage of q4: it takes no arguments, and asks for the trials and the seed.") }
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	trials, seed, err := lab.Lab7{In: bufio.NewReader(os.Stdin), Out: os.Stdout}.AskTrials()
	if err != nil {
		log.Fatal(err)
	}

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	src := lab.NewCRand(seed) // seeded once, for the deals and the moves alike
	randomPlay, smartPlay := sticks.Random{Source: src}, sticks.Smart{}
	// A series is playGame in a loop, with N, M and the starter from lab.Deal.
	series := arena.Series{Games: trials, Deal: lab.Deal, Source: src, Progress: arena.Meter(os.Stderr)}
	result, err := series.Play(ctx, randomPlay, smartPlay)
	if err != nil {
		series.Progress(trials, trials) // erases the meter
		if ctx.Err() != nil {
			log.Fatalf("interrupted after %d of %d trials", result.Games(), trials)
		}
		log.Fatal(err)
	}
	if _, err := fmt.Printf("Percentage win of smart player: %.3f%%\n", 100*result.Rate(sticks.Player2)); err != nil {
		log.Fatal(err)
	}
}
