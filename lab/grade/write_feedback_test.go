package grade_test

import (
	"strings"
	"testing"

	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab/grade"
)

func TestFeedbackNamesNoOtherStudent(t *testing.T) {
	grade.StandIns(t)
	canvas := saved(t, paths(tree(t, "ashal_11_91_lab7q1.c", "fail", "birchbo_12_92_lab7q1.c", "fail")))
	moodle := saved(t, paths(tree(t, "ashal_1_assignsubmission_file/lab7q1.c", "pass")))
	for _, tt := range []struct {
		reason, file string
		paths        []string
	}{
		{"mail that fits no student", "Cy.txt", paths(canvas, tree(t, "Cy/lab7q1.c", "pass"))},
		{"the same, once it is stored", "Cy.txt", paths(saved(t, paths(canvas, tree(t, "Cy/lab7q1.c", "pass"))))},
		{"another's ID", "Ed_Participant_1.txt", paths(moodle, tree(t, "Ed_1_assignsubmission_file/lab7q1.c", "fail"))},
	} {
		dir := t.TempDir()
		expect.OK(t, markClass(t, tt.paths...).WriteDir(dir, nil))
		checkContains(t, tt.reason+": review.txt", string(expect.ReadFile(t, dir, "review.txt")), "ashal")
		feedback := string(expect.ReadFile(t, dir, "feedback", tt.file))
		checkContains(t, tt.reason+": the feedback", feedback, "needs review: a person has yet to decide")
		if strings.Contains(feedback, "ashal") || strings.Contains(feedback, "birchbo") {
			t.Errorf("%s: the feedback names another student:\n%s", tt.reason, feedback)
		}
	}
}
