package sticks_test

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/expect"
)

const quintillion = min(1_000_000_000_000_000_000, math.MaxInt)

func solve(b *testing.B, p sticks.Position) {
	if _, err := sticks.Solve(p); err != nil {
		b.Fatal(err)
	}
}

// unseen is a take that no earlier set had. It is too large ever to be legal in
// a benchmark, so all it does is keep a set's table out of the cache.
var unseen = 1 << 30

func cold(takes []int) sticks.Rules {
	unseen++
	return sticks.OneOf(append(takes, unseen)...)
}

func BenchmarkSolveWarm(b *testing.B) {
	for _, rules := range []sticks.Rules{upTo3, sticks.OneOf(1, 3, 4)} {
		b.Run(rules.String(), func(b *testing.B) {
			for b.Loop() {
				solve(b, at(rules, quintillion))
			}
		})
	}
}

func BenchmarkSolveSquares(b *testing.B) {
	b.Run("once", func(b *testing.B) {
		for b.Loop() {
			solve(b, at(cold(series(1000, square)), 1e6))
		}
	})
	b.Run("every pile", func(b *testing.B) {
		for b.Loop() {
			rules := cold(series(1000, square))
			for left := range 1_000_001 {
				solve(b, at(rules, left))
			}
		}
	})
	b.Run("whole game", func(b *testing.B) {
		for b.Loop() {
			_, err := newGame(b, at(cold(series(1000, square)), 1e6)).Play(sticks.Smart{}, sticks.Smart{})
			expect.OK(b, err)
		}
	})
}

// BenchmarkSolveTooLarge fills the slowest tables: the longest, with the most
// small takes that it may have, and those with more takes.
func BenchmarkSolveTooLarge(b *testing.B) {
	for _, n := range []int{512, 4096, 65536} {
		b.Run(fmt.Sprint(n, " takes"), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				unseen++
				r := rand.New(rand.NewPCG(uint64(unseen), 0))
				takes := series(n, func(i int) int { return 3*i - r.IntN(3) })
				_, err := sticks.Solve(at(sticks.OneOf(takes...), quintillion))
				expect.Error(b, err, sticks.ErrTooLarge, "", "Solve(at(OneOf(takes...), quintillion))")
			}
		})
	}
}

func BenchmarkChart(b *testing.B) {
	squares := sticks.OneOf(series(1000, square)...)
	for _, maxPile := range []int{1e5, 1e6} {
		b.Run(fmt.Sprint("squares to ", maxPile), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				newChart(b, squares, maxPile)
			}
		})
	}
}

func BenchmarkMillionSets(b *testing.B) {
	for b.Loop() {
		for i := range 1_000_000 {
			solve(b, at(sticks.OneOf(1, 3+i%1000, 1004+i/1000), 1000))
		}
	}
	for range 3 { // for the rules, their cleanups, and what those let go
		runtime.GC()
	}
	var m runtime.MemStats
	runtime.ReadMemStats(&m)
	b.ReportMetric(float64(m.HeapAlloc)/1e6, "MB-kept")
}

func BenchmarkChoose(b *testing.B) {
	src := rand.NewPCG(1, 2)
	for _, player := range []sticks.Player{sticks.Random{Source: src}, sticks.Simple{Source: src}} {
		for _, width := range []int{3, 1e9} {
			b.Run(fmt.Sprintf("%T/width=%d", player, width), func(b *testing.B) {
				p := at(sticks.UpTo(width), 2e9)
				for b.Loop() {
					player.Choose(p)
				}
			})
		}
	}
}

// BenchmarkScale does each job at one size, and at ten times that.
func BenchmarkScale(b *testing.B) {
	jobs := []struct {
		name string
		size int
		make func(b *testing.B, n int) (job func() error)
	}{
		{"pile", 1e6, func(_ *testing.B, n int) func() error {
			return func() error { _, err := sticks.Solve(at(cold([]int{6, 47, 80, 121, 127}), n)); return err }
		}},
		{"moves", 1e6, func(b *testing.B, n int) func() error {
			return func() error { _, err := newGame(b, at(upTo3, n)).Play(always(1), always(1)); return err }
		}},
		{"saved moves", 1e5, func(_ *testing.B, n int) func() error {
			saved := fmt.Appendf(nil, `{"start":{"rules":"1-3","left":%d,"turn":1},"takes":[1%s]}`, n, strings.Repeat(",1", n-1))
			return func() error { return json.Unmarshal(saved, new(sticks.Game)) }
		}},
		{"typed bytes", 6e3, func(_ *testing.B, n int) func() error {
			in := strings.Repeat("0", n) + "1"
			return func() error {
				_, err := (&sticks.Human{In: strings.NewReader(in), Out: io.Discard}).Choose(at(upTo3, 9))
				return err
			}
		}},
		{"rules bytes", 1e4, func(_ *testing.B, n int) func() error {
			text := []byte(strings.Repeat("3 1 ", n/4))
			return func() error { return new(sticks.Rules).UnmarshalText(text) }
		}},
	}
	for _, j := range jobs {
		for _, n := range []int{j.size, 10 * j.size} {
			b.Run(fmt.Sprintf("%s=%d", j.name, n), func(b *testing.B) {
				b.ReportAllocs()
				job := j.make(b, n)
				for b.Loop() {
					expect.OK(b, job())
				}
			})
		}
	}
}
