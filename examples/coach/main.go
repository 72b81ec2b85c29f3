// Coach plays against you under any rules, and then shows each of your mistakes
// and what would have won. You are player 1, and you start unless -first is
// given. In place of a take, type hint, why, undo, quit or help. After why, under
// takes of 1 to M, the sticks are drawn in groups that show the pattern.
//
//	go run ./examples/coach [-rules "1,3,4 last-wins"] [-sticks 20] [-skill 0.8] [-first] [-seed 1]
//
// With -skill 1 the computer plays as in question 3, so a game from there can be
// played again and reviewed.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/arena"
	"github.com/sticks/sticks/lab"
)

const you = sticks.Player1

// lineWidth is the most columns that a drawing of the sticks may take.
const lineWidth = 80

// A command stops Play with one of these.
var (
	errHint = errors.New("hint")
	errWhy  = errors.New("why")
	errUndo = errors.New("undo")
	errQuit = errors.New("quit")
	errHelp = errors.New("help")
)

func command(word string) error {
	switch strings.ToLower(word) {
	case "hint":
		return errHint
	case "why":
		return errWhy
	case "undo":
		return errUndo
	case "quit", "q", "exit":
		return errQuit
	case "help", "?":
		return errHelp
	}
	return nil
}

const help = `Type how many sticks you take, or one of these:
  hint  a take that wins, if there is one
  why   the piles that are lost, and how to leave one
  undo  go back to your last turn
  quit  stop, and see your mistakes`

var (
	rules = sticks.UpTo(3)
	pile  = flag.Int("sticks", 20, "the `number` of sticks in the pile")
	skill = flag.Float64("skill", 0.8, "the `chance`, 0 to 1, that the computer's move is perfect and not random")
	first = flag.Bool("first", false, "let the computer start")
	seed  = lab.SeedFlag(nil)
)

func main() {
	flag.TextVar(&rules, "rules", rules, "the legal `takes`, such as 2-5 or 1,3,4, and then perhaps last-wins")
	lab.Main(func(in io.Reader, out io.Writer) error {
		src := rand.NewPCG(uint64(*seed), 0)
		return coach(in, out, src)
	})
}

// coach plays one game, in which the computer draws from src, and reviews it.
func coach(in io.Reader, out io.Writer, src rand.Source) error {
	if !(0 <= *skill && *skill <= 1) {
		return fmt.Errorf("-skill is %v, want 0 to 1", *skill)
	}
	start := sticks.Position{Rules: rules, Left: *pile, Turn: you}
	if *first {
		start.Turn = you.Other()
	}
	game, err := sticks.New(start)
	if err != nil {
		return err
	}
	atStart, err := sticks.Solve(start)
	if err != nil {
		return err
	}

	ending := "loses"
	if rules.LastWins() {
		ending = "wins"
	}
	fmt.Fprintf(out, "You are %v. Whoever moves last %s.\n", you, ending)
	fmt.Fprintln(out, "In place of a take, you can type hint, why, undo, quit or help.")
	computer := sticks.Mix(src, *skill, sticks.Smart{}, sticks.Random{Source: src})
	if err := play(in, out, game, computer); err != nil {
		return err
	}
	if atStart.Winner != you {
		fmt.Fprintln(out, "Against perfect play, this game was lost from the start.")
	}
	return review(out, game)
}

