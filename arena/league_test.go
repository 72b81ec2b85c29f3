package arena_test

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/arena"
	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab"
)

// enter returns an entrant that always plays as p.
func enter(name string, p sticks.Player) arena.Entrant {
	return arena.Entrant{Name: name, New: func(rand.Source) sticks.Player { return p }}
}

var (
	randomEntrant = arena.Entrant{Name: "random", New: func(src rand.Source) sticks.Player { return sticks.Random{Source: src} }}
	simpleEntrant = arena.Entrant{Name: "simple", New: func(src rand.Source) sticks.Player { return sticks.Simple{Source: src} }}
	smartEntrant  = enter("smart", smart)
)

// scores returns "name wins/games-forfeits" for each standing.
func scores(table arena.Table) []string {
	var all []string
	for _, s := range table {
		all = append(all, fmt.Sprintf("%s %d/%d-%d", s.Name, s.Wins, s.Games, s.Forfeits))
	}
	return all
}

// untilTestEnds returns a function that blocks for as long as t runs.
func untilTestEnds(t *testing.T) func() {
	done := t.Context().Done()
	return func() { <-done }
}

// TestLeagueSeed pins what a seed gives. That is part of the API: never edit it.
func TestLeagueSeed(t *testing.T) {
	for seed, want := range map[uint64][]string{
		1: {"smart 1997/2000-0", "simple 800/2000-0", "random 203/2000-0"},
		2: {"smart 1997/2000-0", "simple 807/2000-0", "random 196/2000-0"},
	} {
		table, err := arena.League{Deals: 500, Deal: lab.Deal, Seed: seed}.Play(t.Context(), randomEntrant, simpleEntrant, smartEntrant)
		expect.OK(t, err)
		expect.Equal(t, scores(table), want, "League{Deals: 500, Seed: %d}.Play", seed)
	}
}

func TestLeagueIsTheSameForAnyWorkers(t *testing.T) {
	stateful := arena.Entrant{Name: "stateful", New: func(src rand.Source) sticks.Player {
		moves := src.Uint64() % 3
		return sticks.PlayerFunc(func(p sticks.Position) (int, error) {
			if moves++; moves%2 == 0 {
				return 1, nil
			}
			return smart.Choose(p)
		})
	}}
	flaky := arena.Entrant{Name: "flaky", New: func(src rand.Source) sticks.Player {
		return sticks.StrategyFunc(func(sticks.Position) int {
			if src.Uint64()%50 == 0 {
				panic("unlucky")
			}
			return 1
		})
	}}
	var want string
	for _, workers := range []int{1, 0, 2, 7, math.MaxInt} {
		last := 0
		progress := func(done, total int) {
			if done <= last || total != 4*3*101 {
				t.Errorf("Progress(%d, %d) after %d", done, total, last)
			}
			last = done
		}
		league := arena.League{Deals: 101, Deal: lab.Deal, Seed: 7, Workers: workers, MoveLimit: time.Hour, Progress: progress}
		table, err := league.Play(t.Context(), stateful, randomEntrant, flaky, smartEntrant)
		expect.OK(t, err)
		if workers == 1 {
			want = table.String()
		}
		expect.Equal(t, table.String(), want, "League{Workers: %d}.Play", workers)
		expect.Equal(t, last, 4*3*101, "the last Progress of League{Workers: %d}.Play", workers)
	}
}

