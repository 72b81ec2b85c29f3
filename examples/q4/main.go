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
	"math"
	"math/rand/v2"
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
	generator := lab.NewCRand(seed) // seeded once, for the deals and the moves alike
	series := arena.Series{Games: trials, Progress: arena.Meter(os.Stderr)}
	series.Deal = func(rand.Source) sticks.Position { return deal(generator) }
	result, err := series.Play(ctx, sticks.Random{Source: generator}, sticks.Smart{})
	if err != nil && ctx.Err() != nil {
		log.Fatalf("interrupted after %d of %d trials", result.Games(), trials)
	} else if err != nil {
		log.Fatal(err)
	}
	if _, err := fmt.Printf("Percentage win of smart player: %.3f%%\n", 100*result.Rate(sticks.Player2)); err != nil {
		log.Fatal(err)
	}
}

// deal draws the start of one trial. [lab.Deal] does the same, ready-made.
func deal(generator *lab.CRand) sticks.Position {
	n := 10 + generator.Pick(91)                          // 10 to 100; Pick(k) is rand() % k
	m := 2 + generator.Pick(int(math.Sqrt(float64(n)))-1) // 2 to floor(√n)
	starter := 1 + generator.Pick(2)
	return sticks.Position{Rules: sticks.UpTo(m), Left: n, Turn: sticks.Seat(starter)}
}
