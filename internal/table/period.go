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
