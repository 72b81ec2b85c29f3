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

	"github.com/sticks/sticks"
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
	passAl := saved(t, paths(first), "Al:q1=pass")
	conflict := saved(t, paths(setAl, passAl))
	mailedGuess := saved(t, paths(first, tree(t, "Al/lab7q1.c", "guess")))
	const ed = "Ed_1_assignsubmission_file/"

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
		{"worse work, downloaded again", paths(saved(t, paths(first, lower)), lower), 0,
			"Al fail pass Bo fail? format", nil},
		{"one mailed file", paths(first, tree(t, "Bo/lab7q2.c", "pass")), 1, "Al fail pass Bo pass pass",
			[]string{"Bo (Participant 2) q2: format (9) to pass (10); the files are different"}},
		{"one file is handed in again", paths(first, tree(t, bo+"lab7q2.c", "pass")), 1, "Al fail pass Bo pass pass",
			[]string{"q2: format (9) to pass (10)"}},
		{"a question that was missing", paths(first, tree(t, bo+"lab7q3.c", "pass")), 1, "Al fail pass Bo pass format",
			[]string{"q3: missing (0) to pass (10); the files are different"}},
		{"a mailed folder in lower case", paths(first, tree(t, "bo/lab7q2.c", "pass")), 1, "Al fail pass Bo pass pass",
			[]string{"Bo (Participant 2) q2: format (9) to pass (10)"}},
		{"the same work under another name", paths(setAl, tree(t, ed+"lab7q1.c", "fail", ed+"lab7q2.c", "pass")), 0,
			"Ed format? pass? Bo pass format", nil},
		{"and that, opened again", paths(saved(t, paths(setAl, tree(t, ed+"lab7q1.c", "fail")))), 0,
			"Ed format? pass? Bo pass format", nil},
		{"a dispute, and a later file of the second assistant",
			paths(conflict, saved(t, paths(passAl), "Bo:q2=format")), 0, "Al pass? pass Bo pass format",
			[]string{"Bo (Participant 2) q2: format (9) to format (9); set by the teacher"}},
		{"a guess that is no lower, and then older marks", paths(mailedGuess, first), 0, "Al fail? pass Bo pass format", nil},
		{"a misnamed file, and then only another question",
			paths(saved(t, paths(tree(t, al+"Lab7_Q1.c", "pass"))), tree(t, al+"lab7q2.c", "pass")), 1, "Al missing? pass",
			[]string{"q2: missing (0) to pass (10)"}},
		{"lower work, and then work that is as good as the first",
			paths(saved(t, paths(first, tree(t, bo+"lab7q2.c", "fail"))), tree(t, bo+"lab7q2.c", "format again")), 1,
			"Al fail pass Bo pass format?", []string{"q2: fail (0) to format (9)"}},
		{"a late PDF", paths(first, latePDF), 0, "Al fail pass Bo missing? missing?",
			[]string{"q1: pass (10) to missing (0)", "q2: format (9) to missing (0)"}},
		{"and then the old work", paths(pending, download), 0, "Al fail pass Bo pass format?",
			[]string{"q1: missing (0) to pass (10)", "q2: missing (0) to format (9)"}},
		{"two assistants", paths(setAl, saved(t, paths(first), "Bo:q1=fail")), 0, "Al format pass Bo fail format", []string{
			"Al (Participant 1) q1: fail (0) to format (9); set by the teacher",
			"Bo (Participant 2) q1: pass (10) to fail (0); set by the teacher",
		}},
		{"one has lower work, and the other an overrule",
			paths(saved(t, paths(saved(t, paths(first), "Bo:q2=pass"), pending)), download), 0, "Al fail pass Bo pass pass",
			[]string{"q1: missing (0) to pass (10)", "q2: missing (0) to pass (10); set by the teacher"}},
		{"one has lower work, and the other has accepted less",
			paths(saved(t, paths(saved(t, paths(lower)), pending)), lower), 0, "Bo fail? format? Al fail pass",
			[]string{"q1: missing (0) to fail (0)", "q2: missing (0) to format (9)"}},
		{"a guess that is no lower, and then the old work", paths(mailedGuess, download), 0,
			"Al fail? pass Bo pass format", nil},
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

// orders returns the three paths in every order.
func orders(a, b, c string) [][]string {
	return [][]string{{a, b, c}, {a, c, b}, {b, a, c}, {b, c, a}, {c, a, b}, {c, b, a}}
}

