package arena_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/arena"
	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab"
)

// disguised plays as Smart, but a Series does not know it.
type disguised struct{ sticks.Smart }

// disguisedRandom plays as Random, but takes the general loop.
type disguisedRandom struct{ sticks.Random }

// paths has question 4's players, in a form for each way to play them.
func paths(src rand.Source) map[string][2]sticks.Player {
	random := sticks.Random{Source: src}
	return map[string][2]sticks.Player{
		"fast":     {random, smart},
		"stranger": {random, disguised{}},
		"general":  {disguisedRandom{random}, disguised{}},
	}
}

// A logged is a Picker that hashes each bound into its answers, and answers one
// draw out of range.
type logged struct {
	*rand.PCG
	hash, wrongAt int
}

func (l *logged) Pick(n int) int {
	if l.wrongAt--; l.wrongAt == 0 {
		return n
	}
	l.hash = (31*l.hash + n) % 1_000_003
	return (l.hash + rand.New(l.PCG).IntN(n)) % n
}

// A trace is all that a caller can see of a series.
type trace struct {
	Wins     [2]int64
	Progress [][2]int
	Err      string
	NextDraw uint64
}

// checkBothPaths plays a series with Random in each seat, on the fast path and
// in the general loop. It is cancelled after game cancelAt, if there is one.
func checkBothPaths(t *testing.T, name string, deal arena.Deal, source func() rand.Source, cancelAt int) {
	t.Helper()
	play := func(opponent sticks.Player, randomSeat int, isFast bool) (got trace) {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		src := source()
		players := [2]sticks.Player{opponent, opponent}
		players[randomSeat] = disguisedRandom{sticks.Random{Source: src}}
		if isFast {
			players[randomSeat] = sticks.Random{Source: src}
		}
		r, err := arena.Series{Games: 20, Deal: deal, Source: src, Progress: func(done, total int) {
			if got.Progress = append(got.Progress, [2]int{done, total}); done == cancelAt {
				cancel()
			}
		}}.Play(ctx, players[0], players[1])
		got.Wins, got.Err, got.NextDraw = [2]int64{r.Wins(sticks.Player1), r.Wins(sticks.Player2)}, fmt.Sprint(err), src.Uint64()
		return got
	}
	for seat := range 2 {
		want := play(smart, seat, false)
		for _, opponent := range []sticks.Player{smart, disguised{}} {
			if got := play(opponent, seat, true); !reflect.DeepEqual(got, want) {
				expect.Equal(t, got, want, "Series.Play from %s with a %T, and Random in seat %d against %T",
					name, source(), seat+1, opponent)
			}
		}
	}
}

func TestFastPath(t *testing.T) {
	var starts []sticks.Position
	for start := range lab.Deals() {
		starts = append(starts, start)
	}
	// The table's edges are at piles of 1 and 255, and largest takes of 2 and 16.
	for _, rules := range []sticks.Rules{
		{}, sticks.UpTo(0), sticks.UpTo(1), sticks.UpTo(2), sticks.UpTo(16), sticks.UpTo(17),
		upTo3.WithLastWins(), sticks.Between(2, 3), sticks.OneOf(1, 3),
	} {
		for _, left := range []int{-1, 0, 1, 2, 3, 4, 16, 17, 18, 127, 128, 254, 255, 256, 300} {
			for turn := range sticks.Seat(4) {
				starts = append(starts, sticks.Position{Rules: rules, Left: left, Turn: turn})
			}
		}
	}
	for i, start := range starts {
		for _, source := range []func() rand.Source{
			func() rand.Source { return lab.NewCRand(uint32(i)) },
			func() rand.Source { return rand.NewPCG(uint64(i), 0) },
			func() rand.Source { return &logged{PCG: rand.NewPCG(uint64(i), 0), wrongAt: i % 200} },
		} {
			checkBothPaths(t, fmt.Sprint(start), fixed(start), source, i%100)
		}
	}
	mixed := func(src rand.Source) sticks.Position {
		p := lab.Deal(src)
		p.Left *= 4 // some are past the table
		return p
	}
	checkBothPaths(t, "lab.Deal, times four", mixed, func() rand.Source { return lab.NewCRand(1) }, 0)
}

// An erratic draws its takes from a source that Random shares. Now and then it fails or cheats.
type erratic struct {
	src  rand.Source
	seen []sticks.Position
}

