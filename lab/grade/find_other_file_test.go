package grade_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab/grade"
)

// asks ends the text of a stand-in that is to look like a program.
const asks = " input()"

// reviewOf returns the review of the first report of a download with those files.
func reviewOf(t *testing.T, files ...string) string { return markClass(t, tree(t, files...))[0].Review }

func TestAFixOfAnyNameNeedsReview(t *testing.T) {
	grade.StandIns(t)
	for answer, fixes := range map[string][]string{
		"lab7q1.c": {"main.c", "q1_fixed.c", "lab7q1.c.txt", "src/game.cpp", "nim.c"},
		"nim.py":   {"lab21.py", "nim.py.txt", "lab7q1.py"},
	} {
		for _, fix := range fixes {
			named := fmt.Sprintf("%q", fix)
			checkContains(t, "the review of a fail", reviewOf(t, al+answer, "fail", al+fix, "pass"+asks), named)
			checkContains(t, "the review of a format", reviewOf(t, al+answer, "format", al+fix, "pass"+asks), named)
			expect.Equal(t, reviewOf(t, al+answer, "pass 2", al+fix, "pass"+asks), "", "the review of a pass beside %s", fix)
			expect.Equal(t, reviewOf(t, al+answer, "fail"+asks, al+fix, "fail"+asks), "", "the review beside a copy in %s", fix)
		}
	}
}

func TestWhichOtherFilesNeedReview(t *testing.T) {
	grade.StandIns(t)
	const sure = ""
	tests := []struct {
		reason string
		files  []string // of which the first is the answer
		named  string
	}{
		{"a document and a note", []string{"lab7q1.c", "fail", "lab7q1.pdf", asks, "notes.txt", asks}, sure},
		{"other questions' answers",
			[]string{"lab7q1.c", "fail", "lab7q2.c", "pass" + asks, "Lab7Q3.c", asks, "nim.py", "pass" + asks}, sure},
		{"included files", []string{"lab7q1.c", `fail #include "lab7q1.h"`, "lab7q1.h", `#include "a.c"`, "a.c", asks}, sure},
		{"what another answer includes", []string{"lab7q1.c", "fail", "lab7q2.c", `pass #include "a.c"`, "a.c", asks}, sure},
		{"unless that has nearly this name",
			[]string{"lab7q1.c", "fail", "lab7q2.c", `pass #include "lab7q1b.c"`, "lab7q1b.c", ""}, "lab7q1b.c"},
		{"an include after a comment", []string{"lab7q1.c", "fail \n/* ours */ #include \"a.c\"", "a.c", asks}, sure},
		{"an include in a comment of the other kind", []string{"lab7q1.c", "fail \n/* #include \"a.c\" */", "a.c", asks}, "a.c"},
		{"an empty file, beside an answer that cannot be read",
			[]string{"lab7q2.c", strings.Repeat(" ", 1_000_001), "main.c", ""}, "main.c"},
		{"an include in a comment", []string{"lab7q1.c", "fail \n//#include \"a.c\"", "a.c", asks}, "a.c"},
		{"imported modules", []string{"nim.py", "fail \nimport os, a as x, nim_b\r\nif x:\n\tfrom c import *",
			"a.py", "import d\n" + asks, "nim_b.py", asks, "c.py", "import a\n" + asks, "d.py", asks}, sure},
		{"an import in a comment", []string{"nim.py", "fail # import a", "a.py", asks}, "a.py"},
		{"a fix of an imported module", []string{"nim.py", "fail \nimport a", "a.py", "old", "new/a.py", "mended"}, "new/a.py"},
		{"a copy of the whole", []string{"nim.py", "fail \nimport a", "a.py", "", "b/nim.py", "fail \nimport a", "b/a.py", ""}, sure},
		{"a copy of another answer", []string{"lab7q1.c", "fail", "lab7q2.c", "pass" + asks, "main.c", "pass" + asks}, sure},
		{"a copy, beside a fix of another answer",
			[]string{"lab7q1.c", "fail", "lab7q2.c", "fail 2", "b/lab7q1.c", "fail", "b/lab7q2.c", "pass"}, sure},
		{"a second one", []string{"lab7q1.c", "fail", "a.c", asks, "b.c", asks}, `"a.c" was handed in too, and differs from the file marked; see also "b.c"`},
		{"no answer, and a document of its name", []string{"lab7q2.c", "pass", "lab7q1.pdf", "", "main.c", ""}, "main.c"},
		{"no answer, and two others", []string{"lab7q2.c", "pass", "a.c", "", "Lab7Q1.c", ""}, `"Lab7Q1.c"; see also "a.c"`},
	}
	for _, tt := range tests {
		review := reviewOf(t, inFolder(al, tt.files...)...)
		checkContains(t, tt.reason+": the review", review, tt.named)
		expect.Equal(t, review == sure, tt.named == sure, "%s: whether %q is sure", tt.reason, review)
	}
}

