package proc

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"syscall"
	"unsafe"
)

// This file makes a Jail with Landlock, which landlock(7) describes. Package syscall has
// none of its names.

const (
	sysBase = syscall.SYS_GETPID / 1000 * 1000 // 4000 or 5000 on MIPS, and elsewhere 0

	sysCreateRuleset = sysBase + 444
	sysAddRule       = sysBase + 445
	sysRestrictSelf  = sysBase + 446
)

// The rights to a file or a folder that are granted by name.
const (
	mayExecute  = 1 << 0
	mayWrite    = 1 << 1
	mayRead     = 1 << 2
	mayList     = 1 << 3
	mayTruncate = 1 << 14

	mayMakeDevice = 1<<6 | 1<<11

	// What is not a folder gets only these. The kernel would accept one more, to control a device.
	fileRights = mayExecute | mayWrite | mayRead | mayTruncate
)

// A ruleset says which rights are denied, except where a rule grants them.
type ruleset struct{ files, network, scopes uint64 }

// denials has what each version of Landlock added.
var denials = map[int]ruleset{
	1:  {files: 1<<13 - 1}, // to run, read, write, make and remove files
	2:  {files: 1 << 13},   // to move them between folders
	3:  {files: mayTruncate},
	4:  {network: 0b0011}, // TCP
	5:  {files: 1 << 15},  // to control a device
	6:  {scopes: 0b11},    // signals, and Unix sockets with no path
	9:  {files: 1 << 16},  // Unix sockets with a path
	10: {network: 0b1100}, // UDP
}

// allDenials returns all that this kernel can deny.
var allDenials = sync.OnceValues(func() (ruleset, error) {
	const askVersion = 1
	version, _, errno := syscall.Syscall(sysCreateRuleset, 0, 0, askVersion)
	if errno != 0 {
		return ruleset{}, fmt.Errorf("that takes Landlock, which this kernel does not offer: %w", errno)
	}
	var all ruleset
	for since, added := range denials {
		if since <= int(version) {
			all.files |= added.files
			all.network |= added.network
			all.scopes |= added.scopes
		}
	}
	return all, nil
})

// CanJail returns nil, or an error that says why a [Jail] cannot be used here.
func CanJail() error {
	_, err := allDenials()
	return err
}

// systemPaths returns what any program may read. That leaves out /usr/src, /proc and most
// of /etc, where people's own files and settings are found.
var systemPaths = sync.OnceValue(func() []string {
	patterns := []string{
		"/bin", "/lib*",
		"/usr/bin", "/usr/lib*", "/usr/include", "/usr/share",
		"/usr/local/bin", "/usr/local/lib*", "/usr/local/include",
		"/nix/store", "/gnu/store",
		"/etc/ld[.-]*", "/etc/*-release", "/etc/*_version", "/etc/localtime", "/etc/clang*", "/etc/python*",
		"/dev/zero", "/dev/random", "/dev/urandom",
	}
	var paths []string
	for _, pattern := range patterns {
		matches, _ := filepath.Glob(pattern) // each pattern is valid
		paths = append(paths, matches...)
	}
	return paths
})

// enter calls start on a thread that is in j, so that a process which it starts is in j too.
func (j *Jail) enter(start func() error) error {
	done := make(chan error)
	go func() {
		// A thread cannot leave a jail. It ends with this goroutine, since it is never unlocked.
		runtime.LockOSThread()
		if syscall.Gettid() == syscall.Getpid() {
			// The main thread would never end. While it is held here, the next try gets another.
			defer runtime.UnlockOSThread()
			done <- j.enter(start)
			return
		}
		if err := j.restrictThread(); err != nil {
			done <- fmt.Errorf("confining it: %w", err)
			return
		}
		done <- start()
	}()
	return <-done
}

// restrictThread puts the calling thread in j.
func (j *Jail) restrictThread() error {
	if j.rules == nil {
		if err := j.makeRules(); err != nil {
			j.Close()
			return err
		}
	}
	const setNoNewPrivileges = 38 // without which a jail could mislead a setuid program
	if _, _, errno := syscall.Syscall6(syscall.SYS_PRCTL, setNoNewPrivileges, 1, 0, 0, 0, 0); errno != 0 {
		return errno
	}
	if _, _, errno := syscall.Syscall(sysRestrictSelf, j.rules.Fd(), 0, 0); errno != 0 {
		return errno
	}
	return nil
}

// makeRules sets j.rules.
func (j *Jail) makeRules() error {
	denied, err := allDenials()
	if err != nil {
		return err
	}
	rules, _, errno := syscall.Syscall(sysCreateRuleset, uintptr(unsafe.Pointer(&denied)), unsafe.Sizeof(denied), 0)
	if errno != 0 {
		return errno
	}
	j.rules = os.NewFile(rules, "ruleset")
	for _, path := range slices.Concat(systemPaths(), j.Readable) {
		if err := grant(rules, path, mayExecute|mayRead|mayList); err != nil {
			return err
		}
	}
	for _, path := range []string{j.Own, os.DevNull} {
		if err := grant(rules, path, denied.files&^mayMakeDevice); err != nil {
			return err
		}
	}
	return nil
}

// grant adds a rule that gives the rights to path, and to all that is in it.
func grant(rules uintptr, path string, rights uint64) error {
	const onlyLocate = 0x200000 // O_PATH
	fd, err := syscall.Open(path, onlyLocate|syscall.O_CLOEXEC, 0)
	if errors.Is(err, syscall.ENOENT) || errors.Is(err, syscall.EACCES) {
		return nil // there is nothing to reach
	}
	if err != nil {
		return err
	}
	defer syscall.Close(fd)
	var info syscall.Stat_t
	if err := syscall.Fstat(fd, &info); err != nil {
		return err
	}
	if info.Mode&syscall.S_IFMT != syscall.S_IFDIR {
		rights &= fileRights
	}

	const pathBeneath = 1 // the kind of rule
	rule := struct {
		rights uint64
		fd     int32
	}{rights, int32(fd)}
	_, _, errno := syscall.Syscall6(sysAddRule, rules, pathBeneath, uintptr(unsafe.Pointer(&rule)), 0, 0, 0)
	if errno != 0 {
		return errno
	}
	return nil
}
