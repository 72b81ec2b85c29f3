package grade_test

import (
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
