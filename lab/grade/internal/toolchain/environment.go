package toolchain

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// These are the environment variables that a tool and its programs get.
var (
	// choosingTool has those that say which tool is run, and let it start.
	choosingTool = []string{
		"PATH", "HOME", "SDKROOT", "DEVELOPER_DIR",
		"PYENV_ROOT", "PYENV_VERSION", "VIRTUAL_ENV", "CONDA_PREFIX",
		"COMSPEC", "PATHEXT", "USERPROFILE", "APPDATA", "LOCALAPPDATA", // on Windows
	}

	// addingFolders has those with which the user makes a tool search more folders.
	addingFolders = []string{
		"CPATH", "C_INCLUDE_PATH", "LIBRARY_PATH", "LD_LIBRARY_PATH", "PYTHONHOME", "PYTHONPATH", "PYTHONUSERBASE",
	}
)

// shortEnvironment returns those of the variables above that are set.
func shortEnvironment() []string {
	var env []string
	for _, name := range choosingTool {
		if value, isSet := os.LookupEnv(name); isSet {
			env = append(env, name+"="+value)
		}
	}
	for _, name := range addingFolders {
		if dirs := foldersOn(name); len(dirs) > 0 {
			env = append(env, name+"="+strings.Join(dirs, string(filepath.ListSeparator)))
		}
	}
	return env
}

// foldersOn returns the folders that a variable lists. They are absolute, since the tool is
// run in other folders than the grader's. An empty entry names none, and stays as it is.
func foldersOn(variable string) []string {
	dirs := filepath.SplitList(os.Getenv(variable))
	for i, dir := range dirs {
		if absolute, err := filepath.Abs(dir); err == nil && dir != "" {
			dirs[i] = absolute
		}
	}
	return dirs
}

// environmentIn returns that of a process whose own folder is dir. Its locale is C, so that a mark
// does not depend on the teacher's language, and errorLine can read the compiler.
func (t *Tool) environmentIn(dir string) []string {
	return slices.Concat(t.env, []string{"LC_ALL=C", "TMPDIR=" + dir, "TMP=" + dir, "TEMP=" + dir})
}
