// Package draw handles the chance that a caller brings: it draws from their random
// sources, and checks the chances that their strategies state.
package draw

import (
	"errors"
	"math/rand/v2"
)

// ErrRange is what it means when Pick returns -1.
var ErrRange = errors.New("the source's Pick(n) is outside [0, n)")

// Pick returns a number in [0, n), for positive n. It returns -1 if src has a
// Pick method that answers outside that range.
func Pick(src rand.Source, n int) int {
	switch s := src.(type) {
	case interface{ Pick(int) int }:
		if i := s.Pick(n); 0 <= i && i < n {
			return i
		}
		return -1
	case nil:
		return rand.IntN(n)
	}
	return rand.New(src).IntN(n)
}
