package proc

import (
	"cmp"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sticks/sticks/internal/expect"
)

// TestJail runs each script twice: it must work with no jail, so that only the jail can stop it.
func TestJail(t *testing.T) {
	denied, err := allDenials()
	if err != nil {
		t.Skip(err)
	}
	expect.Tool(t, "bash")
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	expect.OK(t, err)
	defer listener.Close()
	port := strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)

	tests := []struct {
		script  string
		allowed bool
	}{
		{"mkdir own/new && echo 1 >own/new/a && mv own/new/a own/new/b && rm -r own/new", true},
		{"cat tool/file >/dev/null && ls tool && cat one-file", true},
		{"echo 1 >tool/file", false},
		{"cat private", false},
		{"ls .", false},
		{"echo 1 >>private", false},
		{"echo 1 >new", false},
		{"rm private", false},
		{"ln -s ../private own/link && cat own/link", false},
		{"cat /proc/$PPID/environ", false},
		{"echo 1 >/dev/tcp/127.0.0.1/" + port, denied.network == 0},
		{"kill -0 $PPID", denied.scopes == 0},
	}
	for _, tt := range tests {
		for _, isJailed := range []bool{false, true} {
			dir := t.TempDir()
			expect.OK(t, os.CopyFS(dir, fstest.MapFS{"own/file": {}, "tool/file": {}, "one-file": {}, "private": {}}))
			in := func(name string) string { return filepath.Join(dir, name) }
			c := Command{Args: []string{"bash", "-c", tt.script}, Dir: dir}
			if isJailed {
				c.Jail = &Jail{Own: in("own"), Readable: []string{in("tool"), in("one-file"), in("nowhere")}}
			}
			r := run(t, c)
			c.Jail.Close()
			if want := tt.allowed || !isJailed; (r.Err == nil) != want {
				t.Errorf("%s, jailed: %v: the error is %v, want success: %v", tt.script, isJailed, r.Err, want)
			}
		}
	}
}

func TestAJailHoldsOnlyTheChild(t *testing.T) {
	if err := CanJail(); err != nil {
		t.Skip(err)
	}
	outside := filepath.Join(t.TempDir(), "file")
	jail := &Jail{Own: t.TempDir()}
	defer jail.Close()
	for range 20 {
		run(t, Command{Args: []string{"true"}, Jail: jail})
		expect.OK(t, os.WriteFile(outside, nil, 0o666))
	}
	// A thread gives up new privileges as it enters a jail, and this file is the main thread's.
	status := string(expect.ReadFile(t, "/proc/self/status"))
	parents := string(expect.ReadFile(t, "/proc", strconv.Itoa(os.Getppid()), "status"))
	const gaveUp = "NoNewPrivs:\t1"
	expect.Equal(t, strings.Contains(status, gaveUp), strings.Contains(parents, gaveUp), "whether the main thread is jailed")
}

func TestLandlocksNumbers(t *testing.T) {
	onMIPS := map[string]int{"mips": 4444, "mipsle": 4444, "mips64": 5444, "mips64le": 5444}
	expect.Equal(t, sysCreateRuleset, cmp.Or(onMIPS[runtime.GOARCH], 444), "the first call's number")
}
