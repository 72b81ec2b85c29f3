// Hats shows how to write a player that learns. It keeps a hat of numbered balls
// for each pile, and draws its take from the hat. After each game against itself
// it throws away a ball that lost. The bars show its exact chance of beating the
// perfect player from a won pile.
//
//	go run ./examples/hats [-seed 1]
package main

import (
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/arena"
	"github.com/sticks/sticks/lab"
)

const maxPile, gamesPerBar, maxGames = 100, 200, 20000

var rules = sticks.UpTo(3)

// A learner is a sticks.Strategy: Choose lets it play, and Chances lets
// arena.WinChance measure it.
type learner struct {
	hats [maxPile + 1][]int // by pile
	rand *rand.Rand
}

func (l *learner) Choose(p sticks.Position) (int, error) {
	hat := l.hats[p.Left]
	return hat[l.rand.IntN(len(hat))], nil
}

func (l *learner) Chances(p sticks.Position) ([]sticks.Chance, error) {
	var chances []sticks.Chance
	for _, ball := range l.hats[p.Left] {
		chances = append(chances, sticks.Chance{Take: ball, P: 1 / float64(len(l.hats[p.Left]))})
	}
	return chances, nil
}

// practice plays one game from a random pile, and throws away the loser's last
// ball that had an alternative.
func (l *learner) practice() {
	game := must(sticks.New(start(1 + l.rand.IntN(maxPile))))
	winner := must(game.Play(l, l))
	for _, move := range slices.Backward(game.History()) {
		if hat := &l.hats[move.From.Left]; move.From.Turn != winner && len(*hat) > 1 {
			*hat = slices.DeleteFunc(*hat, func(ball int) bool { return ball == move.Take })
			return
		}
	}
}

// skill returns the mean chance of beating sticks.Smart from a pile that is won.
func (l *learner) skill() float64 {
	var sum, piles float64
	for n := 1; n <= maxPile; n++ {
		if must(sticks.Solve(start(n))).Winner == sticks.Player1 {
			sum += must(arena.WinChance(start(n), sticks.Player1, l, sticks.Smart{}))
			piles++
		}
	}
	return sum / piles
}

func start(n int) sticks.Position {
	return sticks.Position{Rules: rules, Left: n, Turn: sticks.Player1}
}

// must stops the program on an error, which only a fault in it can bring.
func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

var seed = lab.SeedFlag(nil)

func main() { lab.Main(learn) }

func learn(_ io.Reader, out io.Writer) error {
	l := &learner{rand: rand.New(rand.NewPCG(uint64(*seed), 0))}
	for n := range l.hats {
		l.hats[n] = slices.Collect(start(n).Takes())
	}
	fmt.Fprintln(out, "games   skill")
	for games := 0; games <= maxGames; games += gamesPerBar {
		skill := l.skill()
		fmt.Fprintf(out, "%5d  %5.1f%%  %s\n", games, 100*skill, strings.Repeat("#", int(50*skill)))
		if skill == 1 {
			fmt.Fprintf(out, "It plays perfectly up to pile %d.\n", maxPile)
			return nil
		}
		for range gamesPerBar {
			l.practice()
		}
	}
	fmt.Fprintln(out, "It still makes mistakes.")
	return nil
}
