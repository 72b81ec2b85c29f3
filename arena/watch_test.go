package arena_test

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/arena"
	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab"
)

// moveLimit is long enough that no sound player overruns it on a busy machine.
const moveLimit = 500 * time.Millisecond

func TestLeagueMoveLimit(t *testing.T) {
	for _, workers := range []int{1, 4} {
		t.Run(fmt.Sprint(workers), func(t *testing.T) {
			t.Parallel()
			hang := untilTestEnds(t)
			// From 4 sticks, only timid leaves 3: late hangs there, after it has
			// won games against smart.
			late := enter("late", sticks.PlayerFunc(func(p sticks.Position) (int, error) {
				if p.Left == 3 {
					hang()
				}
				return smart.Choose(p)
			}))
			timid := enter("timid", always(1))
			unborn := arena.Entrant{Name: "unborn", New: func(rand.Source) sticks.Player { hang(); panic("too late to matter") }}
			league := arena.League{Deals: 50, Deal: fixed(at(upTo3, 4)), Workers: workers, MoveLimit: moveLimit}
			table, err := league.Play(t.Context(), smartEntrant, late, timid, unborn)
			expect.OK(t, err)
			expect.Equal(t, scores(table), []string{"smart 300/300-0", "timid 200/300-0", "late 0/300-300", "unborn 0/300-300"}, "League{Workers: %d}.Play(smart, late, timid, unborn)", workers)
			expect.Error(t, table[2].Fault, nil, "against timid: Player 2 with 3 left under 1-3: no answer within the MoveLimit of 500ms", "late's Fault")
			expect.Error(t, table[3].Fault, nil, "against smart: no answer", "unborn's Fault")
		})
	}
}

// TestLeagueCountsOverrunsInOrder has two entrants that each hang as Player1.
// Played one by one, the first game would end their match.
func TestLeagueCountsOverrunsInOrder(t *testing.T) {
	t.Parallel()
	hang := untilTestEnds(t)
	stuck := sticks.StrategyFunc(func(sticks.Position) int { hang(); return 1 })
	league := arena.League{Deals: 4, Deal: fixed(at(upTo3, 4)), Workers: 8, MoveLimit: moveLimit}
	table, err := league.Play(t.Context(), enter("first", stuck), enter("second", stuck))
	expect.OK(t, err)
	expect.Equal(t, scores(table), []string{"second 8/8-0", "first 0/8-8"}, "League{Workers: 8}.Play(first, second)")
}

// TestLeagueStrandsFewGoroutines has an entrant overrun while an earlier match,
// which must be counted first, is still going on.
func TestLeagueStrandsFewGoroutines(t *testing.T) {
	t.Parallel()
	hang := untilTestEnds(t)
	var stranded atomic.Int64
	stuck := arena.Entrant{Name: "stuck", New: func(rand.Source) sticks.Player { stranded.Add(1); hang(); return nil }}
	slow := sticks.StrategyFunc(func(sticks.Position) int { time.Sleep(moveLimit / 10); return 1 })
	league := arena.League{Deals: 1, Deal: fixed(at(sticks.UpTo(1), 80)), Workers: 3, MoveLimit: moveLimit}
	_, err := league.Play(t.Context(), enter("slow", slow), smartEntrant, stuck)
	expect.OK(t, err)
	if n := stranded.Load(); n > int64(league.Workers) {
		t.Errorf("%d goroutines are stranded, want at most one a worker", n)
	}
}

