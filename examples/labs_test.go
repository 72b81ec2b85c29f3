package examples_test

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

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
	"q4 has your players":        "own",
}

var editRow = regexp.MustCompile("(?m)^\\|(.*?)\\| (q\\d.*?) \\| `(.*)` \\| `(.*)` \\|$")

// changesOfTable returns the changes that the table lists for each edited copy.
func changesOfTable(t *testing.T) map[string][]change {
	changes := make(map[string][]change)
	request := ""
	for _, row := range editRow.FindAllStringSubmatch(string(expect.ReadFile(t, "../docs/labs.md")), -1) {
		request = cmp.Or(strings.TrimSpace(row[1]), request)
		for example := range strings.SplitSeq(row[2], ", ") {
			name := example + "-" + requests[request]
			changes[name] = append(changes[name], change{row[3], row[4]})
		}
	}
	return changes
}

// editsOfLabsPage returns the copies that the table makes, with the functions that the page says to add.
func editsOfLabsPage(t *testing.T) []edit {
	adding := func(functions string) change { return change{"func main()", functions + "func main()"} }
	playerOf := func(example string) string {
		return regexp.MustCompile(`(?s)func \w+Play\(.*?\n}\n`).FindString(string(expect.ReadFile(t, example, "main.go")))
	}
	blocks := goBlocks(t, "docs/labs.md")
	expect.Equal(t, len(blocks), 1, "the blocks of Go in docs/labs.md")
	playAgain := adding(string(blocks[0]))
	importFmt := change{`"io"`, `"fmt"; "io"`}

	changes := changesOfTable(t)
	changes["q1-again"] = append(changes["q1-again"], playAgain)
	changes["q2-again"] = append(changes["q2-again"], playAgain)
	changes["q3-again"] = append(changes["q3-again"], playAgain, importFmt)
	changes["q4-own"] = append(changes["q4-own"], adding(playerOf("q2")+playerOf("q3")))
	changes["q4-old-players"] = slices.Concat(changes["q4-own"], changes["q4-last-wins"])
	changes["q4-new-players"] = slices.Concat(changes["q4-old-players"],
		changes["q2-last-wins"][1:], changes["q3-last-wins"][1:]) // the first of each is the rule again

	var edits []edit
	for name := range changes {
		example, _, _ := strings.Cut(name, "-")
		edits = append(edits, edit{name, example, changes[name]})
	}
	return edits
}

func (bin programs) testLabsPage(t *testing.T) {
	const ended = "sticks: asking Player %d: input ended: unexpected EOF\n"
	const askingOne = "Player #1: How many sticks to pick (1 to 3): "
	const twoStarts = "(2 to 3): Player #2: How many sticks to pick (1 to 3): "
	endings := []ending{
		{"q1-last-wins -seed 1", "10 3 3 3 3 1", "0 sticks remaining.\nPlayer #1 loses.\n"},
		{"q1-last-wins -seed 1", "10 3 3 3 2 2", "0 sticks remaining.\nPlayer #1 loses.\n"},
		{"q2-last-wins -seed 6", "10 3 3 3", "(1 to 3): 3\n0 sticks remaining.\nPlayer #1 loses.\n"},
		{"q3-last-wins -seed 123", "10 3 1 1", "(1 to 3): 3\n0 sticks remaining.\nPlayer #1 loses.\n"},
		{"q4-last-wins", "100000 1", " 99.873%\n"},
		{"q4-new-players", "100000 1", " 99.873%\n"},
		{"q4-old-players", "100000 1", " 0.198%\n"},
		{"q1-range -seed 1", "25 5 2 \n5 5 5 5 3", "2 sticks remaining.\nPlayer #1 loses.\n"},
		{"q2-range -seed 1", "25 5 5 5 5", "(3 to 5): 3\n0 sticks remaining.\nPlayer #2 loses.\n"},
		{"q3-range -seed 1", "25 5 5 5 5", "(3 to 5): 3\n1 sticks remaining.\nPlayer #2 loses.\n"},
		{"q1-set -seed 1", "10 3 2 \n4 4 1", "1 sticks remaining.\nPlayer #2 loses.\n"},
		{"q1-early -seed 1", "10 3 3 3", "4 sticks remaining.\nPlayer #1 loses.\n"},
		{"q2-early -seed 6", "10 3 3 3", "3 sticks remaining.\nPlayer #2 loses.\n"},
		{"q1-second -seed 1", "10 3", twoStarts + fmt.Sprintf(ended, 2)},
		{"q2-second -seed 6", "10 3", twoStarts + "3\n7 sticks remaining.\n" + askingOne + fmt.Sprintf(ended, 1)},
		{"q3-second -seed 1", "10 3", twoStarts + "1\n9 sticks remaining.\n" + askingOne + fmt.Sprintf(ended, 1)},
		{"q4-second", "100000 1", " 99.830%\n"},
		{"q1-again -seed 1", "10 3 3 3 3 n", "Player #2 loses.\nPlay again? "},
		{"q2-again -seed 6", "10 3 3 3 1 n", "Player #2 loses.\nPlay again? "},
		{"q3-again -seed 123", "10 3 3 3", "Player #1 loses.\nPlay again? "},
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
