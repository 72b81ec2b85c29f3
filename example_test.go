package sticks_test

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"net"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/sticks/sticks"
)

func Example() {
	game, err := sticks.New(sticks.Position{Rules: sticks.UpTo(3), Left: 10, Turn: sticks.Player1})
	if err != nil {
		log.Fatal(err)
	}
	game.Out = os.Stdout
	if _, err := game.Play(sticks.Smart{}, sticks.Random{Source: rand.NewPCG(1, 2)}); err != nil {
		log.Fatal(err)
	}
	// Output:
	// Player 1 takes 1, leaving 9.
	// Player 2 takes 3, leaving 6.
	// Player 1 takes 1, leaving 5.
	// Player 2 takes 2, leaving 3.
	// Player 1 takes 2, leaving 1.
	// Player 2 takes 1, leaving 0.
	// Player 1 wins.
}

func ExampleGame_Take() {
	game, err := sticks.New(sticks.Position{Rules: sticks.UpTo(3), Left: 10, Turn: sticks.Player1})
	if err != nil {
		log.Fatal(err)
	}
	for _, n := range []int{3, 4, 2} {
		if err := game.Take(n); err != nil {
			fmt.Println(err)
		}
	}
	fmt.Println(game.History())
	game.Undo()
	fmt.Println(game.Position().Left, "left")
	// Output:
	// sticks: illegal move: take 4, want 1 to 3
	// [Player 1 takes 3, leaving 7 Player 2 takes 2, leaving 5]
	// 7 left
}

func ExampleGame_MarshalJSON() {
	game, err := sticks.New(sticks.Position{Rules: sticks.UpTo(3), Left: 6, Turn: sticks.Player1})
	if err != nil {
		log.Fatal(err)
	}
	if err := game.Step(sticks.Smart{}); err != nil {
		log.Fatal(err)
	}
	saved, err := json.Marshal(game)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s\n", saved)

	restored := sticks.Game{Out: os.Stdout}
	if err := json.Unmarshal(saved, &restored); err != nil {
		log.Fatal(err)
	}
	if _, err := restored.Play(sticks.Smart{}, sticks.Smart{}); err != nil {
		log.Fatal(err)
	}
	// Output:
	// {"start":{"rules":"1-3","left":6,"turn":1},"takes":[1]}
	// Player 2 takes 1, leaving 4.
	// Player 1 takes 3, leaving 1.
	// Player 2 takes 1, leaving 0.
	// Player 1 wins.
}

func ExamplePosition_After() {
	p := sticks.Position{Rules: sticks.OneOf(1, 3, 4), Left: 3, Turn: sticks.Player1}
	for take := range p.Takes() {
		next, err := p.After(take)
		if err != nil {
			log.Fatal(err)
		}
		if winner, over := next.Winner(); over {
			fmt.Printf("take %d: %v wins\n", take, winner)
		} else {
			fmt.Printf("take %d: %d left\n", take, next.Left)
		}
	}
	// Output:
	// take 1: 2 left
	// take 3: Player 2 wins
}

// A front end that gets its replies as messages, such as a web page or a chat bot,
// needs no Human.
func ExamplePosition_ParseTake() {
	game, err := sticks.New(sticks.Position{Rules: sticks.OneOf(1, 3, 4), Left: 10, Turn: sticks.Player1})
	if err != nil {
		log.Fatal(err)
	}
	answer := func(reply string) string {
		p := game.Position()
		take, err := p.ParseTake(reply)
		if err != nil {
			return fmt.Sprintf("Please take %s, not %q.", p.Choices(), reply)
		}
		if err := game.Take(take); err != nil {
			log.Fatal(err)
		}
		return fmt.Sprintf("%d of %d are left.", game.Position().Left, game.Start().Left)
	}

	fmt.Printf("Take %s.\n", game.Position().Choices())
	fmt.Println(answer("2"))
	fmt.Println(answer("a few"))
	fmt.Println(answer(" 3\n"))
	// Output:
	// Take 1, 3 or 4.
	// Please take 1, 3 or 4, not "2".
	// Please take 1, 3 or 4, not "a few".
	// 7 of 10 are left.
}

func ExampleHuman() {
	human := &sticks.Human{
		In:     strings.NewReader("five\n2\n"),
		Prompt: func(p sticks.Position) string { return strings.Repeat("|", p.Left) + " > " },
	}
	take, err := human.Choose(sticks.Position{Rules: sticks.UpTo(3), Left: 7, Turn: sticks.Player1})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("took", take)
	// Output:
	// ||||||| > You can take 1 to 3, not "five".
	// ||||||| > took 2
}

