package grade_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab/grade"
)

func TestFilesThatNeedReview(t *testing.T) {
	const sure = ""
	tests := []struct{ reason, files, review, path string }{
		{"nothing", "al/.hidden", sure, ""},
		{"a Mac's hidden file", "al/lab/.DS_Store", sure, ""},
		{"only hidden folders", "al/.git/HEAD al/lab/.idea/lab7q1.c",
			`".git" was handed in, but the grader does not search such a folder; see also "lab/.idea"`, "al/.git"},
		{"only a tool's folder", "al/__pycache__/nim.pyc", `"__pycache__" was handed in`, "al/__pycache__"},
		{"such folders beside an answer", "al/Lab7Q2.c al/.git/HEAD al/build/CMakeFiles/CMakeCCompilerId.c", sure, ""},
		{"a note", "al/notes.txt", `"notes.txt" was handed in`, "al/notes.txt"},
		{"a document", "al/lab7q1.pdf", `"lab7q1.pdf" was handed in`, "al/lab7q1.pdf"},
		{"a document beside an answer", "al/lab7q1.pdf al/Lab7Q2.c", sure, ""},
		{"Moodle's text", "A_1_assignsubmission_onlinetext/onlinetext.html", `"onlinetext.html" was`,
			"A_1_assignsubmission_onlinetext/onlinetext.html"},
		{"Canvas's link", "al_1_link.html", `"al_1_link.html" was`, "al_1_link.html"},
		{"Blackboard's note", "L_al_attempt_2026-10-01-09-00-00.txt", ".txt", "L_al_attempt_2026-10-01-09-00-00.txt"},
		{"another question's file", "al/Lab7Q2.c", sure, ""},
		{"a roster", "roster.csv", sure, ""},
		{"a near name", "al/x/Lab7Q1.c", `there is "x/Lab7Q1.c"`, "al/x/Lab7Q1.c"},
		{"another name", "al/Lab7Q2.c al/first.c", `there is "first.c"`, "al/first.c"},
		{"only another name", "al/main.go", `there is "main.go"`, "al/main.go"},
		{"two files", "al/a/lab7q1.c al/b/lab7q1.c bo/x", "more than one", "al/a/lab7q1.c"},
		{"another archive", "al.tar.gz", `"al.tar.gz" cannot be searched: the only kind`, "al.tar.gz"},
		{"a torn zip", "al_1_2_a.zip", "no zip", "al_1_2_a.zip"},
		{"perhaps two students", "a_1_2_x.zip a_1_3_y.zip b_4_5_z.zip", "may be from two", "a_1_2_x.zip"},
	}
	for _, tt := range tests {
		dir := folder(t, strings.Fields(tt.files)...)
		r := markClass(t, dir)[0]
		checkContains(t, tt.reason+": the review", r.Review, tt.review)
		expect.Equal(t, r.Review == sure, tt.review == sure, "%s: whether %q is sure", tt.reason, r.Review)
		expect.Equal(t, strings.TrimPrefix(r.Path, filepath.ToSlash(dir)+"/"), tt.path, "%s: the path", tt.reason)
	}
	checkContains(t, "the summary", markClass(t, folder(t, "al/lab7; final.rar")).Summary(),
		`al: missing; a file could not be used: "lab7; final.rar" cannot`)
	checkContains(t, "a stray's review", markClass(t, folder(t, "lab7q1.c"))[0].Review, "does not say whose")
}

func TestAnotherFileMayCount(t *testing.T) {
	grade.StandIns(t)
	for later, want := range map[string]string{
		"al_1_3_Lab7Q1.c": `"al_1_3_Lab7Q1.c" was handed in after`,
		"al_1_3_new.7z":   "there may be another lab7q1.c",
	} {
		class, err := grade.Class(fstest.MapFS{"al_1_2_lab7q1.c": {Data: []byte("fail")}, later: {}})
		expect.OK(t, err)
		r := markAll(t, class...)[0]
		checkContains(t, "the review beside "+later, r.Review, want)
	}
}

func TestALabCanBeChosen(t *testing.T) {
	h, err := grade.Open(folder(t, "notes.txt"))
	expect.OK(t, err)
	h.Questions = []grade.Question{grade.Lab21, grade.Lab7}
	var got []grade.Question
	for _, r := range markAll(t, h) {
		got = append(got, r.Question)
	}
	expect.Equal(t, got, []grade.Question{"nim", "q1", "q2", "q3", "q4"}, "the questions")
}