func TestOnlySomeFilesAreComparedAsCopies(t *testing.T) {
	grade.StandIns(t)
	files := []string{al + "lab7q1.c", "fail" + asks}
	for i := range 17 {
		files = append(files, fmt.Sprintf("%scopy%02d.c", al, i), "fail"+asks)
	}
	checkContains(t, "the review", reviewOf(t, files...), `"copy10.c" was handed in`, `see also "copy15.c" and 1 more`)
}

func TestAlternatives(t *testing.T) {
	grade.StandIns(t)
	zipped := func(text string) string { return string(zipOf(t, fstest.MapFS{"lab7q1.c": {Data: []byte(text)}})) }
	for other, want := range map[string]bool{
		"jo_11_97_Lab7Q1.c":     true,
		"jo_11_97_lab7q1 (1).c": true,
		"jo_11_97_a.c":          true,
		"jo_11_97_lab7q1.c":     false,
		"jo_11_97_old.zip":      false,
		"jo_11_99_Lab7Q1.c":     true,
		"jo_11_99_a.c":          true,
	} {
		got := reviewOf(t, "jo_11_98_lab7q1.c", "fail", other, zipped("pass"+asks)) != ""
		expect.Equal(t, got, want, "whether %s may be meant in place of the file marked", other)
	}
}

func TestAnAttemptWithOnlyANote(t *testing.T) {
	grade.StandIns(t)
	attempt := func(day int) string { return fmt.Sprintf("L_al_attempt_2026-10-0%d-09-00-00", day) }
	first := []string{attempt(2) + ".txt", "", attempt(2) + "_lab7q1.c", "fail"}
	for _, day := range []int{1, 3} {
		checkContains(t, "the review", reviewOf(t, append(first, attempt(day)+".txt", `int main() { scanf("%d", &n);`)...),
			attempt(day)+`.txt" is all that one attempt has`)
		expect.Equal(t, reviewOf(t, append(first, attempt(day)+".txt", "No files were attached to this submission.")...), "",
			"the review where the note has no code")
	}
	expect.Equal(t, reviewOf(t, append(first, attempt(3)+".txt", asks, attempt(3)+"_lab7q1.c", "fail 2")...), "",
		"the review where each attempt has a file")
}

func TestAnOverruleIsReviewedOnceForAnotherFile(t *testing.T) {
	grade.StandIns(t)
	overruled := saved(t, paths(tree(t, al+"lab7q1.c", "fail")), "Al:q1=format")
	download := tree(t, al+"lab7q1.c", "fail", al+"new/main.c", "pass"+asks)
	checkContains(t, "the report", markClass(t, overruled, download)[0].String(), `"new/main.c"`, "format, which the teacher set")
	settled := saved(t, paths(overruled, download), "Al:q1=format")
	expect.Equal(t, results(markClass(t, settled, overruled, download)[:1]), "Al format", "the results once it is set again")
}

// The hash is that of a release which took this fail as sure.
func TestAStoredResultThatPassedAFileOverIsNotKept(t *testing.T) {
	grade.StandIns(t)
	old := marked("Canvas", "al", "1", "q1=fail")
	old[0].Hash = "e0d84fac96f9578b5331be770ee76bfb"
	download := tree(t, "al_1_2_lab7q1.c", "fail", "al_1_3_Lab7Q1.c", "fail", "al_1_4_main.c", "pass"+asks)
	checkContains(t, "the review", markClass(t, store(t, old), download)[0].Review, "main.c")
}
