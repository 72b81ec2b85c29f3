package grade_test

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab/grade"
)

// The folders of two students in a download from Moodle.
const (
	al = "Al_1_assignsubmission_file/"
	bo = "Bo_2_assignsubmission_file/"
)

// step marks the paths as a class, and then applies rulings such as "Al:q1=pass". It returns the
// reports and their changes. It goes on after an interruption.
func step(t *testing.T, paths []string, rulings ...string) (grade.Reports, string) {
	t.Helper()
	handIns, err := grade.OpenClass(paths...)
	expect.OK(t, err)
	all, err := markWith(t, quick, handIns...)
	if !errors.Is(err, context.Canceled) {
		expect.OK(t, err)
	}
	for _, ruling := range rulings {
		who, rest, _ := strings.Cut(ruling, ":")
		q, result, _ := strings.Cut(rest, "=")
		all, err = all.Overrule(who, grade.Question(q), grade.Result(result))
		expect.OK(t, err)
	}
	return all, all.Changes(handIns...)
}

// saved returns the path of the reports that step gives.
func saved(t *testing.T, paths []string, rulings ...string) string {
	t.Helper()
	reports, _ := step(t, paths, rulings...)
	return store(t, reports)
}

// results returns each student's name, and their results for q1 and q2. A ? marks a review.
func results(reports grade.Reports) string {
	var words []string
	for _, r := range reports {
		if r.Question == grade.Q1 {
			words = append(words, r.Folder)
		}
		if r.Question == grade.Q1 || r.Question == grade.Q2 {
			words = append(words, string(r.Result)+strings.Repeat("?", min(len(r.Review), 1)))
		}
	}
	return strings.Join(words, " ")
}

func paths(all ...string) []string { return all }

