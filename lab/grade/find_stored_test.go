package grade_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab/grade"
)

// jsonFile returns the path of a new file of reports with that text.
func jsonFile(t testing.TB, text string) string {
	path := filepath.Join(t.TempDir(), "reports.json")
	expect.OK(t, os.WriteFile(path, []byte(text), 0o666))
	return path
}

func store(t testing.TB, reports grade.Reports) string {
	var text strings.Builder
	expect.OK(t, reports.WriteJSON(&text))
	return jsonFile(t, text.String())
}

// markWith returns all the reports that g yields, and its error.
func markWith(t testing.TB, g grade.Grader, handIns ...grade.HandIn) (grade.Reports, error) {
	var all grade.Reports
	for reports, err := range g.Mark(t.Context(), handIns...) {
		if err != nil {
			return all, err
		}
		all = append(all, reports...)
	}
	return all, nil
}

func markAll(t testing.TB, handIns ...grade.HandIn) grade.Reports {
	all, err := markWith(t, quick, handIns...)
	expect.OK(t, err)
	return all
}

func markClass(t testing.TB, paths ...string) grade.Reports {
	handIns, err := grade.OpenClass(paths...)
	expect.OK(t, err)
	return markAll(t, handIns...)
}

// stored returns reports after they have been written and read back.
func stored(t *testing.T, reports grade.Reports) grade.Reports {
	return markClass(t, store(t, reports))
}

func TestStoredReportsAreNotRunAgain(t *testing.T) {
	t.Setenv("CC", "no-compiler-is-needed")
	want := slices.Clone(class)
	for _, i := range []int{0, 1, 5} {
		want[i].Layout = "Canvas" // as their IDs show
	}
	expect.Equal(t, stored(t, class), want, "the class, read back")
}

// Users have such a file, so it must never be edited.
func TestAStoredClassOpens(t *testing.T) {
	const path = "testdata/v1/class.json"
	reports := markClass(t, path)
	var text, upload strings.Builder
	expect.OK(t, reports.WriteJSON(&text))
	withoutLayout := strings.ReplaceAll(text.String(), ",\n    \"Layout\": \"Moodle\"", "")
	expect.Equal(t, withoutLayout, string(expect.ReadFile(t, path)), "the class, written again")
	expect.OK(t, reports.WriteUpload(&upload, nil))
	checkContains(t, "the upload", upload.String(), "\nParticipant 7,Zoë Ng,10,-,", "\nParticipant 10,Di,0.000001,-,")
}

// Users have such a file, so it must never be edited. It has an overrule, a review and a scale.
func TestAStoredClassOfVersion2Opens(t *testing.T) {
	grade.StandIns(t)
	const path = "testdata/v2/class.json"
	reports := markClass(t, path)
	var text strings.Builder
	expect.OK(t, reports.WriteJSON(&text))
	expect.Equal(t, text.String(), string(expect.ReadFile(t, path)), "the class, written again")
	checkContains(t, "the marks", marks(t, reports), "Zoë Ng,Participant 2,,22.5,22.5")

	reports, _ = step(t, paths(saved(t, paths(path), "Cy:q1=pass"), saved(t, paths(path), "Al:q1=fail")))
	expect.Equal(t, results(reports), "Al fail Cy pass Zoë Ng format", "two assistants' results")
	again := tree(t, "Al_1_assignsubmission_file/lab7q1.c", "pass", "Zoë Ng_2_assignsubmission_file/lab7q1.c", "fail")
	reports, _ = step(t, paths(path, again))
	expect.Equal(t, results(reports), "Al pass Cy missing? Zoë Ng fail?", "the results of a second download")
}

// Users have such a file, so it must never be edited. It has hashes, a dispute and held reports.
func TestAStoredClassOfVersion3Opens(t *testing.T) {
	const path = "testdata/v3/class.json"
	for _, args := range [][]string{{path}, {path, path}} {
		var text strings.Builder
		expect.OK(t, markClass(t, args...).WriteJSON(&text))
		expect.Equal(t, text.String(), string(expect.ReadFile(t, path)), "the class, written again")
	}

	// The hashes must still match the work that they were made from.
	filesMarked := grade.StandIns(t)
	sound := func(name string) string { return string(expect.ReadFile(t, "testdata/sound", name)) }
	reports := markClass(t, path, tree(t, bo+"lab7q1.c", sound("lab7q1.c"), bo+"game.h", sound("game.h")))
	expect.Equal(t, results(reports), "Al format Bo pass Cy pass? Zoë Ng missing?", "the results with Bo's first work")
	expect.Equal(t, filesMarked.Load(), 0, "the files marked")
}