func TestThreeAssistantsInAnyOrder(t *testing.T) {
	grade.StandIns(t)
	first := saved(t, paths(tree(t, al+"lab7q1.c", "fail")))
	set := func(result string) string { return saved(t, paths(first), "Al:q1="+result) }
	for _, order := range orders(set("format"), set("pass"), set("pass")) {
		for _, args := range [][]string{order, {saved(t, order[:2]), order[2]}} {
			r := markClass(t, args...)[0]
			expect.Equal(t, r.Review, "it has been overruled in two ways", "the review")
			expect.Equal(t, r.Earlier.Result != r.Result && r.Earlier.Earlier == nil, true, "whether it holds just the other")
		}
	}
}

func TestTwoMarkingsOfTheSameWork(t *testing.T) {
	marking := func(result string) string {
		reports := marked("folders", "al", "", "q1="+result)
		reports[0].Hash = "same"
		return store(t, reports)
	}
	for _, tt := range []struct{ first, second, want string }{
		{"pass?", "fail", "al fail"},
		{"fail", "pass?", "al fail"},
		{"pass", "fail", "al fail?"},
		{"fail", "pass", "al pass?"},
	} {
		merged := saved(t, paths(marking(tt.first), marking(tt.second)))
		expect.Equal(t, results(markClass(t, merged)), tt.want, "%s and then %s", tt.first, tt.second)
	}
}

func TestOnlyASurePassEndsAReview(t *testing.T) {
	grade.StandIns(t)
	work := func(source string) string { return tree(t, al+"lab7q1.c", source) }
	expect.Equal(t, markClass(t, work("guess"), work("pass"))[0].Earlier, nil, "what a sure pass holds")

	// Otherwise a second marking of the later work could end the earlier review, with no pass.
	held := markClass(t, work("guess"), work("slow"))[0].Earlier
	if held == nil || held.Review != "a guess" {
		t.Errorf("a pass that is a guess holds %v, want the earlier report", held)
	}
}

func TestTheReasonAboutANameIsGivenOnce(t *testing.T) {
	grade.StandIns(t)
	path := saved(t, paths(tree(t, al+"lab7q1.c", "fail"), tree(t, "Ed_1_assignsubmission_file/lab7q1.c", "guess")))
	expect.Equal(t, markClass(t, saved(t, paths(path)))[0].Review, "another hand-in has the same ID; a guess", "the review")
}

func TestAHeldReportHasNoScale(t *testing.T) {
	grade.StandIns(t)
	first, err := markClass(t, tree(t, al+"lab7q1.c", "pass")).WithScale(nil, grade.Worth{"": 25})
	expect.OK(t, err)
	r := markClass(t, store(t, first), tree(t, al+"lab7q1.c", "fail"))[0]
	if r.Worth == nil || r.Earlier.Worth != nil || r.Earlier.Points != nil {
		t.Errorf("the report has the worth %v, and holds %#v; want a scale only in the first", r.Worth, r.Earlier)
	}
}

// These reasons are in users' files, so they must never be edited. Such a report is no guess, so its
// work is not marked again, and its review ends when it holds nothing.
func TestStoredReasonsForALoss(t *testing.T) {
	filesMarked := grade.StandIns(t)
	download := tree(t, al+"lab7q1.c", "format")
	reports := markClass(t, download)
	for _, reason := range []string{
		"another hand-in has the same ID",
		"it has been overruled in two ways",
		"another marking of the same work gave another result",
		"the teacher set the result of another hand-in of this student's",
		"another hand-in of this student's has a better result",
		"another hand-in of this student's still needs review",
	} {
		filesMarked.Store(0)
		reports[0].Review = reason
		expect.Equal(t, markClass(t, store(t, reports), download)[0].Review, "", "the review after %q", reason)
		expect.Equal(t, filesMarked.Load(), 0, "the files marked after %q", reason)
	}

	// This one gives way to any report on the question.
	neverMarked := marked("Moodle", "Al", "Participant 1", "q1=missing")
	neverMarked[0].Review = "this question was left out when the student's work was marked"
	expect.Equal(t, markClass(t, store(t, neverMarked), download)[0].Review, "", "the review once it is marked")
}