func TestAfterTheFirstMarking(t *testing.T) {
	marked := grade.StandIns(t)
	download := tree(t, al+"lab7q1.c", "fail", al+"lab7q2.c", "pass", bo+"lab7q1.c", "pass", bo+"lab7q2.c", "format")
	first := saved(t, paths(download))
	setAl := saved(t, paths(first), "Al:q1=format")
	latePDF := tree(t, bo+"a.pdf", "")
	pending := saved(t, paths(first, latePDF))
	lower := tree(t, bo+"lab7q1.c", "fail", bo+"lab7q2.c", "format")
	better := tree(t, al+"lab7q1.c", "pass", al+"lab7q2.c", "pass")
	conflict := saved(t, paths(setAl, saved(t, paths(first), "Al:q1=pass")))

	tests := []struct {
		reason  string
		paths   []string
		runs    int64
		want    string
		changes []string
	}{
		{"everything is downloaded again", paths(setAl, download), 0, "Al format pass Bo pass format", nil},
		{"and given first", paths(download, setAl), 0, "Al format pass Bo pass format", nil},
		{"the same download twice", paths(download, download), 4, "Al fail pass Bo pass format", nil},
		{"better work", paths(first, better), 1, "Al pass pass Bo pass format",
			[]string{"Al (Participant 1) q1: fail (0) to pass (10); the files are different"}},
		{"better work, given first", paths(better, first), 1, "Al fail? pass Bo pass format", nil},
		{"it would end an overrule", paths(setAl, better), 1, "Al pass? pass Bo pass format",
			[]string{"Al (Participant 1) q1: format (9) to pass (10); the files are different, and it needs review"}},
		{"another question changes", paths(setAl, tree(t, al+"lab7q1.c", "fail", al+"lab7q2.c", "pass again")), 1,
			"Al format pass Bo pass format", nil},
		{"a header changes", paths(setAl, tree(t, al+"lab7q1.c", "fail", al+"lab7q2.c", "pass", al+"a.h", "")), 2,
			"Al fail? pass Bo pass format", []string{"Al (Participant 1) q1: format (9) to fail (0)"}},
		{"worse work, with nothing stored", paths(download, lower), 5, "Al fail pass Bo fail? format", nil},
		{"worse work, downloaded again", paths(saved(t, paths(first, lower)), lower), 1,
			"Al fail pass Bo fail? format", nil},
		{"one mailed file", paths(first, tree(t, "Bo/lab7q2.c", "pass")), 1, "Al fail pass Bo missing? pass", []string{
			"Bo (Participant 2) q1: pass (10) to missing (0); the files are different, and it needs review",
			"Bo (Participant 2) q2: format (9) to pass (10); the files are different",
		}},
		{"a late PDF", paths(first, latePDF), 0, "Al fail pass Bo missing? missing?",
			[]string{"q1: pass (10) to missing (0)", "q2: format (9) to missing (0)"}},
		{"and then the old work", paths(pending, download), 0, "Al fail pass Bo pass format",
			[]string{"q1: missing (0) to pass (10)", "q2: missing (0) to format (9)"}},
		{"two assistants", paths(setAl, saved(t, paths(first), "Bo:q1=fail")), 0, "Al format pass Bo fail format", []string{
			"Al (Participant 1) q1: fail (0) to format (9); set by the teacher",
			"Bo (Participant 2) q1: pass (10) to fail (0); set by the teacher",
		}},
		{"one has lower work, and the other an overrule",
			paths(saved(t, paths(saved(t, paths(first), "Bo:q2=pass"), pending)), download), 0, "Al fail pass Bo pass pass",
			[]string{"q1: missing (0) to pass (10)", "q2: missing (0) to pass (10); set by the teacher"}},
		{"one has lower work, and the other has accepted less",
			paths(saved(t, paths(saved(t, paths(lower)), pending)), lower), 1, "Bo fail? format Al fail pass",
			[]string{"q1: missing (0) to fail (0)", "q2: missing (0) to format (9)"}},
		{"a guess that is no lower, and then the old work",
			paths(saved(t, paths(first, tree(t, al+"lab7q1.c", "guess", al+"lab7q2.c", "pass"))), download), 0,
			"Al fail pass Bo pass format", nil},
		{"the same file, beside one that cannot be opened",
			paths(first, tree(t, al+"lab7q1.c", "fail", al+"lab7q2.c", "pass", al+"new.rar", "")), 2,
			"Al fail? pass Bo pass format", nil},
		{"two assistants have disagreed", paths(conflict, download), 0, "Al pass? pass Bo pass format", nil},
		{"Ctrl-C", paths(first, tree(t, al+"lab7q1.c", "stop", al+"lab7q2.c", "pass")), 1,
			"Al fail pass Bo pass format", nil},
		{"a new student by mail", paths(first, tree(t, "Participant 16/lab7q1.c", "pass")), 1,
			"Al fail pass Bo pass format Participant 16 pass missing", []string{"Participant 16 is new, with 10 of 40"}},
	}
	for _, tt := range tests {
		marked.Store(0)
		reports, changes := step(t, tt.paths)
		expect.Equal(t, results(reports), tt.want, "%s: the results", tt.reason)
		expect.Equal(t, marked.Load(), tt.runs, "%s: the files marked", tt.reason)
		expect.Equal(t, strings.Count(changes, "\n  "), len(tt.changes), "%s: the lines of\n%s", tt.reason, changes)
		checkContains(t, tt.reason+": the changes", changes, tt.changes...)
	}

	reports, _ := step(t, paths(first, tree(t, "Participant 16/lab7q1.c", "pass", "Cy/lab7q1.c", "pass")))
	named, _ := step(t, paths(store(t, reports), tree(t, "Di_16_assignsubmission_file/lab7q1.c", "pass again")))
	checkContains(t, "the results once the site has named that student", results(named), "Di pass missing")
	checkContains(t, "the upload", upload(t, reports), "\nParticipant 16,Participant 16,25,")
	checkContains(t, "the summary", reports.Summary(), "ID of their own: Cy", `such as "Participant 9"`, "group assignment")
}

