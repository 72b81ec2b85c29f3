package examples_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/expect"
)

// These tests make each edit of the table in docs/labs.md, and run it.

// requests has a short name for each request of the table. An edited copy is called for its
// example and that name, as in q1-last-wins.
var requests = map[string]string{
	"the last stick wins":        "last-wins",
	"a take is 3 to M":           "range",
	"a take is 1, 3 or 4":        "set",
	"the game stops at 4 sticks": "early",
	"player 2 starts":            "second",
	"it plays again":             "again",
	"it keeps score":             "score",
	"the players have names":     "names",
	"q4 has your players":        "own",
}

var editRow = regexp.MustCompile(`(?m)^\| \[?([^]|]*).*?\| (.*?) \| ` + "`(.*)` \\| `(.*)` \\|$")

// changesOfTable returns the changes that the table lists for each edited copy.
func changesOfTable(t *testing.T) map[copyName][]change {
	_, section, _ := strings.Cut(string(expect.ReadFile(t, "../docs/labs.md")), "## Changing a solution")
	changes := make(map[copyName][]change)
	request := ""
	for _, row := range editRow.FindAllStringSubmatch(section, -1) {
		request = cmp.Or(strings.TrimSpace(row[1]), request)
		for example := range strings.SplitSeq(row[2], ", ") {
			name := copyName{example, requests[request]}
			changes[name] = append(changes[name], change{row[3], row[4]})
		}
	}
	return changes
}

// A copyName is an example, and the short name of a request.
type copyName struct{ example, request string }

// editsOfLabsPage returns the copies that the table makes, with the code that the page says to add.
func editsOfLabsPage(t *testing.T) []edit {
	adding := func(code string) change { return change{"func main()", code + "func main()"} }
	playerOf := func(example string) string {
		return regexp.MustCompile(`(?s)func \w+Play\(.*?\n}\n`).FindString(string(expect.ReadFile(t, example, "main.go")))
	}
	blocks := goBlocks(t, "docs/labs.md")
	if len(blocks) != 3 {
		t.Fatalf("docs/labs.md has %d blocks of Go, want those to play again, keep score and name the players", len(blocks))
	}
	added := map[string]string{
		"again": string(blocks[0]),
		"score": string(blocks[1]),
		"names": string(blocks[2]),
		"own":   playerOf("q2") + playerOf("q3"),
	}

	changes := changesOfTable(t)
	for name := range changes {
		changes[name] = append(changes[name], adding(added[name.request]))
	}
	also := func(name copyName, more ...change) { changes[name] = append(changes[name], more...) }
	importFmt := change{`"io"`, `"fmt"; "io"`}
	also(copyName{"q3", "again"}, importFmt)
	also(copyName{"q3", "score"}, importFmt)
	also(copyName{"nim-smart", "score"}, importFmt, change{"playGame", "playNim"})

	playAgain := adding(strings.Replace(added["again"], "playGame", "bestOfThree", 1))
	for _, example := range []string{"q1", "q2", "q3", "nim-smart"} {
		keepingScore := changes[copyName{example, "score"}]
		also(copyName{example, "matches"}, keepingScore...)
		also(copyName{example, "matches"}, playAgain, change{"lab.Main(bestOfThree)", "lab.Main(playAgain)"})
	}

	otherTakes := change{"sticks.UpTo(3)", "sticks.OneOf(1, 3, 4)"}
	also(copyName{"nim-smart", "set"}, otherTakes, change{"lab.Func(smartPlay)", "sticks.Smart{}"})
	also(copyName{"nim-simple", "set"}, otherTakes, change{"lab.Func(simplePlay)", "sticks.Simple{Source: generator}"})

	oldPlayers := slices.Concat(changes[copyName{"q4", "own"}], changes[copyName{"q4", "last-wins"}])
	changes[copyName{"q4", "old-players"}] = oldPlayers
	changes[copyName{"q4", "new-players"}] = slices.Concat(oldPlayers,
		changes[copyName{"q2", "last-wins"}][1:], changes[copyName{"q3", "last-wins"}][1:]) // the first of each is the rule again

	var edits []edit
	for name := range changes {
		edits = append(edits, edit{name.example + "-" + name.request, name.example, changes[name]})
	}
	return edits
}

