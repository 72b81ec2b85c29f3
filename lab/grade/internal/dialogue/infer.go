package dialogue

import (
	"slices"
	"strings"
)

// This file has what takes more than one message to tell.

// learnNames finds the players behind another word than "player": one that comes
// before no number but 1 or 2, and somewhere just before a range.
func learnNames(messages []Message) {
	isName := make(map[string]bool)
	for i, m := range messages {
		if m.before == "" {
			continue
		}
		if _, settled := isName[m.before]; m.N != 1 && m.N != 2 {
			isName[m.before] = false
		} else if !settled && i+1 < len(messages) && messages[i+1].Kind == Range && messages[i+1].sentence == m.sentence {
			isName[m.before] = true
		}
	}
	for i, m := range messages {
		if isName[m.before] {
			messages[i].Kind, messages[i].Player = Name, m.Text
		}
	}
}

// attachNames gives each range and verdict the player that its sentence names
// last before it. A verdict with none gets the next that is named. A name is used
// once, as in "Winner: player 2, loser: player 1".
func attachNames(messages []Message) []Message {
	var name, verdict *Message // those that wait for a partner
	for i := range messages {
		m := &messages[i]
		if i > 0 && m.sentence != messages[i-1].sentence {
			name, verdict = nil, nil
		}
		isVerdict := m.Kind == Wins || m.Kind == Loses
		switch {
		case m.Kind == Name && verdict != nil:
			verdict.Player, verdict = m.Player, nil
		case m.Kind == Name:
			name = m
		case (isVerdict || m.Kind == Range) && name != nil:
			m.Player, name = name.Player, nil
		case isVerdict && m.Player == "":
			verdict = m
		case m.Kind == Range:
			verdict = nil
		}
	}
	return messages
}

// CountLabels returns the ways to tell which numbers count the sticks in a game of
// n, where a turn takes at most m. Each is a list of labels, and the likeliest is
// first. A count is known by its words, or else by how it falls from near n.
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
		v := values[label]
		if m < v[0] && v[0] <= n && v[len(v)-1] < v[0] && slices.IsSortedFunc(v, func(a, b int) int { return b - a }) {
			falling = append(falling, label)
		}
	}
	if slices.Equal(worded, falling) || worded == nil {
		return [][]string{falling}
	}
	return [][]string{worded, slices.Concat(worded, falling), falling}
}
