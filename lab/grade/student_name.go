package grade

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/quote"
	"github.com/sticks/sticks/lab/grade/internal/handin"
)

func (s student) String() string { return nameAndID(s.name, s.id) }

// nameAndID returns the name, with the ID if that says more.
func nameAndID(name, id string) string {
	if id == "" || id == name {
		return name
	}
	return name + " (" + id + ")"
}

// wordsOf returns the runs of letters and digits in a name.
func wordsOf(name string) []string {
	isGap := func(c rune) bool { return !unicode.In(c, unicode.Letter, unicode.Digit, unicode.Mark) }
	return strings.FieldsFunc(name, isGap)
}

// answersTo reports whether text stands for s. That includes the name as a command shows it.
func (s student) answersTo(text string) bool {
	return isCalled(text, s.name, s.id) || text == quote.Inert(s.name)
}

// isCalled reports whether text is a student's name or ID.
func isCalled(text, name, id string) bool {
	if text == "" {
		return false
	}
	return text == name || text == id || handin.Participant+text == id
}

// find returns the index of the one student that who stands for.
func (b gradebook) find(who string) (int, error) {
	var found []student
	at := -1
	for i, s := range b.students {
		if s.answersTo(who) {
			found = append(found, s)
			at = i
		}
	}
	switch len(found) {
	case 0:
		return -1, fmt.Errorf("%w: %.60q fits no student; the nearest are %s",
			sticks.ErrInvalid, who, listNames(nearest(b.students, who)))
	case 1:
		return at, nil
	}
	return -1, fmt.Errorf("%w: %.60q fits %d students: %s", sticks.ErrInvalid, who, len(found), listNames(found))
}

// nearest returns the few students whose name and ID share most pairs of letters with who.
func nearest(students []student, who string) []student {
	const most, longest = 3, 100
	text := " " + strings.ToLower(quote.Clip(who, longest)) + " "
	likeness := func(s student) int {
		id := strings.TrimPrefix(s.id, handin.Participant)
		name := " " + strings.ToLower(s.name+" "+id) + " "
		shared := 0
		for i := range len(text) - 1 {
			if strings.Contains(name, text[i:i+2]) {
				shared++
			}
		}
		return shared
	}
	students = slices.Clone(students)
	slices.SortStableFunc(students, func(a, b student) int { return likeness(b) - likeness(a) })
	return students[:min(len(students), most)]
}

// listNames returns the first few students for an error.
func listNames(students []student) string {
	const most = 10
	var names []string
	for _, s := range students[:min(len(students), most)] {
		names = append(names, fmt.Sprintf("%.100q", s))
	}
	return strings.Join(names, ", ")
}
