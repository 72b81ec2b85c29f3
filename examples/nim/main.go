// Nim answers Lab 21: two people take 1 to 3 sticks from their own ends of a
// row, and whoever takes the last one loses.
//
//	go run ./examples/nim [-sticks 10]
package main

import (
	"bufio"
	"flag"
	"fmt"
	"log"
	"os"
	"strings"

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
	console := lab.Lab21{In: bufio.NewReader(os.Stdin), Out: os.Stdout}
	if err := playNim(console, *n); err != nil {
		log.Fatal(err)
	}
}

// removeSticks returns row with its first n sticks, counted from the left for
// side 1 and from the right for side 2, turned to underscores. The row must have
// that many. [lab.RemoveSticks] is this function, ready-made.
func removeSticks(row string, n int, side sticks.Seat) string {
	first := strings.Index(row, "|")
	if side == sticks.Player2 {
		first = strings.LastIndex(row, "|") - n + 1
	}
	return row[:first] + strings.Repeat("_", n) + row[first+n:]
}

// playNim draws the row and asks for a take until no sticks are left.
// [lab.Lab21.Play] is this loop, ready-made.
func playNim(console lab.Lab21, numSticks int) error {
	if numSticks > 10000 {
		return fmt.Errorf("%w: a row of more than 10000 sticks", sticks.ErrTooLarge)
	}
	game, err := sticks.New(sticks.Position{Rules: sticks.UpTo(3), Left: numSticks, Turn: sticks.Player1})
	if err != nil {
		return err
	}
	humanPlay := console.Human() // asks until the take is 1 to 3
	row := strings.Repeat("|", numSticks)
	for strings.Contains(row, "|") {
		if _, err := fmt.Fprintln(console.Out, row); err != nil {
			return err
		}
		if err := game.Step(humanPlay); err != nil { // takes, and passes the turn
			return err
		}
		move, _ := game.Last()
		row = removeSticks(row, move.Take, move.From.Turn)
	}
	winner := game.Position().Turn // the other player took the last stick
	_, err = fmt.Fprintf(console.Out, "%s\nPlayer %d wins!\n", row, winner)
	return err
}
