package table

import "bytes"

// findPeriod returns a period of the piles beyond the table, or 0.
//
// A window of piles as wide as the largest take decides all that follow, so a
// window that recurs proves a period. If any has recurred then so have the last
// eight, and one of those had its earlier copy on a byte boundary.
func (t *Table) findPeriod() int {
	width := (t.takes[len(t.takes)-1]-1)/8 + 1 // in bytes
	if width >= t.piles/8 {
		return 0
	}
	piles, last := t.lost[stretch/8:], make([]byte, width)
	for back := range 8 {
		start := t.piles - 8*width - back
		for i := range last {
			last[i] = byte(t.load(start + 8*i))
		}
		// LastIndex, unlike Index, stays linear on text that nearly repeats.
		if i := bytes.LastIndex(piles[:(start-1)/8+width], last); i >= 0 {
			return start - 8*i
		}
	}
	return 0
}

// Period returns the least start and length such that, from pile start up, piles
// n and n+length have one outcome. It takes the piles from lowest up to -1 as won.
// The table must cover every pile.
func (t *Table) Period(lowest int) (start, length int) {
	isLost := func(n int) bool { return n >= 0 && t.isLost(n) }
	start, length = t.piles-t.period, t.period
	repeatsEvery := func(d int) bool {
		for n := start; n+d < start+length; n++ {
			if isLost(n) != isLost(n+d) {
				return false
			}
		}
		return true
	}
	// The least period divides every other, so try leaving out each prime factor.
	for prime, rest := 2, length; rest > 1; prime++ {
		for ; rest%prime == 0; rest /= prime {
			if repeatsEvery(length / prime) {
				length /= prime
			}
		}
	}
	for start > lowest && isLost(start-1) == isLost(start-1+length) {
		start--
	}
	return start, length
}
