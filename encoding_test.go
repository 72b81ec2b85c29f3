package sticks_test

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"errors"
	"io"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/sticks/sticks"
	"github.com/sticks/sticks/arena"
	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab"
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
	{`{"rules":"1-3","left":5,"turn":1,}`, "invalid character"},
	{`{"rules":"1-3","left":5,"turn":1]`, "invalid character ']'"},
	{`}`, "invalid character '}'"},
}

type damagedGame struct {
	json  string
	want  error
	names string
}

func damagedGames() []damagedGame {
	games := []damagedGame{
		{`x`, sticks.ErrInvalid, "invalid character 'x'"},
		{``, sticks.ErrInvalid, "unexpected end"},
		{`{"takes":[]}`, sticks.ErrInvalid, `missing field "start"`},
		{`{"start":` + savedStart + `}`, sticks.ErrInvalid, `missing field "takes"`},
		{`{"start":` + savedStart + `,"takes":null}`, sticks.ErrInvalid, `"takes"`},
		{`{"start":` + savedStart + `,"takes":[]} x`, sticks.ErrInvalid, "after top-level value"},
		{`{"start":` + savedStart + `,"takes":[3,`, sticks.ErrInvalid, "unexpected end"},
		{`{"start":{"rules":"1-`, sticks.ErrInvalid, "unexpected end"},
		{`{"start":` + savedStart + `,"takes":[3, ]}`, sticks.ErrInvalid, "invalid character"},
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

func TestBadSyntaxWrapsTheStandardError(t *testing.T) {
	err := new(sticks.Game).UnmarshalJSON([]byte(`{"takes":[3,]}`))
	if !errors.As(err, new(*json.SyntaxError)) {
		t.Errorf("UnmarshalJSON with a trailing comma = %v, want it to wrap a SyntaxError", err)
	}
}

func TestDamagedGame(t *testing.T) {
	for _, tt := range damagedGames() {
		g := newGame(t, at(upTo3, 9), 2)
		before := g.History()
		err := g.UnmarshalJSON([]byte(tt.json))
		expect.Error(t, err, tt.want, tt.names, "g.UnmarshalJSON([]byte(%v))", tt.json)
		expect.Error(t, err, sticks.ErrInvalid, "", "g.UnmarshalJSON([]byte(%v))", tt.json)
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

// A save is a user's struct, as in testdata/v1/save.gob.
type save struct {
	Name     string
	Rules    sticks.Rules
	Position sticks.Position
	Game     *sticks.Game
	Absent   sticks.Game
}

func TestGob(t *testing.T) {
	want := save{Name: "mine", Rules: sticks.OneOf(1, 3, 4).WithLastWins(), Position: at(upTo3, 20), Game: newGame(t, at(upTo3, 20), 3, 1)}
	want.Game.Out = io.Discard // which gob could not write
	var fresh bytes.Buffer
	expect.OK(t, gob.NewEncoder(&fresh).Encode(want))
	for name, data := range map[string][]byte{"what Encode wrote": fresh.Bytes(), "save.gob": expect.ReadFile(t, "testdata/v1/save.gob")} {
		var got save
		expect.OK(t, gob.NewDecoder(bytes.NewReader(data)).Decode(&got))
		expect.Equal(t, got.Game.History(), want.Game.History(), "History() after Decode(%s)", name)
		if got.Game = want.Game; got != want {
			t.Errorf("Decode(%s) = %v, want %v", name, got, want)
		}
	}
	err := gob.NewEncoder(io.Discard).Encode(save{Rules: sticks.UpTo(0)})
	expect.Error(t, err, sticks.ErrInvalid, "", "Encode(UpTo(0))")
}

// try returns what JSON, gob and go-cmp make of value, in a field of a struct.
func try[T any](value T) string {
	type holder struct {
		Name  string
		Value T
	}
	sent := holder{"mine", value}
	verdict := func(got holder, err error) string {
		if err != nil {
			return "fails"
		}
		if !reflect.DeepEqual(got, sent) {
			return "loses"
		}
		return "works"
	}

	var fromJSON, fromGob holder
	data, jsonErr := json.Marshal(sent)
	if jsonErr == nil {
		jsonErr = json.Unmarshal(data, &fromJSON)
	}
	var stream bytes.Buffer
	gobErr := gob.NewEncoder(&stream).Encode(sent)
	if gobErr == nil {
		gobErr = gob.NewDecoder(&stream).Decode(&fromGob)
	}
	compared := "fails"
	func() {
		defer func() { recover() }()
		compared = map[bool]string{true: "works", false: "differs"}[cmp.Equal(sent, sent)]
	}()
	return verdict(fromJSON, jsonErr) + " " + verdict(fromGob, gobErr) + " " + compared
}

// TestEveryType checks that a value comes back whole, or else is refused.
func TestEveryType(t *testing.T) {
	p := at(sticks.OneOf(1, 3, 4), 20)
	move := sticks.Move{From: p, Take: 3}
	result, err := arena.Series{Games: 3, Deal: lab.Deal}.Play(t.Context(), sticks.Smart{}, sticks.Smart{})
	expect.OK(t, err)
	const data, nothing = "works works works", "fails fails fails"
	tests := []struct{ name, got, want string }{
		{"Seat", try(sticks.Player2), data},
		{"Rules", try(p.Rules), data},
		{"Position", try(p), data},
		{"Move", try(move), data},
		{"Chance", try(sticks.Chance{Take: 1, P: 0.5}), data},
		{"Solution", try(sticks.Solution{Winner: 1, Take: 2}), data},
		{"Pile", try(sticks.Pile{Won: true, Winning: []int{1}, Moves: 2, Nim: 3}), data},
		{"Mistake", try(arena.Mistake{Move: move, Best: 1}), data},
		{"Table", try(arena.Table{{Name: "a", Games: 3, Wins: 2}}), data},
		{"Game", try(*newGame(t, p, 3)), data},
		{"Result", try(result), "works fails works"},
		{"Smart", try(sticks.Smart{}), data},
		{"Standing with Fault", try(arena.Standing{Name: "a", Fault: expect.ErrBroken}), "works fails fails"},
		{"Chart", try(*newChart(t, p.Rules, 5)), nothing},
		{"*Chart", try(newChart(t, p.Rules, 5)), nothing},
		{"CRand", try(lab.NewCRand(1)), nothing},
	}
	for _, tt := range tests {
		expect.Equal(t, tt.got, tt.want, "JSON, gob and go-cmp on a %s", tt.name)
	}
}

// repeated returns n of text, between before and after.
func repeated(before, text string, n int, after string) []byte {
	return slices.Concat([]byte(before), bytes.Repeat([]byte(text), n), []byte(after))
}

// checkRefusal checks that call fails with a short error, and allocates at most allowed bytes.
func checkRefusal(t *testing.T, reason string, call func() error, want error, names string, allowed uint64) {
	t.Helper()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	err := call()
	runtime.ReadMemStats(&after)
	expect.Error(t, err, want, names, "%s", reason)
	used := after.TotalAlloc - before.TotalAlloc
	if err != nil && (used > allowed || len(err.Error()) > 300) {
		t.Errorf("%s: allocated %d bytes, for an error of %d", reason, used, len(err.Error()))
	}
}

// The bytes that a refusal may allocate, if it must read its input and if it need not.
const whenRead, whenUnread = 64e6, 4e6

func TestLargeInput(t *testing.T) {
	sticks.SetMaxMoves(t, 1<<20)
	rules := new(sticks.Rules).UnmarshalText
	position := new(sticks.Position).UnmarshalJSON
	game := new(sticks.Game).UnmarshalJSON
	result := new(arena.Result).UnmarshalJSON
	parse := func(text []byte) error {
		_, err := sticks.ParseRules(string(text))
		return err
	}
	commas := bytes.Repeat([]byte(","), 10e6)
	pile := func(digits int) []byte {
		return repeated(`{"start":{"rules":"1-3","left":`, "9", digits, `,"turn":1},"takes":[]}`)
	}
	takes := func(n int) []byte { return repeated(`{"start":`+savedStart+`,"takes":[`, "1,", n-1, "1]}") }
	tests := []struct {
		reason  string
		read    func([]byte) error
		data    []byte
		want    error
		names   string
		allowed uint64
	}{
		{"Rules of 10 MB", rules, commas, sticks.ErrTooLarge, "1500000", whenUnread},
		{"ParseRules of 2 MB", parse, commas[:2e6], sticks.ErrTooLarge, "1500000", whenRead},
		{"Rules of 1.5 MB", rules, commas[:1.5e6], sticks.ErrInvalid, `","`, whenRead},
		{"Rules of a long word", rules, repeated("", "\x1b", 1e6, ""), sticks.ErrInvalid, `\x1b..."`, whenRead},
		{"Rules of a long number", rules, repeated("1-", "9", 1e6, ""), sticks.ErrTooLarge, "9...", whenRead},
		{"a Position of 10 MB", position, commas, sticks.ErrTooLarge, "4194304", whenUnread},
		{"a long key", position, repeated(`{"`, "k", 1e6, `":1}`), sticks.ErrInvalid, `k..."`, whenRead},
		{"a Game of 10 MB", game, commas, sticks.ErrTooLarge, "1048576 moves", whenUnread},
		{"a Game of 1 MB", game, commas[:1e6], sticks.ErrInvalid, "invalid character", whenRead},
		{"one take too many", game, takes(1<<20 + 1), sticks.ErrTooLarge, "1048576 moves", whenUnread},
		{"two million takes", game, takes(2e6), sticks.ErrTooLarge, "1048576 moves", whenUnread},
		{"a million digits", game, pile(1e6), sticks.ErrInvalid, "9..., want a number that fits", whenRead},
		{"five million digits", game, pile(5e6), sticks.ErrTooLarge, "64 for each take", whenUnread},
		{"a Result of 10 MB", result, commas, sticks.ErrInvalid, ",...", whenUnread},
	}
	for _, tt := range tests {
		checkRefusal(t, tt.reason, func() error { return tt.read(tt.data) }, tt.want, tt.names, tt.allowed)
	}
}

func TestLargeGame(t *testing.T) {
	many := sticks.OneOf(series(60_000, func(i int) int { return 2 * i })...)
	checkRefusal(t, "an illegal take among 60,000", func() error {
		_, err := at(many, 1e6).After(1)
		return err
	}, sticks.ErrIllegalMove, "want 2, 4", whenRead)
	checkRefusal(t, "Audit under 60,000 takes", func() error {
		_, err := arena.Audit(always(1), many, 9)
		return err
	}, sticks.ErrIllegalMove, "under 2,4", whenRead)

	long := newGame(t, at(upTo3, 3e5))
	for long.Position().Left > 5 {
		expect.OK(t, long.Take(1))
	}
	checkRefusal(t, "Lab21.Play after 300,000 moves", func() error {
		_, err := lab.Lab21{Out: io.Discard}.Play(long, always(1), always(1))
		return err
	}, sticks.ErrTooLarge, "10000", whenUnread)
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
