// Package expect holds the checks and fakes that this module's tests share.
package expect

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// OK stops the test if err is not nil.
func OK(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Error checks that err wraps want, unless that is nil, and that its text is one
// line that contains names. The rest is the call that returned err, as for Printf.
func Error(t testing.TB, err, want error, names, call string, args ...any) {
	t.Helper()
	wraps := want == nil || errors.Is(err, want)
	if err == nil || !wraps || !strings.Contains(err.Error(), names) || strings.Contains(err.Error(), "\n") {
		t.Errorf("%s: error is %v, want one that wraps %v and names %q", fmt.Sprintf(call, args...), err, want, names)
	}
}

// Equal checks that got is want. The rest is the call that returned got, as for
// Printf.
func Equal[T any](t testing.TB, got, want T, call string, args ...any) {
	t.Helper()
	Near(t, got, want, 0, call, args...)
}

// Near is Equal, but accepts floats that differ by at most margin.
func Near[T any](t testing.TB, got, want T, margin float64, call string, args ...any) {
	t.Helper()
	diff := cmp.Diff(want, got, cmp.Comparer(func(x, y float64) bool { return math.Abs(x-y) <= margin }))
	if diff == "" {
		return
	}
	if values := fmt.Sprintf("%v, want %v", got, want); len(values) < 100 && !strings.Contains(values, "\n") {
		t.Errorf("%s = %s", fmt.Sprintf(call, args...), values)
	} else {
		t.Errorf("%s differs (-want +got):\n%s", fmt.Sprintf(call, args...), diff)
	}
}

// ErrBroken is the error of a part that a test breaks on purpose.
var ErrBroken = errors.New("broken on purpose")

// A Writer takes Good writes, and fails the rest with ErrBroken.
type Writer struct{ Good int }

func (w *Writer) Write(p []byte) (int, error) {
	if w.Good == 0 {
		return 0, ErrBroken
	}
	w.Good--
	return len(p), nil
}

// A Script is a Picker that gives its Picks in turn, and records each bound.
type Script struct{ Picks, Bounds []int }

// Pick returns the next of s.Picks.
func (s *Script) Pick(n int) int {
	s.Bounds = append(s.Bounds, n)
	return s.Picks[len(s.Bounds)-1]
}

// Uint64 panics, since a Picker must be asked through Pick.
func (*Script) Uint64() uint64 { panic("a Picker was asked for a Uint64") }

var typedLine = regexp.MustCompile("«(.*)»\n")

// Transcript splits a dialogue, in which «x» and a line break stand for typing x
// and Enter, into what is typed and what a program with piped input writes.
func Transcript(dialogue string) (typed, written string) {
	for _, m := range typedLine.FindAllStringSubmatch(dialogue, -1) {
		typed += m[1] + "\n"
	}
	return typed, typedLine.ReplaceAllString(dialogue, "")
}