// Users have such a file, so it must never be edited. One report holds two others, and two
// overrules with no Settled were made beside a second file.
func TestOverrulesOfVersion3StillCount(t *testing.T) {
	grade.StandIns(t)
	const path = "testdata/v3/held-two.json"
	var text strings.Builder
	expect.OK(t, markClass(t, path, path).WriteJSON(&text))
	expect.Equal(t, text.String(), string(expect.ReadFile(t, path)), "the class, written again")

	const cy, source = "Cy_3_assignsubmission_file/", "fail and not C\n"
	download := func(fix string) string {
		return tree(t, bo+"lab7q1.c", source, bo+"fixed/lab7q1.c", fix, cy+"lab7q1.c", source, cy+"lab7q1 (1).c", "pass\n")
	}
	same := download("pass\n")
	held := saved(t, paths(path, same))
	for _, args := range [][]string{{path, same}, {held}, {held, same}, {path, held}} {
		expect.Equal(t, results(markClass(t, args...)), "Al format? Bo fail? Cy fail?", "the results with the second files")
	}
	onQ1 := func(args ...string) grade.Reports {
		return slices.DeleteFunc(markClass(t, args...), func(r grade.Report) bool { return r.Question != grade.Q1 })
	}
	expect.Equal(t, results(onQ1(same, path)), "Bo format? Cy fail? Al format?", "the results with the stored file last")
	checkContains(t, "the summary", markClass(t, held).Summary(),
		`"fixed/lab7q1.c" was handed in too, and differs from the file marked; it would replace format, which the teacher set`)

	again := saved(t, paths(held), "Bo:q1=format", "Cy:q1=fail")
	for _, args := range [][]string{{again, same}, {same, again}, {again, path}, {path, again}, {again, held}} {
		checkContains(t, "the marks once they are set again", marks(t, onQ1(args...)),
			"Bo,Participant 2,,9,9\n", "Cy,Participant 3,,0,0\n")
	}
	expect.Equal(t, results(markClass(t, again, download("pass anew"))), "Al format? Bo fail? Cy fail", "the results with a new fix")

	changed := saved(t, paths(path), "Al:q1=format", "Bo:q1=pass")
	expect.Equal(t, results(markClass(t, changed, path)), "Al format Bo pass Cy fail", "the results of later decisions")
}

// Users have such a file, so it must never be edited. Its overrules have settled other work and each other.
func TestAStoredClassOfVersion4Opens(t *testing.T) {
	const path, older = "testdata/v4/class.json", "testdata/v3/held-two.json"
	for _, args := range [][]string{{path}, {path, older}, {older, path}} {
		var text strings.Builder
		expect.OK(t, markClass(t, args...).WriteJSON(&text))
		expect.Equal(t, text.String(), string(expect.ReadFile(t, path)), "%q, written again", args)
	}
}

func TestTheLimitOfHeldReports(t *testing.T) {
	holding := func(n int) string {
		const report = `{"Question":"q1","Result":"pass"`
		return jsonFile(t, "["+strings.Repeat(report+`,"Earlier":`, n)+report+strings.Repeat("}", n+1)+"]")
	}
	expect.Equal(t, len(markClass(t, holding(100))), 1, "the reports of a file at the limit")
	for _, n := range []int{101, 9000} {
		_, err := grade.OpenAll(holding(n))
		expect.Error(t, err, sticks.ErrInvalid, "earlier reports, want at most 100", "OpenAll with %d held", n)
	}
}

