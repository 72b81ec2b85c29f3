//go:build go1.25

// These tests run on a false clock, which moves only when every goroutine waits.

package arena_test

import (
	"context"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/arena"
	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/internal/guard"
	"github.com/sticks/sticks/lab"
)

const moveLimit = 500 * time.Millisecond

func TestLeagueMoveLimit(t *testing.T) {
	for _, workers := range []int{1, 4} {
		synctest.Test(t, func(t *testing.T) {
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
	synctest.Test(t, func(t *testing.T) {
		hang := untilTestEnds(t)
		stuck := sticks.StrategyFunc(func(sticks.Position) int { hang(); return 1 })
		league := arena.League{Deals: 4, Deal: fixed(at(upTo3, 4)), Workers: 8, MoveLimit: moveLimit}
		table, err := league.Play(t.Context(), enter("first", stuck), enter("second", stuck))
		expect.OK(t, err)
		expect.Equal(t, scores(table), []string{"second 8/8-0", "first 0/8-8"}, "League{Workers: 8}.Play(first, second)")
	})
}

// TestLeagueStrandsFewGoroutines has an entrant overrun while an earlier match,
// which must be counted first, is still going on.
func TestLeagueStrandsFewGoroutines(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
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
	})
}

func TestLeagueIgnoresALateAnswer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		counted := make(chan struct{})
		var calls atomic.Int64
		late := sticks.StrategyFunc(func(sticks.Position) int { calls.Add(1); <-counted; return 1 })
		release := sync.OnceFunc(func() {
			close(counted)
			synctest.Wait() // a chance for its game to go on
		})
		league := arena.League{Deals: 10, Deal: lab.Deal, Workers: 1, MoveLimit: moveLimit, Progress: func(int, int) { release() }}
		table, err := league.Play(t.Context(), enter("late", late), smartEntrant)
		expect.OK(t, err)
		expect.Equal(t, scores(table), []string{"smart 20/20-0", "late 0/20-20"}, "League{Workers: 1}.Play(late, smart)")
		expect.Equal(t, calls.Load(), 1, "the calls of late's Choose")
	})
}

// cores has a place for each player that is computing.
type cores chan struct{}

// useCores gives the league as many false cores as it has real ones.
func useCores(t *testing.T) cores {
	c := make(cores, guard.Cores())
	arena.SetIdle(t, func() bool { return len(c) < cap(c) })
	return c
}

// TestLeagueWithMoreWorkersThanCores has players that need a core for a tenth of
// the limit. If all the games ran at once, most would wait far longer than that.
func TestLeagueWithMoreWorkersThanCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	synctest.Test(t, func(t *testing.T) {
		c := useCores(t)
		thinker := sticks.PlayerFunc(func(p sticks.Position) (int, error) {
			c <- struct{}{}
			time.Sleep(moveLimit/10 + time.Microsecond) // which never ends at a lap
			<-c
			return smart.Choose(p)
		})
		league := arena.League{Deals: 64, Deal: fixed(at(upTo3, 4)), Workers: 512, MoveLimit: moveLimit}
		table, err := league.Play(t.Context(), enter("a", thinker), enter("b", thinker))
		expect.OK(t, err)
		expect.Equal(t, scores(table), []string{"a 64/128-0", "b 64/128-0"}, "League{Workers: 512}.Play(two players that compute)")
	})
}

// TestLeagueStrandsFewBusyGoroutines has an entrant that keeps a core for ever, at
// once or after a nap in which the cores are idle.
func TestLeagueStrandsFewBusyGoroutines(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	for _, nap := range []time.Duration{0, 25 * time.Millisecond} {
		synctest.Test(t, func(t *testing.T) {
			c, ended := useCores(t), t.Context().Done()
			var stranded atomic.Int64
			spinner := sticks.StrategyFunc(func(sticks.Position) int {
				stranded.Add(1)
				time.Sleep(nap)
				select {
				case c <- struct{}{}:
				case <-ended:
				}
				<-ended
				return 1
			})
			league := arena.League{Deals: 1000, Deal: lab.Deal, Workers: 512, MoveLimit: moveLimit}
			table, err := league.Play(t.Context(), enter("spinner", spinner), smartEntrant)
			expect.OK(t, err)
			if n := stranded.Load(); n > 4 {
				t.Errorf("League{Workers: 512}.Play(a spinner that naps %v) on two cores left %d goroutines spinning", nap, n)
			}
			expect.Equal(t, scores(table), []string{"smart 2000/2000-0", "spinner 0/2000-2000"}, "League{Workers: 512}.Play(a spinner that naps %v, smart)", nap)
		})
	}
}

