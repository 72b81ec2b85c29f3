package lab_test

import (
	"errors"
	"fmt"
	"log"
	"strings"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/lab"
)

func ExampleLab7() {
	// Typed answers are not echoed, so each prompt runs on into the next line.
	console := lab.Lab7{In: strings.NewReader("10 3 3 3")}
	game, err := console.AskGame(sticks.Player2)
	if err != nil {
		log.Fatal(err)
	}
	if _, err := console.Play(game, console.Human(), console.Computer(sticks.Smart{})); err != nil {
		log.Fatal(err)
	}
	// Output:
	// Number of sticks (>= 10): Maximum sticks to pick up (2 to 3): Player #2: How many sticks to pick (1 to 3): 1
	// 9 sticks remaining.
	// Player #1: How many sticks to pick (1 to 3): 6 sticks remaining.
	// Player #2: How many sticks to pick (1 to 3): 1
	// 5 sticks remaining.
	// Player #1: How many sticks to pick (1 to 3): 2 sticks remaining.
	// Player #2: How many sticks to pick (1 to 3): 1
	// 1 sticks remaining.
	// Player #1 loses.
}

// These players have names, and may type "undo". The rest of the dialogue is the handout's.
func ExampleLab7_Human() {
	console := lab.Lab7{In: strings.NewReader("3 undo 2 2")}
	human := console.Human().(*sticks.Human)

	names := map[sticks.Seat]string{sticks.Player1: "Ann", sticks.Player2: "Ben"}
	handoutPrompt := human.Prompt
	human.Prompt = func(p sticks.Position) string { return names[p.Turn] + ", " + handoutPrompt(p) }

	errUndo := errors.New("undo")
	human.Command = func(word string) error {
		if word == "undo" {
			return errUndo
		}
		return nil
	}

	game, err := sticks.New(sticks.Position{Rules: sticks.UpTo(3), Left: 5, Turn: sticks.Player1})
	if err != nil {
		log.Fatal(err)
	}
	winner, err := console.Play(game, human, human)
	for errors.Is(err, errUndo) {
		game.Undo() // against the computer, undo twice: its move and your own
		fmt.Println("Back to", game.Position().Left, "sticks.")
		winner, err = console.Play(game, human, human)
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(names[winner], "wins.")
	// Output:
	// Ann, Player #1: How many sticks to pick (1 to 3): 2 sticks remaining.
	// Ben, Player #2: How many sticks to pick (1 to 3): Back to 5 sticks.
	// Ann, Player #1: How many sticks to pick (1 to 3): 3 sticks remaining.
	// Ben, Player #2: How many sticks to pick (1 to 3): 1 sticks remaining.
	// Player #1 loses.
	// Ben wins.
}

func ExampleLab21() {
	game, err := sticks.New(sticks.Position{Rules: sticks.UpTo(3), Left: 7, Turn: sticks.Player1})
	if err != nil {
		log.Fatal(err)
	}
	var console lab.Lab21
	computer := console.Computer(sticks.Smart{})
	if _, err := console.Play(game, computer, computer); err != nil {
		log.Fatal(err)
	}
	// Output:
	// |||||||
	// Player 1, enter a number of sticks (1-3): 2
	// __|||||
	// Player 2, enter a number of sticks (1-3): 1
	// __||||_
	// Player 1, enter a number of sticks (1-3): 3
	// _____|_
	// Player 2, enter a number of sticks (1-3): 1
	// _______
	// Player 1 wins!
}

func ExampleRemoveSticks() {
	fmt.Println(lab.RemoveSticks("___|||||||", 3, sticks.Player2))
	// Output: ___||||___ <nil>
}

func ExampleFunc() {
	half := lab.Func(func(n, m int) int { return min(n/2, m) })
	fmt.Println(half.Choose(sticks.Position{Rules: sticks.UpTo(3), Left: 5, Turn: sticks.Player1}))
	// Output: 2 <nil>
}

func ExampleDeal() {
	src := lab.NewCRand(1)
	for range 3 {
		p := lab.Deal(src)
		fmt.Printf("%d sticks, takes %v, %v starts\n", p.Left, p.Rules, p.Turn)
	}
	// Output:
	// 13 sticks, takes 1-2, Player 2 starts
	// 53 sticks, takes 1-3, Player 2 starts
	// 88 sticks, takes 1-5, Player 1 starts
}

func ExampleNewCRand() {
	c := lab.NewCRand(1)
	fmt.Println(c.Pick(32768), c.Pick(32768), c.Pick(32768))
	// Output: 16838 5758 10113
}
