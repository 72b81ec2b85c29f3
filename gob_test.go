package sticks_test

import (
	"bytes"
	"encoding/gob"
	"io"
	"testing"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/expect"
)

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
