// Q4 answers Lab 7, question 4: how often does the smart player beat the random
// one? It asks for a number of trials and a seed.
//
//	go run ./examples/q4
package main

import (
	"fmt"
	"io"
	"math"
	"os"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/arena"
	"github.com/sticks/sticks/lab"
)

var generator *lab.CRand // for the deals and the moves alike

func main() { lab.Main(simulate) }

// simulate plays the trials, and prints the share that the smart player won.
func simulate(in io.Reader, out io.Writer) error {
	console := lab.Lab7{In: in, Out: out}
	trials, seed, err := console.AskTrials()
	if err != nil {
		return err
	}
	generator = lab.NewCRand(seed) // seeded once, and not for each trial
	var random sticks.Player = sticks.Random{Source: generator}
	var smart sticks.Player = sticks.Smart{}
	meter := arena.Meter(os.Stderr) // shows a long run's progress on a terminal
	wins := 0
	for trial := range trials {
		n := 10 + generator.Pick(91)                          // 10 to 100; Pick(k) is rand() % k
		m := 2 + generator.Pick(int(math.Sqrt(float64(n)))-1) // 2 to floor(√n)
		starter := sticks.Toss(generator)
		start := sticks.Position{Rules: sticks.UpTo(m), Left: n, Turn: starter}
		winner, err := arena.Play(start, random, smart)
		if err != nil {
			return err
		}
		if winner == sticks.Player2 {
			wins++
		}
		meter(trial+1, trials)
	}
	share := float64(wins) / float64(trials)
	fmt.Fprintf(out, "Percentage win of smart player: %.3f%%\n", 100*share)
	return nil
}
