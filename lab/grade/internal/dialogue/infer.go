package dialogue

import (
	"slices"
	"strings"
)

// This file has what takes more than one message to tell.

// learnNames finds players that are called by another word, as in "Jugador 1". Such a
// word comes only before 1 or 2, and at least once just before a range.
func learnNames(messages []Message) {
	isName := make(map[string]bool)
	for i, m := range messages {
		if m.before == "" {
			continue
		}
		_, settled := isName[m.before]
		beforeRange := i+1 < len(messages) && messages[i+1].Kind == Range && messages[i+1].Sentence == m.Sentence
		switch {
		case m.N != 1 && m.N != 2:
			isName[m.before] = false
		case beforeRange && !settled:
			isName[m.before] = true
		}
	}
	for i, m := range messages {
		if isName[m.before] {
			messages[i].Kind = Name
			messages[i].Player = m.Text
		}
	}
}

// attachNames gives each range and verdict the player that its sentence names
// last before it. A verdict with none gets the next that is named. A name is used
// once, as in "Winner: player 2, loser: player 1".
func attachNames(messages []Message) {
	var name, verdict *Message // those that wait for a partner
	for i := range messages {
		m := &messages[i]
		if i > 0 && m.Sentence != messages[i-1].Sentence {
			name, verdict = nil, nil
		}
		isVerdict := m.Kind == Wins || m.Kind == Loses
		takesName := isVerdict || m.Kind == Range
		switch {
		case m.Kind == Name && verdict != nil:
			verdict.Player = m.Player
			verdict = nil
		case m.Kind == Name:
			name = m
		case takesName && name != nil:
			m.Player = name.Player
			name = nil
		case isVerdict && m.Player == "":
			verdict = m
		case m.Kind == Range:
			verdict = nil
		}
	}
}

// CountLabels returns the ways to tell which numbers count the sticks in a game of
// n, where a turn takes at most m. Each is a list of labels, and the likeliest is
// first. A count is known by its words, or else by how it falls.
func CountLabels(messages []Message, n, m int) [][]string {
	var labels, worded, falling []string
	values := make(map[string][]int)
	for _, msg := range messages {
		if msg.Kind == Number && msg.Label != "" {
			if values[msg.Label] == nil {
				labels = append(labels, msg.Label)
			}
			values[msg.Label] = append(values[msg.Label], msg.N)
		}
	}
	for _, label := range labels {
		if strings.Contains(label, "remain") || strings.Contains(label, "left") {
			worded = append(worded, label)
		}
		if fallsLikeCount(values[label], n, m) {
			falling = append(falling, label)
		}
	}
	if slices.Equal(worded, falling) || worded == nil {
		return [][]string{falling}
	}
	return [][]string{worded, slices.Concat(worded, falling), falling}
}

// fallsLikeCount reports whether values could be the piles of a game of n sticks. They
// start too high to be takes, but no higher than n, and then they only fall.
func fallsLikeCount(values []int, n, m int) bool {
	first, last := values[0], values[len(values)-1]
	startsInBounds := m < first && first <= n
	neverRises := slices.IsSortedFunc(values, func(a, b int) int { return b - a })
	return startsInBounds && neverRises && last < first
}
