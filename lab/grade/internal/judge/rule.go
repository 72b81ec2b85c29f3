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

// Rules has every rule. Findings come in this order, and so do the checks of a turn.
var Rules = []*Rule{
	Student, Readable, File, Build, Function,
	Time, Flood, Space, Crash, Child,
	Starter, Start, Turns, Bounds, Shows,
	Accept, KeepsTurn, Refuse, RefuseAgain,
	Count, Side, End, Verdict,
	RandomRange, RandomSuicide, RandomEach, RandomAll,
	SmartWon, SmartLost,
	Decimals, Percent, Division, SeedOnce, Seed, Deal, Chance, Trials,
	Text,
}

// The rules for handing in, and for any run.
var (
	Student  = &Rule{ID: "no-student", Text: "an entry must belong to a student"}
	Readable = &Rule{ID: "unreadable", Text: "the hand-in must be readable"}
	File     = &Rule{ID: "file-name", Text: "the file must have the handout's name"}
	Absent   = &Rule{ID: File.ID, Text: "the source file must be handed in"} // File, where no name is at fault
	Build    = &Rule{ID: "compile", Text: "the file must compile"}
	Function = &Rule{ID: "function", Text: "the file must define play_nim"}
	Time     = &Rule{ID: "time", Text: "a run must end in time"}
	Flood    = &Rule{ID: "flood", Text: "a run must not print for ever"}
	Space    = &Rule{ID: "space", Text: "a run must not fill the memory or the disk"}
	Crash    = &Rule{ID: "crash", Text: "a run must not crash"}
	Child    = &Rule{ID: "child", Text: "a run must leave no child process running"}
)

// The rules of any game.
var (
	Starter = &Rule{
		ID:       "starter",
		Text:     "the starting player must be chosen at random",
		HiddenBy: []string{"turns"},
	}
	Start = &Rule{
		ID:   "row-length",
		Text: "the row must start with num_sticks sticks",
	}
	Turns = &Rule{
		ID:    "turns",
		Text:  "the players must take turns",
		Check: checkTurns,
	}
	Bounds = &Rule{
		ID:     "bounds",
		Text:   "a prompt must show the right bounds",
		Check:  checkBounds,
		GoesOn: true,
	}
	Shows = &Rule{
		ID:    "shows-game",
		Text:  "the output must show the game",
		Check: checkShows,
	}
	Accept = &Rule{
		ID:    "accept",
		Text:  "a take in range must be accepted",
		Check: checkAccept,
	}
	KeepsTurn = &Rule{
		ID:    "refuse-keeps-turn",
		Text:  "a refusal must not cost the turn",
		Check: checkKeepsTurn,
	}
	Refuse = &Rule{
		ID:       "refuse",
		Text:     "a take out of range must be refused",
		HiddenBy: []string{"refuse-keeps-turn", "shows-game"},
		Check:    checkRefuse,
	}
	RefuseAgain = &Rule{
		ID:       "refuse-again",
		Text:     "every answer must be checked, not only the first",
		HiddenBy: []string{"accept", "refuse-keeps-turn", "refuse", "count", "shows-game"},
		Check:    checkRefuseAgain,
	}
	Count = &Rule{
		ID:       "count",
		Text:     "the sticks that remain must be right",
		HiddenBy: []string{"shows-game", "accept"},
		Check:    checkCount,
	}
	Side = &Rule{
		ID:    "side",
		Text:  "player 1 must remove from the left, and player 2 from the right",
		Check: checkSide,
	}
	End = &Rule{
		ID:   "end",
		Text: "the game must end when the handout's does",
	}
	Verdict = &Rule{
		ID:   "loser",
		Text: "whoever takes the last stick must lose",
	}
)

// The rules of the computer, in questions 2 and 3.
var (
	RandomRange = &Rule{
		ID:    "random-range",
		Text:  "randomPlay must take 1 to M sticks",
		Check: checkRandomRange,
	}
	RandomSuicide = &Rule{
		ID:    "random-suicide",
		Text:  "randomPlay must not be suicidal",
		Check: checkRandomSuicide,
	}
	RandomEach = &Rule{
		ID:       "random-each-move",
		Text:     "randomPlay must draw each take at random",
		HiddenBy: []string{"shows-game"},
	}
	RandomAll = &Rule{
		ID:       "random-every-take",
		Text:     "randomPlay must be able to make every take",
		HiddenBy: []string{"random-range", "random-each-move"},
	}
	SmartWon = &Rule{
		ID:     "smart-must-win",
		Text:   "smartPlay must make the winning take",
		Check:  checkSmartWon,
		GoesOn: true,
	}
	SmartLost = &Rule{
		ID:     "smart-must-stall",
		Text:   "smartPlay must take one stick when it cannot win",
		Check:  checkSmartLost,
		GoesOn: true,
	}
)

// The rules of question 4.
var (
	Decimals = &Rule{ID: "decimals", Text: "the percentage must have three decimal places"}
	Percent  = &Rule{ID: "percent", Text: "the figure must be a percentage"}
	Division = &Rule{ID: "fraction", Text: "the percentage must keep its fraction"}
	SeedOnce = &Rule{ID: "seed-once", Text: "the generator must be seeded once, not for every trial"}
	Seed     = &Rule{ID: "seed-typed", Text: "the generator must be seeded with the seed typed"}
	Deal     = &Rule{ID: "deal-each-trial", Text: "each trial must draw its own N, M and starter"}
	Chance   = &Rule{ID: "win-rate", Text: "the smart player must win as often as it should"}
	Trials   = &Rule{
		ID:       "trials",
		Text:     "the simulation must run the trials asked for",
		HiddenBy: []string{"percent", "fraction", "win-rate"},
	}
)

// Text is the one rule whose breaking leaves the play right.
var Text = &Rule{ID: "text", Text: "the text must match the handout's to the byte"}