// play plays until the game ends, you quit, or the input ends.
func play(in io.Reader, out io.Writer, game *sticks.Game, computer sticks.Player) error {
	game.Out = out
	keyboard := &sticks.Human{In: in, Out: out, Command: command}
	inGroups := false
	human := sticks.PlayerFunc(func(p sticks.Position) (int, error) {
		if picture := draw(p, inGroups); picture != "" {
			fmt.Fprintln(out, picture)
		}
		return keyboard.Choose(p)
	})
	for {
		_, err := game.Play(human, computer)
		switch {
		case errors.Is(err, errHint):
			fmt.Fprintln(out, hint(game.Position()))
		case errors.Is(err, errWhy):
			fmt.Fprintln(out, pattern())
			fmt.Fprintln(out, why(game.Position()))
			inGroups = true
		case errors.Is(err, errHelp):
			fmt.Fprintln(out, help)
		case errors.Is(err, errUndo):
			fmt.Fprintln(out, undo(game))
		case errors.Is(err, errQuit):
			return nil
		case errors.Is(err, io.ErrUnexpectedEOF):
			fmt.Fprintln(out, "\nThe input ended before the game did.")
			return nil
		default:
			return err
		}
	}
}

// draw returns a picture of the pile, or "" if it does not fit on a line.
func draw(p sticks.Position, inGroups bool) string {
	if p.Left > lineWidth {
		return ""
	}
	least, m := p.Rules.Bounds()
	takesOneToM := least == 1 && p.Rules.IsRange()
	if inGroups && takesOneToM {
		if picture := drawGroups(p, m); len(picture) <= lineWidth {
			return picture
		}
	}
	return strings.Repeat("|", p.Left)
}

// drawGroups draws the pile in groups of m+1, with the last stick apart if it
// loses. Any sticks left over come first, and are the take that wins.
func drawGroups(p sticks.Position, m int) string {
	var groups []string
	left := p.Left
	if !p.Rules.LastWins() {
		groups = append(groups, "|")
		left--
	}
	for left > m {
		groups = append(groups, strings.Repeat("|", m+1))
		left -= m + 1
	}
	if left > 0 {
		groups = append(groups, strings.Repeat("|", left))
	}
	slices.Reverse(groups)
	return strings.Join(groups, " ")
}

func hint(p sticks.Position) string {
	if s := solve(p); s.Winner == you {
		return fmt.Sprintf("Taking %d wins.", s.Take)
	}
	return "No take wins against perfect play."
}

func pattern() string {
	piles, _ := sticks.LostPiles(rules) // the rules are valid
	const advice = "Leave your opponent one of those, and whatever they take, you can leave another or have won."
	return fmt.Sprintf("The lost piles are %s\n%s", piles, advice)
}

// why says how to reach the next lost pile from p.
func why(p sticks.Position) string {
	s := solve(p)
	if s.Winner != you {
		return fmt.Sprintf("%d is one of them, so no take leaves another. Play on, and hope for a slip.", p.Left)
	}
	advice := fmt.Sprintf("From %d, take %d to leave %d.", p.Left, s.Take, p.Left-s.Take)
	lo, hi := p.Rules.Bounds()
	hasWholeRound := p.Left-s.Take-lo >= hi
	if p.Rules.IsRange() && hasWholeRound {
		advice += fmt.Sprintf(" Then answer each take so that the two add up to %d.", lo+hi)
	}
	return advice
}

// undo goes back to your last turn, if you have had one.
func undo(game *sticks.Game) string {
	for past := *game; past.Undo(); {
		if past.Position().Turn == you {
			*game = past
			return fmt.Sprintf("Back to %d left.", game.Position().Left)
		}
	}
	return "You have no move to undo."
}

func review(out io.Writer, game *sticks.Game) error {
	yours := slices.DeleteFunc(game.History(), func(m sticks.Move) bool { return m.From.Turn != you })
	mistakes, err := arena.Review(yours)
	if err != nil {
		return err
	}
	for _, m := range mistakes {
		fmt.Fprintf(out, "With %d left you took %d; taking %d would have won.\n", m.Move.From.Left, m.Move.Take, m.Best)
	}
	if len(mistakes) == 0 && len(yours) > 0 {
		fmt.Fprintln(out, "You made no mistakes.")
	}
	fmt.Fprintln(out, pattern())
	return nil
}

// solve solves a position of the game. That cannot fail, since the start was solved.
func solve(p sticks.Position) sticks.Solution {
	s, _ := sticks.Solve(p)
	return s
}
