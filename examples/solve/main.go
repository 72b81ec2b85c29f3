// Solve explains a game: which piles are lost, who wins and by which takes, how
// the outcomes repeat, and the chart of every pile up to the one given.
//
//	go run ./examples/solve [-rules "1,3,4 last-wins"] [-sticks 20]
package main

import (
	"flag"
	"fmt"
	"io"
	"strings"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/lab"
)

const stripPiles, stripWidth = 200, 50

const legend = `moves: how many are left, when the winner hurries and the loser stalls.
nim: the least number that is not the nim of a pile one take away; 0 means lost.
`

var start = sticks.Position{Turn: sticks.Player1}

func main() {
	flag.TextVar(&start.Rules, "rules", sticks.UpTo(3), "the legal `takes`, such as 2-5 or 1,3,4, and then perhaps last-wins")
	flag.IntVar(&start.Left, "sticks", 20, "the `number` of sticks in the pile")
	lab.Main(explain)
}

func explain(_ io.Reader, out io.Writer) error {
	solution, err := sticks.Solve(start)
	if err != nil {
		return err
	}
	takes, table := fmt.Sprint(solution.Take, " (the smallest take that does)"), ""
	if chart, err := sticks.NewChart(start.Rules, start.Left); err != nil {
		table = fmt.Sprintf("There is no chart (%v).\n", err)
	} else {
		pile, _ := chart.Pile(start.Left) // the chart ends there
		takes = strings.ReplaceAll(strings.Trim(fmt.Sprint(pile.Winning), "[]"), " ", " or ")
		table = chart.String() + "\n" + legend
	}
	verdict := "wins, by taking " + takes
	if solution.Winner != start.Turn {
		verdict = "loses"
	} else if solution.Take == 0 {
		verdict = "has won: the game is over"
	}
	from, length, err := sticks.Period(start.Rules)
	period := fmt.Sprintf("From pile %d up, the outcomes repeat every %d piles.", from, length)
	if err != nil {
		period = fmt.Sprintf("There is no period to give (%v).", err)
	}
	fmt.Fprintf(out, "%s\nWith %d left, the player to move %s.\n%s\n\n%s\n\n%s",
		pattern(start.Rules), start.Left, verdict, period, strip(start), table)
	return nil
}

// pattern gives the lost piles of valid rules, and for takes of 1 to M the formula.
func pattern(rules sticks.Rules) string {
	piles, _ := sticks.LostPiles(rules)
	text := fmt.Sprintf("The lost piles are %s\nTo win, leave your opponent one of those", piles)
	switch _, m := rules.Bounds(); rules {
	case sticks.UpTo(m):
		text += fmt.Sprintf(": from n, take (n - 1) %% %d", uint(m)+1)
	case sticks.UpTo(m).WithLastWins():
		text += fmt.Sprintf(": from n, take n %% %d", uint(m)+1)
	}
	return text + ".\n"
}

// strip draws the first piles, up to that of p.
func strip(p sticks.Position) string {
	text, last := "Piles that are won (+) and lost (L):", min(p.Left, stripPiles-1)
	for p.Left = 0; p.Left <= last; p.Left++ {
		if p.Left%stripWidth == 0 {
			text += fmt.Sprintf("\n%4d  ", p.Left)
		}
		if s, _ := sticks.Solve(p); s.Winner == p.Turn { // a larger pile has been solved
			text += "+"
		} else {
			text += "L"
		}
	}
	return text
}
