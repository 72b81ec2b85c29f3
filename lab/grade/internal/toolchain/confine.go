package toolchain

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sticks/sticks/lab/grade/internal/proc"
)

// This file decides what a tool and its programs may reach.

// passedOn has the environment variables that they get: those by which a tool finds its parts.
var passedOn = []string{
	"PATH", "HOME", "LANG", "LC_ALL", "LC_CTYPE", "LD_LIBRARY_PATH",
	"CPATH", "C_INCLUDE_PATH", "LIBRARY_PATH", "SDKROOT", "DEVELOPER_DIR",
	"PYTHONHOME", "PYTHONPATH", "PYENV_ROOT", "PYENV_VERSION", "VIRTUAL_ENV", "CONDA_PREFIX",
	"COMSPEC", "PATHEXT", "USERPROFILE", "APPDATA", "LOCALAPPDATA", // on Windows
}

func shortEnvironment() []string {
	var env []string
	for _, name := range passedOn {
		if value, isSet := os.LookupEnv(name); isSet {
			env = append(env, name+"="+value)
		}
	}
	return env
}

// confine gives t the least reach with which it works: a jail, unless trust lifts that, and
// the short environment. It returns an error if t does not work even with neither.
func (t *Tool) confine(ctx context.Context, trust bool) error {
	t.env = shortEnvironment()
	if !trust {
		t.Unconfined = t.tryInJail(ctx)
		if t.Unconfined == nil {
			return nil
		}
		t.isJailed = false
	}
	if t.try(ctx) == nil {
		return nil
	}
	t.env = os.Environ()
	return t.try(ctx)
}

// tryInJail puts t in a jail, and returns why it does not work there, or nil.
func (t *Tool) tryInJail(ctx context.Context) error {
	if err := proc.CanJail(); err != nil {
		return err
	}
	t.readable = t.ownFiles(ctx)
	t.isJailed = true
	if err := t.try(ctx); err != nil {
		return fmt.Errorf("when it is confined, %s, %s, %w", t.toolName, t.words[0], err)
	}
	return nil
}

// newJail returns t's jail, in which own is the folder that may be changed, or nil if t has
// none. The caller must Close it.
func (t *Tool) newJail(own string) *proc.Jail {
	if !t.isJailed {
		return nil
	}
	return &proc.Jail{Own: own, Readable: t.readable}
}

// ownFiles returns the files and folders that t is made of. A wrapper may run anything, so
// the tool itself is asked where it lies.
func (t *Tool) ownFiles(ctx context.Context) []string {
	var paths []string
	for _, program := range t.programs() {
		paths = append(paths, program)
		paths = append(paths, managersOf(program)...)
	}
	for _, dir := range t.searchPath(ctx) {
		paths = append(paths, dir)
		paths = append(paths, installationOf(dir)...)
		paths = append(paths, managersOf(dir)...)
	}
	slices.Sort(paths)
	paths = slices.Compact(paths)
	return slices.DeleteFunc(paths, t.isOutOfBounds)
}

// programs returns the files that t's command names, and those of the usual commands, which
// a wrapper is likely to run.
func (t *Tool) programs() []string {
	var files []string
	for _, word := range slices.Concat(t.words, t.usual) {
		if path, err := exec.LookPath(word); err == nil {
			word = path
		}
		if info, err := os.Stat(word); err == nil && info.Mode().IsRegular() {
			files = append(files, word)
		}
	}
	return files
}

// searchPath returns the folders in which t looks for its headers, modules and libraries.
func (t *Tool) searchPath(ctx context.Context) []string {
	// If this fails, so will the try that follows, which says why.
	r, _ := t.runCompiler(ctx, t.dir, compileLimit, slices.Concat(t.words, t.listsSearchPath))
	lines := slices.Concat(
		strings.Split(r.Output, "\n"),
		filepath.SplitList(os.Getenv("LD_LIBRARY_PATH")),
		filepath.SplitList(os.Getenv("LIBRARY_PATH")),
	)
	var dirs []string
	for _, line := range lines {
		dir := filepath.Clean(strings.TrimSpace(line))
		if filepath.IsAbs(dir) && exists(dir) {
			dirs = append(dirs, dir)
		}
	}
	return dirs
}

// installationOf returns the parts of the installation in whose lib folder dir lies. They
// are named one by one, since other things may lie beside them.
func installationOf(dir string) []string {
	end := max(strings.LastIndex(dir, "/lib/"), strings.LastIndex(dir, "/lib64/"))
	if end < 0 {
		return nil
	}
	var parts []string
	for _, name := range []string{"bin", "include", "lib", "lib64", "libexec", "pyvenv.cfg"} {
		parts = append(parts, dir[:end]+"/"+name)
	}
	return parts
}

// managersOf returns the folders around path that belong wholly to pyenv, conda or the like.
func managersOf(path string) []string {
	var managers []string
	for dir := filepath.Dir(path); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if exists(filepath.Join(dir, "shims")) || exists(filepath.Join(dir, "conda-meta")) {
			managers = append(managers, dir)
		}
	}
	return managers
}

// isOutOfBounds reports whether path leads to more than a tool: to the teacher's home, to the
// current folder, or to the other hand-ins. One that leads nowhere is out of bounds too.
func (t *Tool) isOutOfBounds(path string) bool {
	home, _ := os.UserHomeDir()
	current, _ := os.Getwd()
	isInPath := func(private string) bool { return isWithin(private, path) }
	return !filepath.IsAbs(path) || !exists(path) || slices.ContainsFunc([]string{home, current, t.dir}, isInPath)
}

// isWithin reports whether path is dir, or lies in it.
func isWithin(path, dir string) bool {
	path, _ = filepath.EvalSymlinks(path)
	dir, _ = filepath.EvalSymlinks(dir)
	relative, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(relative)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
