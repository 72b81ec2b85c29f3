package draw

import (
	"fmt"
	"math"
)

// A Chance has the fields of sticks.Chance, whose package imports this one.
type Chance = struct {
	Take int
	P    float64
}

// CheckChances returns an error unless chances are a probability distribution.
func CheckChances[C ~Chance](chances []C) error {
	sum := 0.0
	for _, c := range chances {
		c := Chance(c)
		if !(c.P >= 0) {
			return fmt.Errorf("take %d has chance %v, want 0 to 1", c.Take, c.P)
		}
		sum += c.P
	}
	if math.Abs(sum-1) > 1e-9 {
		return fmt.Errorf("chances add up to %v, want 1", sum)
	}
	return nil
}
