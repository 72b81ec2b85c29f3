package grade_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab/grade"
)

func TestTheLaterCounts(t *testing.T) {
	const moodle = "_assignsubmission_file/a.pdf"
	earlier := store(t, slices.Concat(
		marked("Moodle", "Al", "Participant 1", "q1=pass"),
		marked("Moodle", "Jo", "Participant 2", "q1=pass"),
		marked("Moodle", "Jo", "Participant 3", "q1=pass"),
		marked("Canvas", "cy", "4", "q1=pass"),
		marked("folders", "Di", "", "q1=pass"),
	))
	tests := []struct {
		reason string
		late   []string
		want   string // the students who have not passed
	}{
		{"the same ID", []string{"Jo_3" + moodle}, "Jo (Participant 3)"},
		{"a new student of an old name", []string{"Al_9" + moodle}, "Al (Participant 9) is new"},
		{"the same ID under another name", []string{"Ed_1" + moodle}, "Ed (Participant 1) needs review"},
		{"the same ID on another site", []string{"4-7 - cy - Sep 9, 2024 926 PM/a.pdf"}, "cy (4) is new"},
		{"a folder of the name", []string{"Al/a.pdf"}, "Al (Participant 1)"},
		{"a folder of the ID", []string{"2/a.pdf"}, "Jo (Participant 2)"},
		{"a name that two have", []string{"Jo/a.pdf"}, "Jo is new"},
		{"an ID for a folder", []string{"Di_5" + moodle}, "Di (Participant 5)"},
		{"two who could be one earlier", []string{"Di_5" + moodle, "Di_6" + moodle},
			"Di (Participant 5) is new, Di (Participant 6) is new"},
		{"a stray file of the name", []string{"Al"}, "Al is new"},
	}
	for _, tt := range tests {
		var got []string
		for i, r := range markClass(t, earlier, folder(t, tt.late...)) {
			if r.Result == grade.Pass {
				continue
			}
			text := r.Folder
			if r.StudentID != "" {
				text += " (" + r.StudentID + ")"
			}
			if i >= 5 {
				text += " is new"
			}
			if strings.Contains(r.Review, "same ID") {
				text += " needs review"
			}
			got = append(got, text)
		}
		expect.Equal(t, strings.Join(got, ", "), tt.want, "%s", tt.reason)
	}
}

func TestALateHandInKeepsTheClasssTerms(t *testing.T) {
	earlier, err := marked("Canvas", "al", "1", "q1=pass").WithScale(nil, grade.Worth{"": 25})
	expect.OK(t, err)
	late := folder(t, "al_1_9_Lab7Q2.c")
	summary := markClass(t, store(t, earlier), late, late).Summary()
	checkContains(t, "the summary", summary,
		"Students: 1\n  q1: 0 pass, 0 format, 0 fail, 1 missing\nLayout: Canvas\nScale: out of 25,",
		"Marked on the later of two hand-ins: al (1)\n")
}

func TestOpenAllMergesOnlyWithStoredStudents(t *testing.T) {
	al := folder(t, "a.pdf")
	earlier := store(t, marked("", al, "", "q1=pass"))
	for want, paths := range map[int][]string{2: {al, al}, 1: {earlier, al}} {
		handIns, err := grade.OpenAll(paths...)
		expect.OK(t, err)
		expect.Equal(t, len(handIns), want, "the hand-ins in %q", paths)
	}
}
