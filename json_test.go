package sticks_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/expect"
)

// checkGolden checks that value is saved as the named file, and returns what the
// file loads as. Users have such files, so they must never be edited.
func checkGolden[T sticks.Position | sticks.Game](t *testing.T, name string, value T) (loaded T) {
	t.Helper()
	golden, err := os.ReadFile(filepath.Join("testdata", "v1", name))
	expect.OK(t, err)
	saved, err := json.Marshal(value)
	expect.OK(t, err)
	expect.Equal(t, string(saved), strings.TrimSpace(string(golden)), "json.Marshal of the value of %s", name)
	expect.OK(t, json.Unmarshal(golden, &loaded))
	return loaded
}

func TestPositionGolden(t *testing.T) {
	for name, p := range map[string]sticks.Position{
		"position.json":      at(upTo3, 20),
		"position-over.json": {Rules: sticks.Between(2, 5).WithLastWins(), Left: 0, Turn: sticks.Player2},
	} {
		expect.Equal(t, checkGolden(t, name, p), p, "json.Unmarshal(%s)", name)
	}
}

func TestGameGolden(t *testing.T) {
	for name, g := range map[string]*sticks.Game{
		"game.json":      newGame(t, at(upTo3, 20), 3, 1),
		"game-new.json":  newGame(t, sticks.Position{Rules: sticks.Between(2, 5), Left: 9, Turn: sticks.Player2}),
		"game-over.json": newGame(t, sticks.Position{Rules: sticks.OneOf(1, 3, 4).WithLastWins(), Left: 8, Turn: sticks.Player2}, 1, 4, 3),
	} {
		loaded := checkGolden(t, name, *g)
		expect.Equal(t, loaded.Position(), g.Position(), "Position() after json.Unmarshal(%s)", name)
		expect.Equal(t, loaded.History(), g.History(), "History() after json.Unmarshal(%s)", name)
	}
}

func TestZeroGameIsNotSaved(t *testing.T) {
	_, err := json.Marshal(new(sticks.Game))
	expect.Error(t, err, sticks.ErrInvalid, "zero Rules", "json.Marshal(new(Game))")
}

const savedStart = `{"rules":"1-3","left":5,"turn":1}`

func TestLoadingIsSilentAndKeepsOut(t *testing.T) {
	var out strings.Builder
	g := newGame(t, at(upTo3, 9), 1)
	g.Out = &out
	expect.OK(t, json.Unmarshal([]byte(`{ "takes": [ 2 ],`+"\r\n"+`"start": `+savedStart+`}`), g))
	expect.OK(t, g.Take(1))
	expect.Equal(t, out.String(), "Player 2 takes 1, leaving 2.\n", "what loading and Take(1) wrote")
}

var damagedPositions = []struct{ json, names string }{
	{`{"left":5,"turn":1}`, `missing field "rules"`},
	{`{"rules":"1-3","turn":1}`, `missing field "left"`},
	{`{"rules":"1-3","left":5}`, `missing field "turn"`},
	{`{"rules":"1-3","left":null,"turn":1}`, `"left": sticks: invalid value: null`},
	{`{"rules":"1-3","left":5,"left":6,"turn":1}`, `repeated field "left"`},
	{`{"rules":"1-3","left":5,"turn":1,"lastWins":true}`, `"lastWins"`},
	{`{"rules":"1-3","left":5,"turn":3}`, "seat 3"},
	{`{"rules":"1-3","left":-5,"turn":1}`, "-5 sticks"},
	{`{"rules":"1-3","left":5.5,"turn":1}`, `"left"`},
	{`{"rules":"1-3","left":"5","turn":1}`, `"left"`},
	{`{"rules":"3-1","left":5,"turn":1}`, `"rules"`},
	{`{"rules":{},"left":5,"turn":1}`, `"rules"`},
	{`{"rules":3,"left":5,"turn":1}`, `3, want text in quotes`},
	{`{"Rules":"1-3","left":5,"turn":1}`, `field "Rules"`},
	{`[]`, "[], want a JSON object"},
	{`null`, "null"},
	{`{"rules":"1-3","left":5,"turn":1,}`, "trailing comma"},
	{`{"rules":"1-3","left":5,"turn":1`, "the JSON is "},
	{``, "the JSON is "},
}