func TestAGuessIsMarkedAgain(t *testing.T) {
	marked := grade.StandIns(t)
	download := tree(t, al+"lab7q1.c", "guess", al+"lab7q2.c", "pass")
	step(t, paths(saved(t, paths(download)), download))
	expect.Equal(t, marked.Load(), 3, "the files marked")
}

func TestAnOverruleOfAFileThatCannotBeMarked(t *testing.T) {
	grade.StandIns(t)
	for _, name := range []string{"Lab7Q1.c", "answers.pdf", "lab7.rar"} {
		download := func(text string) string { return tree(t, al+name, text, bo+"lab7q1.c", "pass") }
		settled := saved(t, paths(download("old")), "Al:q1=pass", "Al:q2=pass")
		reports, _ := step(t, paths(settled, download("old")))
		expect.Equal(t, results(reports), "Al pass pass Bo pass missing", "the results with the same %s", name)
		reports, _ = step(t, paths(settled, download("new")))
		expect.Equal(t, results(reports), "Al missing? missing? Bo pass missing", "the results with a new %s", name)
	}
}

func TestAnIncludedAnswerIsPartOfTheWork(t *testing.T) {
	marked := grade.StandIns(t)
	download := func(q1 string) string { return tree(t, al+"lab7q1.c", q1, al+"lab7q2.c", `pass #include "lab7q1.c"`) }
	step(t, paths(saved(t, paths(download("pass"))), download("pass again")))
	expect.Equal(t, marked.Load(), 4, "the files marked")
}

func TestEverySetHasALine(t *testing.T) {
	grade.StandIns(t)
	download := tree(t, al+"lab7q1.c", "fail", bo+"lab7q1.c", "fail")
	const line = "Changes:\n  Bo (Participant 2) q1: fail (0) to pass (10); set by the teacher\n"
	for _, path := range paths(download, saved(t, paths(download))) {
		_, changes := step(t, paths(path), "2:q1=pass")
		expect.Equal(t, changes, line, "the changes")
	}
	_, changes := step(t, paths(download), "1:q1=pass", "2:q1=pass")
	expect.Equal(t, changes, "Changes:\n  everyone q1: fail (0) to pass (10); set by the teacher\n", "the same for all")
}

func TestChangesOfTheWholeClass(t *testing.T) {
	handIns, err := grade.OpenClass(store(t, slices.Concat(
		marked("Moodle", "Al", "Participant 1", "q1=pass q2=pass"),
		marked("Moodle", "Bo", "Participant 2", "q1=pass q2=missing"),
	)))
	expect.OK(t, err)
	for i := range handIns {
		handIns[i].Questions = []grade.Question{grade.Q1}
	}
	reports, err := markAll(t, handIns...).WithScale(nil, grade.Worth{"": 5})
	expect.OK(t, err)
	expect.Equal(t, results(reports), "Al pass? Bo pass", "the results of one question")
	const points = "-points pass=10,format=9,fail=0,missing=0"
	expect.Equal(t, reports.Changes(handIns...), "Changes:\n"+
		"  everyone: the scale was "+points+", and is now "+points+" -worth 5\n"+
		"  everyone q2: it no longer counts, so its points are lost\n", "the changes")
}

