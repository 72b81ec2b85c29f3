package grade

// A rule is something that a hand-in must do. Findings come in this order.
type rule int

const (
	ruleFile rule = iota
	ruleBuild
	ruleTime
	ruleFlood
	ruleCrash
	ruleChild
	ruleWording
	ruleLines
	ruleBounds
	ruleStarter
	ruleTurns
	ruleLegal // from here to ruleCount, they rest on which answers were read
	ruleRefuse
	ruleRefuseAgain
	ruleSamePlayer
	ruleCount
	ruleRow
	ruleSide
	ruleEnd
	ruleVerdict
	ruleRandomRange
	ruleRandomSuicide
	ruleRandomAll
	ruleSmartWon
	ruleSmartLost
	ruleDecimals
	ruleTrials
	ruleSeedOnce
	ruleSeed
	ruleDivision
	ruleChance
	ruleFormat
	ruleTotal // how many rules there are
)

var ruleText = [ruleTotal]string{
	ruleFile:          "the file must have the handout's name",
	ruleBuild:         "the file must compile",
	ruleTime:          "a run must end in time",
	ruleFlood:         "a run must not print for ever",
	ruleCrash:         "a run must not crash",
	ruleChild:         "a run must leave no child process running",
	ruleWording:       "the wording must be the handout's",
	ruleLines:         "the lines must be the handout's, in its order",
	ruleBounds:        "a prompt must show the right bounds",
	ruleStarter:       "the starting player must be chosen at random",
	ruleTurns:         "the players must take turns",
	ruleLegal:         "a take in range must be accepted",
	ruleRefuse:        "a take out of range must be refused",
	ruleRefuseAgain:   "every answer must be checked, not only the first",
	ruleSamePlayer:    "a refusal must not cost the turn",
	ruleCount:         "the sticks that remain must be right",
	ruleRow:           "the row must start with num_sticks sticks",
	ruleSide:          "player 1 must remove from the left, and player 2 from the right",
	ruleEnd:           "the game must end when the handout's does",
	ruleVerdict:       "whoever takes the last stick must lose",
	ruleRandomRange:   "randomPlay must take 1 to M sticks",
	ruleRandomSuicide: "randomPlay must not be suicidal",
	ruleRandomAll:     "randomPlay must be able to make every take",
	ruleSmartWon:      "smartPlay must make the winning take",
	ruleSmartLost:     "smartPlay must take one stick when it cannot win",
	ruleDecimals:      "the percentage must have three decimal places",
	ruleTrials:        "the simulation must run the trials asked for",
	ruleSeedOnce:      "the generator must be seeded once, not for every trial",
	ruleSeed:          "the generator must be seeded with the seed typed",
	ruleDivision:      "the percentage must keep its fraction",
	ruleChance:        "the smart player must win as often as it should",
	ruleFormat:        "the text must match the handout's to the byte",
}
