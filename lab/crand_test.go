package lab_test

import (
	"encoding/json"
	"flag"
	"io"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab"
)

// The released API, which .ci/api cannot compare.
var (
	_ sticks.Picker           = (*lab.CRand)(nil)
	_ json.Marshaler          = lab.CRand{}
	_ func(uint32) *lab.CRand = lab.NewCRand
	_ map[lab.CRand]bool      // it is comparable
)

func TestCRand(t *testing.T) {
	c := lab.NewCRand(1)
	got := []int{c.Pick(32768), c.Pick(0), c.Pick(math.MinInt), c.Pick(32768), c.Pick(100)}
	expect.Equal(t, got, []int{16838, 0, 0, 5758, 10113 % 100}, "NewCRand(1).Pick of 32768, 0, MinInt, 32768 and 100")
	expect.Equal(t, lab.NewCRand(1).Uint64(), 16838&15<<60|5758<<45|10113<<30|17515<<15|31051, "NewCRand(1).Uint64()")
}

func TestCRandPicksAlikeEveryWay(t *testing.T) {
	for _, n := range []int{2, 32767, 32768, 32769, math.MaxInt32} {
		direct, played, wide := lab.NewCRand(7), lab.NewCRand(7), rand.New(lab.NewCRand(7))
		for range 20 {
			want := direct.Pick(n)
			take, err := sticks.Random{Source: played}.Choose(sticks.Position{Rules: sticks.UpTo(n).WithLastWins(), Left: n, Turn: sticks.Player1})
			expect.OK(t, err)
			expect.Equal(t, take-1, want, "Random's draw from NewCRand(7) among %d", n)
			if n > 32768 {
				expect.Equal(t, want, wide.IntN(n), "direct.Pick(%v)", n)
			}
		}
	}
}

func TestSeedFlag(t *testing.T) {
	parse := func(args ...string) (uint32, error) {
		fs := flag.NewFlagSet("", flag.ContinueOnError)
		fs.SetOutput(io.Discard)
		seed := lab.SeedFlag(fs)
		err := fs.Parse(args)
		return *seed, err
	}
	for word, want := range map[string]uint32{"0": 0, "010": 10, "4294967295": math.MaxUint32} {
		got, err := parse("-seed", word)
		expect.OK(t, err)
		expect.Equal(t, got, want, `parse("-seed", %v)`, word)
	}
	for _, word := range []string{"-1", "4294967296", "x", ""} {
		_, err := parse("-seed", word)
		expect.Error(t, err, nil, "0 to 4294967295", `parse("-seed", %v)`, word)
	}
	seen := map[uint32]bool{}
	for range 4 {
		seed, _ := parse()
		seen[seed] = true
	}
	if len(seen) == 1 {
		t.Error("without -seed, the seed is always the same")
	}
}

func TestRandFlag(t *testing.T) {
	parse := func(args ...string) lab.CRand {
		fs := flag.NewFlagSet("", flag.ContinueOnError)
		generator := lab.RandFlag(fs)
		expect.OK(t, fs.Parse(args))
		return *generator
	}
	if parse("-seed", "7") != *lab.NewCRand(7) {
		t.Error("with -seed 7, the generator is not NewCRand(7)")
	}
	seen := map[lab.CRand]bool{}
	for range 4 {
		seen[parse()] = true
	}
	if len(seen) == 1 {
		t.Error("without -seed, the generator is always the same")
	}
}
