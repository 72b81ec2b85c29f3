package expect

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

// A Module is the folder of a user's module, which requires this one.
type Module string

// NewModule makes a module in a temporary folder, given this one's root. With -short, it
// skips the test.
func NewModule(t testing.TB, root string) Module {
	t.Helper()
	Long(t)
	const path = "github.com/sticks/sticks"
	root, err := filepath.Abs(root)
	OK(t, err)
	m := Module(t.TempDir())
	mod := bytes.Replace(ReadFile(t, root, "go.mod"), []byte(path), []byte("example.com/user"), 1)
	m.Write(t, "go.mod", fmt.Appendf(mod, "require %s v0.0.0\nreplace %[1]s => %q\n", path, root))
	m.Write(t, "go.sum", ReadFile(t, root, "go.sum"))
	// The test cache cannot see what a child process reads. Listing the
	// library's folders makes the result depend on their files.
	patterns := []string{
		"*", "arena/*", "internal/*/*",
		"lab/*", "lab/internal/*/*", "lab/grade/*", "lab/grade/internal/*/*", "lab/grade/internal/*/*/*",
	}
	for _, pattern := range patterns {
		_, err := filepath.Glob(filepath.Join(root, pattern))
		OK(t, err)
	}
	return m
}

// Write creates a file in m.
func (m Module) Write(t testing.TB, name string, data []byte) {
	t.Helper()
	name = filepath.Join(string(m), name)
	OK(t, os.MkdirAll(filepath.Dir(name), 0o777))
	OK(t, os.WriteFile(name, data, 0o666))
}

// Go runs the go command in m, and returns what it writes.
func (m Module) Go(t testing.TB, args ...string) string {
	t.Helper()
	cmd := exec.Command("go", args...)
	cmd.Dir = string(m)
	// The user's flags, such as -mod=vendor, are for their module and not for m.
	// The linker is quicker with no debugging data to write, and no garbage to collect.
	cmd.Env = append(os.Environ(), "GOWORK=off", "GOGC=off", "GOFLAGS=-mod=readonly -buildvcs=false -ldflags=-s")
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", cmd, err, out)
	}
	return string(out)
}

// An Outcome is how a command ended, and what it wrote.
type Outcome struct {
	Stdout, Stderr string
	Status         int
}

// Run runs cmd, and stops the test if it cannot be started.
func Run(t testing.TB, cmd *exec.Cmd) Outcome {
	t.Helper()
	var stdout, stderr strings.Builder
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return Outcome{stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()}
}

// Long skips the test if -short is given. It is for tests that build programs, or that
// take about as long.
func Long(t testing.TB) {
	t.Helper()
	if testing.Short() {
		t.Skip("too long for -short")
	}
}

// Tool skips the test if the named program is not installed, or fails it if CI
// is set. With -short, it always skips.
func Tool(t testing.TB, name string) {
	t.Helper()
	Long(t)
	if _, err := exec.LookPath(name); err != nil && os.Getenv("CI") != "" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip(err)
	}
}

// Python returns a command for the interpreter itself, which starts sooner than python3 may.
// Call [Tool] before you use it.
func Python() string { return `"` + PythonPath() + `" -S` }

// PythonPath returns the file of that interpreter.
var PythonPath = sync.OnceValue(func() string {
	path, _ := exec.Command("python3", "-S", "-c", "import sys; print(sys.executable)").Output()
	return string(bytes.TrimSpace(path))
})

// ReadFile returns the file at the joined path.
func ReadFile(t testing.TB, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	OK(t, err)
	return data
}
