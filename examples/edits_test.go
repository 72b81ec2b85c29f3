package examples_test

import (
	"cmp"
	"regexp"
	"strings"
	"testing"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab"
)

// These tests change copies of the examples as users might. labs_test.go has the changes
// that docs/labs.md shows.

// An edit is an example as a user might change it.
type edit struct {
	name, example string
	changes       []change
}

type change struct{ old, new string }

func (e edit) apply(t *testing.T) []byte {
	source := string(expect.ReadFile(t, e.example, "main.go"))
	for _, c := range e.changes {
		if !strings.Contains(source, c.old) {
			t.Fatalf("%s has no %q to edit", e.example, c.old)
		}
		source = strings.ReplaceAll(source, c.old, c.new)
	}
	return []byte(source)
}

const slowSmart = `sticks.PlayerFunc(func(p sticks.Position) (int, error) {
	for range 10 {
		time.Sleep(5 * time.Millisecond)
	}
	return sticks.Smart{}.Choose(p)
})`

var threeToFive = change{"game, err :=", "start.Rules = sticks.Between(3, 5); game, err :="}

var edits = []edit{
	{"league-hasty", "league", []change{
		{"5 * time.Second", "time.Second / 2"},
		{"return sticks.Smart{} }", "return " + slowSmart + " }"},
	}},
	{"own-wrong", "own", []change{
		{"return max(", "if n%(m+1) == 1 { return m }; return max("},
		{"min(m, n-1)", "min(m, n)"},
	}},
	{"own-stuck", "own", []change{
		{"return max(", "for n == 7 { time.Sleep(time.Millisecond) }; return max("},
		{"5 * time.Second", "time.Second"},
	}},
	{"q2-edited", "q2", []change{{"1 + generator.Pick(min(m, n-1))", "2"}}},
	{"q3-edited", "q3", []change{{"(n - 1) % (m + 1)", "n % (m + 1)"}}},
	{"q4-edited", "q4", []change{{"10 + generator.Pick(91)", "10"}}},
	{"q4-stuck", "q4", []change{
		{"sticks.Smart{}", `lab.Func(func(n, m int) int { fmt.Fprintln(os.Stderr, "(stuck)"); for { } })`},
	}},
	{"q1-history", "q1", []change{{"return nil", "fmt.Fprintln(out, len(game.History())); return nil"}}},
	{"q1-winner", "q1", []change{{"return nil", "fmt.Println(game.Winner()); return nil"}}},
	{"q3-history", "q3", []change{{", computer)", ", computer); println(len(game.History()))"}}},
	{"q1-3-to-5", "q1", []change{threeToFive}},
	{"q2-3-to-5", "q2", []change{threeToFive}},
	{"q2-loop", "q2", []change{{"lab.Main(playGame)", "for { lab.Main(playGame) }"}}},
	{"nim-simple-loop", "nim-simple", []change{{"lab.Main(playNim)", "for { lab.Main(playNim) }"}}},
}

// testEdits checks that what a lab program writes out is what it plays by.
func (bin programs) testEdits(t *testing.T) {
	tests := []struct{ line, edited, input string }{
		{"q1 -seed 1", "q1-last-wins -seed 1", "10 3 3 3 3"},
		{"q2 -seed 6", "q2-edited -seed 6", "10 3 3 3 1"},
		{"q3 -seed 123", "q3-edited -seed 123", "10 3 3 3"},
		{"q4", "q4-edited", "1000 1"},
	}
	for _, tt := range tests {
		before, got := bin.run(t, tt.line, tt.input), bin.run(t, tt.edited, tt.input)
		if got.Stdout == before.Stdout || got.Stdout == "" {
			t.Errorf("%s gives %+v, want another game than before", tt.edited, got)
		}
	}
}

// An ending is how the output of a command must end, given that input.
type ending struct{ line, input, want string }

func (bin programs) checkEnding(t *testing.T, e ending) {
	t.Helper()
	if got := bin.run(t, e.line, e.input); !strings.HasSuffix(got.Stdout+got.Stderr, e.want) {
		t.Errorf("%s with input %q gives %+v, want it to end in %q", e.line, e.input, got, e.want)
	}
}

func (bin programs) testChangedCopies(t *testing.T) {
	for _, e := range []ending{
		{"q1-history -seed 1", "10 3 3 3 3 3", "Player #2 loses.\n3\n"},
		{"q1-winner -seed 1", "10 3 3 3 3", "1 sticks remaining.\nPlayer #2 loses.\nSeat(0) false\n"},
		{"q3-history -seed 123", "10 3 3 3", "Player #1 loses.\n6\n"}, // five moves are shown
		{"q1-3-to-5 -seed 1", "10 3 5 3", "2 sticks remaining.\nPlayer #2 loses.\n"},
		{"q2-3-to-5 -seed 4", "10 3", "Player 2: sticks: illegal move: take 2, want 3 to 5\n"},
	} {
		bin.checkEnding(t, e)
	}
}

// course matches the parts of an output that show how a game went.
var course = regexp.MustCompile(`\d+ sticks remaining|#\d loses|[_|]{10}|\d wins`)

// testAnotherGame has each copy play several games in one run, in which the person takes one stick
// at each turn. They must be the games that the library plays with one generator for them all.
func (bin programs) testAnotherGame(t *testing.T) {
	tests := []struct {
		name          string
		computer      computer
		before, after string // what is typed around a game
	}{
		{"q1-again", nobody, "10 3\n", "y\n"},
		{"q2-again", random, "10 3\n", "y\n"},
		{"q3-again", smart, "10 3\n", "y\n"},
		{"q2-loop", random, "10 3\n", ""},
		{"nim-simple-loop", simple, "", ""},
	}
	for _, tt := range tests {
		var typed, want strings.Builder
		person := sticks.PlayerFunc(func(sticks.Position) (int, error) {
			typed.WriteString("1\n")
			return 1, nil
		})
		src := lab.NewCRand(1)
		two := cmp.Or(tt.computer(src), sticks.Player(person))
		for range 8 {
			start := sticks.Position{Rules: sticks.UpTo(3), Left: 10, Turn: sticks.Player1}
			var c console = lab.Lab21{Out: &want}
			if isLab7 := tt.before != ""; isLab7 {
				c, start.Turn = lab.Lab7{Out: &want}, sticks.Toss(src)
			}
			game, err := sticks.New(start)
			expect.OK(t, err)
			typed.WriteString(tt.before)
			_, err = c.Play(game, person, two)
			expect.OK(t, err)
			typed.WriteString(tt.after)
		}
		got := course.FindAllString(bin.run(t, tt.name+" -seed 1", typed.String()).Stdout, -1)
		played := course.FindAllString(want.String(), -1)
		expect.Equal(t, got[:min(len(got), len(played))], played, "the games of %s", tt.name)
	}

	unseeded := bin.run(t, "q1-again", strings.Repeat("10 3 3 3 3 y ", 50)).Stdout
	if !strings.Contains(unseeded, "#1 loses") || !strings.Contains(unseeded, "#2 loses") {
		t.Errorf("with no -seed, q1-again has the same toss in every game:\n%s", unseeded)
	}
}
