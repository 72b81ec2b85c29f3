package grade_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sticks/sticks"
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
		marked("Moodle", "Gus Berg", "Participant 7", "q1=pass"),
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
		{"an ID for a folder", []string{"Di_5" + moodle}, "Di (Participant 5)"},
		{"two who could be one earlier", []string{"Di_5" + moodle, "Di_6" + moodle},
			"Di (Participant 5) is new, Di (Participant 6) is new"},
		{"a name that is written another way", []string{"di/a.pdf", "gus_berg/a.pdf"}, "Di, Gus Berg (Participant 7)"},
		{"but not beside the very name", []string{"Di/a.pdf", "di/a.pdf"}, "Di, di is new"},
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
			if i >= 6 {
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

func TestOnlyLettersAndDigitsOfANameCount(t *testing.T) {
	grade.StandIns(t)
	for mailed, site := range map[string]string{
		"Bob ONeil":     "Bob O'Neil_7_assignsubmission_file/lab7q1.c",
		"participant_7": "Bob O'Neil_7_assignsubmission_file/lab7q1.c",
		"Wei, Chen":     "weichen_4711_99_lab7q1.c",
	} {
		reports := markClass(t, saved(t, paths(tree(t, site, "fail"))), tree(t, mailed+"/lab7q1.c", "pass"))
		checkContains(t, "the summary with "+mailed, reports.Summary(), "Students: 1\n  q1: 1 pass", "has 1 of 1 students")
	}
}

func TestANameThatTwoHave(t *testing.T) {
	twins := slices.Concat(
		marked("Moodle", "Jo Doe", "Participant 2", "q1=pass"),
		marked("Moodle", "Jo Doe", "Participant 3", "q1=pass"),
	)
	download := folder(t, "Jo Doe_2_assignsubmission_file/a.pdf", "Jo Doe_3_assignsubmission_file/a.pdf")
	for _, args := range [][]string{
		{store(t, twins), folder(t, "Jo Doe/a.pdf")},
		{store(t, twins), folder(t, "jodoe/a.pdf")},
		{folder(t, "Jo Doe/a.pdf"), download},
	} {
		_, err := grade.OpenClass(args...)
		expect.Error(t, err, sticks.ErrInvalid, `"Jo Doe (Participant 2)", "Jo Doe (Participant 3)"`, "OpenClass")
	}

	third := marked("folders", "Jo Doe", "", "q1=fail")
	withThird := store(t, slices.Concat(twins, third))
	for _, args := range [][]string{{withThird}, {withThird, withThird}, {store(t, twins), store(t, third)}} {
		checkContains(t, "the stored files", marks(t, markClass(t, args...)), "Participant 3,,10,10\nJo Doe,,,0,0\n")
	}
}

func TestALateHandInKeepsTheClasssTerms(t *testing.T) {
	earlier, err := marked("Canvas", "al", "1", "q1=pass").WithScale(nil, grade.Worth{"": 25})
	expect.OK(t, err)
	late := folder(t, "al_1_9_Lab7Q1.c")
	summary := markClass(t, store(t, earlier), late, late).Summary()
	checkContains(t, "the summary", summary,
		"Students: 1\n  q1: 0 pass, 0 format, 0 fail, 1 missing\nLayout: Canvas\nScale: out of 25,",
		"al (1) q1: missing; a file could not be used", "; it would replace pass\n")
}

func TestLateWorkJoinsTheClass(t *testing.T) {
	grade.StandIns(t)
	earlier := store(t, marked("Moodle", "Al", "Participant 1", "q1=fail q2=fail"))
	reports := markClass(t, earlier, tree(t, "Al/lab7q1.c", "pass", "Al/lab7q2.c", "pass", "Al/lab7q3.c", "pass"))
	checkContains(t, "the upload of mailed work for three questions", upload(t, reports), "\nParticipant 1,Al,75,")
	reports = markClass(t, earlier, tree(t, "AL_1_assignsubmission_file/lab7q1.c", "pass"))
	expect.Equal(t, reports[0].Review, "", "the review of a name in capitals")
}

func TestWhatIsGivenByMistake(t *testing.T) {
	stored := store(t, marked("Moodle", "Al", "Participant 1", "q1=pass"))
	one := folder(t, "Al_1_assignsubmission_file/lab7q1.c")
	two := folder(t, "al_1_8_lab7q1.c", "bo_2_9_lab7q1.c")
	marks := folder(t, "marks.csv", "reports.json", "feedback/al.txt")
	for _, tt := range []struct {
		paths []string
		names string
	}{
		{[]string{two}, "use -class"},
		{[]string{stored, one}, "use -class"},
		{[]string{marks}, "give their reports.json"},
		{[]string{filepath.Join(marks, "marks.csv")}, "give their reports.json"},
	} {
		_, err := grade.OpenAll(tt.paths...)
		expect.Error(t, err, sticks.ErrInvalid, tt.names, "OpenAll(%q)", tt.paths)
	}
	_, err := grade.OpenAll(one, folder(t, "marks.csv", "reports.json", "nim.py"), folder(t, "a_1_2_x.c", "b_3_4_y.c", "nim.py"))
	expect.OK(t, err)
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

func TestWorkThatFitsNoStudent(t *testing.T) {
	grade.StandIns(t)
	canvas := saved(t, paths(tree(t, "ashal_11_91_lab7q1.c", "fail", "birchbo_12_92_lab7q1.c", "fail")))
	moodle := saved(t, paths(tree(t,
		"Jos\u00e9_1_assignsubmission_file/lab7q1.c", "fail", "Bo Birch_2_assignsubmission_file/lab7q1.c", "fail")))
	for _, tt := range []struct {
		class, mail, who, reason string
	}{
		{canvas, tree(t, "Al Ash/lab7q1.c", "pass"), "Al Ash", `the nearest are "ashal (11)"`},
		{moodle, tree(t, "Jose\u0301/lab7q1.c", "pass"), "Jose\u0301", "the nearest are \"Jos\u00e9 (Participant 1)\""},
		{moodle, tree(t, "Bo Birch/lab7q1.c", "format", "Participant 2/lab7q1.c", "pass"), "Bo Birch", "so does other work"},
	} {
		check := func(when string, wantsReview bool, args ...string) {
			reports := markClass(t, args...)
			r, _ := find(reports, tt.who, grade.Q1)
			expect.Equal(t, r.Result, grade.Pass, "the result of %s %s", tt.who, when)
			expect.Equal(t, r.Review != "", wantsReview, "whether %s needs review %s", tt.who, when)
			if wantsReview {
				checkContains(t, "the report "+when, r.String(), tt.reason, "named with the student's ID")
			}
		}
		pending := saved(t, paths(tt.class, tt.mail))
		settled := saved(t, paths(pending), tt.who+":q1=pass")
		check("at first", true, tt.class, tt.mail)
		check("once it is stored", true, pending)
		check("when the folder is given again", true, pending, tt.mail)
		check("after -set", false, settled, tt.mail)
	}

	expect.Equal(t, results(markClass(t, canvas, tree(t, "11/lab7q1.c", "pass"))),
		"ashal pass missing birchbo fail missing", "the results with the ID")
	expect.Equal(t, results(markClass(t, tree(t, "al/lab7q1.c", "fail"), tree(t, "bo/lab7q1.c", "pass"))),
		"al fail missing bo pass missing", "the results of a class with no IDs")

	handIns, err := grade.OpenAll(canvas, tree(t, "lab7q1.c", "pass"), filepath.Join(tree(t, "lab7q2.c", "pass"), "lab7q2.c"))
	expect.OK(t, err)
	expect.Equal(t, strings.Count(markAll(t, handIns...).String(), "fits no student with an ID"), 2, "the doubts about plain paths")
}

func TestAnIDThatIsNotInTheDownload(t *testing.T) {
	grade.StandIns(t)
	canvas, mail := tree(t, "ashal_11_91_lab7q1.c", "fail", "birchbo_12_92_lab7q1.c", "fail"), tree(t, "13/lab7q1.c", "pass")
	r, _ := find(markClass(t, canvas, mail), "13", grade.Q1)
	checkContains(t, "the advice", r.Advice, "settle it with -set, and enter that mark by hand")

	settled := markClass(t, saved(t, paths(canvas, mail), "13:q1=pass"))
	checkContains(t, "the marks", marks(t, settled), "\n13,,,10,0,0,0,10\n")
	checkContains(t, "the summary", settled.Summary(), "left out for want of an ID of their own: 13")
}
