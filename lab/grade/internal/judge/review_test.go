package judge

import (
	"runtime"
	"strings"
	"testing"

	"github.com/sticks/sticks/internal/expect"
)

// review returns the decision on a program in these words, after three plain games and
// one with a refusal.
func review(w wording, fault string) string {
	var d Doubts
	var faults []Fault
	for _, s := range []Script{{N: 10, M: 3}, {N: 11, M: 2}, {N: 12, M: 3}, {N: 12, M: 3, Turns: [][]int{{4, 2}}}} {
		g := Play(s, w.print(s, 1, fault), false)
		d.Add(&g.Transcript)
		faults = append(faults, g.Faults...)
	}
	return d.Review(faults)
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
		{"a singular is no word of its own", wording{"count": "{N} stick remaining.\n"}, "loser", sure},
		{"right in other words", ownCount, "", sure},
		{"a rare fault, in words that were understood", ownCount, "refuse", sure},
		{"both players named", wording{"verdict": "Player {W} wins. Player {L} loses.\n"}, "", sure},
		{"the loser named first", wording{"verdict": "Player {L} takes the last. Player {W} wins!\n"}, "", sure},
		{"or in the verdict", wording{"verdict": "Player {W} wins against player {L}!\n"}, "", sure},

		{"a fault in every game, in other words", ownCount, "loser", "followed only 0 of 3"},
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

func TestReviewOfARow(t *testing.T) {
	const ten, prompt = "||||||||||\n", "Player 1, enter a number of sticks (1-3): "
	for output, want := range map[string]string{
		"| |||||||||| |\n":            "drawn in another way",
		ten + prompt + ".|||||||||\n": "drawn in another way",
		ten + prompt + "|||||||||_\n": "", // the wrong side
	} {
		var d Doubts
		g := Play(Script{Lab21: true, N: 10, M: 3}, output, false)
		d.Add(&g.Transcript)
		checkReview(t, output, d.Review([]Fault{{Rule: Count}}), want)
	}
}

func TestReviewOfASimulation(t *testing.T) {
	for output, want := range map[string]string{
		"Games? Seed? Rate 50.000%\n":                "",
		"Games? Seed? Mine 50.000%, yours 50.000%\n": "followed only 0 of 1",
		"Games? Seed? Rate 50,000%\n":                "could not find",
		"Name? Games? Seed? Rate 50.000%\n":          "followed only 0 of 1",
	} {
		var d Doubts
		s := Simulate(1000, 1, output, false)
		d.Add(&s.Transcript)
		checkReview(t, output, d.Review(append(s.Faults, Fault{Rule: Chance})), want)
	}
}

func TestReviewOfAnUnfinishedExam(t *testing.T) {
	d := Doubts{Unfinished: true}
	expect.Equal(t, d.Review(nil), "", "the review of an exact answer")
	checkReview(t, "other words", d.Review([]Fault{{Rule: Text}}), "only some runs")
}

func TestReviewOfWhatIsLacking(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows lacks none of these")
	}
	for message, want := range map[string]string{
		"a.c:1:10: fatal error: conio.h: No such file or directory": "conio.h, so it was written for Windows",
		"a.c:1:10: fatal error: 'Windows.h' file not found":         "Windows.h, so it was written for Windows",
		"a.c:(.text+0x1): undefined reference to `scanf_s'":         "scanf_s, so it was written for Windows",
		`  "_scanf_s", referenced from:`:                            "scanf_s, so it was written for Windows",
		"a.c:1:10: fatal error: game.h: No such file or directory":  "needs game.h",
		"ModuleNotFoundError: No module named 'colorama'":           "needs colorama",
		"a.c:(.text+0x1): undefined reference to `smartPlay'":       "",
		"a.c:3:5: error: expected ';' before 'return'":              "",
	} {
		checkReview(t, message, new(Doubts).Review([]Fault{{Rule: Build, Detail: message}}), want)
	}
}