func TestEveryHeldReportIsShown(t *testing.T) {
	grade.StandIns(t)
	work := func(source string) string { return tree(t, al+"lab7q1.c", source) }
	guess := work("guess")
	reports := stored(t, markClass(t, work("pass"), guess, work("format")))
	dir := t.TempDir()
	expect.OK(t, reports.WriteDir(dir, nil))
	checkContains(t, "review.txt", string(expect.ReadFile(t, dir, "review.txt")),
		"  it would replace: fail, which is a guess, since a guess\n  it would replace: pass\n",
		"  earlier file: "+filepath.ToSlash(guess))

	settled, err := reports.Overrule("Al", grade.Q1, grade.Format)
	expect.OK(t, err)
	expect.Equal(t, stored(t, settled)[0].Earlier, nil, "what it holds after an overrule")

	reports[0].Earlier.Earlier = reports[0].Earlier
	checkContains(t, "a report that holds a ring", markAll(t, grade.HandIn{Reports: reports}).String(), "would replace")
}

func TestQuestionsThatWereMarkedApart(t *testing.T) {
	q1 := store(t, slices.Concat(marked("folders", "al", "", "q1=pass"), marked("folders", "bo", "", "q1=fail")))
	q2 := store(t, slices.Concat(marked("folders", "al", "", "q2=format"), marked("folders", "bo", "", "q2=pass")))
	for _, order := range [][]string{{q1, q2}, {q2, q1}} {
		reports, changes := step(t, order)
		expect.Equal(t, marks(t, reports), "Student,ID,Section,q1,q2,Total\nal,,,10,9,19\nbo,,,0,10,10\n", "the marks")
		expect.Equal(t, changes, "", "the changes")
	}
}

// markOn marks the paths as a class, as with -q.
func markOn(t *testing.T, q grade.Question, paths ...string) grade.Reports {
	handIns, err := grade.OpenClass(paths...)
	expect.OK(t, err)
	for i := range handIns {
		handIns[i].Questions = []grade.Question{q}
	}
	return markAll(t, handIns...)
}

func TestALabThatNobodyMarked(t *testing.T) {
	grade.StandIns(t)
	const cy = "Cy_3_assignsubmission_file/"
	files := []string{al + "lab7q1.c", "pass", al + "nim.py", "pass", cy + "lab7q1.c", "pass", cy + "nim.py", "pass"}
	monday := tree(t, files...)
	tuesday := tree(t, append(files, bo+"lab7q1.c", "pass", bo+"nim.py", "format")...)
	withoutNim := tree(t, append(files, bo+"lab7q1.c", "pass")...)
	lab21, lab7 := store(t, markOn(t, grade.Lab21, monday)), store(t, markOn(t, grade.Lab7, tuesday))
	merged := saved(t, paths(lab21, lab7))
	for _, tt := range []struct {
		reason string
		paths  []string
		want   string // Bo's nim and total
	}{
		{"the merge", paths(lab21, lab7), "0,"},
		{"in the other order", paths(lab7, lab21), "0,"},
		{"opened again", paths(merged), "0,"},
		{"with mail for the other lab", paths(lab21, lab7, tree(t, "Bo/lab7q1.c", "pass 2")), "0,"},
		{"the download marks it", paths(merged, tuesday), "9,19"},
		{"also in the same step", paths(lab21, lab7, tuesday), "9,19"},
		{"a -set settles it", paths(saved(t, paths(merged), "Bo:nim=missing"), lab7), "0,10"},
		{"a marking of both labs shows that it was left out", paths(saved(t, paths(withoutNim)), lab7), "0,10"},
	} {
		checkContains(t, tt.reason+": the marks", marks(t, markClass(t, tt.paths...)),
			"Al,Participant 1,,10,0,0,0,10,20\n", "Bo,Participant 2,,10,0,0,0,"+tt.want+"\n")
	}
}

// Hand-ins that were marked one by one are no class, so neither owes the other's lab.
func TestALabThatNobodyMarkedOutsideAClass(t *testing.T) {
	reports := markClass(t, store(t, marked("", "al", "", "q1=pass")), store(t, marked("", "bo", "", "nim=pass")))
	expect.Equal(t, reports.String(), "al q1: pass\nbo nim: pass\n", "the merged reports")
}

