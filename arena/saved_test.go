package arena_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/arena"
	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab"
)

// checkGolden checks that value is saved as the named file, and returns what the
// file loads as. Users have such files, so they must never be edited.
func checkGolden[T arena.Result | arena.Table](t *testing.T, name string, value T) (loaded T) {
	t.Helper()
	golden := expect.ReadFile(t, "testdata", "v1", name)
	saved, err := json.Marshal(value)
	expect.OK(t, err)
	expect.Equal(t, string(saved)+"\n", string(golden), "json.Marshal of the value of %s", name)
	expect.OK(t, json.Unmarshal(golden, &loaded))
	return loaded
}

func TestResultGolden(t *testing.T) {
	src := lab.NewCRand(456)
	r, err := arena.Series{Games: 10_000, Deal: lab.Deal, Source: src}.Play(t.Context(), sticks.Random{Source: src}, smart)
	expect.OK(t, err)
	expect.Equal(t, checkGolden(t, "result.json", r), r, "json.Unmarshal(result.json)")
	expect.Equal(t, fmt.Sprint(r), "Player 1 won 22 games, and Player 2 won 9978", "Sprint(a Result)")
	expect.Equal(t, r.Equal(arena.Result{}), false, "%v.Equal(Result{})", r)

	for _, text := range []string{`{"wins1":-1}`, `{"wins2":-1}`, `{"wins":1}`, `{"wins1":1.5}`, `{"wins1":1,"wins2":9223372036854775807}`, `[]`, `{} x`} {
		loaded := r
		expect.Error(t, loaded.UnmarshalJSON([]byte(text)), sticks.ErrInvalid, "two counts", "Result.UnmarshalJSON(%s)", text)
		expect.Equal(t, loaded, r, "the Result after UnmarshalJSON(%s)", text)
	}
	expect.OK(t, json.Unmarshal([]byte("{}"), new(arena.Result)))
}

func TestTableGolden(t *testing.T) {
	table, err := arena.League{Deals: 5, Deal: lab.Deal, Seed: 1}.Play(t.Context(), smartEntrant, enter("zero", always(0)))
	expect.OK(t, err)
	expect.Equal(t, checkGolden(t, "table.json", table).String(), table.String(), "json.Unmarshal(table.json)")

	var old arena.Table
	expect.OK(t, json.Unmarshal(expect.ReadFile(t, "testdata/v1/table-no-cause.json"), &old))
	expect.Equal(t, scores(old), scores(table), "json.Unmarshal(table-no-cause.json)")
	expect.OK(t, old[0].Fault)
	expect.Error(t, old[1].Fault, nil, "not saved", "the Fault of table-no-cause.json")

	err = json.Unmarshal([]byte(`[{"Wins":"many"}]`), &old)
	expect.Error(t, err, sticks.ErrInvalid, "whole numbers", "json.Unmarshal(a Standing with text for Wins)")
}

func TestImpossibleStanding(t *testing.T) {
	for _, s := range []arena.Standing{
		{Games: 1, Wins: 5}, {Games: -1}, {Games: 1, Wins: -1}, {Games: 1, Forfeits: -1}, {Games: 3, Wins: 2, Forfeits: 2},
	} {
		text := fmt.Sprintf(`{"Name":"a","Games":%d,"Wins":%d,"Forfeits":%d}`, s.Games, s.Wins, s.Forfeits)
		var loaded arena.Standing
		expect.Error(t, json.Unmarshal([]byte(text), &loaded), sticks.ErrInvalid, "games", "json.Unmarshal(%s)", text)
		expect.Equal(t, loaded, arena.Standing{}, "the Standing after json.Unmarshal(%s)", text)
		_, err := json.Marshal(s)
		expect.Error(t, err, sticks.ErrInvalid, "games", "json.Marshal(%+v)", s)
	}
}