func ExampleStrategyFunc() {
	greedy := sticks.StrategyFunc(func(p sticks.Position) int {
		return slices.Max(slices.Collect(p.Takes()))
	})
	game, err := sticks.New(sticks.Position{Rules: sticks.UpTo(3), Left: 10, Turn: sticks.Player1})
	if err != nil {
		log.Fatal(err)
	}
	winner, err := game.Play(greedy, sticks.Smart{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(winner, "wins")
	// Output: Player 2 wins
}

func ExampleMix() {
	src := rand.NewPCG(1, 2)
	medium := sticks.Mix(src, 0.7, sticks.Smart{}, sticks.Random{Source: src})
	chances, err := medium.Chances(sticks.Position{Rules: sticks.UpTo(3), Left: 7, Turn: sticks.Player1})
	if err != nil {
		log.Fatal(err)
	}
	for _, c := range chances {
		fmt.Printf("take %d: %.0f%%\n", c.Take, 100*c.P)
	}
	// Output:
	// take 1: 10%
	// take 2: 80%
	// take 3: 10%
}

func ExampleParseRules() {
	for _, text := range []string{"1 to 3", "4, 3 or 1, last wins", "3"} {
		rules, err := sticks.ParseRules(text)
		if err != nil {
			fmt.Println(err)
			continue
		}
		piles, _ := sticks.LostPiles(rules) // the rules are valid
		fmt.Printf("%v: the lost piles are %s\n", rules, piles)
	}
	// Output:
	// 1-3: the lost piles are 1, 5, 9, ...
	// 1,3,4 last-wins: the lost piles are 0, 2, 7, 9, 14, 16, 21, 23, ...
	// sticks: invalid value: rules 3 are ambiguous, want 1-3 for up to 3 or 3-3 for exactly 3
}

func ExampleGame_Winner() {
	game, err := sticks.New(sticks.Position{Rules: sticks.UpTo(3), Left: 3, Turn: sticks.Player1})
	if err != nil {
		log.Fatal(err)
	}
	for _, take := range []int{2, 1} {
		if err := game.Take(take); err != nil {
			log.Fatal(err)
		}
		if winner, over := game.Winner(); over {
			fmt.Println(winner, "has won")
		} else {
			fmt.Println(game.Position().Left, "left")
		}
	}
	// Output:
	// 1 left
	// Player 1 has won
}

func ExampleRules_UnmarshalText() {
	var rules sticks.Rules
	fs := flag.NewFlagSet("game", flag.ExitOnError)
	fs.TextVar(&rules, "rules", sticks.UpTo(3), "the legal takes")
	fs.Parse([]string{"-rules", "1, 3 or 4, last wins"})
	fmt.Println(rules)
	fmt.Println(rules == sticks.OneOf(4, 3, 1).WithLastWins())
	// Output:
	// 1,3,4 last-wins
	// true
}

func ExampleSolve() {
	for _, rules := range []sticks.Rules{sticks.UpTo(3), sticks.Between(2, 5).WithLastWins(), sticks.OneOf(1, 3, 4)} {
		s, err := sticks.Solve(sticks.Position{Rules: rules, Left: 1_000_000_001, Turn: sticks.Player1})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%v: take %d; %v wins\n", rules, s.Take, s.Winner)
	}
	// Output:
	// 1-3: take 1; Player 2 wins
	// 2-5 last-wins: take 2; Player 2 wins
	// 1,3,4: take 4; Player 1 wins
}

func ExampleWinningTake() {
	fmt.Println(sticks.WinningTake(7, 3))
	fmt.Println(sticks.WinningTake(9, 3))
	// Output:
	// 2 true
	// 0 false
}

func ExamplePeriod() {
	fmt.Println(sticks.Period(sticks.OneOf(1, 10, 28, 29).WithLastWins()))
	// Output: 817 206 <nil>
}

func ExampleChart() {
	chart, err := sticks.NewChart(sticks.OneOf(1, 3, 4).WithLastWins(), 8)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(chart)
	// Output:
	// pile  outcome  moves  nim  winning takes
	//    0  lost         0    0
	//    1  won          1    1  1
	//    2  lost         2    0
	//    3  won          1    1  1, 3
	//    4  won          1    2  4
	//    5  won          3    3  3
	//    6  won          3    2  4
	//    7  lost         4    0
	//    8  won          5    1  1
}

// Where a turn takes from any one of several piles, and moving last wins, the
// player to move loses just when the piles' nim values XOR to 0.
func ExampleChart_severalPiles() {
	chart, err := sticks.NewChart(sticks.OneOf(2, 5).WithLastWins(), 12)
	if err != nil {
		log.Fatal(err)
	}
	for _, piles := range [][]int{{5, 12}, {2, 4, 7}} {
		sum := 0
		for _, n := range piles {
			pile, err := chart.Pile(n)
			if err != nil {
				log.Fatal(err)
			}
			sum ^= pile.Nim
		}
		fmt.Println(piles, "won:", sum != 0)
	}
	// Output:
	// [5 12] won: false
	// [2 4 7] won: true
}

// To limit the time for an answer, give the Human a reader that has a deadline,
// such as a [net.Conn]. When time runs out, the Human can be asked again.
//
// [os.Stdin] usually takes no deadline, so copy it into a [net.Pipe]. From then on,
// read every answer from that pipe.
func ExampleHuman_timeout() {
	keyboard, typist := io.Pipe() // in your program, keyboard is os.Stdin
	conn, feed := net.Pipe()
	go func() {
		io.Copy(feed, keyboard)
		feed.Close() // so that the Human sees the input end
	}()
	human := &sticks.Human{In: conn, Lines: true}
	game, err := sticks.New(sticks.Position{Rules: sticks.UpTo(3), Left: 6, Turn: sticks.Player1})
	if err != nil {
		log.Fatal(err)
	}
	game.Out = os.Stdout

	// ask gives the person some time, and takes one stick for them if it runs out.
	ask := func(limit time.Duration) {
		err := conn.SetReadDeadline(time.Now().Add(limit))
		hasEnded := errors.Is(err, io.ErrClosedPipe) // which the Human will report
		if err != nil && !hasEnded {
			log.Fatal(err)
		}
		err = game.Step(human)
		if errors.Is(err, os.ErrDeadlineExceeded) {
			fmt.Println("Too slow.")
			err = game.Take(1)
		}
		if err != nil {
			log.Fatal(err)
		}
	}

	ask(time.Millisecond) // nothing is typed
	if err := game.Take(3); err != nil {
		log.Fatal(err)
	}
	go fmt.Fprint(typist, "3\n1\n")
	ask(time.Hour)
	// Output:
	// Player 1, 6 left. Take 1 to 3: Too slow.
	// Player 1 takes 1, leaving 5.
	// Player 2 takes 3, leaving 2.
	// Player 1, 2 left. Take 1 to 2: You can take 1 to 2, not "3".
	// Player 1, 2 left. Take 1 to 2: Player 1 takes 1, leaving 1.
}

// A seed replays a game from its start. To resume one midway, save the state of
// the computer's source with it. A [rand.PCG] gives its state as bytes.
func Example_saveAndResume() {
	check := func(err error) {
		if err != nil {
			log.Fatal(err)
		}
	}
	type save struct {
		Game   *sticks.Game
		Source []byte
	}

	source := rand.NewPCG(1, 2)
	computer := sticks.Random{Source: source}
	game, err := sticks.New(sticks.Position{Rules: sticks.UpTo(3), Left: 30, Turn: sticks.Player1})
	check(err)
	for range 5 {
		check(game.Step(computer))
	}
	state, err := source.MarshalBinary()
	check(err)
	file, err := json.Marshal(save{game, state})
	check(err)
	fmt.Println("saved:  ", game)

	_, err = game.Play(computer, computer)
	check(err)
	fmt.Println("played: ", game)

	var loaded save
	check(json.Unmarshal(file, &loaded))
	restored := new(rand.PCG)
	check(restored.UnmarshalBinary(loaded.Source))
	computer = sticks.Random{Source: restored}
	_, err = loaded.Game.Play(computer, computer)
	check(err)
	fmt.Println("resumed:", loaded.Game)
	fmt.Println("the same moves:", loaded.Game.Equal(*game))
	// Output:
	// saved:   Player 2 to move with 18 left of 30 under 1-3
	// played:  Player 2 has won with 0 left of 30 under 1-3
	// resumed: Player 2 has won with 0 left of 30 under 1-3
	// the same moves: true
}

func ExampleHuman_command() {
	errResign := errors.New("resigns")
	human := &sticks.Human{In: strings.NewReader("resign\n"), Out: io.Discard, Command: func(word string) error {
		if word == "resign" {
			return errResign
		}
		return nil
	}}
	_, err := human.Choose(sticks.Position{Rules: sticks.UpTo(3), Left: 5, Turn: sticks.Player1})
	fmt.Println(errors.Is(err, errResign))
	// Output: true
}

// With Simple as its weaker half, a level of difficulty goes wrong early in the
// game, but never misses a win in one.
func ExampleMix_winInOne() {
	easy := sticks.Mix(nil, 0.4, sticks.Smart{}, sticks.Simple{})
	for _, left := range []int{7, 3} {
		chances, err := easy.Chances(sticks.Position{Rules: sticks.UpTo(3), Left: left, Turn: sticks.Player1})
		if err != nil {
			log.Fatal(err)
		}
		for _, c := range chances {
			fmt.Printf("at %d, take %d: %.0f%%\n", left, c.Take, 100*c.P)
		}
	}
	// Output:
	// at 7, take 1: 20%
	// at 7, take 2: 60%
	// at 7, take 3: 20%
	// at 3, take 2: 100%
}