func TestBlackboardsUsernames(t *testing.T) {
	grade.StandIns(t)
	download := func(assignment, source string, users ...string) string {
		var files []string
		for _, user := range users {
			files = append(files, assignment+"_"+user+"_attempt_2026-10-01-09-00-00_lab7q1.c", source)
		}
		return tree(t, files...)
	}
	tests := []struct{ assignment, late, want string }{
		{"Lab7", "lee", "ann_lee fail missing lee pass missing"},
		{"Lab7", "ann_lee", "ann_lee pass missing lee fail missing"},
		{"Lab7", "kim_lee", "ann_lee fail missing lee pass? missing"},
		{"Lab_7", "ann_lee", "ann_lee pass? missing lee fail missing"},
		{"Lab_7", "ann_lee kim lee", "ann_lee pass missing lee pass missing kim pass missing"},
	}
	for _, tt := range tests {
		first := saved(t, paths(download(tt.assignment, "fail", "lee", "ann_lee")))
		reports, _ := step(t, paths(first, download(tt.assignment, "pass", strings.Fields(tt.late)...)))
		expect.Equal(t, results(reports), tt.want, "%s, late from %s", tt.assignment, tt.late)
	}
}

func TestNamesThatAreNotUTF8(t *testing.T) {
	grade.StandIns(t)
	const xu, jia, yi, wang = "\xb3\x5c", "\xa5\xd2", "\xa4\x41", "\xa4\xfd" // in Big5
	for _, names := range [][]string{
		{xu + jia + "/nim.py", xu + yi + "/lab21/nim.py", wang + "/nim.py"},
		{xu + jia + `\nim.py`, xu + yi + `\lab21\nim.py`, wang + xu + `\nim.py`},
	} {
		var b bytes.Buffer
		z := zip.NewWriter(&b)
		for _, name := range names {
			w, err := z.Create(name)
			expect.OK(t, err)
			io.WriteString(w, "pass")
		}
		expect.OK(t, z.Close())
		reports := markClass(t, filepath.Join(tree(t, "all.zip", b.String()), "all.zip"))
		checkContains(t, "the summary", reports.Summary(), "Students: 3\n  nim: 3 pass")
	}

	dir := tree(t, "al/nim.py", "pass")
	if err := os.Rename(filepath.Join(dir, "al"), filepath.Join(dir, "Jos\xe9")); err != nil || runtime.GOOS != "linux" {
		t.Skip("this system has no such names")
	}
	checkContains(t, "the report", markClass(t, dir).String(), "Jos%E9: missing\n  needs review", "is not UTF-8")
}

func TestWithNoHashAnotherResultIsOtherWork(t *testing.T) {
	overruled := saved(t, paths(store(t, marked("folders", "al", "", "q1=fail"))), "al:q1=format")
	reports, _ := step(t, paths(overruled, store(t, marked("folders", "al", "", "q1=pass"))))
	expect.Equal(t, results(reports), "al pass?", "the results")
}

func TestChoosingAQuestionEndsNoReview(t *testing.T) {
	handIns, err := grade.OpenClass(store(t, marked("folders", "al", "", "q1=pass q2=missing?")))
	expect.OK(t, err)
	handIns[0].Questions = []grade.Question{grade.Q1}
	expect.Equal(t, results(markAll(t, handIns...)), "al pass?", "the results")
}

func TestAReportThatComesBackGetsTheNewScale(t *testing.T) {
	grade.StandIns(t)
	withWorth := func(worth float64, paths ...string) string {
		reports, err := markClass(t, paths...).WithScale(nil, grade.Worth{"": worth})
		expect.OK(t, err)
		return store(t, reports)
	}
	download := tree(t, al+"lab7q1.c", "pass", bo+"lab7q1.c", "pass")
	pending := withWorth(5, withWorth(25, download), tree(t, bo+"a.pdf", ""))
	checkContains(t, "the marks", marks(t, markClass(t, pending, download)), "Bo,Participant 2,,5,0,0,0,5")
}

func TestTheOtherLabAfterAnEmptyHandIn(t *testing.T) {
	grade.StandIns(t)
	h, err := grade.Open(tree(t))
	expect.OK(t, err)
	h.Questions = []grade.Question{grade.Q1}
	h.Replaces = &grade.HandIn{Reports: markAll(t, h)}
	h.Files = os.DirFS(tree(t, "nim.py", "pass"))
	checkContains(t, "the review", markAll(t, h)[0].Review, `"nim.py" was handed in`)
}