func TestLeagueDealsFairly(t *testing.T) {
	// Each game is one move, by Player1, from a pile that tells the deal.
	deal := func(src rand.Source) sticks.Position {
		return at(sticks.UpTo(1<<30), 1+rand.New(src).IntN(1<<30))
	}
	piles := map[string][]int{}
	var draws []uint64
	var entrants []arena.Entrant
	for _, name := range []string{"a", "b", "c"} {
		entrants = append(entrants, arena.Entrant{Name: name, New: func(src rand.Source) sticks.Player {
			draws = append(draws, src.Uint64())
			return sticks.StrategyFunc(func(p sticks.Position) int {
				piles[name] = append(piles[name], p.Left)
				return p.Left
			})
		}})
	}
	table, err := arena.League{Deals: 10, Deal: deal, Workers: 1}.Play(t.Context(), entrants...)
	expect.OK(t, err)
	expect.Equal(t, scores(table), []string{"a 20/40-0", "b 20/40-0", "c 20/40-0"}, "League{Deals: 10}.Play(a, b, c)")
	deals := piles["a"][:10]
	twice := slices.Concat(deals, deals)
	expect.Equal(t, piles, map[string][]int{"a": twice, "b": twice, "c": twice}, "the piles that League{Deals: 10}.Play dealt")
	expect.Equal(t, len(slices.Compact(slices.Sorted(slices.Values(deals)))), 10, "the number of different piles in %v", deals)
	expect.Equal(t, len(slices.Compact(slices.Sorted(slices.Values(draws)))), 120, "the number of different first draws in %v", draws)
}

func TestLeagueForfeits(t *testing.T) {
	// asSecond is perfect as Player1, and does fault as Player2.
	asSecond := func(fault func() (int, error)) func(rand.Source) sticks.Player {
		return enter("", sticks.PlayerFunc(func(p sticks.Position) (int, error) {
			if p.Turn == sticks.Player2 {
				return fault()
			}
			return smart.Choose(p)
		})).New
	}
	const where = "deal 1 against smart: Player 2 with 5 left under 1-3: "
	some := []string{"smart 100/200-0", "bad 100/200-100"}
	all := []string{"smart 200/200-0", "bad 0/200-200"}
	tests := []struct {
		reason string
		new    func(rand.Source) sticks.Player
		scores []string
		want   error
		names  string
	}{
		{"an error", asSecond(func() (int, error) { return 1, expect.ErrBroken }), some, expect.ErrBroken, where},
		{"an error that looks like cancelling", asSecond(func() (int, error) { return 1, context.Canceled }), some, context.Canceled, where},
		{"an illegal move", asSecond(func() (int, error) { return 4, nil }), some, sticks.ErrIllegalMove, where},
		{"a panic", asSecond(func() (int, error) { panic("oops") }), some, nil, where + "panic: oops"},
		{"an exit", asSecond(func() (int, error) { runtime.Goexit(); return 1, nil }), some, nil, where + "exited"},
		{"New gives nil", enter("", nil).New, all, sticks.ErrInvalid, "against smart: sticks: invalid value: nil player"},
		{"New panics", func(rand.Source) sticks.Player { panic("oops") }, all, nil, "against smart: panic: oops"},
	}
	for _, tt := range tests {
		for _, limit := range []time.Duration{0, time.Hour} {
			t.Run(fmt.Sprint(tt.reason, "/", limit), func(t *testing.T) {
				league := arena.League{Deals: 100, Deal: fixed(at(upTo3, 6)), MoveLimit: limit}
				table, err := league.Play(t.Context(), arena.Entrant{Name: "bad", New: tt.new}, smartEntrant)
				expect.OK(t, err)
				expect.Equal(t, scores(table), tt.scores, "League{MoveLimit: %v}.Play(bad, smart)", limit)
				expect.OK(t, table[0].Fault)
				expect.Error(t, table[1].Fault, tt.want, tt.names, "bad's Fault under a MoveLimit of %v", limit)
			})
		}
	}
}

func TestLeagueCancel(t *testing.T) {
	for reason, then := range map[string]func(){"a stuck player": untilTestEnds(t), "an endless league": func() {}} {
		t.Run(reason, func(t *testing.T) {
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			quitter := enter("quitter", sticks.StrategyFunc(func(sticks.Position) int { cancel(); then(); return 1 }))
			table, err := arena.League{Deals: 1e9, Deal: lab.Deal}.Play(ctx, quitter, smartEntrant)
			expect.Error(t, err, context.Canceled, "", "League{Deals: 1e9, Deal: Deal}.Play(ctx, quitter, smartEntrant)")
			expect.Equal(t, table, nil, "League{Deals: 1e9, Deal: Deal}.Play(ctx, quitter, smartEntrant)")
		})
	}
}

