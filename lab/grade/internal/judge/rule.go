package judge

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sticks/sticks"
)

// A Rule is something that a hand-in must do.
type Rule struct {
	ID   string // teachers' rubrics depend on it, so it never changes
	Text string

	// RestsOn has the IDs of rules whose breaking can look like breaking this one.
	// While one of those is broken, this one is not reported.
	RestsOn []string

	// Check, if the rule is about one turn, says what is wrong with t, or returns "".
	// Checks are asked in the order of Rules, and the first complaint ends the game,
	// so each may take it that those before it hold.
	Check func(t Turn) string

	// GoesOn means that the game can be followed past a complaint of Check.
	GoesOn bool
}

// Rules has every rule, in the order of this file. Findings come in that order too.
var Rules []*Rule

func add(r Rule) *Rule {
	Rules = append(Rules, &r)
	return &r
}

// The rules for handing in, and for any run.
var (
	Student  = add(Rule{ID: "no-student", Text: "an entry must belong to a student"})
	Readable = add(Rule{ID: "unreadable", Text: "the hand-in must be readable"})
	File     = add(Rule{ID: "file-name", Text: "the file must have the handout's name"})
	Build    = add(Rule{ID: "compile", Text: "the file must compile"})
	Function = add(Rule{ID: "function", Text: "the file must define play_nim"})
	Time     = add(Rule{ID: "time", Text: "a run must end in time"})
	Flood    = add(Rule{ID: "flood", Text: "a run must not print for ever"})
	Space    = add(Rule{ID: "space", Text: "a run must not fill the memory or the disk"})
	Crash    = add(Rule{ID: "crash", Text: "a run must not crash"})
	Child    = add(Rule{ID: "child", Text: "a run must leave no child process running"})
)

// The rules of a game.
var (
	Starter = add(Rule{ID: "starter", Text: "the starting player must be chosen at random", RestsOn: []string{"turns"}})
	Start   = add(Rule{ID: "row-length", Text: "the row must start with num_sticks sticks"})

	Turns = add(Rule{ID: "turns", Text: "the players must take turns", Check: func(t Turn) string {
		mover := strconv.Itoa(int(t.From.Turn))
		for _, p := range t.Prompts {
			if p.Player != "" && p.Player != mover {
				return fmt.Sprintf("it addressed player %s with %d left, in player %s's turn", p.Player, t.From.Left, mover)
			}
		}
		if len(t.Names) > 0 && !slices.Contains(t.Names, mover) {
			return fmt.Sprintf("it named only player %s with %d left, in player %s's turn", t.Names[0], t.From.Left, mover)
		}
		return ""
	}})

	Bounds = add(Rule{ID: "bounds", Text: "a prompt must show the right bounds", GoesOn: true, Check: func(t Turn) string {
		for _, p := range t.Prompts {
			// To offer only what the pile allows is other words, but no wrong play.
			if p.N != 1 || p.Hi != t.M && p.Hi != min(t.M, t.From.Left) && p.Hi != min(t.M, t.From.Left-1) {
				return fmt.Sprintf("it offered %d to %d where the handout has 1 to %d", p.N, p.Hi, t.M)
			}
		}
		return ""
	}})

	Shows = add(Rule{ID: "shows-game", Text: "the output must show the game", Check: func(t Turn) string {
		switch {
		case t.tookForHuman():
			return fmt.Sprintf("it printed a take of %d for player %d, whose takes are typed", *t.Shown, t.From.Turn)
		case t.Mover == Human && t.Wrong() && t.AfterHidden:
			return "it did not show the computer's take, and then the answers no longer fitted; does it read player 2's takes from the input?"
		case t.Passed && !t.Counted && t.Asked() >= len(t.Answers):
			return fmt.Sprintf("it did not show the sticks that remain after the move from %d", t.From.Left)
		}
		return ""
	}})

	Legal = add(Rule{ID: "accept", Text: "a take in range must be accepted", Check: func(t Turn) string {
		if len(t.Answers) == 1 && len(t.Prompts) > 1 && (t.Wrong() || t.Asked() > 1 && !t.Counted) {
			return fmt.Sprintf("%s, and it was not accepted; 1 to %d is allowed", t.typed(), t.M)
		}
		return ""
	}})

	SamePlayer = add(Rule{ID: "refuse-keeps-turn", Text: "a refusal must not cost the turn", Check: func(t Turn) string {
		// To accept 0 also passes the turn, but with no word of refusal.
		if len(t.Answers) == 2 && t.Passed && t.Asked() < 2 && (t.Answers[0] != 0 || len(t.Prompts) > 1) {
			return fmt.Sprintf("%s, and the turn passed; the same player must be asked again", t.typed())
		}
		return ""
	}})

	Refuse = add(Rule{ID: "refuse", Text: "a take out of range must be refused", RestsOn: []string{"refuse-keeps-turn", "shows-game"}, Check: func(t Turn) string {
		if len(t.Answers) == 2 && t.Wrong() && !t.askedAgain() {
			return t.notRefused()
		}
		return ""
	}})

	RefuseAgain = add(Rule{ID: "refuse-again", Text: "every answer must be checked, not only the first", RestsOn: []string{"accept", "refuse-keeps-turn", "refuse", "count", "shows-game"}, Check: func(t Turn) string {
		if len(t.Answers) > 2 && t.Wrong() {
			return t.notRefused()
		}
		return ""
	}})

	Count = add(Rule{ID: "count", Text: "the sticks that remain must be right", RestsOn: []string{"shows-game", "accept"}, Check: func(t Turn) string {
		switch {
		case t.Wrong() && t.Mover != Human:
			return fmt.Sprintf("it showed the computer taking %d of %d, and then %d left", t.Take, t.From.Left, t.Left)
		case t.Wrong():
			return fmt.Sprintf("%s, and it then showed %d left", t.typed(), t.Left)
		case len(t.Row) != len(t.WantRow):
			return fmt.Sprintf("it printed %.200q where the handout has %q", t.Row, t.WantRow)
		}
		return ""
	}})

	Side = add(Rule{ID: "side", Text: "player 1 must remove from the left, and player 2 from the right", Check: func(t Turn) string {
		if t.Row != t.WantRow {
			return fmt.Sprintf("it printed %q where the handout has %q", t.Row, t.WantRow)
		}
		return ""
	}})

	End     = add(Rule{ID: "end", Text: "the game must end when the handout's does"})
	Verdict = add(Rule{ID: "loser", Text: "whoever takes the last stick must lose"})

	RandomRange = add(Rule{ID: "random-range", Text: "randomPlay must take 1 to M sticks", Check: func(t Turn) string {
		if t.Mover == Random && (t.Take < 1 || t.Take > t.M) {
			return fmt.Sprintf("%s; it may take only 1 to %d", t.took(), t.M)
		}
		return ""
	}})

	RandomSuicide = add(Rule{ID: "random-suicide", Text: "randomPlay must not be suicidal", Check: func(t Turn) string {
		if t.Mover == Random && t.Take >= t.From.Left {
			return t.took() + "; it must leave a stick"
		}
		return ""
	}})

	RandomEach = add(Rule{ID: "random-each-move", Text: "randomPlay must draw each take at random", RestsOn: []string{"shows-game"}})
	RandomAll  = add(Rule{ID: "random-every-take", Text: "randomPlay must be able to make every take", RestsOn: []string{"random-range", "random-each-move"}})

	SmartWon = add(Rule{ID: "smart-must-win", Text: "smartPlay must make the winning take", GoesOn: true, Check: func(t Turn) string {
		if best, won := sticks.WinningTake(t.From.Left, t.M); t.Mover == Smart && won && t.Take != best {
			return fmt.Sprintf("%s; to win it must take %d", t.took(), best)
		}
		return ""
	}})

	SmartLost = add(Rule{ID: "smart-must-stall", Text: "smartPlay must take one stick when it cannot win", GoesOn: true, Check: func(t Turn) string {
		if _, won := sticks.WinningTake(t.From.Left, t.M); t.Mover == Smart && !won && t.Take != 1 {
			return t.took() + "; from a lost pile it must take 1"
		}
		return ""
	}})
)