func TestLeagueIgnoresALateAnswer(t *testing.T) {
	t.Parallel()
	counted := make(chan struct{})
	var calls atomic.Int64
	late := sticks.StrategyFunc(func(sticks.Position) int { calls.Add(1); <-counted; return 1 })
	release := sync.OnceFunc(func() {
		close(counted)
		time.Sleep(moveLimit / 10) // a chance for its game to go on
	})
	league := arena.League{Deals: 10, Deal: lab.Deal, Workers: 1, MoveLimit: moveLimit, Progress: func(int, int) { release() }}
	table, err := league.Play(t.Context(), enter("late", late), smartEntrant)
	expect.OK(t, err)
	expect.Equal(t, scores(table), []string{"smart 20/20-0", "late 0/20-20"}, "League{Workers: 1}.Play(late, smart)")
	expect.Equal(t, calls.Load(), 1, "the calls of late's Choose")
}

// TestLeagueWithMoreWorkersThanCores has players that give up the core once in a
// move. If all the games ran at once, each would wait far longer than the limit.
func TestLeagueWithMoreWorkersThanCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	thinker := sticks.PlayerFunc(func(p sticks.Position) (int, error) {
		for range 2 {
			runtime.Gosched()
			for start := time.Now(); time.Since(start) < time.Millisecond; {
			}
		}
		return smart.Choose(p)
	})
	league := arena.League{Deals: 256, Deal: fixed(at(upTo3, 4)), Workers: 512, MoveLimit: moveLimit / 4}
	table, err := league.Play(t.Context(), enter("a", thinker), enter("b", thinker))
	expect.OK(t, err)
	expect.Equal(t, scores(table), []string{"a 256/512-0", "b 256/512-0"}, "League{Workers: 512}.Play(two players that compute)")
}

// TestLeagueStrandsFewBusyGoroutines has an entrant that spins, at once or after a
// nap in which the cores are idle.
func TestLeagueStrandsFewBusyGoroutines(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	const few = 32
	for _, nap := range []time.Duration{0, 10 * time.Millisecond} {
		t.Run(nap.String(), func(t *testing.T) {
			var ended atomic.Bool
			defer ended.Store(true)
			var stranded atomic.Int64
			spinner := sticks.StrategyFunc(func(sticks.Position) int {
				if stranded.Add(1) > few {
					ended.Store(true) // or the test would take minutes to fail
				}
				for time.Sleep(nap); !ended.Load(); {
				}
				return 1
			})
			league := arena.League{Deals: 1000, Deal: lab.Deal, Workers: 512, MoveLimit: moveLimit}
			table, err := league.Play(t.Context(), enter("spinner", spinner), smartEntrant)
			expect.OK(t, err)
			if ended.Load() {
				t.Fatalf("League{Workers: 512}.Play(a spinner that naps %v) on two cores had more than %d goroutines spinning", nap, few)
			}
			expect.Equal(t, scores(table), []string{"smart 2000/2000-0", "spinner 0/2000-2000"}, "League{Workers: 512}.Play(a spinner that naps %v, smart)", nap)
		})
	}
}

// An errorFunc is an error whose Error method runs it.
type errorFunc func() string

func (f errorFunc) Error() string { return f() }

func TestLeagueSurvivesAnErrorMethod(t *testing.T) {
	hang := untilTestEnds(t)
	var endless errorFunc
	endless = func() string { panic(endless) }
	for reason, cause := range map[string]errorFunc{
		"blocks":             func() string { hang(); return "" },
		"panics":             func() string { panic("oops") },
		"panics with itself": endless,
		"exits":              func() string { runtime.Goexit(); return "" },
	} {
		t.Run(reason, func(t *testing.T) {
			t.Parallel()
			returns := sticks.PlayerFunc(func(sticks.Position) (int, error) { return 0, cause })
			panics := sticks.PlayerFunc(func(sticks.Position) (int, error) { panic(cause) })
			table, err := arena.League{Deals: 100, Deal: lab.Deal}.Play(t.Context(), smartEntrant, enter("returns", returns), enter("panics", panics))
			expect.OK(t, err)
			for _, s := range table[1:] {
				expect.Error(t, s.Fault, nil, "deal 1 against smart: Player", "the Fault of %s, whose Error %s", s.Name, reason)
			}
		})
	}
}
