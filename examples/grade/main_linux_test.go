package main

import (
	"bufio"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"testing/fstest"

	"github.com/sticks/sticks/internal/expect"
)

// TestHangUp closes the terminal while the second student's program loops. That holds
// a named pipe, which therefore ends only when the program does.
func TestHangUp(t *testing.T) {
	t.Parallel()
	expect.Tool(t, "cc")
	dir, temp := t.TempDir(), t.TempDir()
	pipe := filepath.Join(dir, "pipe")
	expect.OK(t, syscall.Mkfifo(pipe, 0o600))
	loops := `#include <stdio.h>
		int main(void) {
			FILE *f = fopen("` + pipe + `", "w");
			fputs("up\n", f);
			fflush(f);
			for (;;);
		}`
	expect.OK(t, os.CopyFS(dir, fstest.MapFS{"class/al/notes.txt": {}, "class/bo/lab7q1.c": {Data: []byte(loops)}}))

	var stderr strings.Builder
	cmd := command(t, dir, "grade -trust -timeout 1h -class -out marks class")
	cmd.Env = append(os.Environ(), "TMPDIR="+temp)
	cmd.Stderr = &stderr
	expect.OK(t, cmd.Start())
	f, err := os.Open(pipe)
	expect.OK(t, err)
	defer f.Close()
	_, err = bufio.NewReader(f).ReadString('\n')
	expect.OK(t, err)
	hangUp := os.Signal(syscall.SIGHUP)
	if signal.Ignored(hangUp) { // as under nohup, which the grader respects
		hangUp = syscall.SIGTERM
	}
	expect.OK(t, cmd.Process.Signal(hangUp))
	expect.Error(t, cmd.Wait(), nil, "exit status 2", "grade after SIGHUP")
	_, err = io.ReadAll(f)
	expect.OK(t, err)

	left, _ := os.ReadDir(temp)
	if len(left) > 0 || !strings.HasSuffix(stderr.String(), "1 of 2 hand-ins are not marked\n") {
		t.Errorf("after SIGHUP, grade said %q and left %v", &stderr, left)
	}
	expect.Equal(t, string(expect.ReadFile(t, dir, "marks", "marks.csv")), "\uFEFFStudent,ID,Section,Total\nal,,,\n",
		"marks.csv")
}

// TestHalfASet lets a file have 512 bytes, so that marks.csv fits and reports.json does not.
func TestHalfASet(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	expect.OK(t, os.CopyFS(dir, fstest.MapFS{"al/Lab7Q1.c": {}, "marks/mine.txt": {}}))
	cmd := exec.Command("sh", "-c", `ulimit -f 1; exec "$0" -out marks al`, self(t))
	cmd.Dir = dir
	out, err := cmd.CombinedOutput()
	expect.Error(t, err, nil, "exit status 2", "grade, which wrote %s", out)
	left, err := filepath.Glob(filepath.Join(dir, "marks", "*"))
	expect.OK(t, err)
	expect.Equal(t, left, []string{filepath.Join(dir, "marks", "mine.txt")}, "what is left")
}

// TestGradescope runs the run_autograder of the docs, in a copy of Gradescope's layout.
func TestGradescope(t *testing.T) {
	t.Parallel()
	expect.Tool(t, "cc")
	page := expect.ReadFile(t, "../../lab/grade/class.md")
	script := regexp.MustCompile("(?s)`run_autograder`:\n\n```sh\n(.*?)```").FindSubmatch(page)
	if script == nil {
		t.Fatal("lab/grade/class.md has no run_autograder")
	}
	dir := t.TempDir()
	expect.OK(t, os.CopyFS(dir, fstest.MapFS{
		"run_autograder":      {Data: []byte(strings.ReplaceAll(string(script[1]), "/autograder", dir))},
		"submission/lab7q2.c": {Data: []byte("not C")},
		"source":              {Mode: os.ModeDir},
		"results":             {Mode: os.ModeDir},
	}))
	expect.OK(t, os.Symlink(self(t), filepath.Join(dir, "source", "grade")))
	cmd := exec.Command("bash", "run_autograder")
	cmd.Dir = dir
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("run_autograder: %v\n%s", err, out)
	}
	var results struct {
		Tests []struct{ Name, Status, Output string }
	}
	expect.OK(t, json.Unmarshal(expect.ReadFile(t, dir, "results", "results.json"), &results))
	if len(results.Tests) != 4 {
		t.Fatalf("results.json has %+v, want four tests", results)
	}
	if q2 := results.Tests[1]; q2.Name != "q2" || q2.Status != "failed" || !strings.Contains(q2.Output,
		"must compile") {
		t.Errorf("results.json has %+v", results)
	}
}
