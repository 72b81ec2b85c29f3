package examples_test

import (
	"fmt"
	mathrand "math/rand"
	"math/rand/v2"
	"testing"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab"

	//lint:ignore SA1019 Users still have its sources, and they must work.
	exprand "golang.org/x/exp/rand"
)

// This test is in a package that nobody imports, since a user's go mod tidy follows
// the tests of those that are imported, and x/exp may drop its deprecated rand.
func TestRandomIsEvenFromEverySource(t *testing.T) {
	start := sticks.Position{Rules: sticks.UpTo(3), Left: 20, Turn: sticks.Player1}
	for name, src := range map[string]rand.Source{
		"PCG":       rand.NewPCG(1, 2),
		"ChaCha8":   rand.NewChaCha8([32]byte{}),
		"x/exp":     exprand.NewSource(1),
		"math/rand": mathrand.New(mathrand.NewSource(1)),
		"CRand":     lab.NewCRand(1),
		"nil":       nil,
	} {
		t.Run(name, func(t *testing.T) {
			const draws = 12_000
			shares := map[string]float64{}
			for range draws {
				take, err := sticks.Random{Source: src}.Choose(start)
				expect.OK(t, err)
				shares[fmt.Sprint(take)] += 1.0 / draws
				shares[sticks.Toss(src).String()] += 1.0 / draws
			}
			// The margin is over six standard deviations.
			want := map[string]float64{"1": 1.0 / 3, "2": 1.0 / 3, "3": 1.0 / 3, "Player 1": 0.5, "Player 2": 0.5}
			expect.Near(t, shares, want, 0.03, "the shares of Random.Choose and Toss from %s", name)
		})
	}
}
