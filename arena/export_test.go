package arena

import "testing"

// swap sets *v to value until the test ends, and returns what it was. The test
// must not be parallel.
func swap[T int | func() bool](t *testing.T, v *T, value T) T {
	old := *v
	*v = value
	t.Cleanup(func() { *v = old })
	return old
}

func SetMaxFound(t *testing.T, n int) int   { return swap(t, &maxFound, n) }
func SetMaxChances(t *testing.T, n int) int { return swap(t, &maxChances, n) }
func SetIdle(t *testing.T, f func() bool)   { swap(t, &idle, f) }
