package sticks_test

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/sticks/sticks"
	"github.com/sticks/sticks/arena"
	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab"
	"github.com/sticks/sticks/lab/grade"
)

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

// TestEveryType checks that no data is lost in silence. Only gob ever loses
// anything, and then only a function, as it does from any struct.
func TestEveryType(t *testing.T) {
	p := at(sticks.OneOf(1, 3, 4), 20)
	move := sticks.Move{From: p, Take: 3}
	result, err := arena.Series{Games: 3, Deal: lab.Deal}.Play(t.Context(), sticks.Smart{}, sticks.Smart{})
	expect.OK(t, err)
	finding := grade.Finding{Rule: "a", Detail: "b", Input: "c", Output: "d"}
	src, in := rand.NewPCG(1, 2), strings.NewReader("1")
	const data, nothing, functions = "works works works", "fails fails fails", "fails loses differs"
	for name, tt := range map[string][2]string{
		"Seat":                {try(sticks.Player2), data},
		"Rules":               {try(p.Rules), data},
		"Position":            {try(p), data},
		"Move":                {try(move), data},
		"Chance":              {try(sticks.Chance{Take: 1, P: 0.5}), data},
		"Solution":            {try(sticks.Solution{Winner: 1, Take: 2}), data},
		"Pile":                {try(sticks.Pile{Won: true, Winning: []int{1}, Moves: 2, Nim: 3}), data},
		"Mistake":             {try(arena.Mistake{Move: move, Best: 1}), data},
		"Table":               {try(arena.Table{{Name: "a", Games: 3, Wins: 2}}), data},
		"Reports":             {try(grade.Reports{{Folder: "a", Question: grade.Q1, Result: grade.Fail, Findings: []grade.Finding{finding}}}), data},
		"Game":                {try(*newGame(t, p, 3)), data},
		"Result":              {try(result), "works fails works"},
		"Smart":               {try(sticks.Smart{}), data},
		"Standing with Fault": {try(arena.Standing{Name: "a", Fault: expect.ErrBroken}), "works fails fails"},
		"Chart":               {try(*newChart(t, p.Rules, 5)), nothing},
		"*Chart":              {try(newChart(t, p.Rules, 5)), nothing},
		"CRand":               {try(lab.NewCRand(1)), nothing},
		"Random":              {try(sticks.Random{Source: src}), nothing},
		"Simple":              {try(sticks.Simple{Source: src}), nothing},
		"Lab7":                {try(lab.Lab7{In: in}), nothing},
		"Lab21":               {try(lab.Lab21{In: in}), nothing},
		"Human":               {try(sticks.Human{Command: func(string) error { return nil }}), functions},
		"Series":              {try(arena.Series{Games: 1, Deal: lab.Deal}), functions},
		"League":              {try(arena.League{Deals: 1, Deal: lab.Deal}), functions},
		"Entrant":             {try(arena.Entrant{Name: "a", New: func(rand.Source) sticks.Player { return nil }}), functions},
		"Grader":              {try(grade.Grader{Progress: func(int, int) {}}), functions},
	} {
		expect.Equal(t, tt[0], tt[1], "JSON, gob and go-cmp on a %s", name)
	}
}

func TestGameEqual(t *testing.T) {
	game := newGame(t, at(upTo3, 9), 3, 1)
	loud := newGame(t, at(upTo3, 9), 3, 1)
	loud.Out = new(bytes.Buffer)
	copied := *game
	copied.Undo()
	expect.OK(t, copied.Take(2))
	tests := []struct {
		reason string
		a, b   *sticks.Game
		want   bool
	}{
		{"the same start and moves", game, newGame(t, at(upTo3, 9), 3, 1), true},
		{"Out does not count", game, loud, true},
		{"zero games", new(sticks.Game), new(sticks.Game), true},
		{"another pile", newGame(t, at(upTo3, 9)), newGame(t, at(upTo3, 20)), false},
		{"another way to the same position", game, newGame(t, at(upTo3, 9), 1, 3), false},
		{"another first move", game, newGame(t, at(upTo3, 9), 2, 1), false},
		{"a move fewer", game, newGame(t, at(upTo3, 9), 1), false},
		{"a copy that went another way", game, &copied, false},
	}
	for _, tt := range tests {
		expect.Equal(t, cmp.Diff(tt.a, tt.b) == "", tt.want, "%s: whether cmp.Diff is empty", tt.reason)
	}
}

func TestGameString(t *testing.T) {
	for want, g := range map[string]*sticks.Game{
		"Player 1 to move with 16 left of 20 under 1-3": newGame(t, at(upTo3, 20), 3, 1),
		"Player 2 has won with 0 left of 3 under 1-3":   newGame(t, at(upTo3, 3), 3),
		"invalid game": {},
	} {
		expect.Equal(t, fmt.Sprint(g, "; ", *g), want+"; "+want, "Sprint of a *Game and a Game at %v", g.Position())
	}
}