func (bin programs) testLabsPage(t *testing.T) {
	const ended = "sticks: asking Player %d: input ended: unexpected EOF\n"
	const askingOne = "Player #1: How many sticks to pick (1 to 3): "
	const askingForNim = "Player 1, enter a number of sticks (1-3): "
	const askingForSet = "Player 1, enter a number of sticks (1,3,4): "
	const askingTwo = "Player #2: How many sticks to pick (1 to 3): "
	const twoStarts = "(2 to 3): " + askingTwo
	const noMoreGames = "Number of sticks (>= 10): lab: asking for the number of sticks: input ended: unexpected EOF\n"
	endings := []ending{
		{"q1-last-wins -seed 1", "10 3 3 3 3 1", "0 sticks remaining.\nPlayer #1 loses.\n"},
		{"q1-last-wins -seed 1", "10 3 3 3 2 2", "0 sticks remaining.\nPlayer #1 loses.\n"},
		{"q2-last-wins -seed 6", "10 3 3 3", "(1 to 3): 3\n0 sticks remaining.\nPlayer #1 loses.\n"},
		{"q3-last-wins -seed 123", "10 3 1 1", "(1 to 3): 3\n0 sticks remaining.\nPlayer #1 loses.\n"},
		{"q4-last-wins", "100000 1", " 99.873%\n"},
		{"q4-new-players", "100000 1", " 99.873%\n"},
		{"q4-old-players", "100000 1", " 0.198%\n"},
		{"nim-last-wins", "3 3 3 1", "Player 2 wins!\n"},
		{"nim-simple-last-wins -sticks 4", "1", "(1-3): 3\n____\nPlayer 2 wins!\n"},
		{"nim-smart-last-wins", "3", "(1-3): 3\n___||||___\n" + askingForNim + fmt.Sprintf(ended, 1)},
		{"nim-smart-last-wins", "3 1", "(1-3): 3\n__________\nPlayer 2 wins!\n"},
		{"q1-range", "10 2", "(2 to 3): sticks: invalid value: the smallest take, 3, is above the largest, 2\n"},
		{"q1-range -seed 1", "25 5 2 \n5 5 5 5 3", "2 sticks remaining.\nPlayer #1 loses.\n"},
		{"q1-range -seed 1", "10 3 3 3 3", "Player #1: How many sticks to pick (3 to 3): 1 sticks remaining.\nPlayer #1 loses.\n"},
		{"q2-range -seed 1", "25 5 5 5 5", "(3 to 5): 3\n0 sticks remaining.\nPlayer #2 loses.\n"},
		{"q3-range -seed 1", "25 5 5 5 5", "(3 to 5): 3\n1 sticks remaining.\nPlayer #2 loses.\n"},
		{"q1-set -seed 1", "10 3 2 \n4 4 1", "1 sticks remaining.\nPlayer #2 loses.\n"},
		{"nim-smart-set -sticks 8", "1", "(1,3,4): 4\n_|||____\n" + askingForSet + fmt.Sprintf(ended, 1)},
		{"nim-simple-set -sticks 4", "1", "(1,3,4): 1\n_||_\n" + askingForSet + fmt.Sprintf(ended, 1)},
		{"q1-early -seed 1", "10 3 3 3", "4 sticks remaining.\nPlayer #1 loses.\n"},
		{"q2-early -seed 6", "10 3 3 3", "3 sticks remaining.\nPlayer #2 loses.\n"},
		{"q1-second -seed 1", "10 3", twoStarts + fmt.Sprintf(ended, 2)},
		{"q2-second -seed 6", "10 3", twoStarts + "3\n7 sticks remaining.\n" + askingOne + fmt.Sprintf(ended, 1)},
		{"q3-second -seed 1", "10 3", twoStarts + "1\n9 sticks remaining.\n" + askingOne + fmt.Sprintf(ended, 1)},
		{"q4-second", "100000 1", " 99.830%\n"},
		{"q1-again -seed 1", "10 3 3 3 3 n", "Player #2 loses.\nPlay again? "},
		{"q2-again -seed 6", "10 3 3 3 1 n", "Player #2 loses.\nPlay again? "},
		{"q3-again -seed 123", "10 3 3 3", "Player #1 loses.\nPlay again? "},
		{"q1-score -seed 1", "10 3 3 3 3  10 3 3 3 2 2", "Player #2 loses.\nThe score is 2-0.\n"},
		{"q2-score -seed 6", "10 3 3 3 1", "Player #2 loses.\nThe score is 1-0.\n" + noMoreGames},
		{"q3-score -seed 123", "10 3 3 3  10 3 3 3 3", "Player #1 loses.\nThe score is 0-2.\n"},
		{"nim-smart-score", "1 3 3  1 1 1 1  1 3 3", "Player 1 wins!\nThe score is 2-1.\n"},
		{"q1-matches -seed 1", "10 3 3 3 3  10 3 3 3 2 2  n", "The score is 2-0.\nPlay again? "},
		{"q2-matches -seed 6", "10 3 3 3 1", "The score is 1-0.\n" + noMoreGames},
		{"q3-matches -seed 123", "10 3 3 3  10 3 3 3  y", "The score is 0-2.\nPlay again? " + noMoreGames},
		{"nim-smart-matches", "1 3 3  1 3 3  n", "The score is 2-0.\nPlay again? "},
		{"q1-names -seed 1", "10 3 3", "Ann, " + askingOne + "7 sticks remaining.\nBen, " + askingTwo + fmt.Sprintf(ended, 2)},
		{"q2-names -seed 6", "10 3", "Ann, " + askingOne + fmt.Sprintf(ended, 1)},
		{"q3-names -seed 123", "10 3", "9 sticks remaining.\nAnn, " + askingOne + fmt.Sprintf(ended, 1)},
		{"nim-smart-names", "", "||||||||||\nAnn, " + askingForNim + fmt.Sprintf(ended, 1)},
		{"q4-own", "10000 456", "99.780%\n"},
	}
	for _, e := range endings {
		bin.checkEnding(t, e)
	}
	for _, e := range editsOfLabsPage(t) {
		isRun := func(run ending) bool { return strings.Fields(run.line)[0] == e.name }
		if !slices.ContainsFunc(endings, isRun) {
			t.Errorf("nothing runs %s, which docs/labs.md makes", e.name)
		}
	}
}

