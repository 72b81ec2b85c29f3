package lab

import (
	"errors"
	"flag"
	"math/rand/v2"

	"github.com/sticks/sticks/internal/ask"
	"github.com/sticks/sticks/internal/draw"
)

// A *CRand is the sample rand() of the C standard, as a [sticks.Picker]. It is
// here to reproduce the handout's figures, not for its quality: its state is 32
// bits, and question 4 repeats after 158,563,636 trials. For other work use
// [rand.NewPCG].
//
// The zero CRand has seed 0. A CRand is for one goroutine at a time.
type CRand draw.CRand

// NewCRand returns the generator as it is after srand(seed).
func NewCRand(seed uint32) *CRand { return (*CRand)(draw.NewCRand(seed)) }

// Pick returns rand() % n for n up to 32768. For larger n, which one draw cannot
// cover, it returns rand.New(c).IntN(n). If n is not positive it returns 0 and
// draws nothing.
func (c *CRand) Pick(n int) int {
	switch {
	case n < 1:
		return 0
	case n > draw.CRange:
		return rand.New(c).IntN(n)
	}
	return draw.Mod((*draw.CRand)(c), n)
}

// Uint64 returns the low 64 bits of five draws joined, the first the highest.
func (c *CRand) Uint64() uint64 {
	var x uint64
	for range 5 {
		x = x*draw.CRange + uint64(c.Pick(draw.CRange))
	}
	return x
}

// MarshalJSON always fails, where JSON would otherwise write {} and lose the state.
func (CRand) MarshalJSON() ([]byte, error) {
	return nil, errors.New("a CRand is not stored; keep its seed to replay a game, or use a rand.PCG to resume one")
}

// RandFlag defines the flag -seed, as [SeedFlag] does, and returns the generator that it
// seeds. Call it once, as a C program calls srand, and let every game draw from the result.
func RandFlag(fs *flag.FlagSet) *CRand {
	generator := new(CRand)
	defineSeed(fs, func(seed uint32) { *generator = *NewCRand(seed) })
	return generator
}

// SeedFlag defines the flag -seed in fs, or in [flag.CommandLine] if fs is nil,
// and returns the address of its value. That is random unless the flag is given.
func SeedFlag(fs *flag.FlagSet) *uint32 {
	value := new(uint32)
	defineSeed(fs, func(seed uint32) { *value = seed })
	return value
}

// defineSeed defines the flag -seed. It calls set with a random seed now, and with
// the flag's seed when that is parsed.
func defineSeed(fs *flag.FlagSet, set func(seed uint32)) {
	if fs == nil {
		fs = flag.CommandLine
	}
	set(rand.Uint32())
	fs.Func("seed", "replay the game of this `number`, 0 to 4294967295 (default random)", func(word string) error {
		seed, err := ask.Number[uint32](word)
		if err != nil {
			return errors.New("want a whole number from 0 to 4294967295")
		}
		set(seed)
		return nil
	})
}
