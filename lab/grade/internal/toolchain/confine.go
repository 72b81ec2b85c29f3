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

// confine gives t the least reach with which it works: a jail, unless trust lifts that, and
// the short environment. It returns an error if t does not work even with neither.
func (t *Tool) confine(ctx context.Context, trust bool) error {
	t.env = shortEnvironment()
	if !trust {
		t.Unconfined = t.tryInJail(ctx)
		if t.Unconfined == nil {
			return nil
		}
		t.isJailed, t.LeftOut = false, ""
	}
	if t.try(ctx) == nil {
		return nil
	}
	t.env = append(os.Environ(), t.env...)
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

// ownFiles returns the files and folders that t is made of, and sets t.LeftOut. A wrapper may run
// anything, so the tool itself is asked where it lies.
func (t *Tool) ownFiles(ctx context.Context) []string {
	var paths []string
	for _, program := range t.programs() {
		paths = append(paths, program)
		paths = append(paths, managersOf(program)...)
	}
	for _, dir := range t.installedFolders(ctx) {
		paths = append(paths, dir)
		paths = append(paths, installationOf(dir)...)
		paths = append(paths, managersOf(dir)...)
	}
	// A folder that it only searches is opened, but nothing around it.
	paths = append(paths, t.askFolders(ctx, t.listsSearchPath)...)
	for _, variable := range t.pathVariables {
		for _, dir := range foldersOn(variable) {
			paths = append(paths, dir)
			if private := t.privateIn(dir); private != "" && dir != "" {
				t.LeftOut = "a folder on " + variable + " was left out, since it holds " + private
			}
		}
	}
	slices.Sort(paths)
	paths = slices.Compact(paths)
	return slices.DeleteFunc(paths, func(path string) bool {
		return !filepath.IsAbs(path) || !exists(path) || t.privateIn(path) != ""
	})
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

// installedFolders returns some folders that came with t.
func (t *Tool) installedFolders(ctx context.Context) []string {
	asked := *t
	asked.env = append(slices.Clip(t.env), "LIBRARY_PATH=") // or gcc may answer with a folder from there
	return asked.askFolders(ctx, t.listsInstalled)
}

// askFolders runs t's whole command with args, and returns the folders that it prints.
func (t *Tool) askFolders(ctx context.Context, args []string) []string {
	// If this fails, so will the try that follows, which says why.
	r, _ := t.runCompiler(ctx, t.dir, compileLimit, slices.Concat(t.words, args))
	var dirs []string
	for line := range strings.Lines(r.Output) {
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

// privateIn says what path holds that no hand-in may read, or returns "".
func (t *Tool) privateIn(path string) string {
	dir := resolved(path)
	holds := func(private string) bool {
		relative, err := filepath.Rel(dir, private)
		return err == nil && filepath.IsLocal(relative)
	}
	home, _ := os.UserHomeDir()
	switch {
	case holds(resolved(".")):
		return "the grader's current folder"
	case holds(resolved(home)):
		return "the teacher's home folder"
	case holds(resolved(t.dir)), slices.ContainsFunc(t.handIns, holds):
		return "the students' work"
	}
	return ""
}

// resolved returns path as an absolute one, with no symbolic link in the part of it that exists.
func resolved(path string) string {
	path, _ = filepath.Abs(path)
	if real, err := filepath.EvalSymlinks(path); err == nil || path == filepath.Dir(path) {
		return real
	}
	return filepath.Join(resolved(filepath.Dir(path)), filepath.Base(path))
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
