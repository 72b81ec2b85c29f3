package judge

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab/internal/lab7"
)

// A wording is a student's lines, in which P is the player, K the take, N the pile, M
// the largest take, R its bound, L the loser and W the winner, each in braces. Lines
// that are left out are the handout's.
type wording map[string]string

var handoutWording = wording{
	"askN":     "Number of sticks (>= 10): ",
	"askM":     "Maximum sticks to pick up (2 to {R}): ",
	"prompt":   "Player #{P}: How many sticks to pick (1 to {M}): ",
	"refusal":  "Player #{P}: You can only pick (1 to {M}) sticks!\n",
	"computer": "Player #2: How many sticks to pick (1 to {M}): {K}\n",
	"count":    "{N} sticks remaining.\n",
	"verdict":  "Player #{L} loses.\n",
}

// line returns the line for the first of the keys that has one.
func (w wording) line(keys ...string) string {
	for _, key := range keys {
		for _, from := range []wording{w, handoutWording} {
			if line, ok := from[key]; ok {
				return line
			}
		}
	}
	return ""
}

// print returns what a program in these words prints for s, with a fault planted.
func (w wording) print(s Script, turn int, fault string) string {
	var b strings.Builder
	n, take := s.N, 0
	answers := s.Answers()[setupQuestions:]
	say := func(keys ...string) {
		values := map[string]int{"P": turn, "K": take, "N": n, "M": s.M, "R": lab7.MaxM(s.N), "L": turn, "W": 3 - turn}
		line := w.line(keys...)
		for name, value := range values {
			line = strings.ReplaceAll(line, "{"+name+"}", strconv.Itoa(value))
		}
		b.WriteString(line)
	}
	computerPlay := func() {
		take = max((n-1)%(s.M+1), 1)
		if fault == "smart-must-win" && n > 2 {
			take = 1
		}
		say("computer")
		n -= take
		say("computerCount", "count")
	}
	humanPlay := func() {
		say("prompt")
		for {
			take, answers = answers[0], answers[1:]
			inRange := 1 <= take && take <= s.M
			if inRange || fault == "refuse" {
				break
			}
			say("refusal")
			say("again", "prompt")
		}
		n -= take
		if fault == "count" && take > 1 {
			n++
		}
		say("count")
	}

	say("askN")
	say("askM")
	say("start")
	for ; n > 1; turn = 3 - turn {
		say("before")
		if turn == 2 && s.Second == Smart {
			computerPlay()
		} else {
			humanPlay()
		}
	}
	if fault == "loser" {
		turn = 3 - turn
	}
	say("verdict")
	return b.String()
}

// playFaults returns the IDs of the faults that are not of the text.
func playFaults(g Game) []string {
	return slices.DeleteFunc(ids(g.Faults), func(id string) bool { return id == Text.ID })
}

func ids(faults []Fault) (ids []string) {
	for _, f := range faults {
		ids = append(ids, f.Rule.ID)
	}
	return ids
}

