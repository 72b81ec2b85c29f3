package judge

// A Rule is something that a hand-in must do.
type Rule struct {
	ID   string // teachers' rubrics depend on it, so it never changes
	Text string

	// HiddenBy has the IDs of rules whose breaking can look like breaking this one.
	// While one of those is broken, this one is not reported.
	HiddenBy []string

	// Check, if the rule is about one turn, says what is wrong with t, or returns "".
	// Checks are asked in the order of Rules, and the first complaint ends the game,
	// so each may assume that those before it hold.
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

// The rules of any game.
var (
	Starter = add(Rule{
		ID:       "starter",
		Text:     "the starting player must be chosen at random",
		HiddenBy: []string{"turns"},
	})
	Start = add(Rule{
		ID:   "row-length",
		Text: "the row must start with num_sticks sticks",
	})
	Turns = add(Rule{
		ID:    "turns",
		Text:  "the players must take turns",
		Check: checkTurns,
	})
	Bounds = add(Rule{
		ID:     "bounds",
		Text:   "a prompt must show the right bounds",
		Check:  checkBounds,
		GoesOn: true,
	})
	Shows = add(Rule{
		ID:    "shows-game",
		Text:  "the output must show the game",
		Check: checkShows,
	})
	Accept = add(Rule{
		ID:    "accept",
		Text:  "a take in range must be accepted",
		Check: checkAccept,
	})
	KeepsTurn = add(Rule{
		ID:    "refuse-keeps-turn",
		Text:  "a refusal must not cost the turn",
		Check: checkKeepsTurn,
	})
	Refuse = add(Rule{
		ID:       "refuse",
		Text:     "a take out of range must be refused",
		HiddenBy: []string{"refuse-keeps-turn", "shows-game"},
		Check:    checkRefuse,
	})
	RefuseAgain = add(Rule{
		ID:       "refuse-again",
		Text:     "every answer must be checked, not only the first",
		HiddenBy: []string{"accept", "refuse-keeps-turn", "refuse", "count", "shows-game"},
		Check:    checkRefuseAgain,
	})
	Count = add(Rule{
		ID:       "count",
		Text:     "the sticks that remain must be right",
		HiddenBy: []string{"shows-game", "accept"},
		Check:    checkCount,
	})
	Side = add(Rule{
		ID:    "side",
		Text:  "player 1 must remove from the left, and player 2 from the right",
		Check: checkSide,
	})
	End = add(Rule{
		ID:   "end",
		Text: "the game must end when the handout's does",
	})
	Verdict = add(Rule{
		ID:   "loser",
		Text: "whoever takes the last stick must lose",
	})
)

// The rules of the computer, in questions 2 and 3.
var (
	RandomRange = add(Rule{
		ID:    "random-range",
		Text:  "randomPlay must take 1 to M sticks",
		Check: checkRandomRange,
	})
	RandomSuicide = add(Rule{
		ID:    "random-suicide",
		Text:  "randomPlay must not be suicidal",
		Check: checkRandomSuicide,
	})
	RandomEach = add(Rule{
		ID:       "random-each-move",
		Text:     "randomPlay must draw each take at random",
		HiddenBy: []string{"shows-game"},
	})
	RandomAll = add(Rule{
		ID:       "random-every-take",
		Text:     "randomPlay must be able to make every take",
		HiddenBy: []string{"random-range", "random-each-move"},
	})
	SmartWon = add(Rule{
		ID:     "smart-must-win",
		Text:   "smartPlay must make the winning take",
		Check:  checkSmartWon,
		GoesOn: true,
	})
	SmartLost = add(Rule{
		ID:     "smart-must-stall",
		Text:   "smartPlay must take one stick when it cannot win",
		Check:  checkSmartLost,
		GoesOn: true,
	})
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
	Trials   = add(Rule{
		ID:       "trials",
		Text:     "the simulation must run the trials asked for",
		HiddenBy: []string{"percent", "fraction", "win-rate"},
	})
)

// Text is the one rule whose breaking leaves the play right.
var Text = add(Rule{ID: "text", Text: "the text must match the handout's to the byte"})