func TestLargestLeagueStartsAtOnce(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	entrants := make([]arena.Entrant, 2048)
	for i := range entrants {
		entrants[i] = enter(fmt.Sprint(i), smart)
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := arena.League{Deals: 1, Deal: lab.Deal}.Play(ctx, entrants...)
	runtime.ReadMemStats(&after)
	expect.Error(t, err, context.Canceled, "", "League.Play(2048 entrants)")
	if used := after.TotalAlloc - before.TotalAlloc; used > 10e6 {
		t.Errorf("League.Play(2048 entrants) allocated %d bytes before it saw its context end", used)
	}
}

func TestLeagueKeepsTiesInOrder(t *testing.T) {
	// From 3 sticks, smart wins as Player1 and timid never, so each kind ties.
	var entrants []arena.Entrant
	var want [2][]string
	for i := range 40 {
		entrants = append(entrants, enter(fmt.Sprint(i), []sticks.Player{smart, always(1)}[i%2]))
		want[i%2] = append(want[i%2], fmt.Sprint(i))
	}
	table, err := arena.League{Deals: 1, Deal: fixed(at(upTo3, 3))}.Play(t.Context(), entrants...)
	expect.OK(t, err)
	var got []string
	for _, s := range table {
		got = append(got, s.Name)
	}
	expect.Equal(t, got, slices.Concat(want[:]...), "the order of League.Play(40 entrants of two kinds)")
}

func TestLeagueErrors(t *testing.T) {
	good := arena.League{Deals: 1, Deal: lab.Deal}
	pair := []arena.Entrant{smartEntrant, randomEntrant}
	tests := []struct {
		league   arena.League
		entrants []arena.Entrant
		want     error
		names    string
	}{
		{arena.League{Deals: 1}, pair, sticks.ErrInvalid, "nil Deal"},
		{arena.League{Deal: lab.Deal}, pair, sticks.ErrInvalid, "0 deals"},
		{arena.League{Deals: math.MaxInt/2 + 1, Deal: lab.Deal}, pair, sticks.ErrTooLarge, "games"},
		{arena.League{Deals: 1, Deal: lab.Deal, Workers: -1}, pair, sticks.ErrInvalid, "-1 workers"},
		{arena.League{Deals: 1, Deal: lab.Deal, MoveLimit: -1}, pair, sticks.ErrInvalid, "MoveLimit"},
		{arena.League{Deals: 9, Deal: fixed(at(upTo3, 0))}, pair, sticks.ErrInvalid, "deal 1"},
		{arena.League{Deals: 9, Deal: func(rand.Source) sticks.Position { panic("oops") }}, pair, nil, "deal 1: panic: oops"},
		{good, make([]arena.Entrant, 6000), sticks.ErrTooLarge, "2048"},
		{good, pair[:1], sticks.ErrInvalid, "1 entrants"},
		{good, []arena.Entrant{smartEntrant, smartEntrant}, sticks.ErrInvalid, `named "smart"`},
		{good, []arena.Entrant{smartEntrant, enter("", smart)}, sticks.ErrInvalid, "no name"},
		{good, []arena.Entrant{smartEntrant, {Name: "x"}}, sticks.ErrInvalid, "nil New"},
	}
	for _, tt := range tests {
		_, err := tt.league.Play(t.Context(), tt.entrants...)
		expect.Error(t, err, tt.want, tt.names, "%+v.Play(%d entrants)", tt.league, len(tt.entrants))
	}
	var noContext context.Context
	_, err := good.Play(noContext, pair...)
	expect.Error(t, err, sticks.ErrInvalid, "nil context", "good.Play(noContext, pair...)")
}