var otherWords = map[string]wording{
	"a welcome": {
		"askN": "Welcome to CS1101C Lab 7!\nTake 1 to 3 sticks. If you take the last, you lose.\n" +
			"Number of sticks (>= 10): ",
	},
	"the rules, with names": {
		"start": "Player 1, you may take 1 to {M} sticks each turn.\nPlayer {P} goes first!\n",
	},
	"a farewell": {
		"verdict": "Player #{L} loses.\nPlayer #{W} wins!\nThanks for playing. Bye\n",
	},
	"an extra refusal": {
		"refusal": "Invalid number, try again.\nPlayer #{P}: You can only pick (1 to {M}) sticks!\n",
	},
	"another refusal":       {"refusal": "Error: {K} is not between 1 and {M}\n"},
	"no refusal":            {"refusal": ""},
	"another second prompt": {"refusal": "", "again": "Try again: "},
	"one with the bounds": {
		"refusal": "",
		"again":   "Invalid! Enter a number between 1 and {M}: ",
	},
	"the count again":         {"refusal": "No.\n{N} sticks remaining.\n"},
	"a count at the start":    {"start": "{N} sticks remaining.\n"},
	"counts before the moves": {"before": "{N} sticks remaining.\n", "count": ""},
	"debugging lines": {
		"count": "{N} sticks remaining.\n[n is 7] DEBUG: n={N}, k={K}, turn={P}\n",
	},
	"the take told": {"count": "Player {P} took {K} sticks.\n{N} sticks remaining.\n"},
	"the take told afterwards": {
		"count":    "{N} sticks remaining.\nPlayer {P} took {K}.\n",
		"computer": "Thinking...\n",
	},
	"the take echoed": {
		"count":         "{K}\n{N} sticks remaining.\n",
		"computerCount": "{N} sticks remaining.\n",
	},
	"a picture and a border":  {"before": "__________\n||||||\n-----\n"},
	"colours":                 {"count": "\x1b[1;32m{N}\x1b[0m sticks remaining.\n"},
	"a count in other words":  {"count": "There are now {N} sticks.\n"},
	"a count after a colon":   {"count": "Sticks left: {N}\n"},
	"a count as a sum":        {"count": "pile = {N}\n"},
	"two counts":              {"computerCount": "The pile is down to {N}!\n"},
	"the count in the prompt": {"prompt": "[{N} left] Player {P}, pick 1-{M}> "},
	"prompts in other words": {
		"askN":   "Enter N (at least 10): ",
		"askM":   "Max per turn (2-{R})? ",
		"prompt": "Player {P}, how many do you take (1-{M})? ",
	},
	"bounds after the mark": {"prompt": "P{P} - how many? (1..{M}) "},
	"prompts with no numbers": {
		"askN":     "How many sticks? ",
		"askM":     "Most per turn? ",
		"prompt":   "Player {P}, your move: ",
		"computer": "Player 2 picks {K}.\n",
	},
	"the name on its own line": {"prompt": "Player {P}'s turn.\nHow many sticks (1 to {M})?\n"},
	"a computer by name":       {"computer": "The computer takes {K} stick(s).\n"},
	"a take not shown":         {"computer": "The computer has moved.\n"},
	"the winner named":         {"verdict": "Player #{W} wins.\n"},
	"both named":               {"verdict": "Game over! Winner: player {W}, loser: player {L}\n"},
	"the last stick told": {
		"verdict": "Player {L} must take the last stick.\n0 sticks remaining.\nThe winner is Player {W}!\n",
	},
	"no line breaks": {
		"count":   "{N} sticks remaining. ",
		"refusal": "Player #{P}: You can only pick (1 to {M}) sticks! ",
	},
	"another language": {
		"askN":     "Cantidad de palitos (>= 10): ",
		"askM":     "Máximo por turno (2 a {R}): ",
		"prompt":   "Jugador {P}: ¿cuántos tomas (1 a {M})? ",
		"refusal":  "Jugador {P}: solo de 1 a {M}!\n",
		"computer": "Jugador 2: ¿cuántos tomas (1 a {M})? {K}\n",
		"count":    "Quedan {N} palitos.\n",
		"verdict":  "Jugador {L} pierde.\n",
	},
}

// TestOtherWords checks that each wording is a fault of the text alone, and that a
// fault of the play is found behind it.
func TestOtherWords(t *testing.T) {
	scripts := []Script{
		{N: 12, M: 3, Turns: [][]int{{4, 2}, {4, 2}}},
		{N: 30, M: 5, Turns: [][]int{{5}, {4}, {6, 2}, {0, -1, 2}}},
		{Second: Smart, N: 12, M: 3, Turns: [][]int{{4, 2}}},
		{Second: Smart, N: 40, M: 2, Turns: [][]int{{2}, {3, 2}, {0, -1, 2}}},
	}
	for reason, w := range otherWords {
		t.Run(reason, func(t *testing.T) {
			differs := false
			for _, s := range scripts {
				for starter := 1; starter <= 2; starter++ {
					output := w.print(s, starter, "")
					g, want := Play(s, output, false), []string(nil)
					if output != (wording{}).print(s, starter, "") {
						want, differs = []string{"text"}, true
					}
					if !slices.Equal(ids(g.Faults), want) || int(g.Starter) != starter {
						t.Fatalf("%v, player %d starts and Play finds %v in\n%s", s, g.Starter, g.Faults, output)
					}
				}
			}
			if !differs {
				t.Error("the wording is the handout's")
			}
			for fault, i := range map[string]int{"refuse": 0, "count": 1, "loser": 1, "smart-must-win": 3} {
				s := scripts[i]
				want := fault
				if reason == "another language" && fault == "loser" {
					want = "shows-game" // there is no telling what the verdict means
				}
				output := w.print(s, 1, fault)
				if got := playFaults(Play(s, output, false)); !slices.Equal(got, []string{want}) {
					t.Errorf("%v, Play finds %v, want %s, in\n%.700s", s, got, want, output)
				}
			}
		})
	}
}

