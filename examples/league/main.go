// League ranks the built-in players, and a mix of two of them, over the deals of
// Lab 7, question 4. Add an entrant to rank a player of your own.
//
//	go run ./examples/league [-deals 10000] [-csv] [-seed 1]
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"os/signal"
	"time"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/arena"
	"github.com/sticks/sticks/lab"
)

var entrants = []arena.Entrant{
	{Name: "random", New: func(src rand.Source) sticks.Player { return sticks.Random{Source: src} }},
	{Name: "simple", New: func(src rand.Source) sticks.Player { return sticks.Simple{Source: src} }},
	{Name: "smart", New: func(rand.Source) sticks.Player { return sticks.Smart{} }},
	{Name: "90% smart", New: func(src rand.Source) sticks.Player {
		return sticks.Mix(src, 0.9, sticks.Smart{}, sticks.Random{Source: src})
	}},
}

func main() {
	log.SetFlags(0)
	deals := flag.Int("deals", 10000, "the `number` of starts that each pair plays, from both seats")
	csv := flag.Bool("csv", false, "write the table for a spreadsheet")
	seed := lab.SeedFlag(flag.CommandLine)
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	league := arena.League{
		Deals:     *deals,
		Deal:      lab.Deal,
		Seed:      uint64(*seed),
		MoveLimit: 5 * time.Second,
		Progress:  arena.Meter(os.Stderr),
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	table, err := league.Play(ctx, entrants...)
	switch {
	case ctx.Err() != nil:
		log.Fatal("interrupted")
	case err == nil && *csv:
		err = table.WriteCSV(os.Stdout)
	case err == nil:
		_, err = fmt.Print(table)
	}
	if err != nil {
		log.Fatal(err)
	}
}
