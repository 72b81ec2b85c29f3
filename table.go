package sticks

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math/bits"
)

const (
	maxPiles = 1 << 25 // bounds a table's memory
	maxWork  = 1 << 32 // bounds piles times takes, and so a table's time

	// block is how many piles are solved at once: the most whole bytes that
	// one 64-bit load can fetch from any bit offset.
	block = 56
)

// A table records which piles are lost under a set of takes, where moving last
// wins. Growing a copy leaves the original good to read, even meanwhile.
type table struct {
	takes    []int  // ascending
	lost     []byte // bit n is set if pile n is lost; zeros follow the last pile
	piles    int    // how many piles are solved, from 0 up
	period   int    // if not 0, the piles beyond repeat the last period of them
	searched int    // how many piles the last search for a period saw
}

func newTable(takes []int) *table { return &table{takes: takes, lost: make([]byte, 8)} }

// limit returns the most piles that t may hold.
func (t *table) limit() int { return int(min(maxPiles, maxWork/int64(len(t.takes)))) }

// size returns roughly how many bytes t and its set keep.
func (t *table) size() int { return cap(t.lost) + 16*len(t.takes) }

// covers reports whether t knows every pile below n.
func (t *table) covers(n int) bool { return n <= t.piles || t.period > 0 }

// short reports whether t can grow, and must in order to cover n.
func (t *table) short(n int) bool { return !t.covers(n) && t.piles < t.limit() }

// best returns the smallest take that wins pile n, or else the smallest take.
// The table must not be short of n.
func (t *table) best(n int) (take int, wins bool, err error) {
	if !t.covers(n) {
		return 0, false, fmt.Errorf("%w: this set of %d takes shows no period within its table's limit of %d piles", ErrTooLarge, len(t.takes), t.limit())
	}
	if n > t.piles {
		n = t.piles - t.period + (n-t.piles)%t.period
	}
	for _, take := range t.takes {
		if take > n {
			break
		}
		if to := uint(n - take); t.lost[to/8]>>(to%8)&1 != 0 {
			return take, true, nil
		}
	}
	return t.takes[0], false, nil
}

// grow extends t until it is not short of n. It looks for a period each time
// the table has doubled, so the searches together cost a few passes over it.
func (t *table) grow(n int) {
	for t.short(n) {
		t.solveBlock()
		if t.piles >= 2*t.searched || t.piles == t.limit() {
			t.period, t.searched = t.findPeriod(), t.piles
		}
	}
}

// solveBlock appends a block of piles. A pile is lost unless a take leads from
// it to a lost one.
func (t *table) solveBlock() {
	var won, near uint64
	for _, take := range t.takes {
		if take >= t.piles+block {
			break
		}
		won |= t.load(t.piles - take)
		near |= 1 << take
	}
	// That saw the earlier blocks. The takes in near act within this one too.
	var lost uint64
	for open := ^won & (1<<block - 1); open != 0; {
		i := bits.TrailingZeros64(open)
		lost |= 1 << i
		open &^= (near | 1) << i
	}
	t.lost = append(t.lost, make([]byte, block/8)...)
	binary.LittleEndian.PutUint64(t.lost[t.piles/8:], lost)
	t.piles = min(t.piles+block, t.limit())
}

// load returns the bits of at least a block of piles from n up.
// A pile below zero cannot be reached, and so reads as not lost.
func (t *table) load(n int) uint64 {
	if n < 0 {
		return binary.LittleEndian.Uint64(t.lost) << uint(-n)
	}
	return binary.LittleEndian.Uint64(t.lost[uint(n)/8:]) >> (uint(n) % 8)
}

// findPeriod returns a period of the piles beyond the table, or 0.
//
// A window of piles as wide as the largest take decides all that follow, so a
// window that recurs proves a period. If any has recurred then so have the last
// eight, and one of those had its earlier copy on a byte boundary.
func (t *table) findPeriod() int {
	width := (t.takes[len(t.takes)-1]-1)/8 + 1 // in bytes
	if width >= t.piles/8 {
		return 0
	}
	window := make([]byte, width)
	for back := range 8 {
		start := t.piles - 8*width - back
		for i := range window {
			window[i] = byte(t.load(start + 8*i))
		}
		// LastIndex, unlike Index, stays linear on text that nearly repeats.
		if i := bytes.LastIndex(t.lost[:(start-1)/8+width], window); i >= 0 {
			return start - 8*i
		}
	}
	return 0
}