func TestWordsThatAreWrong(t *testing.T) {
	tests := []struct {
		reason string
		w      wording
		want   string
	}{
		{"the loser is said to win", wording{"verdict": "Player #{L} wins.\n"}, "loser"},
		{"a third player", wording{"verdict": "Player #3 wins.\n"}, "loser"},
		{"no verdict", wording{"verdict": "Game over\n"}, "shows-game"},
		{"no counts", wording{"count": ""}, "shows-game"},
		{"a count that never changes", wording{"count": "16 sticks remaining.\n"}, "count"},
		{"no names", wording{"prompt": "How many? ", "refusal": "No!\n"}, "shows-game"},
		{"a wrong bound in other words", wording{"prompt": "Player {P}, take 0-{M}: "}, "bounds"},
		{"a wrong bound for M", wording{"askM": "Most (1 to {R}): "}, "bounds"},
		{"a wrong bound for N", wording{"askN": "Number of sticks (>= 5): "}, "bounds"},
		{"a wrong bound in a refusal", wording{"refusal": "Player #{P}: You can only pick (1 to 4) sticks!\n"},
			"bounds"},
		{"the wrong player is refused", wording{"refusal": "Player #{W}: You can only pick (1 to {M}) sticks!\n"},
			"turns"},
		{"a prompt after the verdict",
			wording{"verdict": "Player #{L} loses.\nPlayer #1: How many sticks to pick (1 to 3): "}, "end"},
	}
	s := Script{N: 16, M: 3, Turns: [][]int{{3}, {4, 2}}}
	for _, tt := range tests {
		got := playFaults(Play(s, tt.w.print(s, 1, ""), false))
		expect.Equal(t, got, []string{tt.want}, "%s: the faults", tt.reason)
	}
}

func TestVerdictsAgainstTheComputer(t *testing.T) {
	s := Script{Second: Smart, N: 10, M: 3}
	for verdict, want := range map[string][]string{
		"You lose!\n":          {"text"},
		"The computer wins.\n": {"text"},
		"You win!\n":           {"text", "loser"},
	} {
		got := ids(Play(s, wording{"askN": "N? ", "verdict": verdict}.print(s, 2, ""), false).Faults)
		expect.Equal(t, got, want, "the faults of %q", verdict)
	}
}

func TestLab21(t *testing.T) {
	const sound = "||||||\n<1>___|||\n<2><2>___|__\n<1>______\nPlayer 2 wins!\n"
	s := Script{Lab21: true, N: 6, M: 3, Turns: [][]int{{3}, {4, 2}}}
	tests := []struct {
		reason, old, new string
		want             []string
	}{
		{"the handout's", "", "", nil},
		{"the Hint's, with no empty row", "______\n", "", []string{"text"}},
		{"a border", "<1>___|||", "______\n| Nim |\n<1>___|||", []string{"text"}},
		{"a banner like a row", "||||||\n", "|||||||||\n||||||\n", []string{"text"}},
		{"a refusal", "<2><2>", "<2>Only 1 to 3, please.\n<2>", []string{"text"}},
		{"the row again", "<2><2>", "<2>___|||\n<2>", []string{"text"}},
		{"another second prompt", "<2><2>", "<2>Again → ", []string{"text"}},
		{"the loser named", "Player 2 wins", "Player 1 loses", []string{"text"}},
		{"the loser as the winner", "Player 2 wins", "Player 1 wins", []string{"loser"}},
		{"a row that shrinks", "<1>___|||", "<1>_|||", []string{"count"}},
		{"the wrong side", "___|__", "_____|", []string{"side"}},
		{"the turn lost", "<2><2>", "<2><1>", []string{"refuse-keeps-turn"}},
		{"a row of ten", "||||||\n", "||||||||||\n", []string{"row-length"}},
	}
	for _, tt := range tests {
		got := Play(s, lab21Lines.Replace(strings.Replace(sound, tt.old, tt.new, 1)), false).Faults
		expect.Equal(t, ids(got), tt.want, "%s: the faults", tt.reason)
	}
}

func TestOvershoot(t *testing.T) {
	s := Script{Lab21: true, N: 5, M: 3, Turns: [][]int{{3}, {3}}}
	tests := []struct {
		reason, ending string
		want           []string
	}{
		{"it takes what is left", "_____\nPlayer 1 wins!\n", nil},
		{"it asks again", "Only 2!\n<2>___|_\n<1>_____\nPlayer 2 wins!\n", nil},
		{"a verdict in other words", "Bravo, player 1\n", nil},
		{"it stops", "", []string{"shows-game"}},
		{"it never ends", "_____\n<1>_____\n<2>_____\n<1>", []string{"end"}},
		{"even with a winner", "Player 1 wins!\n<1><2><1>", []string{"end"}},
	}
	for _, tt := range tests {
		g := Play(s, lab21Lines.Replace("|||||\n<1>___||\n<2>"+tt.ending), false)
		expect.Equal(t, ids(g.Faults), tt.want, "%s: the faults", tt.reason)
	}
}

