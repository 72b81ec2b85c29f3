// Stranger is question 4 with a smart player that the library does not know, so
// that it must be asked for every move.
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

func main() {
	trials, seed, err := lab.Lab7{}.AskTrials()
	if err != nil {
		log.Fatal(err)
	}
	src := lab.NewCRand(seed)
	result, err := arena.Series{Games: trials, Deal: lab.Deal, Source: src}.Play(context.Background(), sticks.Random{Source: src}, stranger{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("Percentage win of smart player: %.3f%%\n", 100*result.Rate(sticks.Player2))
}
