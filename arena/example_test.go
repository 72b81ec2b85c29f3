package arena_test

import (
	"cmp"
	"context"
	"fmt"
	"log"
	"math/rand/v2"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/arena"
	"github.com/sticks/sticks/lab"
)

// How much does it help to start? This counts the wins by who started.
func ExamplePlay() {
	src := rand.NewPCG(1, 2)
	var simple sticks.Player = sticks.Simple{Source: src}
	starterWins := 0
	for range 1000 {
		start := sticks.Position{Rules: sticks.UpTo(3), Left: 6, Turn: sticks.Toss(src)}
		winner, err := arena.Play(start, simple, simple)
		if err != nil {
			log.Fatal(err)
		}
		if winner == start.Turn {
			starterWins++
		}
	}
	fmt.Println("the starter won", starterWins, "of 1000 games")
	// Output: the starter won 327 of 1000 games
}

func ExampleSeries() {
	src := lab.NewCRand(456)
	series := arena.Series{Games: 10000, Deal: lab.Deal, Source: src}
	result, err := series.Play(context.Background(), sticks.Random{Source: src}, sticks.Smart{})
	if err != nil {
		log.Fatal(err)
	}
	lo, hi := result.Interval(sticks.Player2)
	fmt.Printf("%.3f%%, likely %.3f%% to %.3f%%\n", 100*result.Rate(sticks.Player2), 100*lo, 100*hi)
	// Output: 99.780%, likely 99.667% to 99.855%
}

// This is the number that question 4 of Lab 7 estimates.
func ExampleWinChance() {
	sum := 0.0
	for start, p := range lab.Deals() {
		chance, err := arena.WinChance(start, sticks.Player2, sticks.Random{}, sticks.Smart{})
		if err != nil {
			log.Fatal(err)
		}
		sum += p * chance
	}
	fmt.Printf("Smart beats Random in %.9f%% of games\n", 100*sum)
	// Output: Smart beats Random in 99.810459120% of games
}

func ExampleReview() {
	game, err := sticks.New(sticks.Position{Rules: sticks.UpTo(3), Left: 10, Turn: sticks.Player1})
	if err != nil {
		log.Fatal(err)
	}
	for _, n := range []int{1, 2, 3, 3, 1} {
		if err := game.Take(n); err != nil {
			log.Fatal(err)
		}
	}
	mistakes, err := arena.Review(game.History())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(mistakes)
	// Output: [Player 1 takes 3, leaving 4; taking 2 wins]
}

func ExampleAudit() {
	// This player forgets that the largest take is allowed.
	player := lab.Func(func(n, m int) int { return max((n-1)%(m+1)%m, 1) })
	mistakes, err := arena.Audit(player, sticks.UpTo(3), 10)
	if err != nil {
		log.Fatal(err)
	}
	for _, m := range mistakes {
		fmt.Println(m)
	}
	// Output:
	// Player 1 takes 1, leaving 3; taking 3 wins
	// Player 2 takes 1, leaving 3; taking 3 wins
	// Player 1 takes 1, leaving 7; taking 3 wins
	// Player 2 takes 1, leaving 7; taking 3 wins
}

// No player beats Random more often than Smart does on the deals of question 4.
// So the handout's advice, to take one stick from a lost pile, is the best there is.
func ExampleBestResponse() {
	var smart, best float64
	for start, p := range lab.Deals() {
		response, err := arena.BestResponse(sticks.Random{}, start.Rules, start.Left)
		if err != nil {
			log.Fatal(err)
		}
		for player, sum := range map[sticks.Strategy]*float64{sticks.Smart{}: &smart, response: &best} {
			chance, err := arena.WinChance(start, sticks.Player2, sticks.Random{}, player)
			if err != nil {
				log.Fatal(err)
			}
			*sum += p * chance
		}
	}
	fmt.Printf("Smart: %.9f%%\nbest:  %.9f%%\n", 100*smart, 100*best)
	// Output:
	// Smart: 99.810459120%
	// best:  99.810459120%
}

// Under other rules, the smallest take is not the best hope from a lost pile.
func ExampleBestResponse_otherRules() {
	start := sticks.Position{Rules: sticks.OneOf(1, 4, 10), Left: 19, Turn: sticks.Player1}
	response, err := arena.BestResponse(sticks.Random{}, start.Rules, start.Left)
	if err != nil {
		log.Fatal(err)
	}
	for _, player := range []sticks.Strategy{sticks.Smart{}, response} {
		chance, err := arena.WinChance(start, sticks.Player1, player, sticks.Random{})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("wins %.3f in 12\n", 12*chance)
	}
	// Output:
	// wins 7.000 in 12
	// wins 11.000 in 12
}

func ExampleCompare() {
	// This player takes M from a lost pile, which throws no win away.
	player := lab.Func(func(n, m int) int { return cmp.Or((n-1)%(m+1), m) })
	mistakes, err := arena.Audit(player, sticks.UpTo(3), 6)
	if err != nil {
		log.Fatal(err)
	}
	moves, err := arena.Compare(context.Background(), player, sticks.Smart{}, sticks.UpTo(3), 6)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(mistakes), "mistakes")
	for _, m := range moves {
		fmt.Println(m)
	}
	// Output:
	// 0 mistakes
	// Player 1 takes 3, leaving 2
	// Player 2 takes 3, leaving 2
}

func ExampleLeague() {
	greedy := lab.Func(func(n, m int) int { return m })
	league := arena.League{Deals: 100, Deal: lab.Deal, Seed: 1}
	table, err := league.Play(context.Background(),
		arena.Entrant{Name: "random", New: func(src rand.Source) sticks.Player { return sticks.Random{Source: src} }},
		arena.Entrant{Name: "greedy", New: func(rand.Source) sticks.Player { return greedy }},
		arena.Entrant{Name: "smart", New: func(rand.Source) sticks.Player { return sticks.Smart{} }},
	)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(table)
	// Output:
	// rank  name    games  wins  rate    95% interval      forfeits
	// 1     smart   400    359   89.75%  86.39% to 92.35%  0
	// 2     random  400    169   42.25%  37.51% to 47.14%  0
	// 3     greedy  400    72    18.00%  14.55% to 22.06%  57
	// greedy: deal 5 against random: Player 2 with 3 left under 1-4: sticks: illegal move: take 4, want 1 to 3
}
