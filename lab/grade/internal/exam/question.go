package grade

import (
	"fmt"
	"sync"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/lab/grade/internal/judge"
	"github.com/sticks/sticks/lab/grade/internal/toolchain"
)

// A question is all that sets one Question apart.
type question struct {
	name     Question
	lab      int
	file     string
	language *toolchain.Language
	plan     func() plan   // the games to play; nil for the simulation
	stages   []func(*exam) // what is done, in order
}

// questions is in the order of the reports.
var questions = []*question{
	{Q1, 7, "lab7q1.c", toolchain.C, lab7Plan(judge.Human), []func(*exam){playFirst, checkStarter, playRest, playBothStarters}},
	{Q2, 7, "lab7q2.c", toolchain.C, lab7Plan(judge.Random), []func(*exam){playFirst, checkStarter, playRest, playBothStarters, checkRandom}},
	{Q3, 7, "lab7q3.c", toolchain.C, lab7Plan(judge.Smart), []func(*exam){playFirst, checkStarter, playRest, playBothStarters}},
	{Q4, 7, "lab7q4.c", toolchain.C, nil, []func(*exam){checkSimulation}},
	{Nim, 21, "nim.py", toolchain.Python, sync.OnceValue(lab21Plan), []func(*exam){describePython, playFirst, playRest, noteRemoveSticks}},
}

func (q Question) row() (*question, error) {
	for _, row := range questions {
		if row.name == q {
			return row, nil
		}
	}
	return nil, fmt.Errorf("%w: question %.20q, want q1, q2, q3, q4 or nim", sticks.ErrInvalid, q)
}

// runs returns about how many runs q takes, for progress.
func (q *question) runs() int {
	if q.plan == nil {
		return usualRuns
	}
	return len(q.plan().first) + len(q.plan().rest)
}

// wholeLabs returns every question of each lab that has one for which has holds.
func wholeLabs(has func(*question) bool) (whole []*question) {
	labs := make(map[int]bool)
	for _, q := range questions {
		labs[q.lab] = labs[q.lab] || has(q)
	}
	for _, q := range questions {
		if labs[q.lab] {
			whole = append(whole, q)
		}
	}
	return whole
}
