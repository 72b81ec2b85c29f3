package grade_test

import (
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab/grade"
)

func TestFilesThatNeedReview(t *testing.T) {
	const sure = ""
	tests := []struct{ reason, files, review, path string }{
		{"nothing", "al/notes.txt", sure, ""},
		{"a document", "al/lab7q1.pdf", sure, ""},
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
	checkContains(t, "a stray's review", markClass(t, folder(t, "lab7q1.c"))[0].Review, "does not say whose")
}

func TestAnotherFileMayCount(t *testing.T) {
	useNoCompiler(t)
	for later, want := range map[string]string{
		"al_1_3_Lab7Q1.c": `"al_1_3_Lab7Q1.c" was handed in after`,
		"al_1_3_new.7z":   "there may be another lab7q1.c",
	} {
		class, err := grade.Class(fstest.MapFS{"al_1_2_lab7q1.c": {Data: []byte(utf16)}, later: {}})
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
