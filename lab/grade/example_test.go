package grade_test

import (
	"context"
	"fmt"
	"io"
	"log"
	"math/rand/v2"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/lab"
	"github.com/sticks/sticks/lab/grade"
)

// This grades a Go function as the answer to question 3.
func ExampleGrader_Program() {
	smartPlay := func(n, m int) int {
		if take, ok := sticks.WinningTake(n, m); ok {
			return take
		}
		return m // the handout says to take one
	}
	src := rand.NewPCG(1, 2)
	answer := func(_ context.Context, _ int, in io.Reader, out io.Writer) error {
		console := lab.Lab7{In: in, Out: out}
		game, err := console.AskGame(sticks.Toss(src))
		if err != nil {
			return err
		}
		_, err = console.Play(game, console.Human(), console.Computer(lab.Func(smartPlay)))
		return err
	}

	report, err := grade.Grader{}.Program(context.Background(), grade.Q3, answer)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(report.Result)
	for _, f := range report.Findings {
		fmt.Println(f.Detail)
	}
	// Output:
	// fail
	// with N = 10 and M = 2, the computer took 2 with 10 left; from a lost pile it must take 1
}
