// Nim answers Lab 21: two people take 1 to 3 sticks from their own ends of a
// row, and whoever takes the last one loses.
//
//	go run ./examples/nim [-sticks 10]
package main

import (
	"flag"
	"fmt"
	"io"
	"strings"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/lab"
)

var numSticks = flag.Int("sticks", 10, "the `number` of sticks in the row, 1 to 10000")

func main() { lab.Main(playNim) }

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

// playNim draws the row and asks for a take until the game is over.
// [lab.Lab21.Play] is this loop, ready-made.
func playNim(in io.Reader, out io.Writer) error {
	if *numSticks > 10000 {
		return fmt.Errorf("%w: a row of more than 10000 sticks", sticks.ErrTooLarge)
	}
	start := sticks.Position{Rules: sticks.UpTo(3), Left: *numSticks, Turn: sticks.Player1}
	game, err := sticks.New(start)
	if err != nil {
		return err
	}
	humanPlay := lab.Lab21{In: in, Out: out}.Human() // asks until the take is 1 to 3
	row := strings.Repeat("|", start.Left)
	for {
		fmt.Fprintln(out, row)
		if winner, over := game.Winner(); over {
			fmt.Fprintf(out, "Player %d wins!\n", winner)
			return nil
		}
		if err := game.Step(humanPlay); err != nil { // takes, and passes the turn
			return err
		}
		move, _ := game.Last()
		row = removeSticks(row, move.Take, move.From.Turn)
	}
}
