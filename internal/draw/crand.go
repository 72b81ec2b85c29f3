package draw

// CRange is RAND_MAX + 1.
const CRange = 1 << 15

// CRand is the state of the C standard's sample rand(). Package lab exports it,
// with methods; it lives here so that a hot loop can call Mod.
type CRand struct{ state uint32 }

// NewCRand returns the generator as it is after srand(seed).
func NewCRand(seed uint32) *CRand { return &CRand{seed} }

// Mod returns rand() % n for n from 1 to CRange. It is small enough to be inlined.
func Mod(c *CRand, n int) int {
	c.state = c.state*1103515245 + 12345
	return int(c.state >> 16 % CRange % uint32(n))
}