func TestAQuestionAfterTheGame(t *testing.T) {
	const verdict = "Player #{L} loses.\n"
	tests := []struct {
		reason string
		w      wording
		want   bool
	}{
		{"a question mark", wording{"verdict": "Player #{L} loses. Again? (y/n) " + askFor10}, true},
		{"a colon", wording{"verdict": verdict + "Type y to go on: " + askFor10}, true},
		{"rules that read like a verdict",
			wording{"askN": "Last to take, you lose.\nN: ", "verdict": verdict + "More?"}, true},
		{"the verdict's own colon", wording{"verdict": "Loser: player {L}\n"}, false},
		{"it starts again unasked", wording{"verdict": verdict + askFor10}, false},
		{"it plays on", wording{"prompt": "P{P}, how many? (1-3) ", "verdict": "P{L} loses. P1, how many? (1-3) "},
			false},
		{"the game was wrong", wording{"verdict": "Player #{W} loses.\nAgain? "}, false},
	}
	s := Script{N: 10, M: 3}
	for _, tt := range tests {
		expect.Equal(t, Play(s, tt.w.print(s, 1, ""), true).AsksOn, tt.want, "%s: AsksOn", tt.reason)
	}
}

func TestExcerpt(t *testing.T) {
	s := Script{Second: Smart, N: 12, M: 3, Turns: [][]int{{4, 2}, {3}}}
	tests := []struct {
		w           wording
		fault, want string
	}{
		{wording{}, "refuse", `Number of sticks (>= 10): 12
Maximum sticks to pick up (2 to 3): 3
Player #1: How many sticks to pick (1 to 3): 4
8 sticks remaining.
Player #2: How many sticks to pick (1 to 3): 3
`},
		{wording{"refusal": "", "again": "Try again: "}, "count", `Maximum sticks to pick up (2 to 3): 3
Player #1: How many sticks to pick (1 to 3): 4
Try again: 2
11 sticks remaining.
Player #2: How many sticks to pick (1 to 3): 2
`},
	}
	for _, tt := range tests {
		g := Play(s, tt.w.print(s, 1, tt.fault), false)
		expect.Equal(t, g.Excerpt(g.Faults[len(g.Faults)-1].At), tt.want, "the excerpt of %s", tt.fault)
	}
}

func TestSimulate(t *testing.T) {
	const asks = "Number of trials: Enter seed: "
	tests := []struct {
		output, figure string
		want           []string
	}{
		{asks + "Percentage win of smart player: 99.800%\n", "99.800", nil},
		{asks + "Percentage win of smart player: 99.8%\n", "99.8", []string{"decimals"}},
		{asks + "Smart won 998 of 1000 games (99.800 %), and random 0.200%\n", "99.800", []string{"text"}},
		{asks + "Random: 0.200%\nSmart: 99.800%\nTook 0.001 seconds\n", "99.800", []string{"text"}},
		{"Trials? Seed? Win rate 99.800\n", "99.800", []string{"text"}},
		{asks + "Percentage win of smart player: -nan%\n", "", []string{"shows-game"}},
	}
	for _, tt := range tests {
		s := Simulate(1000, 7, tt.output, false)
		expect.Equal(t, append(ids(s.Faults), s.Figure), append(tt.want, tt.figure), "the faults and figure of %q",
			tt.output)
	}
	s := Simulate(1000, 7, tests[1].output, false)
	expect.Equal(t, s.Excerpt(s.At), "Number of trials: 1000\nEnter seed: 7\nPercentage win of smart player: 99.8%\n",
		"the excerpt")
}

// Teachers' rubrics use the IDs, so each is unique and in the docs.
func TestRules(t *testing.T) {
	page, seen := string(expect.ReadFile(t, "../../README.md")), map[string]bool{}
	for _, r := range Rules {
		if seen[r.ID] || !strings.Contains(page, "`"+r.ID+"`") {
			t.Errorf("the ID %q is repeated, or is not in the README", r.ID)
		}
		seen[r.ID] = true
	}
	for _, r := range Rules {
		for _, id := range r.HiddenBy {
			if !seen[id] {
				t.Errorf("%s rests on %q, which is no rule", r.ID, id)
			}
		}
	}
}

func TestRandomTakes(t *testing.T) {
	const start = askFor10 + "Player #2: How many sticks to pick (1 to 3): "
	for move, want := range map[string]string{
		"0\n10 sticks remaining.\n":  "random-range",
		"-1\n11 sticks remaining.\n": "random-range",
		"4\n6 sticks remaining.\n":   "random-range",
		"3\n6 sticks remaining.\n":   "count",
		"3\n7 sticks remaining.\n":   "shows-game", // the move is right, and the output then ends
	} {
		g := Play(Script{Second: Random, N: 10, M: 3}, start+move, false)
		expect.Equal(t, playFaults(g), []string{want}, "the faults after %q", move)
	}
}