// scoreLine matches the end of a game in either lab, and the score after it.
var scoreLine = regexp.MustCompile(`Player #?(\d) (loses\.|wins!)\nThe score is (\d-\d)`)

// testScore checks that the score agrees with the games shown, however they end.
func (bin programs) testScore(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, example := range []string{"q1", "q2", "q3", "nim-smart"} {
		for seed := range 10 {
			// "10 3" starts a game, and is refused in one. A take is refused at the start.
			typed := ""
			for range 50 {
				typed += fmt.Sprintf("10 3\n%d\n", 1+r.IntN(3))
			}
			line := fmt.Sprint(example, "-score -seed ", seed)
			if example == "nim-smart" {
				line = fmt.Sprint(example, "-score -sticks ", 2+seed)
			}
			got := bin.run(t, line, typed)
			wins := make(map[sticks.Seat]int)
			for _, end := range scoreLine.FindAllStringSubmatch(got.Stdout, -1) {
				winner := sticks.Seat(end[1][0] - '0')
				if end[2] == "loses." {
					winner = winner.Other()
				}
				wins[winner]++
				expect.Equal(t, end[3], fmt.Sprint(wins[1], "-", wins[2]), "the score of %s with input %q", line, typed)
			}
			if max(wins[1], wins[2]) != 2 || got.Status != 0 {
				t.Errorf("%s gives %+v, want it to end when a player has won twice", line, got)
			}
		}
	}
}

// testTwoMatches follows the recipes to keep score and to play again together.
func (bin programs) testTwoMatches(t *testing.T) {
	shown := regexp.MustCompile(`#\d loses|\d-\d|Play again`)
	tests := []struct{ line, input, want string }{
		{"q1-matches -seed 1", "10 3 3 3 3  10 3 3 3 2 2  y  10 3 3 3 3  10 3 3 3 3  n",
			"#2 loses, 1-0, #2 loses, 2-0, Play again, #1 loses, 0-1, #1 loses, 0-2, Play again"},
		{"q3-matches -seed 123", "10 3 3 3  10 3 3 3  y  10 3 3 3  10 3 3 3  n",
			"#1 loses, 0-1, #1 loses, 0-2, Play again, #1 loses, 0-1, #1 loses, 0-2, Play again"},
	}
	for _, tt := range tests {
		got := bin.run(t, tt.line, tt.input)
		expect.Equal(t, strings.Join(shown.FindAllString(got.Stdout, -1), ", "), tt.want, "the matches of %s", tt.line)
		expect.Equal(t, got.Status, 0, "the status of %s", tt.line)
	}
}
