package examples_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sticks/sticks/internal/expect"
)

func (bin programs) testGrade(t *testing.T) {
	for _, dir := range []string{"=1+1", "-x"} {
		expect.OK(t, os.Mkdir(filepath.Join(string(bin), dir), 0o777))
	}
	tests := []struct {
		line   string
		status int
		starts string // of standard output, or with status 2 of standard error
	}{
		{"grade -q q1 ./q1", 0, "q1: pass\n"},
		{"grade -q q2 ./q2", 0, "q2: pass\n"},
		{"grade -q q3 ./q3", 0, "q3: pass\n"},
		{"grade -timeout 1m -patience 1ms -q q4 ./q4", 0, "q4: pass\n"},
		{"grade -q nim ./nim -sticks {sticks}", 0, "nim: pass\n"},
		{"grade -q q3 ./q2", 1, "q3: fail\n  smartPlay must make the winning take\n"},
		{"grade -csv =1+1 -x", 1, "folder,question,result,findings\n'=1+1,,missing,"},
		{"grade -- -x", 1, "-x: missing\n"},
		{"grade -q q5 ./q1", 2, `sticks: invalid value: question "q5"`},
		{"grade -q q1 ./nowhere", 2, "grade: cannot run ./nowhere"},
		{"grade \x1b[2J", 2, `grade: reading the folder "\x1b[2J": `},
	}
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
}
