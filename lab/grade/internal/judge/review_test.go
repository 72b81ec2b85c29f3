package judge

import (
	"strings"
	"testing"
)

// review returns the decision on a program in these words, after three plain games and
// one with a refusal.
func review(w wording, fault string) string {
	var d Doubts
	var broken []*Rule
	for _, s := range []Script{{N: 10, M: 3}, {N: 11, M: 2}, {N: 12, M: 3}, {N: 12, M: 3, Turns: [][]int{{4, 2}}}} {
		g := Play(s, w.print(s, 1, fault), false)
		d.Add(&g.Transcript)
		for _, f := range g.Faults {
			broken = append(broken, f.Rule)
		}
	}
	return d.Review(broken).Reason
}

func checkReview(t *testing.T, reason, got, want string) {
	t.Helper()
	if !strings.Contains(got, want) || (want == "") != (got == "") {
		t.Errorf("%s: the review is %q, want %q", reason, got, want)
	}
}

func TestReview(t *testing.T) {
	const sure = ""
	ownCount := wording{"count": "Pile is {N}\n"}
	tests := []struct {
		reason      string
		w           wording
		fault, want string
	}{
		{"an exact answer", wording{}, "", sure},
		{"a fault in the handout's words", wording{}, "loser", sure},
		{"a singular is no word of its own", wording{"count": "{N} stick remaining.\n"}, "refuse", sure},
		{"right in other words", ownCount, "", sure},
		{"a rare fault, in words that were understood", ownCount, "refuse", sure},
		{"both players named", wording{"verdict": "Player {W} wins. Player {L} loses.\n"}, "", sure},
		{"the loser named first", wording{"verdict": "Player {L} takes the last. Player {W} wins!\n"}, "", sure},
		{"or in the verdict", wording{"verdict": "Player {W} wins against player {L}!\n"}, "", sure},

		{"a fault in every game, in other words", ownCount, "loser", "could follow no run"},
		{"no verdict", wording{"verdict": ""}, "", "could not find"},
		{"a word that may mean either", wording{"verdict": "Player {L} was defeated by player {W}\n"}, "",
			"could not find"},
		{"a rule that reads like a prompt", wording{"start": "Always take 1 to 2 sticks or so:\n"}, "",
			"followed only 1"},
		{"a refusal that reads like a count", wording{"refusal": "Sorry! 3 sticks remaining.\n"}, "", `said "sorry"`},

		{"a verdict in unknown words", wording{"verdict": "Well done, player {L}!\n"}, "", `whether "Well done`},
		{"a verdict denied", wording{"verdict": "Player {L} does not lose.\n"}, "", "cannot tell"},
		{"each player wins", wording{"verdict": "Player {W} wins!\nPlayer {L} wins!\n"}, "", "cannot tell"},
		{"the loser congratulated", wording{"verdict": "Player {L} loses. Well done, player {L}!\n"}, "",
			"cannot tell"},
	}
	for _, tt := range tests {
		checkReview(t, tt.reason, review(tt.w, tt.fault), tt.want)
	}
}

func TestAFailIsSureOnlyAfterARunThatWasFollowed(t *testing.T) {
	s := Script{N: 10, M: 3}
	right := wording{}.print(s, 1, "")
	tests := []struct {
		reason, output string
		cutOff         bool
		broken         *Rule
		want           string
	}{
		{"a whole game", right, false, Count, ""},
		{"but a crash in another is no wrong play", right, false, Crash, "only fault is a crash"},
		{"and a limit in another", right, false, Flood, ""},
		{"a limit, with words of its own", "Hello\n" + right, false, Flood, "may have waited"},
		{"a whole game, and then a crash", right, true, Crash, "could follow no run"},
		{"players 0 and 1", strings.ReplaceAll(right, "#2", "#0"), false, Turns, "could follow no run"},
		{"no output", "", true, Crash, "could follow no run"},
	}
	for _, tt := range tests {
		var d Doubts
		g := Play(s, tt.output, tt.cutOff)
		d.Add(&g.Transcript)
		checkReview(t, tt.reason, d.Review([]*Rule{tt.broken}).Reason, tt.want)
	}
}

func TestReviewOfASimulation(t *testing.T) {
	for output, want := range map[string]string{
		"Games? Seed? Rate 50.000%\n":                "",
		"Games? Seed? Mine 50.000%, yours 50.000%\n": "could follow no run",
		"Games? Seed? Rate 50,000%\n":                "could follow no run",
		"Seed? Games? Rate 50.000%\n":                "could follow no run",
		"Name? Games? Seed? Rate 50.000%\n":          "could follow no run",
	} {
		var d Doubts
		s := Simulate(1000, 1, output, false)
		d.Add(&s.Transcript)
		checkReview(t, output, d.Review([]*Rule{Chance}).Reason, want)
	}
}