func TestAQuestionThatNobodyMarked(t *testing.T) {
	grade.StandIns(t)
	monday := tree(t, al+"lab7q1.c", "pass", al+"lab7q2.c", "pass")
	tuesday := tree(t, al+"lab7q1.c", "pass", al+"lab7q2.c", "pass", bo+"lab7q1.c", "format", bo+"lab7q2.c", "pass")
	q1, q2 := store(t, markOn(t, grade.Q1, monday)), store(t, markOn(t, grade.Q2, tuesday))
	merged := saved(t, paths(q1, q2))
	for _, tt := range []struct {
		reason string
		paths  []string
		want   string
	}{
		{"the merge", paths(q1, q2), "Bo missing? pass"},
		{"in the other order", paths(q2, q1), "Bo missing? pass"},
		{"opened again", paths(merged), "Bo missing? pass"},
		{"a mailed file for the other question", paths(merged, tree(t, "Bo/lab7q2.c", "pass 2")), "Bo missing? pass"},
		{"the download marks it", paths(merged, tuesday), "Bo format pass"},
		{"also when it is given first", paths(tuesday, merged), "Bo format pass"},
		{"a download with no file for it", paths(merged, tree(t, bo+"lab7q2.c", "pass")), "Bo missing pass"},
		{"a -set settles it", paths(saved(t, paths(merged), "Bo:q1=missing"), merged, q2), "Bo missing pass"},
	} {
		expect.Equal(t, results(markClass(t, tt.paths...)), "Al pass pass "+tt.want, "%s", tt.reason)
	}
	checkContains(t, "the summary", markClass(t, merged).Summary(), "q1: missing; this question was left out", "has 1 of 2")
	expect.Equal(t, results(markOn(t, grade.Lab7, q1)), "Al pass missing?", "the whole lab, asked of one question's marks")
}

func TestWorkForTheRightLabHasALine(t *testing.T) {
	grade.StandIns(t)
	first := saved(t, paths(tree(t, "al/lab7q1.c", "pass", "bo/lab7q1.c", "pass", "cy/nim.py", "pass")))
	_, changes := step(t, paths(first, tree(t, "cy/lab7q1.c", "pass")))
	checkContains(t, "the changes", changes, "cy q1: missing (0) to pass (10)")
}

func TestStoredScalesMustAgree(t *testing.T) {
	withWorth := func(w grade.Worth) string {
		reports, err := marked("folders", "al", "", "q1=pass").WithScale(nil, w)
		expect.OK(t, err)
		return store(t, reports)
	}
	none, plain, of25 := store(t, marked("folders", "al", "", "q1=pass")), withWorth(nil), withWorth(grade.Worth{"": 25})
	for _, order := range orders(of25, plain, plain) {
		handIns, err := grade.OpenClass(order...)
		expect.OK(t, err)
		_, err = markWith(t, quick, handIns...)
		for _, names := range []string{`missing=0"`, `missing=0 -worth 25"`, "give -worth"} {
			expect.Error(t, err, sticks.ErrInvalid, names, "Mark")
		}
		reports, err := markWith(t, grade.Grader{Worth: grade.Worth{"": 25}}, handIns...)
		expect.OK(t, err)
		checkContains(t, "the marks once it is settled", marks(t, reports), "al,,,25,25")
		checkContains(t, "the changes", reports.Changes(handIns...), "the scale was")
	}
	for _, order := range orders(of25, none, of25) {
		checkContains(t, "the marks beside a file with no scale", marks(t, markClass(t, order...)), "al,,,25,25")
	}
}

func TestAGuessIsMarkedAgain(t *testing.T) {
	marked := grade.StandIns(t)
	download := tree(t, al+"lab7q1.c", "guess", al+"lab7q2.c", "pass")
	step(t, paths(saved(t, paths(download)), download))
	expect.Equal(t, marked.Load(), 3, "the files marked")
}

func TestAnOverruleOfAFileThatCannotBeMarked(t *testing.T) {
	grade.StandIns(t)
	for name, q2 := range map[string]string{"Lab7Q1.c": "pass", "answers.pdf": "missing?", "lab7.rar": "missing?"} {
		download := func(text string) string { return tree(t, al+name, text, bo+"lab7q1.c", "pass") }
		settled := saved(t, paths(download("old")), "Al:q1=pass", "Al:q2=pass")
		reports, _ := step(t, paths(settled, download("old")))
		expect.Equal(t, results(reports), "Al pass pass Bo pass missing", "the results with the same %s", name)
		reports, _ = step(t, paths(settled, download("new")))
		expect.Equal(t, results(reports), "Al missing? "+q2+" Bo pass missing", "the results with a new %s", name)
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
	_, changes = step(t, paths(tree(t, bo+"lab7q1.c", "fail")), "2:q1=pass")
	expect.Equal(t, changes, line, "the changes of a class of one")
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
	checkContains(t, "the marks", marks(t, markClass(t, pending, download)), "Bo,Participant 2,,5,0,0,0,\n")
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
