package sticks_test

import (
	"bytes"
	"io"
	"math"
	"runtime"
	"strings"
	"testing"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/arena"
	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab"
)

// TestLargeInput checks that each refusal is short, and allocates little.
func TestLargeInput(t *testing.T) {
	sticks.SetMaxMoves(t, 1<<20)
	around := func(before, repeated string, n int, after string) []byte {
		data := append(make([]byte, 0, len(before)+n*len(repeated)+len(after)), before...)
		for chunk := strings.Repeat(repeated, n/1000); len(data) < len(before)+n*len(repeated); {
			data = append(data, chunk...)
		}
		return append(data, after...)
	}
	commas := bytes.Repeat([]byte(","), 10e6)
	pile := func(digits int) []byte {
		return around(`{"start":{"rules":"1-3","left":`, "9", digits, `,"turn":1},"takes":[]}`)
	}
	rules, position, game := new(sticks.Rules).UnmarshalText, new(sticks.Position).UnmarshalJSON, new(sticks.Game).UnmarshalJSON
	many := sticks.OneOf(series(60_000, func(i int) int { return 2 * i })...)
	long := newGame(t, at(upTo3, 3e5))
	for long.Position().Left > 5 {
		expect.OK(t, long.Take(1))
	}
	tests := []struct {
		call  string
		read  func([]byte) error
		data  []byte
		want  error
		names string
	}{
		{"Rules of 10 MB of commas", rules, commas, sticks.ErrTooLarge, "1500000"},
		{"ParseRules of 2 MB", func(text []byte) error { _, err := sticks.ParseRules(string(text)); return err }, commas[:2e6], sticks.ErrTooLarge, "1500000"},
		{"Rules of 1.5 MB of commas", rules, commas[:1.5e6], sticks.ErrInvalid, `","`},
		{"Rules of a long word", rules, around("", "\x1b", 1e6, ""), sticks.ErrInvalid, `\x1b..."`},
		{"Rules of a long number", rules, around("1-", "9", 1e6, ""), sticks.ErrTooLarge, "9..."},
		{"a Position of 10 MB of commas", position, commas, sticks.ErrTooLarge, "4194304"},
		{"a Position with a long key", position, around(`{"`, "k", 1e6, `":1}`), sticks.ErrInvalid, `k..."`},
		{"a Game of 10 MB of commas", game, commas, sticks.ErrTooLarge, "1048576 moves"},
		{"a Game of 2^20+1 takes", game, []byte(`{"start":` + savedStart + `,"takes":[1` + strings.Repeat(",1", 1<<20) + `]}`), sticks.ErrTooLarge, "1048576 moves"},
		{"a Game of 1 MB of commas", game, commas[:1e6], sticks.ErrInvalid, "damaged at byte 1"},
		{"a Game of 2*10^6 takes", game, around(`{"start":`+savedStart+`,"takes":[`, "1,", 2e6, "1]}"), sticks.ErrTooLarge, "1048576 moves"},
		{"a Game with a million digits", game, pile(1e6), sticks.ErrInvalid, "9..., want a number that fits"},
		{"a Game with 5 million digits", game, pile(5e6), sticks.ErrTooLarge, "64 for each take"},
		{"a Result of 10 MB of commas", new(arena.Result).UnmarshalJSON, commas, sticks.ErrInvalid, ",..."},
		{"an illegal take among 60,000", func([]byte) error { _, err := at(many, 1e6).After(1); return err }, nil, sticks.ErrIllegalMove, "want 2, 4"},
		{"Audit under 60,000 takes", func([]byte) error { _, err := arena.Audit(always(1), many, 9); return err }, nil, sticks.ErrIllegalMove, "under 2,4"},
		{"Lab21.Play after 300,000 moves", func([]byte) error {
			_, err := lab.Lab21{Out: io.Discard}.Play(long, always(1), always(1))
			return err
		}, nil, sticks.ErrTooLarge, "10000"},
	}
	for _, tt := range tests {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		err := tt.read(tt.data)
		runtime.ReadMemStats(&after)
		expect.Error(t, err, tt.want, tt.names, "%s", tt.call)
		allowed := uint64(64e6)
		if len(tt.data) > 2e6 || tt.names == "10000" { // refused unread
			allowed = 4e6
		}
		if used := after.TotalAlloc - before.TotalAlloc; err != nil && (used > allowed || len(err.Error()) > 300) {
			t.Errorf("%s: allocated %d bytes, for an error of %d", tt.call, used, len(err.Error()))
		}
	}
}

// Whatever can be saved must be within the limits on loading.
func TestLargestRulesLoad(t *testing.T) {
	rules := sticks.OneOf(series(1<<16, func(i int) int { return math.MaxInt - 2*i })...).WithLastWins()
	saved, err := newGame(t, at(rules, math.MaxInt), math.MaxInt-2).MarshalJSON()
	expect.OK(t, err)
	var g sticks.Game
	expect.OK(t, g.UnmarshalJSON(saved))
	if g.Position().Rules != rules {
		t.Error("UnmarshalJSON(a game of the 65,536 longest takes) has other rules")
	}
}