type damagedGame struct {
	json  string
	want  error
	names string
}

func damagedGames() []damagedGame {
	games := []damagedGame{
		{`x`, sticks.ErrInvalid, "damaged at byte 1:"},
		{`{"takes":[]}`, sticks.ErrInvalid, `missing field "start"`},
		{`{"start":` + savedStart + `}`, sticks.ErrInvalid, `missing field "takes"`},
		{`{"start":` + savedStart + `,"takes":null}`, sticks.ErrInvalid, `"takes"`},
		{`{"start":` + savedStart + `,"takes":[]} x`, sticks.ErrInvalid, "damaged at byte 56"},
		{`{"start":` + savedStart + `,"takes":[3,`, sticks.ErrInvalid, "cut short"},
		{`{"start":{"rules":"1-`, sticks.ErrInvalid, "cut short"},
		{`{"start":` + savedStart + `,"takes":[3, ]}`, sticks.ErrInvalid, "trailing comma"},
		{`{"start":` + savedStart + `,"takes":3}`, sticks.ErrInvalid, "3, want a list"},
		{`{"start":` + savedStart + `,"takes":[[1,1]]}`, sticks.ErrInvalid, "move 1"},
		{`{"start":` + savedStart + `,"takes":[1,4]}`, sticks.ErrIllegalMove, "move 2: sticks: illegal move: take 4"},
		{`{"start":` + savedStart + `,"takes":[3,null]}`, sticks.ErrInvalid, "move 2: sticks: invalid value: null, want a whole number"},
		{`{"start":` + savedStart + `,"takes":[3,2,1]}`, sticks.ErrGameOver, "move 3"},
		{`{"start":{"rules":"1-3","left":0,"turn":1},"takes":[]}`, sticks.ErrInvalid, "0 sticks"},
	}
	for _, p := range damagedPositions {
		games = append(games, damagedGame{`{"start":` + p.json + `,"takes":[]}`, sticks.ErrInvalid, p.names})
	}
	return games
}

func TestDamagedPosition(t *testing.T) {
	for _, tt := range damagedPositions {
		p := at(upTo3, 9)
		expect.Error(t, p.UnmarshalJSON([]byte(tt.json)), sticks.ErrInvalid, tt.names, "p.UnmarshalJSON([]byte(%v))", tt.json)
		expect.Equal(t, p, at(upTo3, 9), "the Position after UnmarshalJSON(%s)", tt.json)
	}
}

func TestDamagedGame(t *testing.T) {
	for _, tt := range damagedGames() {
		g := newGame(t, at(upTo3, 9), 2)
		before := g.History()
		expect.Error(t, g.UnmarshalJSON([]byte(tt.json)), tt.want, tt.names, "g.UnmarshalJSON([]byte(%v))", tt.json)
		expect.Equal(t, g.History(), before, "History() after UnmarshalJSON(%s)", tt.json)
	}
}

func FuzzSavedGame(f *testing.F) {
	f.Add([]byte(`{"start":{"rules":"1,3,4 last-wins","left":8,"turn":2},"takes":[1,4,3]}`))
	for _, tt := range damagedGames() {
		f.Add([]byte(tt.json))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var g, again sticks.Game
		if err := g.UnmarshalJSON(data); err != nil {
			if !isOurs(err) || g.Position() != (sticks.Position{}) {
				t.Fatalf("UnmarshalJSON(%q) = %v, and left %v", data, err, g.Position())
			}
			return
		}
		saved, err := json.Marshal(&g)
		expect.OK(t, err)
		expect.OK(t, json.Unmarshal(saved, &again))
		expect.Equal(t, again.Position(), g.Position(), "Position() after saving and loading %q", data)
		expect.Equal(t, again.History(), g.History(), "History() after saving and loading %q", data)
	})
}
