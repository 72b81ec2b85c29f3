package grade_test

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"testing"
	"testing/fstest"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab/grade"
)

// utf16 is a source that fails with no run, so that a class of them is quick.
const utf16 = "\xff\xfe"

func zipOf(t *testing.T, files fs.FS) []byte {
	var b bytes.Buffer
	z := zip.NewWriter(&b)
	expect.OK(t, errors.Join(z.AddFS(files), z.Close()))
	return b.Bytes()
}

func TestOpen(t *testing.T) {
	expect.Tool(t, "cc")
	t.Chdir(t.TempDir())
	source := &fstest.MapFile{Data: []byte(utf16)}
	expect.OK(t, os.CopyFS(".", fstest.MapFS{
		"a/lab7q1.c": source, "a/lab7q2.c": source, "roster.csv": {}, "Fay_lab7q4.c": {},
		"torn.zip": {Data: []byte("PK")},
		"b.zip":    {Data: zipOf(t, fstest.MapFS{"src/lab7q3.c": source})},
	}))
	reports, err := quick.Folders(t.Context(), "a/lab7q1.c", "roster.csv", "b.zip", "torn.zip", "Fay_lab7q4.c")
	expect.OK(t, err)
	var got []string
	for _, r := range reports {
		got = append(got, fmt.Sprint(r.Folder, " ", r.Question, " ", r.Findings[0].ID, r.Notes))
	}
	expect.Equal(t, got, []string{
		"a/lab7q1.c q1 compile[]", "roster.csv  no-student[]",
		"b.zip q1 file-name[]", "b.zip q2 file-name[]", `b.zip q3 compile[the file marked is "b.zip/src/lab7q3.c"]`,
		"b.zip q4 file-name[]",
		"torn.zip  unreadable[]",
		"Fay_lab7q4.c q1 file-name[]", "Fay_lab7q4.c q2 file-name[]", "Fay_lab7q4.c q3 file-name[]",
		"Fay_lab7q4.c q4 file-name[]",
	}, "the reports")
}

func TestMarkInOrder(t *testing.T) {
	var class []grade.HandIn
	for i := range 200 {
		class = append(class, grade.HandIn{Name: fmt.Sprint(i), ID: "id", Files: fstest.MapFS{}})
	}
	n := 0
	for reports, err := range quick.Mark(t.Context(), class...) {
		expect.OK(t, err)
		expect.Equal(t, reports[0].Folder+reports[0].StudentID, fmt.Sprint(n, "id"), "report %d", n)
		n++
		if n == 150 {
			break
		}
	}
	expect.Equal(t, n, 150, "the hand-ins that were yielded")
}

// cancelling is a hand-in that ends a context when it is read for marking, which is the
// second time.
type cancelling struct {
	reads  *int
	cancel func()
}

func (c cancelling) Open(name string) (fs.File, error) {
	*c.reads++
	if *c.reads == 2 {
		c.cancel()
	}
	return fstest.MapFS{}.Open(name)
}

func TestMarkYieldsWhatIsFinished(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var got []string
	class := []grade.HandIn{{Name: "a"}, {Name: "b", Files: cancelling{new(int), cancel}}, {Name: "c"}}
	for reports, err := range quick.Mark(ctx, class...) {
		if err != nil {
			got = append(got, err.Error())
		} else {
			got = append(got, reports[0].Folder)
		}
	}
	expect.Equal(t, got, []string{"a", "b", "grade: context canceled; 1 of 3 hand-ins are not marked"}, "what Mark yields when its context ends")
}

func TestMarkRefusesABadQuestion(t *testing.T) {
	var errs []error
	for _, err := range quick.Mark(t.Context(), grade.HandIn{}, grade.HandIn{Questions: []grade.Question{"q5"}}) {
		errs = append(errs, err)
	}
	if len(errs) != 1 {
		t.Fatalf("Mark yielded %v, want only an error", errs)
	}
	expect.Error(t, errs[0], sticks.ErrInvalid, `"q5"`, "Mark of a bad question")
}