// The rules of question 4.
var (
	Decimals = add(Rule{ID: "decimals", Text: "the percentage must have three decimal places"})
	Percent  = add(Rule{ID: "percent", Text: "the figure must be a percentage"})
	Division = add(Rule{ID: "fraction", Text: "the percentage must keep its fraction"})
	SeedOnce = add(Rule{ID: "seed-once", Text: "the generator must be seeded once, not for every trial"})
	Seed     = add(Rule{ID: "seed-typed", Text: "the generator must be seeded with the seed typed"})
	Deal     = add(Rule{ID: "deal-each-trial", Text: "each trial must draw its own N, M and starter"})
	Chance   = add(Rule{ID: "win-rate", Text: "the smart player must win as often as it should"})
	Trials   = add(Rule{ID: "trials", Text: "the simulation must run the trials asked for", RestsOn: []string{"percent", "fraction", "win-rate"}})
)

// Text is the one rule whose breaking leaves the play right.
var Text = add(Rule{ID: "text", Text: "the text must match the handout's to the byte"})

// typed describes the answers of a human's turn, or the one bad answer.
func (t Turn) typed() string {
	answers := t.Answers
	if len(answers) == 2 {
		answers = answers[:1]
	}
	return fmt.Sprintf("player %d typed %s with %d left", t.From.Turn, strings.Trim(fmt.Sprint(answers), "[]"), t.From.Left)
}

// notRefused describes a bad answer that the game went on with.
func (t Turn) notRefused() string {
	return fmt.Sprintf("%s, and the game went on with %d left; only 1 to %d is allowed", t.typed(), t.Left, t.M)
}

// took describes the computer's move.
func (t Turn) took() string {
	return fmt.Sprintf("the computer took %d with %d left", t.Take, t.From.Left)
}
