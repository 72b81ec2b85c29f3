package draw

import (
	"errors"
	"math/rand/v2"
)

// drawRange is RAND_MAX + 1.
const drawRange = 1 << 15

// CRand is the sample rand() of the C standard. Package lab exports and
// documents it; it lives here so that Pick can call it without an interface.
type CRand struct{ state uint32 }

// NewCRand returns the generator as it is after srand(seed).
func NewCRand(seed uint32) *CRand { return &CRand{seed} }

// Mod is c.Pick(n) for n from 1 to 32768, and small enough to be inlined.
func Mod(c *CRand, n int) int {
	c.state = c.state*1103515245 + 12345
	return int(c.state >> 16 % drawRange % uint32(n))
}

// Pick returns rand() % n for n up to 32768. For larger n, which one draw cannot
// cover, it returns rand.New(c).IntN(n). If n is not positive it returns 0 and
// draws nothing.
func (c *CRand) Pick(n int) int {
	switch {
	case n < 1:
		return 0
	case n > drawRange:
		return rand.New(c).IntN(n)
	}
	return Mod(c, n)
}

// Uint64 returns the low 64 bits of five draws joined, the first the highest.
func (c *CRand) Uint64() uint64 {
	var x uint64
	for range 5 {
		x = x*drawRange + uint64(Mod(c, drawRange))
	}
	return x
}

// MarshalJSON fails, where JSON would otherwise write {} and lose the state.
func (CRand) MarshalJSON() ([]byte, error) {
	return nil, errors.New("a CRand is not stored; keep its seed")
}
