package examples_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sticks/sticks/internal/expect"
)

func (bin programs) testGrade(t *testing.T) {
	expect.OK(t, os.CopyFS(string(bin), fstest.MapFS{
		"=1+1/x": {}, "-x/x": {}, "one/Lab7q1.c": {}, "used/marks.csv": {},
		"class/al_1_2_a.pdf": {}, "class/bo_3_4_Nim.py": {}, "class/roster.csv": {},
	}))
	tests := []struct {
		line   string
		status int
		starts string // of standard output, or with status 2 of standard error
	}{
		{"grade -timeout 1m -q q1 ./q1", 0, "q1: pass\n"},
		{"grade -timeout 1m -q q2 ./q2", 0, "q2: pass\n"},
		{"grade -timeout 1m -q q3 ./q3", 0, "q3: pass\n"},
		{"grade -timeout 1m -q q4 ./q4", 0, "q4: pass\n"},
		{"grade -timeout 1m -q nim ./nim -sticks {sticks}", 0, "nim: pass\n"},
		{"grade -timeout 1m -q nim ./nim -sticks 10", 1, "nim: fail\n  the row must start with num_sticks sticks\n"},
		{"grade -csv =1+1 -x", 1, "folder,question,result,findings\n'=1+1,,missing,"},
		{"grade -- -x", 1, "-x: missing\n"},
		{"grade -q q2 one", 1, "one q2: missing\n"},
		{"grade -q q1 one/Lab7q1.c", 1, "one/Lab7q1.c q1: missing\n"},
		{"grade -json one", 1, "[\n  {\n    \"Folder\": \"one\""},
		{"grade -class class", 1, "al (1): missing\n"},
		{"grade -class -out marks class", 1, "Students: 2\n  nim: 0 pass"},
		{"grade -class -out used class", 2, `grade: "used" holds marks already`},
		{"grade -points pass=1 one", 2, "invalid value"},
		{"grade -q q5 ./q1", 2, `sticks: invalid value: question "q5"`},
		{"grade -q q1 ./nowhere", 2, "grade: cannot run ./nowhere"},
		{"grade \x1b[2J", 2, `grade: reading "\x1b[2J": `},
	}
	t.Run("lines", func(t *testing.T) {
		for _, tt := range tests {
			t.Run(tt.line, func(t *testing.T) {
				t.Parallel()
				got := bin.run(t, tt.line, "")
				said, silent := got.Stdout, got.Stderr
				if tt.status == 2 {
					said, silent = silent, said
				}
				if got.Status != tt.status || !strings.HasPrefix(said, tt.starts) || silent != "" {
					t.Errorf("%s: got %+v, want status %d and %q", tt.line, got, tt.status, tt.starts)
				}
			})
		}
	})
	marks := expect.ReadFile(t, filepath.Join(string(bin), "marks", "marks.csv"))
	expect.Equal(t, string(marks), "\uFEFFStudent,ID,Section,nim,Total\nal,1,,0,0\nbo,3,,0,0\n", "marks.csv")
}