func TestTheLimitsOfOverrules(t *testing.T) {
	chain := func(overrules, entries int) string {
		var first *grade.Report
		for i := range overrules {
			r := grade.Report{Question: grade.Q1, Result: grade.Pass, Hash: "same", Earlier: first}
			r.Notes = []string{"the teacher set this result; the grader gave fail"}
			for j := range entries {
				r.Settled = append(r.Settled, fmt.Sprint("decision ", i, ".", j))
			}
			first = &r
		}
		return store(t, grade.Reports{*first})
	}
	for _, path := range paths(chain(25, 1), chain(2, 500)) {
		expect.Equal(t, len(markClass(t, path)), 1, "the reports of a file at a limit")
	}
	for path, names := range map[string]string{
		chain(26, 1):    "26 overrules, want at most 25",
		chain(100, 100): "100 overrules, want at most 25",
		chain(7, 143):   "1001 entries of Settled, want at most 1000",
	} {
		_, err := grade.OpenAll(path)
		expect.Error(t, err, sticks.ErrInvalid, names, "OpenAll")
	}
}

// Hashes are stored, so a want must never be edited. No file here needs review.
func TestHashBesideAFileOfNearlyItsName(t *testing.T) {
	grade.StandIns(t)
	for _, tt := range []struct {
		reason, want string
		files        []string
	}{
		{"it is imported", "d87356cbd0c90d6630e0137d4fa770da+d87356cbd0c90d6630e0137d4fa770da", []string{"al/nim.py", "fail \nimport nim_row", "al/nim_row.py", ""}},
		{"it is a later copy", "7c8285d2ac99da77b6278144034448fa", []string{"al_1_2_lab7q1.c", "fail", "al_1_3_Lab7Q1.c", "fail"}},
		{"it is included, and was uploaded earlier", "6ce4c908009bb0f53bea78a481af3ee0",
			[]string{"al_1_2_lab7q1b.c", "", "al_1_3_lab7q1.c", `fail #include "lab7q1b.c"`}},
	} {
		expect.Equal(t, markClass(t, tree(t, tt.files...))[0].Hash, tt.want, "the hash where %s", tt.reason)
	}
}

// Hashes are stored, so a want must never be edited.
func TestHashOfWorkThatCannotBeMarked(t *testing.T) {
	r := markClass(t, tree(t, "al/Lab7Q1.c", "text"))[0]
	expect.Equal(t, r.Hash, "8b42d48dcd732e9ee5c7f4335b9cd1c6", "the hash")
}

func TestQuestionsOfStoredReports(t *testing.T) {
	handIns, err := grade.OpenAll(store(t, marked("", "al", "", "q1=pass q3=fail nim=pass")))
	expect.OK(t, err)
	handIns[0].Questions = []grade.Question{grade.Lab7}
	want := marked("", "al", "", "q1=pass q2=missing q3=fail q4=missing")
	expect.Equal(t, markAll(t, handIns...), want, "the reports for Lab 7")
}

func TestDamagedReports(t *testing.T) {
	const good = `{"Question":"q1","Result":"pass"}`
	_, err := grade.OpenAll(jsonFile(t, "\uFEFF["+good+"]\r\n"))
	expect.OK(t, err)
	for text, names := range map[string]string{
		"":                                    "does not start with [",
		`{"tests":[]}`:                        "does not start with [",
		"[]":                                  "no report",
		"[null]":                              `report 1: sticks: invalid value: result ""`,
		"[" + good:                            "report",
		"[" + good + `,{"Res`:                 "report 2",
		"[" + good + "][]":                    "more after",
		`[{"Name":"zero","Games":10}]`:        `unknown field "Name"`,
		`[{"Question":"q5","Result":"pass"}]`: `"q5"`,
		`[{"Result":"pass"}]`:                 `question ""`,
		`[{"Result":"missing","Worth":"-1"}]`: "a worth of -1",

		`[{"Result":"missing","Earlier":{"Result":"good"}}]`: `"good"`,

		`[{"Result":"missing","Earlier":{"Result":"missing","Earlier":{"Result":"bad"}}}]`: `"bad"`,
	} {
		_, err := grade.OpenAll(jsonFile(t, text))
		expect.Error(t, err, sticks.ErrInvalid, names, "OpenAll(%q)", text)
	}
	huge := jsonFile(t, "[")
	expect.OK(t, os.Truncate(huge, 100_000_001))
	_, err = grade.OpenAll(huge)
	expect.Error(t, err, sticks.ErrTooLarge, "at most 100 MB", "OpenAll(a huge file)")
}
