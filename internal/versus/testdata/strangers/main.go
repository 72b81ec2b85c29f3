// Strangers is question 4 with two players that the library does not know, so that
// its games take the general loop.
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/arena"
	"github.com/sticks/sticks/lab"
)

type stranger struct{}

func (stranger) Choose(p sticks.Position) (int, error) {
	_, m := p.Rules.Bounds()
	return max((p.Left-1)%(m+1), 1), nil
}

type guesser struct{ src *lab.CRand }

func (g guesser) Choose(p sticks.Position) (int, error) {
	_, m := p.Rules.Bounds()
	return 1 + g.src.Pick(min(m, p.Left-1)), nil
}

func main() {
	trials, seed, err := lab.Lab7{}.AskTrials()
	if err != nil {
		log.Fatal(err)
	}
	src := lab.NewCRand(seed)
	result, err := arena.Series{Games: trials, Deal: lab.Deal, Source: src}.Play(context.Background(), guesser{src}, stranger{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("Percentage win of smart player: %.3f%%\n", 100*result.Rate(sticks.Player2))
}
