// League ranks the built-in players, and a mix of two of them, over the deals of
// Lab 7, question 4. Add an entrant to rank a player of your own.
//
//	go run ./examples/league [-deals 10000] [-csv] [-seed 1]
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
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

var (
	deals = flag.Int("deals", 10000, "the `number` of starts that each pair plays, from both seats")
	csv   = flag.Bool("csv", false, "write the table for a spreadsheet")
	seed  = lab.SeedFlag(nil)
)

func main() { lab.Main(rank) }

func rank(_ io.Reader, out io.Writer) error {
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
		return errors.New("interrupted")
	case err != nil:
		return err
	case *csv:
		return table.WriteCSV(out)
	}
	fmt.Fprint(out, table)
	return nil
}
