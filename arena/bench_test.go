package arena_test

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/arena"
	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab"
)

func BenchmarkSeries(b *testing.B) {
	for _, src := range []rand.Source{lab.NewCRand(1), rand.NewPCG(1, 2)} {
		for path, pair := range paths(src) {
			b.Run(fmt.Sprintf("%T/%s", src, path), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					_, err := arena.Series{Games: 1e6, Deal: lab.Deal, Source: src}.Play(b.Context(), pair[0], pair[1])
					expect.OK(b, err)
				}
			})
		}
	}
}

func BenchmarkWinChance(b *testing.B) {
	b.Run("question 4", func(b *testing.B) {
		for b.Loop() {
			overDeals(b, sticks.Random{}, smart)
		}
	})
	b.Run("too large", func(b *testing.B) {
		for b.Loop() {
			_, err := arena.WinChance(at(sticks.UpTo(1000), 1<<20), sticks.Player1, sticks.Random{}, sticks.Random{})
			expect.Error(b, err, sticks.ErrTooLarge, "", "WinChance(at(UpTo(1000), 1<<20), Player1, Random{}, Random{})")
		}
	})
}

func BenchmarkLeague(b *testing.B) {
	for _, limit := range []time.Duration{0, time.Minute} {
		for workers := 1; workers <= 2; workers++ {
			b.Run(fmt.Sprintf("limit=%v/workers=%d", limit, workers), func(b *testing.B) {
				league := arena.League{Deals: 20_000, Deal: lab.Deal, Workers: workers, MoveLimit: limit}
				for b.Loop() {
					_, err := league.Play(b.Context(), randomEntrant, simpleEntrant, smartEntrant)
					expect.OK(b, err)
				}
			})
		}
	}
}
