package grade_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab/grade"
)

func BenchmarkFolders(b *testing.B) {
	expect.Tool(b, "cc")
	dir := b.TempDir()
	expect.OK(b, os.CopyFS(dir, os.DirFS("testdata/sound")))
	expect.OK(b, os.Remove(filepath.Join(dir, "nim.py")))
	for name, dirs := range map[string][]string{"one": {dir}, "class of 10": slices.Repeat([]string{dir}, 10)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				reports, err := grade.Grader{}.Folders(b.Context(), dirs...)
				expect.OK(b, err)
				expect.Equal(b, strings.Count(reports.String(), ": pass\n"), 4*len(dirs), "the passes")
			}
		})
	}
}

// BenchmarkMerge merges two copies of a stored class. Its time should grow as the class does.
func BenchmarkMerge(b *testing.B) {
	for _, students := range []int{300, 3000} {
		var reports grade.Reports
		for i := range students {
			name, id := fmt.Sprint("Student ", i), fmt.Sprint("Participant ", i)
			reports = append(reports, marked("Moodle", name, id, "q1=pass q2=format q3=fail q4=missing")...)
		}
		path := store(b, reports)
		b.Run(fmt.Sprint(students), func(b *testing.B) {
			for b.Loop() {
				expect.Equal(b, len(markClass(b, path, path)), len(reports), "the reports")
			}
		})
	}
}
