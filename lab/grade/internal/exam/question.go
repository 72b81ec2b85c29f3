package exam

import (
	"github.com/sticks/sticks/lab/grade/internal/judge"
	"github.com/sticks/sticks/lab/grade/internal/toolchain"
)

// A Question is a part of a handout that has a program as its answer.
type Question struct {
	Name     string
	Lab      int
	File     string
	Language *toolchain.Language

	plan    func() plan // the games to play; nil for the simulation
	examine func(*exam)
}

// Questions has every question, in the order of the reports.
var Questions = []*Question{
	{"q1", 7, "lab7q1.c", toolchain.C, lab7Plan(judge.Human), examineGame},
	{"q2", 7, "lab7q2.c", toolchain.C, lab7Plan(judge.Random), examineRandomGame},
	{"q3", 7, "lab7q3.c", toolchain.C, lab7Plan(judge.Smart), examineGame},
	{"q4", 7, "lab7q4.c", toolchain.C, nil, examineSimulation},
	{"nim", 21, "nim.py", toolchain.Python, lab21Plan, examineNim},
}

// Runs returns about how many runs q takes.
func (q *Question) Runs() int {
	if q.plan == nil {
		return usualSimulations
	}
	return len(q.plan().first) + len(q.plan().rest)
}

// WholeLabs returns every question of each lab that has a question for which has holds.
func WholeLabs(has func(*Question) bool) []*Question {
	labs := make(map[int]bool)
	for _, q := range Questions {
		if has(q) {
			labs[q.Lab] = true
		}
	}
	var whole []*Question
	for _, q := range Questions {
		if labs[q.Lab] {
			whole = append(whole, q)
		}
	}
	return whole
}
