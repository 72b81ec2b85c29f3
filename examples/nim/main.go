// Nim answers Lab 21: two people take 1 to 3 sticks from their own ends of a
// row, and whoever takes the last one loses.
//
//	go run ./examples/nim [-sticks 10]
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
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := playNim(*n); err != nil {
		log.Fatal(err)
	}
}

// playNim plays a game on a row of numSticks, which it draws before each turn.
func playNim(numSticks int) error {
	console := lab.Lab21{In: bufio.NewReader(os.Stdin), Out: os.Stdout}
	humanPlay := console.Human() // asks until the take is 1 to 3

	game, err := sticks.New(sticks.Position{Rules: sticks.UpTo(3), Left: numSticks, Turn: sticks.Player1})
	if err != nil {
		return err
	}
	_, err = console.Play(game, humanPlay, humanPlay)
	return err
}
