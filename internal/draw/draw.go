// Package draw draws a number from a caller's random source.
package draw

import "math/rand/v2"

// Pick returns a number in [0, n), for positive n. It returns -1 if src has a
// Pick method that answers outside that range.
func Pick(src rand.Source, n int) int { return pick(src, n, pickAny) }

// pick steps a CRand in place. The other way is a parameter because the inliner
// counts a call to one as cheap, and so Pick is inlined into its callers.
func pick(src rand.Source, n int, otherwise func(rand.Source, int) int) int {
	if c, ok := src.(*CRand); ok && n <= drawRange {
		return c.mod(n)
	}
	return otherwise(src, n)
}

func pickAny(src rand.Source, n int) int {
	switch s := src.(type) {
	case interface{ Pick(int) int }:
		if i := s.Pick(n); uint(i) < uint(n) {
			return i
		}
		return -1
	case nil:
		return rand.IntN(n)
	}
	return rand.New(src).IntN(n)
}
