// Nim-smart answers the second challenge of Lab 21: you start, and the computer
// plays perfectly.
//
//	go run ./examples/nim-smart [-sticks 10]
package main

import (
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
	console := lab.Lab21{In: os.Stdin, Out: os.Stdout}
	game, err := sticks.New(sticks.Position{Rules: sticks.UpTo(3), Left: *n, Turn: sticks.Player1})
	if err != nil {
		log.Fatal(err)
	}
	if _, err := console.Play(game, console.Human(), console.Computer(sticks.Smart{})); err != nil {
		log.Fatal(err)
	}
}
