// Coach plays against you under any rules, and then shows each of your mistakes
// and what would have won. You are player 1, and you start.
//
//	go run ./examples/coach [-rules "1,3,4 last-wins"] [-sticks 20] [-skill 0.8] [-seed 1]
package main

import (
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"slices"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/arena"
	"github.com/sticks/sticks/lab"
)

func main() {
	log.SetFlags(0)
	start := sticks.Position{Turn: sticks.Player1}
	flag.TextVar(&start.Rules, "rules", sticks.UpTo(3), "the legal `takes`, such as 2-5 or 1,3,4, and then perhaps last-wins")
	flag.IntVar(&start.Left, "sticks", 20, "the `number` of sticks in the pile")
	skill := flag.Float64("skill", 0.8, "the `chance`, 0 to 1, that the computer's move is perfect and not random")
	seed := lab.SeedFlag(flag.CommandLine)
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if !(0 <= *skill && *skill <= 1) {
		log.Fatalf("-skill is %v, want 0 to 1", *skill)
	}
	src := rand.NewPCG(uint64(*seed), 0)
	if err := coach(start, sticks.Mix(src, *skill, sticks.Smart{}, sticks.Random{Source: src})); err != nil {
		log.Fatal(err)
	}
}

func coach(start sticks.Position, computer sticks.Player) error {
	game, err := sticks.New(start)
	if err != nil {
		return err
	}
	solution, err := sticks.Solve(start)
	if err != nil {
		return err
	}
	ending := "loses"
	if start.Rules.LastWins() {
		ending = "wins"
	}
	fmt.Printf("You are %v. Whoever moves last %s.\n", start.Turn, ending)
	game.Out = os.Stdout
	if _, err := game.Play(&sticks.Human{}, computer); err != nil {
		return err
	}

	yours := slices.DeleteFunc(game.History(), func(m sticks.Move) bool { return m.From.Turn != start.Turn })
	mistakes, err := arena.Review(yours)
	if err != nil {
		return err
	}
	if solution.Winner != start.Turn {
		fmt.Println("Against perfect play, this game was lost from the start.")
	}
	for _, m := range mistakes {
		fmt.Printf("With %d left you took %d; taking %d would have won.\n", m.Move.From.Left, m.Move.Take, m.Best)
	}
	if len(mistakes) == 0 {
		fmt.Println("You made no mistakes.")
	}
	return nil
}
