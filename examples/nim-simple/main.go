// Nim-simple answers the first challenge of Lab 21: you start, and the computer
// leaves you one stick if it can, and otherwise takes sticks at random. The same
// -seed replays a game.
//
//	go run ./examples/nim-simple [-sticks 10] [-seed 1]
package main

import (
	"bufio"
	"flag"
	"log"
	"os"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/lab"
)

func main() {
	log.SetFlags(0)
	n := flag.Int("sticks", 10, "the `number` of sticks in the row, 1 to 10000")
	seed := lab.SeedFlag(flag.CommandLine)
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := playNim(*n, *seed); err != nil {
		log.Fatal(err)
	}
}

// simplePlay returns how many of n sticks the computer takes, when a turn takes
// at most m. [sticks.Simple] is this player, ready-made.
func simplePlay(generator *lab.CRand, n, m int) int {
	if n-1 <= m {
		return n - 1 // which leaves you the last stick
	}
	return 1 + generator.Pick(m) // Pick(m) is rand() % m
}

// playNim plays a game on a row of numSticks against the computer.
func playNim(numSticks int, seed uint32) error {
	console := lab.Lab21{In: bufio.NewReader(os.Stdin), Out: os.Stdout}
	humanPlay := console.Human() // asks until the take is 1 to 3
	generator := lab.NewCRand(seed)
	// With one stick left, lab.Func takes it without asking simplePlay.
	computer := lab.Func(func(n, m int) int { return simplePlay(generator, n, m) })

	game, err := sticks.New(sticks.Position{Rules: sticks.UpTo(3), Left: numSticks, Turn: sticks.Player1})
	if err != nil {
		return err
	}
	_, err = console.Play(game, humanPlay, console.Computer(computer))
	return err
}
