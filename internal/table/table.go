// Package table solves the game for any set of takes, where moving last wins.
// It keeps one bit for each pile, and stops when the bits are proved to repeat.
package table

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

const (
	maxPiles = 1 << 25 // bounds a table's memory
	maxWork  = 1 << 34 // bounds piles times takes, and so a table's time

	// A block is the piles that are solved at once: the most whole bytes that
	// one 64-bit load can fetch from any bit offset.
	block = 56

	// A stretch is the piles by which a table grows. A take at least as large
	// leads from all of a stretch to piles that are solved already.
	stretch = 32 * block
)

// A Table records which piles are lost. Goroutines may share one that [For]
// returns. Growing a copy leaves the original good to read, even meanwhile.
type Table struct {
	takes []int    // ascending
	small []int    // those below a stretch
	large [8][]int // the rest, by their remainder mod 8
	near  uint64   // has a bit for each take below 64

	// Bit stretch+n is set if pile n is lost. The zeros before pile 0 stand for
	// takes that are too large to make, and those after the last for unsolved piles.
	lost []byte

	piles    int // how many are solved, from 0 up
	period   int // if not 0, the piles beyond repeat the last period of them
	searched int // how many piles the last search for a period saw
}

func newTable(takes []int) *Table {
	n, _ := slices.BinarySearch(takes, stretch)
	t := &Table{takes: takes, small: takes[:n], lost: make([]byte, stretch/8+8)}
	for _, take := range t.small {
		t.near |= 1 << take
	}
	for _, take := range takes[n:] {
		t.large[take%8] = append(t.large[take%8], take)
	}
	return t
}

// Limit returns the most piles that t may hold.
func (t *Table) Limit() int { return int(min(maxPiles, maxWork/int64(len(t.takes)))) }

// Covers reports whether t knows every pile below n.
func (t *Table) Covers(n int) bool { return n <= t.piles || t.period > 0 }

// mustGrow reports whether t has yet to cover n, and has room to.
func (t *Table) mustGrow(n int) bool { return !t.Covers(n) && t.piles < t.Limit() }

// Best returns the smallest take that wins pile n, or else the smallest take.
// The table must cover n.
func (t *Table) Best(n int) (take int, wins bool) {
	if n > t.piles {
		n = t.piles - t.period + (n-t.piles)%t.period
	}
	for _, take := range t.takes {
		if take > n {
			break
		}
		if t.isLost(n - take) {
			return take, true
		}
	}
	return t.takes[0], false
}

// isLost reports whether the solved pile n is lost.
func (t *Table) isLost(n int) bool {
	bit := uint(stretch + n)
	return t.lost[bit/8]>>(bit%8)&1 != 0
}

// load returns the bits of at least a block of piles from n up.
func (t *Table) load(n int) uint64 {
	bit := uint(stretch + n)
	return binary.LittleEndian.Uint64(t.lost[bit/8:]) >> (bit % 8)
}

// grow extends t to cover n, or to its limit. It looks for a period each time
// the table has doubled, so the searches together cost a few passes over it.
func (t *Table) grow(n int) {
	for t.mustGrow(n) {
		t.solveStretch()
		if t.piles >= 2*t.searched || t.piles == t.Limit() {
			t.period, t.searched = t.findPeriod(), t.piles
		}
	}
}

// solveStretch appends a stretch of piles. A pile is won if a take leads from it
// to a lost one.
func (t *Table) solveStretch() {
	var won [stretch / block]uint64
	for _, takes := range t.large {
		legal, _ := slices.BinarySearch(takes, t.piles+stretch)
		if legal == 0 {
			continue
		}
		// These takes all start at the same bit of a byte, so their bytes can be
		// merged first and shifted once.
		lost := t.merge(takes[:legal])
		for i := range won {
			won[i] |= binary.LittleEndian.Uint64(lost[i*block/8:]) >> (-takes[0] & 7)
		}
	}
	for _, w := range won {
		t.solveBlock(w)
	}
	t.piles = min(t.piles, t.Limit())
}

// A window is the bytes that hold a stretch of piles, from any bit of the first.
type window = [stretch/8 + 8]byte

// merge returns the OR of the windows to which takes lead from the next stretch.
func (t *Table) merge(takes []int) (sum window) {
	// Four at a time saves stores. Past the end, the last take is merged again.
	at := func(i int) *window { return (*window)(t.lost[(stretch+t.piles-takes[min(i, len(takes)-1)])/8:]) }
	le := binary.LittleEndian
	for i := 0; i < len(takes); i += 4 {
		a, b, c, d := at(i), at(i+1), at(i+2), at(i+3)
		for j := 0; j <= len(sum)-8; j += 8 {
			four := le.Uint64(a[j:]) | le.Uint64(b[j:]) | le.Uint64(c[j:]) | le.Uint64(d[j:])
			le.PutUint64(sum[j:], le.Uint64(sum[j:])|four)
		}
	}
	return sum
}

// solveBlock appends a block of piles, given those that the large takes win.
func (t *Table) solveBlock(won uint64) {
	for _, take := range t.small {
		won |= t.load(t.piles - take)
	}
	// That saw the earlier blocks. The takes in t.near act within this one too.
	var lost uint64
	for open := ^won & (1<<block - 1); open != 0; {
		i := bits.TrailingZeros64(open)
		lost |= 1 << i
		open &^= (t.near | 1) << i
	}
	t.lost = append(t.lost, make([]byte, block/8)...)
	binary.LittleEndian.PutUint64(t.lost[(stretch+t.piles)/8:], lost)
	t.piles += block
}