// TestMoveTimesDoNotAddUp has every move take most of the limit.
func TestMoveTimesDoNotAddUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		slow := sticks.StrategyFunc(func(sticks.Position) int { time.Sleep(moveLimit * 9 / 10); return 1 })
		league := arena.League{Deals: 1, Deal: fixed(at(sticks.UpTo(1), 10)), MoveLimit: moveLimit}
		table, err := league.Play(t.Context(), enter("slow", slow), smartEntrant)
		expect.OK(t, err)
		expect.Equal(t, scores(table), []string{"slow 1/2-0", "smart 1/2-0"}, "League.Play(slow, smart)")
	})
}

func TestLeagueEndsItsProgress(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	var calls [][2]int
	progress := func(done, total int) { calls = append(calls, [2]int{done, total}); cancel() }
	_, err := arena.League{Deals: 4, Deal: lab.Deal, Progress: progress}.Play(ctx, randomEntrant, smartEntrant)
	expect.Error(t, err, context.Canceled, "", "League.Play, cancelled after a game")
	expect.Equal(t, calls, [][2]int{{1, 8}, {1, 1}}, "the Progress calls of a league that stops early")
}

func TestMeterDrawsOnlyOnATerminal(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f, err := os.Create(filepath.Join(t.TempDir(), "log"))
		expect.OK(t, err)
		defer f.Close()
		toFile, toNothing := arena.Meter(f), arena.Meter(nil)
		for done := 1; done <= 150; done++ { // for longer than a meter waits
			toFile(done, 150)
			toNothing(done, 150)
			time.Sleep(10 * time.Millisecond)
		}
		expect.Equal(t, string(expect.ReadFile(t, f.Name())), "", "what Meter(a file) wrote")
	})
}

// An errorFunc is an error whose Error method runs it.
type errorFunc func() string

func (f errorFunc) Error() string { return f() }

func TestLeagueSurvivesAnErrorMethod(t *testing.T) {
	var hang func()
	var endless errorFunc
	endless = func() string { panic(endless) }
	for reason, cause := range map[string]errorFunc{
		"blocks":             func() string { hang(); return "" },
		"panics":             func() string { panic("oops") },
		"panics with itself": endless,
		"exits":              func() string { runtime.Goexit(); return "" },
	} {
		synctest.Test(t, func(t *testing.T) {
			hang = untilTestEnds(t)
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

// TestLeagueStopsPlayingWhenCancelled has a worker with many games of its batch
// still to play. Each begins with a deal.
func TestLeagueStopsPlayingWhenCancelled(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		var deals, moves atomic.Int64
		deal := func(rand.Source) sticks.Position { deals.Add(1); return at(upTo3, 100) }
		quitter := enter("quitter", sticks.StrategyFunc(func(sticks.Position) int { moves.Add(1); cancel(); return 1 }))
		_, err := arena.League{Deals: 1e6, Deal: deal, Workers: 1}.Play(ctx, quitter, smartEntrant)
		expect.Error(t, err, context.Canceled, "", "League.Play, cancelled in its first move")
		synctest.Wait() // a chance for the worker to go on
		expect.Equal(t, [2]int64{deals.Load(), moves.Load()}, [2]int64{1, 1}, "the deals and moves of League.Play, cancelled in its first move")
	})
}

func TestLeagueUsesItsWorkers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		// No game can end until four have begun.
		var begun sync.WaitGroup
		begun.Add(4)
		waiter := arena.Entrant{Name: "waiter", New: func(rand.Source) sticks.Player {
			begun.Done()
			begun.Wait()
			return smart
		}}
		table, err := arena.League{Deals: 2, Deal: fixed(at(upTo3, 4)), Workers: 4, MoveLimit: time.Minute}.Play(t.Context(), waiter, smartEntrant)
		expect.OK(t, err)
		expect.Equal(t, scores(table), []string{"waiter 2/4-0", "smart 2/4-0"}, "League{Workers: 4}.Play(waiter, smart)")
	})
}