func (e *erratic) Choose(p sticks.Position) (int, error) {
	e.seen = append(e.seen, p)
	_, most := p.Rules.Bounds()
	switch n := e.src.Uint64(); n % 100 {
	case 0:
		return 0, expect.ErrBroken
	case 1:
		return 0, nil
	case 2:
		return most + 1, nil
	default:
		return 1 + int(n/100%uint64(most)), nil // which may be more than are left
	}
}

func TestRandomAgainstAnyPlaysAsGameDoes(t *testing.T) {
	type play func(start sticks.Position, one, two sticks.Player) (sticks.Seat, error)
	type seen struct {
		Winner   sticks.Seat
		Err      string
		Asked    []sticks.Position
		NextDraw uint64
	}
	byGame := func(start sticks.Position, one, two sticks.Player) (sticks.Seat, error) {
		game, err := sticks.New(start)
		expect.OK(t, err)
		winner, err := game.Play(one, two)
		if err == nil {
			return winner, nil
		}
		p := game.Position()
		cause := strings.TrimPrefix(err.Error(), p.Turn.String()+": ")
		return 0, fmt.Errorf("%v with %d left under %v: %s", p.Turn, p.Left, p.Rules, cause)
	}
	bySeries := func(start sticks.Position, one, two sticks.Player) (sticks.Seat, error) {
		r, err := arena.Series{Games: 1, Deal: fixed(start)}.Play(t.Context(), one, two)
		return sticks.Seat(r.Wins(sticks.Player1) + 2*r.Wins(sticks.Player2)), errors.Unwrap(err)
	}
	r := rand.New(rand.NewPCG(1, 2))
	endings := make(map[string]bool)
	for seed := range 3000 {
		start := sticks.Position{Rules: sticks.UpTo(1 + r.IntN(17)), Left: 1 + r.IntN(1+r.IntN(300)), Turn: sticks.Toss(r)}
		randomSeat := r.IntN(2)
		watch := func(play play) seen {
			src := []rand.Source{
				lab.NewCRand(uint32(seed)),
				rand.NewPCG(uint64(seed), 0),
				&logged{PCG: rand.NewPCG(uint64(seed), 0), wrongAt: seed % 50},
			}[seed%3]
			opponent := &erratic{src: src}
			players := [2]sticks.Player{opponent, opponent}
			players[randomSeat] = sticks.Random{Source: src}
			winner, err := play(start, players[0], players[1])
			for _, kind := range []error{nil, expect.ErrBroken, sticks.ErrIllegalMove, sticks.ErrInvalid} {
				if errors.Is(err, kind) {
					endings[fmt.Sprint(winner, kind)] = true
				}
			}
			return seen{winner, fmt.Sprint(err), opponent.seen, src.Uint64()}
		}
		want := watch(byGame)
		for _, play := range []play{arena.Play, bySeries} {
			if got := watch(play); !reflect.DeepEqual(got, want) {
				t.Fatalf("from %v with seed %d, and Random in seat %d: got %+v, want %+v", start, seed, randomSeat+1, got, want)
			}
		}
	}
	expect.Equal(t, len(endings), 5, "the number of endings seen, of two winners and three errors")
}

func TestRandomAgainstAnyStopsBeforeTheNextMove(t *testing.T) {
	for _, canceller := range []sticks.Seat{sticks.Player1, sticks.Player2} {
		ctx, cancel := context.WithCancel(t.Context())
		var moves []sticks.Seat
		move := func(seat sticks.Seat) {
			moves = append(moves, seat)
			if seat == canceller {
				cancel()
			}
		}
		random := sticks.Random{Source: pickerFunc(func() { move(sticks.Player1) })}
		opponent := lab.Func(func(int, int) int {
			move(sticks.Player2)
			return 1
		})
		_, err := arena.Series{Games: 1, Deal: fixed(at(upTo3, 50))}.Play(ctx, random, opponent)
		cancel()
		expect.Error(t, err, context.Canceled, "", "Series.Play, cancelled by %v", canceller)
		expect.Equal(t, len(moves), int(canceller), "the moves of Series.Play, cancelled by %v", canceller)
	}
}

// A pickerFunc is called for each draw, and picks 0.
type pickerFunc func()

func (pickerFunc) Uint64() uint64 { return 0 }

func (f pickerFunc) Pick(int) int {
	f()
	return 0
}