func TestTheOtherLabAloneNeedsReview(t *testing.T) {
	lab7 := store(t, slices.Concat(
		marked("Moodle", "Al", "Participant 1", "q1=pass q2=pass"),
		marked("Moodle", "Bo", "Participant 2", "q1=pass q2=pass"),
		marked("Moodle", "Cy", "Participant 3", "nim=pass"),
		marked("Moodle", "Di", "Participant 4", "q1=pass q2=pass nim=pass"),
		marked("Moodle", "Ed", "Participant 5", "q1=pass q2=pass"),
	))
	reports := markClass(t, lab7)
	checkContains(t, "the summary", reports.Summary(), "To review: 1\n  Cy (Participant 3) nim: pass; nim.py is for another lab",
		"left out until reviewed: Cy")
	reports, err := reports.Overrule("Cy", grade.Nim, grade.Pass)
	expect.OK(t, err)
	checkContains(t, "the summary once it is settled", stored(t, reports).Summary(), "has 5 of 5 students")

	h, err := grade.Open(folder(t, "nim.py"))
	expect.OK(t, err)
	h.Questions = []grade.Question{grade.Q1}
	checkContains(t, "the review of q1", markAll(t, h)[0].Review, `"nim.py" was handed in`)
}

func TestOneFileIsMarkedAsTheQuestionAsked(t *testing.T) {
	grade.StandIns(t)
	dir := tree(t, "Lab7Q3.c", "format", "mine.c", "fail", "lab7q2.c", "format", "lab7q3.c", "pass", "Nim.py", "pass")
	for _, tt := range []struct {
		file string
		q    grade.Question
		want grade.Result
	}{
		{"Lab7Q3.c", grade.Q3, grade.Format},
		{"mine.c", grade.Q3, grade.Fail},
		{"lab7q2.c", grade.Q3, grade.Format},
		{"Nim.py", grade.Lab21, grade.Pass},
		{"Nim.py", grade.Q3, grade.Missing},
		{"mine.c", grade.Lab7, grade.Missing},
	} {
		h, err := grade.Open(filepath.Join(dir, tt.file))
		expect.OK(t, err)
		h.Questions = []grade.Question{tt.q}
		expect.Equal(t, markAll(t, h)[0].Result, tt.want, "%s as %s", tt.file, tt.q)
	}
}

func TestAnIncludedFileIsNoOtherAnswer(t *testing.T) {
	grade.StandIns(t)
	for source, want := range map[string]string{
		`pass #include "common.c"`:    "al missing missing",
		`pass # include "./common.c"`: "al missing missing",
		`pass #include "uncommon.c"`:  "al missing? missing?",
	} {
		reports := markClass(t, tree(t, "al/lab7q3.c", source, "al/common.c", ""))
		expect.Equal(t, results(reports), want, "the results beside %s", source)
	}
}

func TestOnlyAWrongNameIsCountedAsOne(t *testing.T) {
	grade.StandIns(t)
	class := tree(t, "al/lab7q1.c", "pass", "bo/all.pdf", "", "cy/lab7q1.c", "pass", "cy/lab7q4.pdf", "", "di/Lab7Q1.c", "")
	checkContains(t, "the summary", markClass(t, class).Summary(),
		"    4  the source file must be handed in\n    1  the file must have the handout's name\n")
}

