// Squares prints the smallest take that wins a pile of 10^6, or 0, where the
// takes are the first 1,000 squares and moving last wins.
package main

import (
	"fmt"
	"log"

	"github.com/sticks/sticks"
)

func main() {
	var takes []int
	for i := 1; i <= 1000; i++ {
		takes = append(takes, i*i)
	}
	s, err := sticks.Solve(sticks.Position{Rules: sticks.OneOf(takes...).WithLastWins(), Left: 1e6, Turn: sticks.Player1})
	if err != nil {
		log.Fatal(err)
	}
	if s.Winner != sticks.Player1 {
		s.Take = 0
	}
	fmt.Println(s.Take)
}
