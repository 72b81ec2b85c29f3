package dialogue

import (
	"maps"
	"slices"
)

// Words returns the different words of output, in lower case and in order.
func Words(output string) []string {
	words := make(map[string]bool)
	for _, t := range tokenize(output) {
		if t.class == word {
			words[t.text] = true
		}
	}
	return slices.Sorted(maps.Keys(words))
}

// The words that the reader knows. These lists are not meant to grow: a program in other
// words is sent to a person.
var (
	// rangeWords may join the two ends of a range.
	rangeWords = []string{"to", "through", "and", "or", "-", "–", "~", ".", "…", "a", "à", "bis"}

	// takeWords may come before the number of sticks that a player took.
	takeWords = []string{"takes", "took", "picks", "picked", "removes", "removed", "chooses", "chose"}

	playerNumbers = map[string]string{"one": "1", "two": "2"}

	// subjects may name a player in a verdict.
	subjects = map[string]string{
		"you": You, "human": You, "user": You,
		"computer": Computer, "cpu": Computer, "ai": Computer, "i": Computer,
		"smart": Computer, "random": Computer,
	}

	outcomes = map[string]Kind{
		"win": Wins, "wins": Wins, "won": Wins, "winner": Wins,
		"victory": Wins, "victorious": Wins, "champion": Wins,
		"lose": Loses, "loses": Loses, "lost": Loses, "loser": Loses,
		"loose": Loses, "looses": Loses, "looser": Loses,
	}
)