func TestASecondFile(t *testing.T) {
	grade.StandIns(t)
	zipped := func(text string) string { return string(zipOf(t, fstest.MapFS{"lab7q1.c": {Data: []byte(text)}})) }
	alone := func(source string) string { return tree(t, al+"lab7q1.c", source) }
	for _, tt := range []struct{ name, fix, copy, shown string }{
		{"lab7q1 (1).c", "pass", "fail", `"lab7q1 (1).c"`},
		{"lab7q1_v2.c", "pass", "fail", `"lab7q1_v2.c"`},
		{"fixed/lab7q1.c", "pass", "fail", `"fixed/lab7q1.c"`},
		{"new.zip", zipped("pass"), zipped("fail"), `"new.zip/lab7q1.c"`},
	} {
		both := tree(t, al+"lab7q1.c", "fail", al+tt.name, tt.fix)
		sure, overruled := saved(t, paths(alone("fail"))), saved(t, paths(alone("fail")), "Al:q1=format")
		for when, args := range map[string][]string{
			"at first":             {both},
			"in a second download": {sure, both},
			"after an overrule":    {overruled, both},
		} {
			checkContains(t, "the review "+when, markClass(t, args...)[0].Review, tt.shown)
		}
		for reason, want := range map[string]struct {
			args    []string
			results string
		}{
			"merged with the old marks": {paths(saved(t, paths(both)), sure), "Al fail?"},
			"settled":                   {paths(saved(t, paths(sure, both), "Al:q1=pass"), both), "Al pass"},
			"a copy":                    {paths(tree(t, al+"lab7q1.c", "fail", al+tt.name, tt.copy)), "Al fail"},
			"a pass":                    {paths(tree(t, al+"lab7q1.c", "pass 2", al+tt.name, tt.fix)), "Al pass"},
		} {
			expect.Equal(t, results(markClass(t, want.args...)[:1]), want.results, "%s, %s", tt.name, reason)
		}
	}

	for header, want := range map[string]string{"old": "Al fail", "mended": "Al fail?"} {
		download := tree(t, al+"lab7q1.c", "fail", al+"a.h", "old", al+"b/lab7q1.c", "fail", al+"b/a.h", header)
		expect.Equal(t, results(markClass(t, download)[:1]), want, "a copy with the %s header", header)
	}
	uploads := tree(t, "al_1_2_Lab7Q1.c", "pass", "al_1_3_lab7q1.c", "fail", "al_1_4_lab7q1 (1).c", "fail")
	expect.Equal(t, results(markClass(t, uploads)[:1]), "al fail?", "an earlier upload of another name, and a later copy")
	uploads = tree(t, "al_1_2_lab7q1.c", "pass", "al_1_3_lab7q1-1.c", "fail", "al_1_4_lab7q1 (1).c", "fail")
	expect.Equal(t, results(markClass(t, uploads)[:1]), "al fail", "an earlier upload of the same name, and a later copy")

	h, err := grade.Open(filepath.Join(tree(t, "lab7q1.c", "fail", "lab7q1_v2.c", "pass"), "lab7q1.c"))
	expect.OK(t, err)
	expect.Equal(t, markAll(t, h)[0].Review, "", "the review of the very file that the teacher named")
}

func TestASecondFileEndsNoOverruleOfAnotherQuestion(t *testing.T) {
	grade.StandIns(t)
	for q1, want := range map[string]string{"fail": "Al format fail?", `fail #include "lab7q2_v2.c"`: "Al fail? fail?"} {
		files := []string{al + "lab7q1.c", q1, al + "lab7q2.c", "fail"}
		first := saved(t, paths(tree(t, files...)), "Al:q1=format")
		second := tree(t, append(files, al+"lab7q2_v2.c", "pass")...)
		expect.Equal(t, results(markClass(t, first, second)), want, "the results with %q", q1)
		expect.Equal(t, results(markClass(t, saved(t, paths(first, second)), second)), want, "the same again")
	}
}

func TestAPassIsNotMarkedAgainForASecondFile(t *testing.T) {
	marked := grade.StandIns(t)
	first := saved(t, paths(tree(t, al+"lab7q1.c", "pass")))
	reports := markClass(t, first, tree(t, al+"lab7q1.c", "pass", al+"old/lab7q1.c", "fail"))
	expect.Equal(t, results(reports[:1]), "Al pass", "the results")
	expect.Equal(t, marked.Load(), 1, "the files marked")
}

func TestAnAnswerInAnEditorsFolder(t *testing.T) {
	grade.StandIns(t)
	for _, file := range []string{"lab/.venv/nim.py", ".venv/Scripts/nim.py", ".vscode/lab7q1.c"} {
		zipped := string(zipOf(t, fstest.MapFS{file: {Data: []byte("pass")}}))
		for _, download := range paths(tree(t, "al/"+file, "pass"), tree(t, al+file, "pass"), tree(t, "al.zip", zipped)) {
			r := markClass(t, download)[0]
			expect.Equal(t, r.Result, grade.Pass, "the result of %s", file)
			expect.Equal(t, r.Review, "", "the review of %s", file)
		}
	}
	download := tree(t, ".venv/lab7q1.c", "pass", ".vscode/lab7q1.c", "pass", "al/lab7q1.c", "fail")
	expect.Equal(t, results(markClass(t, download)), "al fail missing", "the results with such folders at the top")
}

func TestNewWorkInASkippedFolderEndsAnOverrule(t *testing.T) {
	download := func(source string) string { return tree(t, al+"lab/.idea/lab7q1.c", source) }
	overruled := saved(t, paths(download("old")), "Al:q1=fail")
	expect.Equal(t, results(markClass(t, overruled, download("old"))[:1]), "Al fail", "the results with the same work")
	expect.Equal(t, results(markClass(t, overruled, download("new"))[:1]), "Al missing?", "the results with other work")
}
