package grade

import (
	"fmt"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/lab/grade/internal/exam"
)

// A Question is a part of a handout that has a program as its answer.
type Question string

// The questions of Lab 7, and the two-player game of Lab 21.
const (
	Q1  Question = "q1"
	Q2  Question = "q2"
	Q3  Question = "q3"
	Q4  Question = "q4"
	Nim Question = "nim"
)

// In [HandIn.Questions], these stand for every question of a lab.
const (
	Lab7  Question = "lab7"
	Lab21 Question = "lab21"
)

// expand returns the examiner's questions of those names, which may include whole labs.
func expand(names []Question) ([]*exam.Question, error) {
	var all []*exam.Question
	for _, name := range names {
		lab := exam.WholeLabs(func(q *exam.Question) bool { return labOf(q) == name })
		if lab != nil {
			all = append(all, lab...)
			continue
		}
		q, err := name.question()
		if err != nil {
			return nil, fmt.Errorf("%w; or for a whole lab, lab7 or lab21", err)
		}
		all = append(all, q)
	}
	return all, nil
}

// namesOf is the reverse of expand.
func namesOf(questions []*exam.Question) []Question {
	var names []Question
	for _, q := range questions {
		names = append(names, Question(q.Name))
	}
	return names
}

// questionsWhere returns the examiner's questions that keep is true of, in their order.
func questionsWhere(keep func(*exam.Question) bool) []*exam.Question {
	var kept []*exam.Question
	for _, q := range exam.Questions {
		if keep(q) {
			kept = append(kept, q)
		}
	}
	return kept
}

func labOf(q *exam.Question) Question { return Question(fmt.Sprint("lab", q.Lab)) }

// question returns the examiner's question that q names.
func (q Question) question() (*exam.Question, error) {
	for _, known := range exam.Questions {
		if known.Name == string(q) {
			return known, nil
		}
	}
	return nil, fmt.Errorf("%w: question %.20q, want q1, q2, q3, q4 or nim", sticks.ErrInvalid, q)
}
